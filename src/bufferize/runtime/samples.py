"""Seeded inputs for a function of which only the signature is known."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from bufferize.runtime.errors import NotRunnableError
from bufferize.runtime.signature import Array, Signature, ValueType

_MOST_BYTES = 1 << 30
_CONDITIONS = ((True, True), (False, False), (True, False), (False, True))
_INTEGERS = ((3, 1), (0, 0), (1, 2), (2, 2))


@dataclass(frozen=True)
class Sample:
    values: list[Array]
    description: str  # Enough for a reader to tell which path the program took.


def sample_families(signature: Signature) -> Iterator[list[Sample]]:
    """Lists of samples that differ in their scalars, each list with other sizes and element ranges.

    A signature does not say which sizes must agree or which integers are indices, so the caller tries each family
    until the program accepts one.
    """
    types = [argument.type for argument in signature.arguments]
    buffers = [t for t in types if t.is_memref]
    steered = any(t.dtype.kind in "biu" and (not t.is_memref or t.shape in ((), (1,))) for t in types)
    extents = [6]
    if any(t.shape is None or None in t.shape for t in buffers):
        # A dynamic size often has to match a static one elsewhere in the signature.
        every = types + [result.type for result in signature.results]
        static = [size for t in every for size in t.shape or () if size]
        extents = list(dict.fromkeys([6, 32, *static, 1]))[:8]
    limits = (100, 2) if any(t.dtype.kind in "iu" for t in buffers) else (100,)
    for limit, extent in itertools.product(limits, extents):
        yield [_sample(types, setting, extent, limit) for setting in range(len(_CONDITIONS) if steered else 1)]


def _sample(types: list[ValueType], setting: int, extent: int, limit: int) -> Sample:
    random = np.random.default_rng(setting)
    conditions, integers = itertools.cycle(_CONDITIONS[setting]), itertools.cycle(_INTEGERS[setting])
    values, words = [], []
    for value_type in types:
        declared = (None,) if value_type.shape is None else value_type.shape
        shape = tuple(extent if size is None else size for size in declared)
        if math.prod(shape) * value_type.dtype.itemsize > _MOST_BYTES:
            raise NotRunnableError(f"{value_type.spelling} is too large to make up")
        kind, single = value_type.dtype.kind, declared in ((), (1,))
        value: object
        if kind == "b":
            value = np.full(shape, next(conditions)) if single else random.integers(0, 2, shape)
        elif kind in "iu":
            value = np.full(shape, next(integers)) if single else random.integers(0, limit, shape)
        else:
            # Small elements keep a deep model finite. A lone float is more likely a scale or a divisor.
            value = random.uniform(1, 2, shape) if single else random.uniform(-0.1, 0.1, shape)
        values.append(np.array(value, value_type.dtype))
        words.append(str(values[-1].flat[0]).lower() if single else f"<{'x'.join(map(str, shape))}>")
    return Sample(values, f"({', '.join(words)})")
