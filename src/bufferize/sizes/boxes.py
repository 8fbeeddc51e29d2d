"""Boxes of elements, and whether two of them meet. Every answer errs towards "they may meet"."""

from collections.abc import Sequence
from math import gcd
from typing import NamedTuple

from .bounds import is_at_least, is_never_zero, limit_before
from .polynomials import Index, known_before, symbols


class Slice(NamedTuple):
    """A box of elements, with one entry for each dimension of the tensor that it is cut from."""

    offsets: tuple[Index, ...]
    sizes: tuple[Index, ...]
    strides: tuple[Index, ...]


def whole(sizes: tuple[Index, ...]) -> Slice:
    return Slice((0,) * len(sizes), sizes, (1,) * len(sizes))


def covers(box: Slice, sizes: Sequence[Index]) -> bool:
    return box.sizes == sizes and box.offsets.count(0) == len(sizes) == box.strides.count(1)


def is_steady(box: Slice, since: int) -> bool:
    """Whether it means the same elements on every trip of a loop that starts at the position `since`."""
    return known_before((*box.offsets, *box.sizes, *box.strides), since)


def may_repeat_elements(box: Slice, trusts_strides: bool = False) -> bool:
    """With a stride of 0, several of its elements are one in memory. With `trusts_strides`, only a constant is 0."""
    for offset, size, stride in zip(*box, strict=True) if box.strides.count(1) < len(box.strides) else ():
        may_stand_still = stride == 0 if trusts_strides or isinstance(stride, int) else not _moves(offset, stride)
        if may_stand_still and not is_at_least(1 - size, 0):
            return True
    return False


def _moves(offset: Index, stride: Index) -> bool:
    """In `[%i] [4] [%n]` with `%i` from 0 to below `%n`, there is only an `%i` if `%n` is at least 1."""
    spans = (high - low for symbol in symbols(offset) for low in symbol.bounds.least for high in symbol.bounds.most)
    return is_never_zero(stride) or any(stride == span + 1 for span in spans)


def swept(box: Slice, since: int, sizes: Sequence[Index]) -> Slice:
    """A box round all that this one may be on the trips of a loop from the position `since`, in a shape of `sizes`."""
    axes = []
    for start, size, step, extent in zip(*box, sizes, strict=True):
        if known_before((start, size, step), since):
            axes.append((start, size, step))
            continue
        rises = isinstance(step, int) and step > 0
        first = limit_before(start, since, is_upper=False) if rises else None
        last = limit_before(start + (size - 1) * step, since, is_upper=True) if rises else None
        axes.append((first or 0, (extent if last is None else last + 1) - (first or 0), 1))
    return Slice(*(tuple(axis[column] for axis in axes) for column in range(3)))


def composed(outer: Slice, inner: Slice) -> Slice:
    """A slice of a slice, as one."""
    starts = zip(outer.offsets, inner.offsets, outer.strides, strict=True)
    return Slice(
        tuple(start + offset * step for start, offset, step in starts),
        inner.sizes,
        tuple(a * b for a, b in zip(outer.strides, inner.strides, strict=True)),
    )


def are_apart(a: Slice, b: Slice) -> bool:
    for start_a, size_a, step_a, start_b, size_b, step_b in zip(*a, *b, strict=True):
        if not (isinstance(step_a, int) and isinstance(step_b, int) and step_a > 0 and step_b > 0):
            continue
        gap = start_b - start_a
        if is_at_least(gap - (size_a - 1) * step_a, 1) or is_at_least(gap * -1 - (size_b - 1) * step_b, 1):
            return True
        period = gcd(0 if size_a == 1 else step_a, 0 if size_b == 1 else step_b)  # one element takes no step
        if period and isinstance(gap, int) and gap % period:
            return True
    return False


def is_inside(a: Slice, b: Slice) -> bool:
    for start_a, size_a, step_a, start_b, size_b, step_b in zip(*a, *b, strict=True):
        if (start_a, size_a, step_a) == (start_b, size_b, step_b):
            continue
        if step_b != 1 or not isinstance(step_a, int) or step_a < 1 or not is_at_least(start_a - start_b, 0):
            return False
        if not is_at_least(start_b + size_b - start_a - (size_a - 1) * step_a, 1):
            return False
    return True


def tile(boxes: Sequence[Slice], sizes: tuple[Index, ...]) -> bool:
    """Whether the boxes lie end to end along one axis, and leave nothing of these sizes over."""
    for axis in range(len(sizes)):
        reached: Index = 0
        for box in boxes:
            corner = tuple(reached if a == axis else 0 for a in range(len(sizes)))
            spans = all(a == axis or size == sizes[a] for a, size in enumerate(box.sizes))
            if box.offsets != corner or not spans or any(stride != 1 for stride in box.strides):
                break
            reached += box.sizes[axis]
        else:
            if reached == sizes[axis]:
                return True
    return False
