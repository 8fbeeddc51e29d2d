"""Proves inequalities between offsets and sizes from the bounds of their symbols.

    %n = affine.min (32, 100 - %i)      so %n <= 32, and %i + %n <= 100

The latest symbol is replaced by one of its bounds, again and again, until a constant is left.
"""

from .polynomials import Bounds, Extent, Extreme, Index, Quotient, Sum, Symbol, factors, known_before

MAX_STEPS = 6  # symbols replaced in one proof
MAX_COEFFICIENT = 2**40  # past this a product may wrap, and then its sign says nothing


def is_at_least(index: Index, bound: int) -> bool:
    least = index if isinstance(index, int) else lowest(index)
    return least is not None and least >= bound


def is_never_zero(index: Index) -> bool:
    """A bound on one side is not enough for a multiple of a number of any size, which may wrap round to 0."""
    if isinstance(index, int):
        return index != 0
    low, high = lowest(index), highest(index)
    is_off_zero = (low is not None and low > 0) or (high is not None and high < 0)
    is_one_number = [(len(factors(term)), abs(times)) for term, times in index.terms.items()] == [(1, 1)]
    return is_off_zero and (is_one_number or None not in (low, high) or _only_adds_extents(index))


def highest(index: Index) -> int | None:
    """A constant that the index never exceeds, if one is known."""
    if isinstance(index, Sum) and _only_adds_extents(index):
        return None
    negated = lowest(index * -1)
    return None if negated is None else -negated


def lowest(index: Index, steps: int = MAX_STEPS) -> int | None:
    """A constant that the index never falls below, if one is known."""
    if isinstance(index, int):
        return index
    if not steps or any(abs(coefficient) > MAX_COEFFICIENT for coefficient in index.terms.values()):
        return None
    if _only_adds_extents(index):
        return index.constant
    if len(index.terms) > 2 * steps:
        return None  # a step gets rid of one term, or of two if they cancel
    symbol = max((factor for term in index.terms for factor in factors(term)), key=_recency)
    bounds = _bounds_of(symbol, steps - 1)
    if not any(bounds):
        return None
    factor, rest = index.split(symbol)
    worst = _worst(bounds, factor, steps - 1)
    found = [lowest(factor * bound + rest, steps - 1) for bound in worst]
    if worst != bounds.among:  # or the cases could show nothing that one of them has not
        found.append(_lowest_of_all([factor * case + rest for case in bounds.among], steps - 1))
    return max((least for least in found if least is not None), default=None)


def limit_before(index: Index, position: int, is_upper: bool, steps: int = MAX_STEPS) -> Index | None:
    """A bound on the index that only has symbols from before the position, if one is known."""
    if isinstance(index, int) or known_before([index], position):
        return index
    if not steps or any(abs(coefficient) > MAX_COEFFICIENT for coefficient in index.terms.values()):
        return None
    symbol = max((factor for term in index.terms for factor in factors(term)), key=_recency)
    factor, rest = index.split(symbol)
    bounds = _worst(_bounds_of(symbol, steps - 1), factor * -1 if is_upper else factor, steps - 1)
    found = (limit_before(factor * bound + rest, position, is_upper, steps - 1) for bound in bounds)
    return next((limit for limit in found if limit is not None), None)


def _lowest_of_all(cases: list[Index], steps: int) -> int | None:
    """A constant that none of the cases falls below. One case without a bound leaves them all without."""
    known = []
    for case in cases:
        if (least := lowest(case, steps)) is None:
            return None
        known.append(least)
    return min(known, default=None)


def _only_adds_extents(index: Sum) -> bool:
    for term, coefficient in index.terms.items():
        if coefficient <= 0 or not (type(term) is Extent or {*map(type, factors(term))} == {Extent}):
            return False
    return True


def _recency(symbol: Symbol) -> tuple[int, bool]:
    return symbol.position, isinstance(symbol, Quotient | Extreme)


def _worst(bounds: Bounds, factor: Index, steps: int) -> tuple[Index, ...]:
    """The bounds of a symbol at which `factor * symbol` is least."""
    for sign, side in ((1, bounds.least), (-1, bounds.most)):
        least = lowest(factor * sign, steps)
        if least is not None and least >= 0:
            return side
    return ()


def _bounds_of(symbol: Symbol, steps: int) -> Bounds:
    if not isinstance(symbol, Quotient):
        return symbol.bounds
    dividend, divisor = symbol
    low, negated_high = lowest(dividend, steps), lowest(dividend * -1, steps)
    if not isinstance(divisor, int):
        return Bounds((0,), (dividend,)) if low is not None and low >= 0 else Bounds()
    return Bounds(() if low is None else (low // divisor,), () if negated_high is None else (-negated_high // divisor,))
