"""Seeded inputs for a function of which only the signature is known."""

from __future__ import annotations

import itertools
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from torch_mlir import ir

from bufferize.runtime.editing import all_ops
from bufferize.runtime.errors import UnsuitableInputError
from bufferize.runtime.signature import Array, Signature, ValueType

_MOST_BYTES = 1 << 30
_MOST_CONSTANTS = 8
_LARGEST_CONSTANT = 1 << 16
_CONDITIONS = ((True, True), (False, False), (True, False), (False, True))
_INTEGERS = ((3, 1), (0, 0), (1, 2), (2, 2))
# For roots and logarithms, then for branches on a sign or a threshold.
_OTHER_FLOATS = ((0.01, 0.1), (0.5, 1.0), (1.0, 2.0), (10.0, 200.0), (-1.0, -0.1), (-200.0, -10.0), (-4.0, 4.0))
_SHUFFLES = 4


@dataclass(frozen=True)
class Sample:
    values: list[Array]
    description: str  # Enough for a reader to tell which path the program took.


@dataclass(frozen=True)
class Recipe:
    """How to make up a few samples, which differ in their conditions and lone integers."""

    extent: int  # Of every dynamic dimension.
    limit: int  # Integer elements lie below it.
    floats: tuple[float, float] | None = None  # The range of every float, in place of the usual ones.
    integer: int | None = None  # Takes the place of some lone integers.
    shuffle: int = 0  # Unless 0, the seed of random conditions and lone integers.

    def samples(self, signature: Signature) -> Iterator[Sample]:
        types = [argument.type for argument in signature.arguments]
        steered = any(t.dtype.kind in "biu" and _is_single(t) for t in types)
        return (self._sample(types, setting) for setting in range(len(_CONDITIONS) if steered else 1))

    def _sample(self, types: list[ValueType], setting: int) -> Sample:
        random = np.random.default_rng(setting + self.shuffle * len(_CONDITIONS))
        conditions: Sequence[int] = _CONDITIONS[setting]
        integers: Sequence[int] = _INTEGERS[setting]
        if self.shuffle:
            conditions, integers = random.integers(0, [[2], [8]], (2, len(types))).tolist()
        elif (n := self.integer) is not None:
            integers = ((n, n), (n, 1), (0, n), (0, n, 1))[setting]  # The last are the bounds and step of a loop.
        lone = {"b": itertools.cycle(conditions), **dict.fromkeys("iu", itertools.cycle(integers))}
        values = [self._value(value_type, random, lone) for value_type in types]
        words = [
            str(value.flat[0]).lower() if _is_single(value_type) else f"<{'x'.join(map(str, value.shape))}>"
            for value, value_type in zip(values, types, strict=True)
        ]
        floats = f" with floats from {self.floats[0]:g} to {self.floats[1]:g}" if self.floats else ""
        return Sample(values, f"({', '.join(words)}){floats}")

    def _value(self, value_type: ValueType, random: np.random.Generator, lone: dict[str, Any]) -> Array:
        declared = (None,) if value_type.shape is None else value_type.shape
        extents = [self.extent if limit < 0 else min(self.extent, limit) for limit in value_type.limits]
        sizes = itertools.zip_longest(declared, extents[: len(declared)], fillvalue=self.extent)
        shape = tuple((extent or 0) if size is None else size for size, extent in sizes)
        if math.prod(shape) * value_type.dtype.itemsize > _MOST_BYTES:
            raise UnsuitableInputError(f"{value_type.spelling} is too large to make up")
        kind, single = value_type.dtype.kind, _is_single(value_type)
        value: Array
        if kind not in lone:
            # Small elements keep a deep model finite. A lone float is more likely a scale or a divisor.
            low, high = self.floats or ((1, 2) if single else (-0.1, 0.1))
            value = random.uniform(low, high, shape)
        elif single:
            value = np.full(shape, next(lone[kind]))
        else:
            value = random.integers(0, 2 if kind == "b" else self.limit, shape)
        return np.asarray(value).astype(value_type.dtype)


def first_recipes(signature: Signature) -> list[Recipe]:
    """To be tried until the program accepts one: a signature does not say which sizes must agree, or what indexes."""
    integers = any(argument.type.is_memref and argument.type.dtype.kind in "iu" for argument in signature.arguments)
    limits = (100, 2) if integers else (100,)
    return [Recipe(extent, limit) for limit in limits for extent in _extents(signature) or [6]]


def variations(signature: Signature, constants: Sequence[int]) -> Iterator[dict[str, Any]]:
    """Changes to a recipe that may take the program elsewhere. `constants` are those that it may compare against."""
    types = [argument.type for argument in signature.arguments]
    # More than twice a tile's size gives a loop over tiles its second trip and its remainder.
    numbers = list(dict.fromkeys([*(2 * c + 1 for c in constants), *constants, 32, 130]))
    if any(t.dtype.kind not in "biu" for t in types):
        yield from ({"floats": floats} for floats in _OTHER_FLOATS)
    if extents := _extents(signature):
        yield from (
            {"extent": extent} for extent in dict.fromkeys([*numbers, *extents, 0]) if _is_modest(types, extent)
        )
    if any(t.dtype.kind in "iu" for t in types):
        yield from ({"integer": n, "limit": max(n + 1, 1)} for n in [*numbers, -1])
    if any(t.dtype.kind in "biu" for t in types):
        yield from ({"shuffle": seed} for seed in range(1, _SHUFFLES + 1))


def telling_constants(module: Any) -> list[int]:
    """The commonest integers above those that are tried anyway. They are often tile sizes, thresholds or cases."""
    found: Counter[int] = Counter()
    for op in all_ops(module):
        if op.name == "arith.constant" and isinstance(value := op.attributes["value"], ir.IntegerAttr):
            if isinstance(value.type, ir.IndexType) or value.type.width <= 64:
                found[value.value] += 1
        elif op.name == "scf.index_switch":
            found.update(list(op.attributes["cases"]))
    return sorted([n for n, _ in found.most_common() if 3 < n <= _LARGEST_CONSTANT][:_MOST_CONSTANTS])


def _extents(signature: Signature) -> list[int]:
    """Empty if every size is static. A dynamic size often has to match a static one elsewhere in the signature."""
    types = [argument.type for argument in signature.arguments]
    if not any(t.shape is None or None in t.shape for t in types):
        return []
    every = types + [result.type for result in signature.results]
    tightest = min([6, *(limit for t in types for limit in t.limits if limit > 0)])  # So that all sizes can agree.
    return list(dict.fromkeys([tightest, 6, 32, *(size for t in every for size in t.shape or () if size), 1]))[:8]


def _is_modest(types: list[ValueType], extent: int) -> bool:
    """Whether the dynamic sizes leave each argument small enough for a run that is only a guess."""
    return all(extent ** (1 if t.shape is None else t.shape.count(None)) <= 1 << 22 for t in types)


def _is_single(value_type: ValueType) -> bool:
    return value_type.shape in ((), (1,))
