"""Any static reshape as a collapse and then an expansion, which join as few axes as they can.

4x6 to 4x2x3        only an expansion, which any strides allow
4x2x3 to 2x2x6      the last two axes are joined, so only they must lie side by side
"""

from math import prod
from typing import NamedTuple

from .layout import Layout, Shape, can_reshape, reshaped
from .parts import Reshape

Groups = tuple[tuple[int, ...], ...]


class Regrouping(NamedTuple):
    source: Shape
    joined: Groups  # the axes of the source, for each axis of `middle`
    middle: Shape
    split: Groups  # the same for the result
    result: Shape

    def is_possible(self, layout: Layout) -> bool:
        return can_reshape(layout, self.source, Reshape(self.joined), self.middle)

    def applied(self, layout: Layout) -> Layout:
        if self.middle != self.source:
            layout = reshaped(layout, self.source, self.joined, self.middle)
        return layout if self.middle == self.result else reshaped(layout, self.middle, self.split, self.result)

    def always_allows(self, collapse: Groups) -> bool:
        """Whether these axes of the result can be joined again, whatever strides the middle has."""
        origin = {axis: number for number, group in enumerate(self.split) for axis in group}
        return all(len({origin[axis] for axis in group if self.result[axis] != 1}) <= 1 for group in collapse)


def regrouping(source: Shape, result: Shape) -> Regrouping | None:
    """None unless both shapes are static, have an axis, and have the same number of elements, which is not 0."""
    ours, theirs = ([size or 0 for size in shape] for shape in (source, result))
    if not (ours and theirs and prod(ours) == prod(theirs) != 0):
        return None
    first, second = _cuts(ours), _cuts(theirs)
    common = [count for count in first if count in second]
    joined, split = (_groups([cuts[n] for n in common], len(s)) for cuts, s in ((first, ours), (second, theirs)))
    return Regrouping(source, joined, tuple(prod(ours[axis] for axis in group) for group in joined), split, result)


def _cuts(shape: list[int]) -> dict[int, int]:
    """Where a group may end, by the product of the sizes before it. Unit axes go with the next longer one."""
    cuts: dict[int, int] = {}
    count, total = 1, prod(shape)
    for axis, size in enumerate(shape):
        count *= size
        if 1 < count < total:
            cuts.setdefault(count, axis + 1)
    return cuts


def _groups(cuts: list[int], rank: int) -> Groups:
    return tuple(tuple(range(start, end)) for start, end in zip([0, *cuts], [*cuts, rank], strict=True))
