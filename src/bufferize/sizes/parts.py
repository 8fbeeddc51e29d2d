"""The ways in which a view can look at a tensor, other than a `Slice`."""

from typing import NamedTuple

from .boxes import Slice
from .polynomials import Index


class Reshape(NamedTuple):
    """All the elements in row-major order under another shape.

    `groups` lists, for each dimension of the lower-ranked side, its dimensions on the other side.
    Without groups the operand gets the identity layout first.
    """

    groups: tuple[tuple[int, ...], ...] | None = None
    sizes: tuple[Index, ...] | None = None


class Somewhere:
    """Elements that cannot be told in advance, under any strides.

    On a memref, `keeps_address` promises that the view's aligned pointer is still that of its allocation.
    """

    def __init__(self, keeps_address: bool = False) -> None:
        self.keeps_address = keeps_address


class Rearrange(Somewhere):
    """For each dimension of a view of this `shape`, the dimension that it follows, or None where elements repeat."""

    def __init__(self, axes: tuple[int | None, ...], shape: tuple[int | None, ...]) -> None:
        super().__init__(keeps_address=True)
        self.axes = axes
        long = [axis for axis, size in zip(axes, shape, strict=True) if size != 1]
        self.repeats = None in long
        self.keeps_order = not self.repeats and long == sorted(long, key=lambda axis: axis or 0)


class Bytes(Somewhere):
    """The bytes of a flat memref from `offset` on, under another type."""

    def __init__(self, offset: Index) -> None:
        super().__init__()
        self.offset = offset


Part = Slice | Reshape | Somewhere
