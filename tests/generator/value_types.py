"""The types of generated values. They know more than MLIR's do, so that every access can be kept in bounds."""

import math
from dataclasses import dataclass, replace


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


@dataclass(frozen=True)
class Buffer:
    contents: Tensor
    writable: bool = True
    strided: bool = False

    def __str__(self):
        strides = ", ".join("?" * self.contents.rank)
        return self.contents.spelled("i32", "memref", f", strided<[{strides}], offset: ?>" if self.strided else "")


# Any other type is just its spelling.
ELEMENT = "i32"
CONDITION = "i1"
