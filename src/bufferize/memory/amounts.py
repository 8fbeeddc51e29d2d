"""Arithmetic on sizes that are formulas in a function's arguments. All of it errs upwards."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import itemgetter
from typing import cast

from ..cost.peak import Holding, Size, Unknown
from ..program.formulas import value_at
from ..program.graph import Value
from ..sizes.envelopes import covers, extreme, is_plain, options_of, padded, terms_of
from ..sizes.polynomials import Extent, Extreme, Index, Quotient, Sum, Symbol, as_text, evaluated, factors, quotient

DATA = Unknown("has a size that depends on data or on the trips of a loop")
SAMPLE = 128  # stands in for an input with no bound, where sizes have to be ranked
MAX_OPTIONS = 6  # of one maximum
MAX_SYMBOLS = 400  # of a formula that callers take over; it could otherwise double with each level of calls


def known(formula: Index | None) -> Size:
    return DATA if formula is None else padded(formula)


def weight(size: Size) -> int:
    return 2**62 if isinstance(size, Unknown) else value_at(size, lambda _: SAMPLE) or 0


def greatest(sizes: Iterable[Size]) -> Size:
    sizes, kept = list(sizes), list[Index]()
    if set(map(type, sizes)) == {int}:
        return max(cast("list[int]", sizes))
    for size in sizes:
        if isinstance(size, Unknown):
            return size
        for option in options_of(size) if all(map(is_plain, options_of(size))) else (size,):
            if not any(covers(other, option) for other in kept):
                kept = [*(other for other in kept if not covers(option, other)), option]
            if len(kept) > MAX_OPTIONS:
                kept.sort(key=weight, reverse=True)
                kept[-2:] = [_covering(kept[-2:])]
    return extreme(kept or [0])


def total(sizes: Iterable[Size]) -> Size:
    found: Index = 0
    for size in sizes:
        if isinstance(size, Unknown):
            return size
        found += size
    return found


def most_at_once(holdings: Sequence[Holding]) -> Size:
    """The greatest of the sums that are held just before something is given up."""
    changes: list[tuple[int, int, Index]] = []
    for holding in holdings:
        if isinstance(holding.size, Unknown):
            return holding.size
        changes += (holding.start, 1, holding.size), (holding.end + 1, -1, holding.size)
    changes.sort(key=itemgetter(0, 1))
    live: Index = 0
    tops: dict[Index, None] = {}
    last = -1
    for _, sign, size in changes:
        if sign < last:
            tops[live] = None
        live, last = live + size * sign, sign
    found = greatest(tops)
    return found if isinstance(found, Unknown) or sum(1 for _ in _symbols(found)) <= MAX_SYMBOLS else _flat(found)


def _covering(options: Iterable[Index]) -> Index:
    """One polynomial that is never below any of some plain ones."""
    tables = [terms_of(option) for option in options]
    terms = {term: max(table.get(term, 0) for table in tables) for own in tables for term in own}
    constant = terms.pop(None)
    return Sum(terms, constant) if terms else constant


def _flat(formula: Index) -> Index:
    """A plain formula with its maxima and minima replaced by polynomials that cover them."""
    if isinstance(formula, int):
        return formula
    found: Index = formula.constant
    for term, coefficient in formula.terms.items():
        part: Index = Sum({term: 1})
        if isinstance(term, Extreme) and all(map(is_plain, term.options)):
            options = [_flat(option) for option in term.options]
            part = _covering(options) if term.is_most else min(options, key=weight)
        found += part * coefficient
    return found


def _inner(symbol: Symbol) -> Sequence[Index]:
    return symbol.options if isinstance(symbol, Extreme) else symbol if isinstance(symbol, Quotient) else ()


def _symbols(formula: Index) -> Iterator[Symbol]:
    for term in () if isinstance(formula, int) else formula.terms:
        for symbol in factors(term):
            yield symbol
            for inner in _inner(symbol):
                yield from _symbols(inner)


def inputs_of(formula: Index) -> list[Symbol]:
    return list(dict.fromkeys(symbol for symbol in _symbols(formula) if not _inner(symbol)))


def only_grows(formula: Index) -> bool:
    """Whether no input makes the formula smaller by growing."""
    return isinstance(formula, int) or all(
        coefficient > 0 and all(map(_symbol_grows, factors(term))) for term, coefficient in formula.terms.items()
    )


def _symbol_grows(symbol: Symbol) -> bool:
    divides_by_input = isinstance(symbol, Quotient) and not isinstance(symbol.divisor, int)
    return not divides_by_input and all(map(only_grows, _inner(symbol)))


def with_inputs(formula: Index, given: Callable[[Symbol], Index]) -> Index:
    def of(symbol: Symbol) -> Index:
        inner = [with_inputs(part, given) for part in _inner(symbol)]
        if isinstance(symbol, Extreme):
            return extreme(inner, symbol.is_most)
        return (quotient(*inner) or 0) if inner else given(symbol)

    return evaluated(formula, of)


def as_python(formula: Index) -> str:
    """As a Python expression, in which `arg0.shape[1]` is a dimension and `arg2` is an integer argument."""
    return as_text(formula, _spelled_symbol)


def _spelled_symbol(symbol: Symbol) -> str:
    if isinstance(symbol, Quotient):
        sides = [str(side) if isinstance(side, int) else f"({as_python(side)})" for side in symbol]
        return f"({' // '.join(sides)})"
    if isinstance(symbol, Extent):
        return f"arg{symbol.tensor.number}.shape[{symbol.axis}]"
    assert isinstance(symbol, Value)
    return f"arg{symbol.number}"
