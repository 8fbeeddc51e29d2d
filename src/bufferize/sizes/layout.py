"""Strides and offsets of views, as MLIR's verifier expects them. None stands for a run-time number."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeVar

from .boxes import Slice
from .parts import Reshape, Somewhere
from .polynomials import static

T = TypeVar("T")
Shape = tuple[int | None, ...]
SHAPES_KEPT = 1024  # by the caches of functions on shapes. A model has few, and asks about them again and again


class Strided(NamedTuple):
    strides: Shape
    offset: int | None


Layout = Strided | None  # None is the identity layout, and the only one that an unranked type has


def dynamic(shape: Shape | None) -> Layout:
    return None if shape is None else Strided((None,) * len(shape), None)


def times(a: int | None, b: int | None) -> int | None:
    return 0 if a == 0 or b == 0 else None if a is None or b is None else a * b


def spelled_out(layout: Layout, shape: Shape) -> Strided:
    return _row_major(shape) if layout is None else layout


@lru_cache(SHAPES_KEPT)
def _row_major(shape: Shape) -> Strided:
    strides: list[int | None] = []
    step: int | None = 1
    for size in reversed(shape):
        strides.append(step)
        step = times(step, size or None)  # MLIR knows no stride outside a dimension of size 0
    return Strided(tuple(reversed(strides)), 0)


def is_contiguous(layout: Layout, shape: Shape) -> bool:
    return layout is None or all(
        size == 1 or (stride is not None and stride == wanted)
        for size, stride, wanted in zip(shape, layout.strides, spelled_out(None, shape).strides, strict=True)
    )


def fits_identity(layout: Layout, shape: Shape | None) -> bool:
    """Whether a cast to the identity layout is certain to be right."""
    return layout is None or shape is None or (layout.offset == 0 and is_contiguous(layout, shape))


def join(layouts: Sequence[Layout], shape: Shape | None) -> Layout:
    """The most precise layout that all of these can be cast to."""
    if shape is None or all(layout == layouts[0] for layout in layouts):
        return layouts[0] if layouts else None
    spelled = [spelled_out(layout, shape) for layout in layouts]
    columns = zip(*((*layout.strides, layout.offset) for layout in spelled), strict=True)
    *strides, offset = (column[0] if len(set(column)) == 1 else None for column in columns)
    return Strided(tuple(strides), offset)


def can_cast(layout: Layout, wanted: Layout, shape: Shape | None) -> bool:
    """Whether every buffer with the first layout also has the second."""
    if wanted is None or shape is None:
        return fits_identity(layout, shape)
    return join([spelled_out(layout, shape), wanted], shape) == wanted


def kept_axes(sizes: Sequence[object], shape: Sequence[object]) -> list[int]:
    """Which of a slice's dimensions remain in a result that drops some of size one."""
    if len(sizes) == len(shape):
        return list(range(len(sizes)))
    kept: list[int] = []
    for axis, size in enumerate(sizes):
        spare = len(sizes) - axis > len(shape) - len(kept)
        if len(kept) < len(shape) and not (spare and size == 1 and shape[len(kept)] != 1):
            kept.append(axis)
    return kept


def can_drop_axes(sizes: Shape, strides: Shape, kept: Sequence[int]) -> bool:
    """Whether MLIR finds that a subview drops just the other axes. Of equal strides, it drops the first of size one.

    It may take an operand for a size of one, so beside an operand it is only safe to drop all such axes or none.
    """
    units = [axis for axis in kept if sizes[axis] == 1]
    if not units or len(kept) == len(sizes):
        return True
    ties = [(k, d) for k in units for d in range(k, len(sizes)) if d not in kept and strides[d] == strides[k]]
    axes = list(zip(sizes, strides, strict=True))
    return None not in sizes and all(len(set(axes[first : last + 1])) == 1 for first, last in ties)


def plain_steps(sizes: Sequence[T], steps: Sequence[T]) -> list[T | int]:
    """A step means nothing where the size is one, and any but 1 misleads MLIR about which dimensions are dropped."""
    return [1 if isinstance(size, int) and size == 1 else step for size, step in zip(sizes, steps, strict=True)]


def sliced(layout: Layout, shape: Shape, part: Slice, kept: Sequence[int]) -> Strided:
    strides, offset = spelled_out(layout, shape)
    for start, stride in zip(part.offsets, strides, strict=True):
        step = times(static(start), stride)
        offset = None if offset is None or step is None else offset + step
    steps = plain_steps(part.sizes, part.strides)
    return Strided(tuple(times(strides[axis], static(steps[axis])) for axis in kept), offset)


def unit_groups(shape: Shape) -> list[list[int]]:
    """The groups of a collapse that only drops the dimensions of size 1."""
    long = [axis for axis, size in enumerate(shape) if size != 1]
    return [list(range(first, end)) for first, end in pairwise([0, *long[1:], len(shape)])] if long else []


def can_reshape(layout: Layout, shape: Shape | None, part: Reshape, result: Shape | None) -> bool:
    if layout is None:
        return True
    if part.groups is None or shape is None or result is None:
        return fits_identity(layout, shape)
    if len(result) >= len(shape):
        return True
    for group in part.groups:
        axes = [axis for axis in group if shape[axis] != 1]
        for outer, inner in pairwise(axes):
            span = times(layout.strides[inner], shape[inner])
            if span is None or span != layout.strides[outer]:
                return False
    return True


def reshaped(layout: Layout, shape: Shape, groups: Sequence[Sequence[int]], result: Shape) -> Layout:
    if layout is None or layout == Strided((1,), 0):  # MLIR takes this one for the identity
        return None
    strides: list[int | None] = [1] * len(result)
    for position, group in enumerate(groups):
        if len(result) > len(shape):
            step = layout.strides[position]
            for axis in reversed(group):
                strides[axis] = step
                step = times(step, result[axis])
        else:
            last = next((axis for axis in reversed(group) if shape[axis] != 1), group[0])
            # A dimension of unknown size may be 1, and then its stride says nothing.
            strides[position] = layout.strides[last] if shape[last] is not None or last == group[0] else None
    return Strided(tuple(strides), layout.offset)


def viewed(
    layout: Layout, shape: Shape | None, part: Slice | Reshape | Somewhere | None, result: Shape | None
) -> Layout:
    """The layout of a view, given the layout and shape of what it looks at."""
    if isinstance(part, Reshape):
        known = part.groups is not None and shape is not None and result is not None
        return reshaped(layout, shape or (), part.groups or (), result or ()) if known else None
    if shape is None or result is None or isinstance(part, Somewhere):
        return dynamic(result)
    return layout if part is None else sliced(layout, shape, part, kept_axes(part.sizes, result))
