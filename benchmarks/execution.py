"""Runs one bufferized workload on seeded arguments. `quality.py` keeps each `Runner` in a process of its own."""

import time
from dataclasses import replace
from functools import cached_property

import numpy as np

from benchmarks.products import with_blas
from benchmarks.programs import DYNAMIC_SIZE
from bufferize.runtime.executable import Executable, Observation
from bufferize.runtime.signature import Array, ValueType


def seeded_arguments(function: Executable, dynamic_size: int = DYNAMIC_SIZE) -> list[Array]:
    random = np.random.default_rng(0)
    return [random_argument(argument.type, dynamic_size, random) for argument in function.signature.arguments]


def random_argument(kind: ValueType, dynamic_size: int, random: np.random.Generator) -> Array:
    """Small floats keep a deep model finite. Integers index tables, of which the shortest has two rows."""
    shape = [dynamic_size if size is None else size for size in kind.shape or ()]
    values = random.uniform(-0.1, 0.1, shape) if kind.dtype.kind == "f" else random.integers(2, size=shape)
    return np.array(values, kind.dtype)


class Runner:
    def __init__(self, text: str, dynamic_size: int) -> None:
        self._given, self._dynamic_size = text, dynamic_size

    @cached_property
    def _text(self) -> str:
        return with_blas(self._given)

    @cached_property
    def _optimised(self) -> tuple[Executable, list[Array]]:
        function = Executable(self._text, "entry")
        return function, seeded_arguments(function, self._dynamic_size)

    def observe(self) -> Observation:
        """One run on the checking heap, which counts the traffic."""
        function = Executable(self._text, "entry", checked=True)
        return replace(function.observe(*seeded_arguments(function, self._dynamic_size)), arguments=[])

    def time(self) -> float:
        """The seconds of one run at full speed, on the system's allocator."""
        function, arguments = self._optimised
        start = time.perf_counter()
        function(*arguments)
        return time.perf_counter() - start
