"""Gives sizes as formulas in the dimensions of a function's arguments, on tensors or on memrefs.

    %n = tensor.dim %x, 0                   n
    %m = arith.muli %n, 2                   2 n
    cf.assert (%k == %n)                    from here on, %k is n too
    %t = affine.min (32, %n - %i)           at most min(32, n)

Nothing is worked out until it is asked for, so static programs pay nothing.
"""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, partial
from typing import Any, NamedTuple

from ..sizes.bounds import is_at_least
from ..sizes.envelopes import extreme, options_of, padded
from ..sizes.layout import kept_axes
from ..sizes.polynomials import (
    Extent,
    Extreme,
    Index,
    Quotient,
    Sum,
    Symbol,
    evaluated,
    exact_quotient,
    factors,
    multiplied,
    quotient,
    symbols,
)
from . import facts as f
from .functions import Function
from .graph import Block, Op, Value
from .positions import FOREVER

MAX_BOUNDS = 64  # symbols that are replaced by their bounds in one answer


class Numbering(NamedTuple):
    """Each instance of some nested parallel ops has a `number` of its own, from 0 to below `total`."""

    number: Index
    total: Index


def parallel_ops(block: Block) -> list[Op]:
    """Those round the block, outermost first."""
    found = []
    while block.parallel >= 0 and block.op and block.op.function is None:
        found += [block.op] * (block.op.runs is f.Runs.IN_PARALLEL)
        block = block.op.block
    return found[::-1]


class Formulas:
    """An *input* is a dimension of an argument, or an argument that is an integer."""

    def __init__(self, function: Function) -> None:
        self.function = function
        self._meanings: dict[Symbol, Index] = {}
        self._equal: dict[Symbol, tuple[Index, int]] = {}  # what an assertion says a symbol is, and from where on

    def is_input(self, symbol: Symbol) -> bool:
        if isinstance(symbol, Extreme):
            return all(self.is_input(inner) for option in symbol.options for inner in symbols(option))
        value = symbol.tensor if isinstance(symbol, Extent) else symbol
        return isinstance(value, Value) and value.op is None and value.block is self.function.blocks[0]

    def exact(self, index: Index, at: int = FOREVER) -> Index:
        """The index, in inputs as far as can be, given the assertions before the position `at`."""
        return index if isinstance(index, int) or not self._has_read_assertions else self._exact(index, at)

    def most(self, index: Index, at: int = FOREVER) -> Index | None:
        """A formula in inputs alone that the index never exceeds. None if it depends on data."""
        self._steps = MAX_BOUNDS
        return self._extreme(self.exact(index, at), at, is_most=True)

    def bytes(self, value: Value, at: int = FOREVER) -> Index | None:
        """The most that the elements of a tensor or a memref take."""
        type = value.type
        if type.bytes is not None or type.shape is None or type.element_bytes is None:
            return type.bytes
        sizes = [self.most(size, at) for size in value.sizes]
        known = [size for size in sizes if size is not None]
        return multiplied([type.element_bytes, *known]) if len(known) == len(sizes) else None

    def numbering(self, ops: Sequence[Op], limits: Mapping[Symbol, int] | None) -> Numbering | None:
        """With `limits`, the count is a number. None if the instances cannot be counted before they start."""
        number: Index = 0
        count: Index = 1
        for op in ops:
            counters = [fact for fact in op.facts if isinstance(fact, f.Counts)]
            if not counters or op.fact(f.Starts):
                return None
            for argument, start, stop, step in counters:
                span = self.most(stop - start, op.start)
                span = span if span is None or limits is None else ceiling(span, limits)
                if span is None or not (isinstance(start, int) and isinstance(step, int) and step > 0):
                    return None
                trips = quotient(padded(span) + (step - 1), step) or 0
                digit = quotient(Sum({op.body.arguments[argument]: 1}) - start, step) or 0
                number, count = number * trips + digit, count * trips
        return Numbering(number, count)

    @cached_property
    def _has_read_assertions(self) -> bool:
        """Only those that every run passes count."""
        for op in self.function.blocks[0].ops if self.function.blocks else ():
            test = op.operands[0].op if op.fact(f.Asserts) else None
            if test and test.fact(f.Equals):
                one, other = (self._exact(value.index, op.start) for value in test.operands)
                self._equate(one, other, op.start)
        return True

    def _equate(self, one: Index, other: Index, at: int) -> None:
        choices = [(symbol, to) for side, to in ((one, other), (other, one)) if (symbol := _lone(side)) is not None]
        choices = [(symbol, to) for symbol, to in choices if symbol not in symbols(to) and not _is_within(symbol, to)]
        if choices:
            symbol, to = max(choices, key=lambda choice: self._dispensability(choice[0]))
            if not self.is_input(symbol) or all(map(self.is_input, symbols(to))):
                self._equal[symbol] = to, at

    def _dispensability(self, symbol: Symbol) -> tuple[bool, bool, int]:
        argument = symbol.tensor.number if isinstance(symbol, Extent) else 0
        return not self.is_input(symbol), not isinstance(symbol, Extent), argument

    def _exact(self, index: Index, at: int) -> Index:
        return replaced(replaced(index, self._meaning), partial(self._asserted, at=at))

    def _asserted(self, symbol: Symbol, at: int) -> Index:
        to, since = self._equal.get(symbol, (0, FOREVER))
        return replaced(to, partial(self._asserted, at=at)) if since < at else Sum({symbol: 1})

    def _meaning(self, symbol: Symbol) -> Index:
        if symbol not in self._meanings:
            self._meanings[symbol] = Sum({symbol: 1})
            found = self._size(symbol) if isinstance(symbol, Extent) else self._number(symbol)
            if isinstance(found, int) or (found is not None and found.is_small):
                self._meanings[symbol] = found
        return self._meanings[symbol]

    def _number(self, value: Any) -> Index | None:
        op: Op | None = value.op if isinstance(value, Value) else None
        if op is None or op.model is None:
            return None
        known = partial(self._exact, at=op.start)
        found = op.model.evaluate(op, known) or op.fact(f.Computes) or op.fact(f.Bounded)
        if found is None or found.result != value.number:
            return None
        if isinstance(found, f.Computes):
            return known(found.value)
        options = [known(option) for option in found.among]
        if options and found.among in (found.least, found.most) and all(map(self.is_formula, options)):
            return _pick(options, is_most=found.among == found.least)
        return None

    def is_formula(self, index: Index) -> bool:
        return all(map(self.is_input, symbols(index)))

    def _size(self, extent: Extent) -> Index | None:
        value, axis = extent
        op = value.op
        if op is None or not value.type.is_memref:
            return None
        view = next((fact for fact in op.facts if isinstance(fact, f.View) and fact.result == value.number), None)
        is_retyped = view is not None and isinstance(view.part, f.Bytes)  # its offset comes before its sizes
        if is_retyped or op.fact(f.Allocate):
            given = [operand for operand in op.operands if operand.type.is_index][is_retyped:]
            return self._exact(given[value.type.shape[:axis].count(None)].index, op.start)
        sizes = view and _sizes_of_view(view, op.operands[view.operand], value)
        return self._exact(sizes[axis], op.start) if sizes else None

    def _extreme(self, index: Index, at: int, is_most: bool) -> Index | None:
        """Each symbol that is no input goes to the bound at which its term is greatest, or least."""
        if isinstance(index, int) or self.is_formula(index):
            return index
        total: Index = index.constant
        for term, coefficient in index.terms.items():
            parts = [Sum({symbol: 1}) for symbol in factors(term)]
            if len(parts) > 1 and not all(is_at_least(part, 0) for part in parts):
                return None
            bounds = [self._bound(symbol, at, is_most == (coefficient > 0)) for symbol in factors(term)]
            known = [bound for bound in bounds if bound is not None]
            if len(known) < len(bounds):
                return None
            total += multiplied(known) * coefficient
        return total

    def _bound(self, symbol: Symbol, at: int, is_most: bool) -> Index | None:
        self._steps -= 1
        if self.is_formula(own := Sum({symbol: 1})):
            return own
        if self._steps < 0:
            return None
        if isinstance(symbol, Quotient):
            dividend = self._extreme(symbol.dividend, at, is_most) if isinstance(symbol.divisor, int) else None
            return None if dividend is None else quotient(dividend, symbol.divisor)
        return self._stated_bound(symbol, at, is_most)

    def _stated_bound(self, symbol: Symbol, at: int, is_most: bool) -> Index | None:
        least, most, among = symbol.bounds
        limits = [self._extreme(self._exact(limit, at), at, is_most) for limit in (most if is_most else least)]
        if known := [limit for limit in limits if limit is not None]:
            return _pick(known, not is_most)
        cases = [self._extreme(self._exact(case, at), at, is_most) for case in among]
        known = [case for case in cases if case is not None]
        return _pick(known, is_most) if known and len(known) == len(cases) else None


def value_at(formula: Index, inputs: Callable[[Symbol], int | None]) -> int | None:
    """The formula's value for these inputs. None if one that matters is not given."""
    if isinstance(formula, int):
        return formula
    total = formula.constant
    for term, coefficient in formula.terms.items():
        values = [_symbol_at(symbol, inputs) for symbol in factors(term)]
        known = [value for value in values if value is not None]
        if len(known) < len(values):
            return None
        total += coefficient * math.prod(known)
    return total


def _symbol_at(symbol: Symbol, inputs: Callable[[Symbol], int | None]) -> int | None:
    if not isinstance(symbol, Quotient | Extreme):
        return inputs(symbol)
    values = [value_at(side, inputs) for side in (symbol if isinstance(symbol, Quotient) else symbol.options)]
    known = [value for value in values if value is not None]
    if len(known) < len(values):
        return None
    if isinstance(symbol, Quotient):
        return known[0] // max(known[1], 1)
    return max(known) if symbol.is_most else min(known)


def ceiling(formula: Index, limits: Mapping[Symbol, int]) -> int | None:
    """A number that the formula never exceeds while each input is from 0 to its limit. None if one has no limit."""
    if isinstance(formula, int):
        return formula
    total = formula.constant
    for term, coefficient in formula.terms.items():
        if coefficient < 0:
            if not is_at_least(Sum({term: 1}), 0):
                return None
            continue
        values = [_symbol_ceiling(symbol, limits) for symbol in factors(term)]
        known = [max(value, 0) for value in values if value is not None]
        if len(known) < len(values):
            return None
        total += coefficient * math.prod(known)
    return total


def _symbol_ceiling(symbol: Symbol, limits: Mapping[Symbol, int]) -> int | None:
    if isinstance(symbol, Quotient):
        dividend = ceiling(symbol.dividend, limits)
        return dividend and dividend // (symbol.divisor if isinstance(symbol.divisor, int) else 1)
    if not isinstance(symbol, Extreme):
        return limits.get(symbol)
    known = [value for option in symbol.options if (value := ceiling(option, limits)) is not None]
    if symbol.is_most:
        return max(known) if len(known) == len(symbol.options) else None
    return min(known, default=None)


def _pick(options: Iterable[Index], is_most: bool) -> Index:
    """The greatest or the least of the options, without those that are known not to be it."""
    kept: list[Index] = []
    sign = 1 if is_most else -1
    for option in (inner for outer in options for inner in options_of(outer, is_most)):
        if not any(is_at_least((other - option) * sign, 0) for other in kept):
            kept = [*(other for other in kept if not is_at_least((option - other) * sign, 0)), option]
    return extreme(kept, is_most)


def replaced(index: Index, meaning: Callable[[Symbol], Index]) -> Index:
    def of(symbol: Symbol) -> Index:
        if not isinstance(symbol, Quotient):
            return meaning(symbol)
        dividend, divisor = (replaced(side, meaning) for side in symbol)
        exact = exact_quotient(dividend, divisor)
        return exact if exact is not None else quotient(dividend, divisor) or 0

    return evaluated(index, of)


def _lone(index: Index) -> Symbol | None:
    symbol = next(symbols(index), None)
    return symbol if symbol is not None and index == Sum({symbol: 1}) else None


def _is_within(symbol: Symbol, index: Index) -> bool:
    """Whether the symbol is in one of the options of a minimum or a maximum in the index."""
    options = [option for inner in symbols(index) if isinstance(inner, Extreme) for option in inner.options]
    return any(symbol in symbols(option) or _is_within(symbol, option) for option in options)


def _sizes_of_view(view: f.View, source: Value, result: Value) -> tuple[Index, ...] | None:
    if isinstance(view.part, f.Slice):
        return tuple(view.part.sizes[axis] for axis in kept_axes(view.part.sizes, result.type.shape or ()))
    if isinstance(view.part, f.Reshape):
        return view.part.sizes
    return source.sizes if view.part is None and len(source.sizes) == len(result.sizes) else None
