"""Proves that different instances of a parallel region touch different elements.

    scf.forall (%i) in (4) { ... %out[8 * %i] [%n] [1] ... }      with %n <= 8

Each instance stays in a cell of its own, from `8 * %i` up to `8 * %i + 8`, so an element tells which `%i` touched it.
Two boxes never meet across instances if their elements tell every counter in this way.
An element also tells a counter if each tile ends where the next starts, or if it tells both results of a division.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from math import gcd
from typing import NamedTuple

from .bounds import highest, is_at_least, is_never_zero, lowest
from .boxes import Slice
from .polynomials import Bounds, Index, Quotient, Sum, Symbol, factors, substituted, symbols

MAX_CALLS = 4  # nested ops that are looked through in one offset


class Counter(NamedTuple):
    """A symbol whose values go up by `step`. Those of a region's own counters occur in all combinations."""

    symbol: Symbol
    step: Index


class Division(NamedTuple):
    """`dividend` is `quotient * divisor + remainder`, and neither of the two symbols is larger than it in size."""

    dividend: Index
    divisor: Index
    quotient: Symbol
    remainder: Symbol


class PureCall(NamedTuple):
    """How a symbol is computed. Equal functions give equal results for equal arguments."""

    function: Hashable
    arguments: tuple[Index, ...]


class _StandIn:
    """A number that only the proof has, such as the quotient or the remainder of a counter."""

    def __init__(self, position: int, bounds: Bounds) -> None:
        self.position, self.bounds = position, bounds


class _Axis(NamedTuple):
    offset: Index
    size: Index
    stride: Index


class Instances(NamedTuple):
    """The instances differ in at least one of `counters`.

    Symbols from before `since` are the same in all, and so are those for which `is_invariant` holds.
    """

    counters: Sequence[Counter]
    since: int
    is_invariant: Callable[[Symbol], bool] = lambda symbol: False
    divisions: Sequence[Division] = ()
    call_of: Callable[[Symbol], PureCall | None] = lambda symbol: None

    @property
    def is_single(self) -> bool:
        return bool(self.counters) and all(map(_has_one_value, self.counters))

    def never_meet(self, a: Slice, b: Slice) -> bool:
        """Whether `a` in one instance and `b` in any other have no element in common. Each instance cuts both."""
        if not self.counters:
            return False
        told = self._told_by_neighbours(a, b)
        unknown, (a, b) = _split_into_digits([c for c in self.counters if c.symbol not in told], [a, b])
        axes = _axes(a, b)
        told.update(counter.symbol for counter in unknown if _has_one_value(counter))
        while found := self._told_next(unknown, axes, told):
            told.update(found)
        is_all_told = all(counter.symbol in told for counter in unknown)
        return is_all_told or any(self._precedes(*pair) or self._precedes(*pair[::-1]) for pair in axes)

    def _told_next(self, unknown: list[Counter], axes: list[tuple[_Axis, _Axis]], told: set[Symbol]) -> set[Symbol]:
        counters, found = list(unknown), set()
        for dividend, divisor, *digits in self.divisions:
            whole = next((c.symbol for c in counters if Sum({c.symbol: 1}) == dividend), None)
            if whole is not None and self._is_shared(divisor, set()):
                counters += [Counter(digit, 1) for digit in digits]
                found |= {whole} if told.issuperset(digits) else set()
        return (found - told) | {c.symbol for c in counters if c.symbol not in told and self._is_told(c, axes, told)}

    def _told_by_neighbours(self, a: Slice, b: Slice) -> set[Symbol]:
        alike = [first for first, second in _axes(a, b) if first == second]
        return {c.symbol for c in self.counters if any(self._lie_end_to_end(axis, c) for axis in alike)}

    def _lie_end_to_end(self, axis: _Axis, counter: Counter) -> bool:
        """`[f(%i)] [f(%i + 1) - f(%i)]`. No size is negative, so this holds for any `f`, even one that wraps."""
        if axis.stride != 1 or isinstance(axis.size, int):
            return False
        names: dict[PureCall, Index] = {}
        own = Sum({counter.symbol: 1})
        end = self._as_function(axis.offset + axis.size, counter.symbol, own, names)
        return end is not None and end == self._as_function(axis.offset, counter.symbol, own + counter.step, names)

    def _as_function(
        self, index: Index, counter: Symbol, at: Index, names: dict[PureCall, Index], depth: int = MAX_CALLS
    ) -> Index | None:
        """The index where the counter is `at`, with one name for equal calls. None if anything else moves it."""
        meanings = {counter: at}
        for symbol in symbols(index):
            if symbol in meanings or self._is_shared(Sum({symbol: 1}), set()):
                continue
            call = self.call_of(symbol) if depth else None
            if call is None:
                return None
            arguments = [self._as_function(argument, counter, at, names, depth - 1) for argument in call.arguments]
            known = tuple(argument for argument in arguments if argument is not None)
            if len(known) < len(arguments):
                return None
            name = Sum({_StandIn(symbol.position, Bounds()): 1})
            meanings[symbol] = names.setdefault(PureCall(call.function, known), name)
        return substituted(index, meanings)

    def _shared_part(self, index: Index, told: set[Symbol]) -> Index:
        """The terms that are equal in two instances which agree on the counters that are `told`."""
        terms = index.terms.items() if isinstance(index, Sum) else ()
        shared = {t: c for t, c in terms if self._is_shared(Sum({t: 1}), told)}
        return Sum(shared) if shared else 0

    def _is_shared(self, index: Index, told: set[Symbol]) -> bool:
        return all(s in told or s.position < self.since or self.is_invariant(s) for s in symbols(index))

    def _precedes(self, first: _Axis, second: _Axis) -> bool:
        """Whether one box ends before the other starts, whichever instances they are in."""
        base = self._shared_part(first.offset, set())
        if not (is_at_least(first.stride, 0) and is_at_least(second.stride, 0)):
            return False
        last = highest(first.offset - base + (first.size - 1) * first.stride)
        return last is not None and is_at_least(second.offset - base, last + 1)

    def _is_told(self, counter: Counter, axes: list[tuple[_Axis, _Axis]], told: set[Symbol]) -> bool:
        for pair in axes:
            offset = pair[0].offset
            if isinstance(offset, int):
                continue
            factor, rest = offset.split(counter.symbol)
            if factor == 0 or not self._is_shared(factor, told):
                continue
            moving = factor * Sum({counter.symbol: 1})
            corner = moving + self._shared_part(rest, told)
            width = (abs(factor) if isinstance(factor, int) else factor) * counter.step
            if _fit_one_cell(pair, corner, width):
                return True
            if self._is_shared(pair[0].stride, told) and _interleave(pair, corner, factor, counter.symbol):
                return True
        return False


def _axes(a: Slice, b: Slice) -> list[tuple[_Axis, _Axis]]:
    return list(zip(map(_Axis, *a), map(_Axis, *b), strict=True))


def _has_one_value(counter: Counter) -> bool:
    least, most, _ = counter.symbol.bounds
    return any(is_at_least(low + counter.step - high, 1) for low in least for high in most)


def _fit_one_cell(pair: Sequence[_Axis], corner: Index, width: Index) -> bool:
    starts = [lowest(axis.offset - corner) for axis in pair]
    if None in starts or not all(is_at_least(axis.stride, 0) for axis in pair):
        return False
    end = corner + min(start for start in starts if start is not None) + width
    return all(is_at_least(end - axis.offset - (_if_not_empty(axis.size) - 1) * axis.stride, 1) for axis in pair)


def _interleave(pair: Sequence[_Axis], corner: Index, factor: Index, counter: Symbol) -> bool:
    """`%out[%i] [n] [4]` with `%i < 4`: the counter is the element's remainder."""
    first, second = pair
    if (first.offset, first.stride) != (second.offset, second.stride) or not isinstance(first.offset - corner, int):
        return False
    moving, (least, most, _) = factor * Sum({counter: 1}), counter.bounds
    low, high = lowest(moving), highest(moving)
    spans: list[Index] = [] if low is None or high is None else [high - low]
    if isinstance(factor, int):
        spans += [(last - start) * abs(factor) for start in least for last in most]
    return is_never_zero(factor) and any(is_at_least(first.stride - span, 1) for span in spans)


def _if_not_empty(size: Index) -> Index:
    """`max(0, n)` is `n` wherever the box has elements."""
    if isinstance(size, Sum) and not size.constant and list(size.terms.values()) == [1]:
        (term,) = size.terms
        cases = [case for case in factors(term)[0].bounds.among if case != 0] if len(factors(term)) == 1 else []
        if len(cases) == 1:
            return cases[0]
    return size


def _quotients(boxes: Sequence[Slice]) -> Iterator[Quotient]:
    pending = [offset for box in boxes for offset in box.offsets]
    for index in pending:
        for term in index.terms if isinstance(index, Sum) else ():
            for factor in factors(term):
                if isinstance(factor, Quotient):
                    yield factor
                    pending.append(factor.dividend)


def _digit_steps(step: Index, divisor: Index) -> tuple[Index, Index]:
    """What the quotients, and the remainders, of numbers that differ by multiples of `step` differ by multiples of."""
    if isinstance(step, int) and isinstance(divisor, int) and step > 0:
        return 1 if step % divisor else step // divisor, gcd(step, divisor)
    return 1, divisor if step == divisor else 1


def _split_into_digits(counters: list[Counter], boxes: list[Slice]) -> tuple[list[Counter], list[Slice]]:
    """Where offsets use `%i / 4` and `%i % 4`, those two become the counters in place of `%i`."""
    by_value: dict[Index, Counter] = {Sum({counter.symbol: 1}): counter for counter in counters}
    division = next((q for q in _quotients(boxes) if q.dividend in by_value), None)
    if division is None:
        return counters, boxes
    counter, divisor = by_value[division.dividend], division.divisor
    value, position = Sum({division: 1}), counter.symbol.position
    low, high = lowest(value), highest(value)
    upper = _StandIn(position, Bounds(() if low is None else (low,), () if high is None else (high,)))
    lower = _StandIn(position, Bounds((0,), (divisor - 1,)))
    meanings: dict[Symbol, Index] = {
        division: Sum({upper: 1}),
        counter.symbol: Sum({upper: 1}) * divisor + Sum({lower: 1}),
    }
    steps = _digit_steps(counter.step, divisor)
    return _split_into_digits(
        [other for other in counters if other is not counter] + [Counter(upper, steps[0]), Counter(lower, steps[1])],
        [Slice(*(tuple(substituted(index, meanings) for index in column) for column in box)) for box in boxes],
    )
