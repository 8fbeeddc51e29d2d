"""Offsets and sizes as sums of the program's values, so that `i` and `i + 8` can be compared."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from .program import Value


class Extent(NamedTuple):
    """The run-time size of one dimension of a tensor."""

    tensor: Value
    axis: int

    @property
    def position(self) -> int:
        return self.tensor.position


class Sum:
    """`constant + sum(factor * symbol)`. `origin` is a value of the program that already holds it."""

    __slots__ = ("_key", "constant", "origin", "terms")

    def __init__(self, terms: dict[Value | Extent, int], constant: int = 0, origin: Value | None = None) -> None:
        self.terms, self.constant, self.origin = terms, constant, origin
        self._key = (frozenset(terms.items()), constant)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sum) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    def __add__(self, other: Index) -> Index:
        if isinstance(other, int):
            return Sum(self.terms, self.constant + other) if other else self
        terms = dict(self.terms)
        for symbol, factor in other.terms.items():
            terms[symbol] = terms.get(symbol, 0) + factor
            if not terms[symbol]:
                del terms[symbol]
        constant = self.constant + other.constant
        return Sum(terms, constant) if terms else constant

    def __mul__(self, factor: int) -> Index:
        if factor in (0, 1):
            return self if factor else 0
        return Sum({symbol: old * factor for symbol, old in self.terms.items()}, self.constant * factor)

    def __sub__(self, other: Index) -> Index:
        return self + other * -1

    def __rsub__(self, other: int) -> Index:
        return self * -1 + other

    __radd__ = __add__
    __rmul__ = __mul__


Index = int | Sum


def product(a: Index, b: Index) -> Index | None:
    """None where the product is not a sum."""
    return b * a if isinstance(a, int) else a * b if isinstance(b, int) else None


def known_before(indices: Iterable[Index], position: int) -> bool:
    return all(isinstance(i, int) or all(s.position < position for s in i.terms) for i in indices)


def static(index: Index) -> int | None:
    return index if isinstance(index, int) else None
