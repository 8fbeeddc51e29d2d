"""Offsets and sizes as polynomials over the program's values, so that `i` and `i + 8` can be compared.

Coefficients wrap at 64 bits, as `index` does. Two offsets into one buffer differ by less than 2**63, so the wrapped
difference of their polynomials is their true difference.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import reduce
from operator import and_, mul
from typing import Any, NamedTuple, Protocol

MAX_TERMS = 4  # of a value that the program computes; this keeps a long chain of arithmetic linear
MAX_DEGREE = 4
_HALF = 2**63


def wrapped(number: int) -> int:
    return (number + _HALF) % (2 * _HALF) - _HALF


class Bounds(NamedTuple):
    """A number is at least each of `least`, at most each of `most`, and equal to one of `among`, if it has any."""

    least: tuple[Index, ...] = ()
    most: tuple[Index, ...] = ()
    among: tuple[Index, ...] = ()


class Symbol(Protocol):
    """A number that is only known at run time: a value of the program, an `Extent` or a `Quotient`."""

    @property
    def position(self) -> int:
        """Where in its function it becomes known."""

    @property
    def bounds(self) -> Bounds: ...


class Extent(NamedTuple):
    """The run-time size of one dimension of a tensor."""

    tensor: Any
    axis: int

    @property
    def position(self) -> int:
        return int(self.tensor.position)

    @property
    def bounds(self) -> Bounds:
        return NOT_NEGATIVE


class Quotient(NamedTuple):
    """`dividend / divisor`, rounded down. The divisor is positive."""

    dividend: Index
    divisor: Index

    @property
    def position(self) -> int:
        return max(symbol.position for index in self for symbol in symbols(index))

    @property
    def bounds(self) -> Bounds:
        return Bounds()  # they follow from those of the dividend


class Extreme(NamedTuple):
    """The greatest or the least of some formulas."""

    options: tuple[Index, ...]
    is_most: bool

    @property
    def position(self) -> int:
        return max(symbol.position for option in self.options for symbol in symbols(option))

    @property
    def bounds(self) -> Bounds:
        return Bounds(self.options, (), self.options) if self.is_most else Bounds((), self.options, self.options)


class Product:
    """Two or more symbols multiplied together."""

    __slots__ = ("_key", "factors")

    def __init__(self, factors: tuple[Symbol, ...]) -> None:
        self.factors, distinct = factors, frozenset(factors)
        self._key: frozenset[object] = (
            distinct if len(distinct) == len(factors) else frozenset(Counter(factors).items())
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Product) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    @property
    def position(self) -> int:
        return max(factor.position for factor in self.factors)


Term = Symbol | Product


def factors(term: Term) -> tuple[Symbol, ...]:
    return term.factors if isinstance(term, Product) else (term,)


class Sum:
    """`constant + sum(coefficient * term)`. `origin` is a value of the program that already holds it."""

    __slots__ = ("_hash", "constant", "origin", "terms")

    def __init__(self, terms: Mapping[Any, int], constant: int = 0, origin: Any = None) -> None:
        self.terms: Mapping[Term, int] = terms
        self.constant, self.origin, self._hash = constant, origin, 0

    def __eq__(self, other: object) -> bool:
        return type(other) is Sum and self.constant == other.constant and self.terms == other.terms

    def __hash__(self) -> int:
        if not self._hash:
            self._hash = hash((frozenset(self.terms.items()), self.constant))
        return self._hash

    def __add__(self, other: Index) -> Index:
        if isinstance(other, int):
            return Sum(self.terms, wrapped(self.constant + other)) if other else self
        terms = dict(self.terms)
        for term, coefficient in other.terms.items():
            if total := wrapped(terms.get(term, 0) + coefficient):
                terms[term] = total
            else:
                del terms[term]
        return _simplest(terms, self.constant + other.constant)

    def __mul__(self, other: Index) -> Index:
        if isinstance(other, int):
            if other in (0, 1):
                return self if other else 0
            scaled = {term: new for term, old in self.terms.items() if (new := wrapped(old * other))}
            return _simplest(scaled, self.constant * other)
        total = self * other.constant
        for term, coefficient in other.terms.items():
            products = Sum({Product(factors(own) + factors(term)): old for own, old in self.terms.items()})
            total += (products + Sum({term: 1}) * self.constant if self.constant else products) * coefficient
        return total

    def __sub__(self, other: Index) -> Index:
        return 0 if other is self else self + other * -1

    def __rsub__(self, other: int) -> Index:
        return self * -1 + other

    __radd__ = __add__
    __rmul__ = __mul__

    @property
    def is_small(self) -> bool:
        """Whether it is worth keeping as the meaning of a value."""
        return len(self.terms) <= MAX_TERMS and all(_depth(term) <= MAX_DEGREE for term in self.terms)

    def split(self, symbol: Symbol) -> tuple[Index, Index]:
        """`factor` and `rest` such that this is `factor * symbol + rest`."""
        factor: Index = 0
        rest = {}
        for term, coefficient in self.terms.items():
            others = list(factors(term))
            if symbol in others:
                others.remove(symbol)
                factor += multiplied(Sum({other: 1}) for other in others) * coefficient
            else:
                rest[term] = coefficient
        return factor, _simplest(rest, self.constant)


Index = int | Sum
NOT_NEGATIVE = Bounds(least=(0,))


def _simplest(terms: Mapping[Term, int], constant: int) -> Index:
    return Sum(terms, wrapped(constant)) if terms else wrapped(constant)


def multiplied(indices: Iterable[Index]) -> Index:
    return reduce(mul, indices, 1)


def _depth(term: Term) -> int:
    if isinstance(term, Quotient):
        return 1 + max(_depth(inner) for index in term if isinstance(index, Sum) for inner in index.terms)
    return sum(map(_depth, term.factors)) if isinstance(term, Product) else 1


def product(a: Index, b: Index) -> Index | None:
    """None where the product is too large to be of use."""
    found = a * b
    if isinstance(a, int) or isinstance(b, int) or isinstance(found, int):
        return found
    return found if found.is_small else None


def quotient(dividend: Index, divisor: Index) -> Index | None:
    """Division that rounds down. None where the divisor is a constant below 1."""
    if not isinstance(divisor, int):
        return Sum({Quotient(dividend, divisor): 1})
    if divisor < 1:
        return None
    if isinstance(dividend, int):
        return wrapped(dividend) // divisor
    return dividend if divisor == 1 else Sum({Quotient(dividend, divisor): 1})


def exact_quotient(dividend: Index, divisor: Index) -> Index | None:
    """Where the divisor is one term that goes into each of the dividend's, as in `768 n / (64 n)`."""
    if isinstance(divisor, Sum):
        if divisor.constant or len(divisor.terms) > 1:
            return None
        ((term, divisor),) = divisor.terms.items()
        for symbol in factors(term):
            dividend, rest = dividend.split(symbol) if isinstance(dividend, Sum) else (0, dividend)
            if rest != 0:
                return None
    terms, constant = ({}, dividend) if isinstance(dividend, int) else (dividend.terms, dividend.constant)
    if divisor < 1 or any(number % divisor for number in (constant, *terms.values())):
        return None
    return _simplest({term: number // divisor for term, number in terms.items()}, constant // divisor)


def common_factor(a: Index, b: Index) -> Index:
    """The greatest that is plain to see: a number times the symbols that all terms share. That of 0 and `b` is `b`."""
    if isinstance(a, int) and isinstance(b, int):
        return math.gcd(a, b)
    parts = [(Counter[Symbol](), n) for side in (a, b) if (n := side if isinstance(side, int) else side.constant)]
    parts += [(Counter(factors(t)), n) for side in (a, b) if isinstance(side, Sum) for t, n in side.terms.items()]
    shared = reduce(and_, (own for own, _ in parts))
    return multiplied(Sum({symbol: 1}) for symbol in shared.elements()) * math.gcd(*(n for _, n in parts))


def symbols(index: Index) -> Iterator[Symbol]:
    """The values and extents that an index is made of."""
    for term in index.terms if isinstance(index, Sum) else ():
        for factor in factors(term):
            if isinstance(factor, Quotient):
                yield from symbols(factor.dividend)
                yield from symbols(factor.divisor)
            else:
                yield factor


def evaluated(index: Index, meaning: Callable[[Symbol], Index]) -> Index:
    """The index with a meaning for each factor of its terms. What lies inside a factor is left to `meaning`."""
    if isinstance(index, int):
        return index
    total: Index = index.constant
    for term, coefficient in index.terms.items():
        total += (multiplied(map(meaning, term.factors)) if isinstance(term, Product) else meaning(term)) * coefficient
    return total


def substituted(index: Index, meanings: Mapping[Symbol, Index]) -> Index:
    def meaning(symbol: Symbol) -> Index:
        if symbol not in meanings and isinstance(symbol, Quotient):
            return quotient(*(substituted(side, meanings) for side in symbol)) or 0
        return meanings.get(symbol, Sum({symbol: 1}))

    return evaluated(index, meaning)


def as_text(index: Index, name: Callable[[Any], str]) -> str:
    """The terms of the highest degree come first. `name` spells each symbol that is no maximum or minimum."""

    def spelled(symbol: Symbol) -> str:
        if not isinstance(symbol, Extreme):
            return name(symbol)
        return f"{'max' if symbol.is_most else 'min'}({', '.join(as_text(option, name) for option in symbol.options)})"

    if isinstance(index, int):
        return str(index)
    terms = [(sorted(map(spelled, factors(term))), times) for term, times in index.terms.items()]
    terms.sort(key=lambda term: (-len(term[0]), term[0]))
    parts = [" * ".join([str(times)] * (times != 1) + names) for names, times in terms]
    return " + ".join(parts + [str(index.constant)] * bool(index.constant)).replace("+ -", "- ")


def known_before(indices: Iterable[Index], position: int) -> bool:
    for index in indices:
        for term in () if isinstance(index, int) else index.terms:
            if term.position >= position:
                return False
    return True


def static(index: Index) -> int | None:
    return index if isinstance(index, int) else None
