"""Memrefs as machine code passes them, and their NumPy views.

A ranked memref is a run of 64-bit words: allocated pointer, aligned pointer, offset, sizes, strides.
An unranked one is two words: its rank and the address of such a run.
"""

from __future__ import annotations

import ctypes
import math
from collections.abc import Sequence
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

import numpy as np

from bufferize.runtime.signature import Array


def word_count(rank: int | None) -> int:
    return 2 if rank is None else 3 + 2 * rank


@dataclass(frozen=True)
class Descriptor:
    allocated: int
    aligned: int
    offset: int
    shape: tuple[int, ...]
    strides: tuple[int, ...]

    @staticmethod
    def of(array: Array) -> Descriptor:
        """Describes a C-contiguous array. NumPy's own strides are arbitrary on axes of size 0 or 1."""
        return Descriptor.dense(array.ctypes.data, array.shape)

    @staticmethod
    def dense(address: int, shape: tuple[int, ...]) -> Descriptor:
        return Descriptor(address, address, 0, shape, tuple(math.prod(shape[axis + 1 :]) for axis in range(len(shape))))

    @staticmethod
    def read(words: Sequence[int], rank: int | None) -> Descriptor:
        if rank is None:
            rank = words[0]
            words = list((ctypes.c_int64 * word_count(rank)).from_address(words[1]))
        return Descriptor(words[0], words[1], words[2], tuple(words[3 : 3 + rank]), tuple(words[3 + rank :]))

    def words(self) -> Array:
        return np.array([self.allocated, self.aligned, self.offset, *self.shape, *self.strides], np.int64)

    def view(self, dtype: np.dtype[Any], owner: object = None) -> Array:
        """The elements, not copied. The view keeps `owner` alive."""
        if 0 in self.shape:
            return np.empty(self.shape, dtype)  # The pointer may be null, which NumPy refuses.
        interface = {
            "version": 3,
            "data": (self.aligned + self.offset * dtype.itemsize, False),
            "shape": self.shape,
            "strides": tuple(stride * dtype.itemsize for stride in self.strides),
            "typestr": f"|V{dtype.itemsize}",  # The interface cannot spell bfloat16.
        }
        return np.asarray(SimpleNamespace(__array_interface__=interface, owner=owner)).view(dtype)
