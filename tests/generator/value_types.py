"""The types of generated values. They know more than MLIR's do, so that every access can be kept in bounds."""

import math
from dataclasses import dataclass, replace
from functools import reduce


@dataclass(frozen=True)
class Tensor:
    """A tensor of i32. Its `shape` is known here even on the `dynamic` axes, which the text shows as `?`."""

    shape: tuple[int, ...]
    dynamic: frozenset[int] = frozenset()
    defined: bool = True  # An undefined tensor serves only as a destination that is wholly overwritten.

    @property
    def rank(self):
        return len(self.shape)

    @property
    def size(self):
        return math.prod(self.shape)

    @property
    def static(self):
        return Tensor(self.shape)

    @property
    def filled(self):
        return replace(self, defined=True)

    def spelled(self, element="i32", container="tensor", suffix=""):
        sizes = "".join("?x" if axis in self.dynamic else f"{size}x" for axis, size in enumerate(self.shape))
        return f"{container}<{sizes}{element}{suffix}>"

    def __str__(self):
        return self.spelled()


@dataclass(frozen=True)
class Index:
    """An index from 0 to `most`."""

    most: int

    def __str__(self):
        return "index"


def times(first, second):
    """A product as MLIR works it out for a layout, where None is a number that the type does not show."""
    return 0 if 0 in (first, second) else None if None in (first, second) else first * second


@dataclass(frozen=True)
class Buffer:
    contents: Tensor
    writable: bool = True
    layout: tuple[int | None, ...] | None = None  # The offset, then the strides. None is the identity.

    @staticmethod
    def of_any_layout(contents):
        return Buffer(contents, layout=(None,) * (contents.rank + 1))

    @property
    def offset_and_strides(self):
        shown = [None if axis in self.contents.dynamic else size for axis, size in enumerate(self.contents.shape)]
        return self.layout or (0, *(reduce(times, shown[axis + 1 :], 1) for axis in range(len(shown))))

    def __str__(self):
        offset, *strides = ("?" if entry is None else str(entry) for entry in self.offset_and_strides)
        layout = f", strided<[{', '.join(strides)}], offset: {offset}>" if self.layout else ""
        return self.contents.spelled("i32", "memref", layout)


# Any other type is just its spelling.
ELEMENT = "i32"
CONDITION = "i1"
