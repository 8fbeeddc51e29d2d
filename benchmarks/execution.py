"""Runs one bufferized workload on seeded arguments. `quality.py` keeps each `Runner` in a process of its own."""

import time
from dataclasses import replace
from functools import cached_property

import numpy as np

from bufferize.runtime.executable import Executable, Observation
from bufferize.runtime.signature import Array, ValueType

DYNAMIC_SIZE = 32


def seeded_arguments(function: Executable) -> list[Array]:
    random = np.random.default_rng(0)
    return [random_argument(argument.type, random) for argument in function.signature.arguments]


def random_argument(kind: ValueType, random: np.random.Generator) -> Array:
    """Small floats keep a deep model finite. Integers index tables, of which the shortest has two rows."""
    shape = [DYNAMIC_SIZE if size is None else size for size in kind.shape or ()]
    values = random.uniform(-0.1, 0.1, shape) if kind.dtype.kind == "f" else random.integers(2, size=shape)
    return np.array(values, kind.dtype)


class Runner:
    def __init__(self, text: str) -> None:
        self._text = text

    @cached_property
    def _optimised(self) -> Executable:
        return Executable(self._text, "entry")

    def observe(self) -> Observation:
        """One run on the checking heap, which counts the traffic."""
        function = Executable(self._text, "entry", checked=True)
        return replace(function.observe(*seeded_arguments(function)), arguments=[])

    def time(self) -> float:
        """The seconds of one run at full speed, on the system's allocator."""
        function, arguments = self._optimised, seeded_arguments(self._optimised)
        start = time.perf_counter()
        function(*arguments)
        return time.perf_counter() - start
