"""Views that walk a buffer in another order, as lists of steps.

A buffer may be *split*: it has a tensor's elements in the tensor's order, but under a finer shape. That is how a
collapse of dimensions that are not side by side in memory needs no copy. A 6x4 tensor may have a 2x3x4 buffer.
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from operator import mul
from typing import NamedTuple

from .layout import Layout, Shape, Strided, spelled_out, times


class Step(NamedTuple):
    """One dimension of a view. It moves by `span` along `axis` of the buffer, or with no axis stays where it is."""

    size: int | None
    axis: int | None
    span: int = 1


def stepped(layout: Layout, shape: Shape, steps: Iterable[Step]) -> Strided:
    strides, offset = spelled_out(layout, shape)
    return Strided(tuple(_stride(step, strides) for step in steps), offset)


def _stride(step: Step, strides: Shape) -> int | None:
    if step.axis is None:
        return int(step.size == 1)  # a stride of 0 would make it seem that elements repeat
    return times(strides[step.axis], step.span)


def back_from(order: Sequence[int], shape: Shape) -> list[Step]:
    """The view of this shape of a buffer that has the same dimensions in `order`."""
    return [Step(size, order.index(axis)) for axis, size in enumerate(shape)]


def ordered(shape: Shape, order: Sequence[int]) -> Strided:
    return stepped(None, tuple(shape[axis] for axis in order), back_from(order, shape))


def cuts(shape: Iterable[int | None]) -> set[int]:
    """How many elements lie inside each dimension of a static shape. Reshapes are compared by these."""
    return set(accumulate([size or 1 for size in shape][::-1], mul, initial=1))


def nest(all_cuts: Iterable[int]) -> bool:
    """Whether some one shape has all these cuts."""
    return all(outer % inner == 0 for inner, outer in pairwise(sorted(all_cuts)))


def refined(steps: Sequence[Step], wanted: Iterable[int]) -> list[Step]:
    """The same walk without steps of size 1, and cut at each of `wanted` too, which must nest with its own cuts."""
    pending = sorted({*wanted, *cuts(step.size for step in steps)}, reverse=True)
    finer, reached = [], pending.pop()
    for step in reversed(steps):
        inside = reached
        while reached < inside * (step.size or 1):
            finer.append(Step(pending[-1] // reached, step.axis, step.span * reached // inside))
            reached = pending.pop()
    return finer[::-1]


def by_dimension(buffer: Shape, tensor: Shape) -> list[list[Step]]:
    """For each dimension of a tensor, the steps through its buffer. A static dimension of size 1 has none."""
    own = [Step(size, axis) for axis, size in enumerate(buffer)]
    if buffer == tensor:
        return [[] if step.size == 1 else [step] for step in own]
    pending, groups = refined(own, cuts(tensor)), []
    for size in reversed(tensor):
        group: list[Step] = []
        while max(cuts(step.size for step in group)) != size:
            group.insert(0, pending.pop())
        groups.append(group)
    return groups[::-1]


def rearranged(buffer: Shape, source: Shape, axes: Sequence[int | None], result: Shape) -> list[Step]:
    """The view whose dimensions follow these `axes` of the source, or with None repeat it. It is split if that is."""
    if buffer == source:
        return [Step(size, axis) for size, axis in zip(result, axes, strict=True)]
    groups = by_dimension(buffer, source)
    return [
        step
        for size, axis in zip(result, axes, strict=True)
        for step in ([Step(size, None)] if axis is None else groups[axis] or [Step(1, None)])
    ]


def merged(steps: Sequence[Step], layout: Layout, shape: Shape) -> list[Step]:
    """Neighbours that run on into one another as one step."""
    fewer: list[Step] = []
    outer = None
    for step, stride in zip(steps, stepped(layout, shape, steps).strides, strict=True):
        runs_on = outer is not None and outer == times(stride, step.size)
        fewer.append(step._replace(size=times(fewer.pop().size, step.size)) if runs_on else step)
        outer = stride
    return fewer
