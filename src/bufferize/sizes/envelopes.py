"""Offsets in an arena, in a form that can be compared at a glance for all inputs.

    max(64 n + 128, 64 n n)     is never below     max(64 n, 64 n n)

A *plain* polynomial only adds up terms that are never negative, so two are compared coefficient by coefficient.
An envelope is the greatest of a few of them.
"""

from collections.abc import Iterable, Mapping

from .polynomials import Extent, Extreme, Index, Quotient, Sum, Symbol, Term, factors

Envelope = tuple[Index, ...]


def terms_of(index: Index) -> Mapping[Term | None, int]:
    """The constant is under None."""
    return {None: index} if isinstance(index, int) else {None: index.constant, **index.terms}  # type: ignore[dict-item]


def options_of(index: Index, is_most: bool = True) -> tuple[Index, ...]:
    """What the index is the greatest of, or the least."""
    if isinstance(index, Sum) and len(index.terms) == 1 and not index.constant:
        ((term, coefficient),) = index.terms.items()
        if coefficient == 1 and isinstance(term, Extreme) and term.is_most == is_most:
            return term.options
    return (index,)


def extreme(options: Iterable[Index], is_most: bool = True) -> Index:
    flat = tuple(dict.fromkeys(inner for option in options for inner in options_of(option, is_most)))
    if all(isinstance(option, int) for option in flat):
        return (max if is_most else min)(option for option in flat if isinstance(option, int))
    return flat[0] if len(flat) == 1 else Sum({Extreme(flat, is_most): 1})


def is_plain(index: Index) -> bool:
    if isinstance(index, int):
        return index >= 0
    return index.constant >= 0 and all(
        coefficient > 0 and all(map(_is_never_negative, factors(term))) for term, coefficient in index.terms.items()
    )


def _is_never_negative(symbol: Symbol) -> bool:
    if isinstance(symbol, Extreme):
        return (any if symbol.is_most else all)(map(is_plain, symbol.options))
    return is_plain(symbol.dividend) if isinstance(symbol, Quotient) else isinstance(symbol, Extent)


def padded(size: Index, alignment: int = 1) -> Index:
    """A plain multiple of the alignment that is at least the size, which may be negative where it is never used."""
    size = size if is_plain(size) else extreme([size, 0])
    if isinstance(size, int):
        return size + -size % alignment
    if all(coefficient % alignment == 0 for coefficient in size.terms.values()):
        return size + -size.constant % alignment
    return Sum({Quotient(size + (alignment - 1), alignment): alignment})


def covers(high: Index, low: Index) -> bool:
    """For plain polynomials: whether `high` is never below `low`."""
    if isinstance(low, int):
        return low <= (high if isinstance(high, int) else high.constant)
    if isinstance(high, int) or high.constant < low.constant:
        return False
    return all(coefficient <= high.terms.get(term, 0) for term, coefficient in low.terms.items())


def is_never_below(high: Envelope, low: Envelope) -> bool:
    return all(any(covers(upper, lower) for upper in high) for lower in low)
