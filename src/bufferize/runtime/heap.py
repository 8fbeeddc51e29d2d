"""An allocator that makes memory errors visible and keeps the accounts of one call."""

from __future__ import annotations

import math
from collections import Counter, deque
from dataclasses import dataclass
from typing import Any

import numpy as np

from bufferize.runtime.signature import Array

ALIGNMENT = 64
POISON = 0xFF  # NaN in every float type and -1 in every integer type.
_GUARD_BYTES = 256
_QUARANTINE_BYTES = 64 << 20


def aligned_bytes(size: int) -> Array:
    storage = np.empty(size + ALIGNMENT, np.uint8)
    start = -storage.ctypes.data % ALIGNMENT
    return storage[start : start + size]


@dataclass(frozen=True)
class _Block:
    guarded: Array  # The payload with a guard on each side.

    @property
    def payload(self) -> Array:
        return self.guarded[_GUARD_BYTES:-_GUARD_BYTES]


class Heap:
    """Fresh blocks hold `poison` in every byte, or seeded noise if it is None; guards and freed blocks hold POISON."""

    def __init__(self, poison: int | None = POISON) -> None:
        self.allocations = 0
        self.peak = 0
        self.copied = 0
        self.filled = 0
        self.rearranged = 0
        self._poison = poison
        self._faults: Counter[str] = Counter()
        self._live: dict[int, _Block] = {}
        self._live_bytes = 0
        self._lent: dict[int, _Block] = {}
        # Freed blocks are held back for a while, so that a late use meets poison and not a new tenant.
        self._quarantine: deque[_Block] = deque()
        self._quarantine_bytes = 0

    def allocate(self, size: int) -> int:
        try:
            if size < 0:
                raise MemoryError
            block = self._new_block(size)
        except MemoryError:
            self._faults[f"bad allocation: {size} bytes"] += 1
            return 0
        address: int = block.payload.ctypes.data
        self._live[address] = block
        self.allocations += 1
        self._occupy(size)
        return address

    def free(self, address: int) -> None:
        block = self._live.pop(address, None)
        if block is None:
            what = "the caller's buffer" if address in self._lent else "memory already freed, or never allocated"
            self._faults[f"bad free: {what}"] += 1
            return
        self._live_bytes -= block.payload.size
        self._check_guards(block)
        block.guarded.fill(POISON)
        self._quarantine.append(block)
        self._quarantine_bytes += block.guarded.size
        self._drain_quarantine(_QUARANTINE_BYTES)

    def lend(self, shape: tuple[int, ...], dtype: np.dtype[Any], *, counted: bool) -> Array:
        """A guarded array that the program may use but not free. It adds to the peak if it is `counted`."""
        block = self._new_block(math.prod(shape) * dtype.itemsize)
        array = np.ndarray(shape, dtype, block.guarded.data, _GUARD_BYTES)
        self._lent[array.ctypes.data] = block
        self._occupy(array.nbytes if counted else 0)
        return array

    def copy(self, source: Array, target: Array) -> None:
        """Does a `memref.copy`, reporting the cases that MLIR leaves undefined."""
        if source.shape != target.shape:
            self._faults[f"bad copy: from shape {source.shape} to {target.shape}"] += 1
            return
        if np.shares_memory(source, target) and _placement(source) != _placement(target):
            self._faults["bad copy: the source and the target overlap"] += 1
        self.copied += target.nbytes
        target[...] = source

    def report(self, fault: str) -> None:
        self._faults[fault] += 1

    def audit(self, *, leaks: bool = True) -> list[str]:
        """Every fault so far. Call it once, when the program has ended and its results have been freed."""
        self._drain_quarantine(0)
        for block in (*self._live.values(), *self._lent.values()):
            self._check_guards(block)
        if leaks and self._live:
            size = sum(block.payload.size for block in self._live.values())
            self._faults[f"leak: {size} bytes in {len(self._live)} block(s)"] += 1
        return [fault if count == 1 else f"{fault} ({count} times)" for fault, count in self._faults.items()]

    def _new_block(self, size: int) -> _Block:
        block = _Block(aligned_bytes(size + 2 * _GUARD_BYTES))
        block.guarded.fill(POISON)
        if self._poison is None:
            block.payload[:] = np.random.default_rng(self.allocations).integers(0, 256, size, np.uint8)
        elif self._poison != POISON:
            block.payload.fill(self._poison)
        return block

    def _occupy(self, size: int) -> None:
        self._live_bytes += size
        self.peak = max(self.peak, self._live_bytes)

    def _check_guards(self, block: _Block) -> None:
        if not (_untouched(block.guarded[:_GUARD_BYTES]) and _untouched(block.guarded[-_GUARD_BYTES:])):
            self._faults["stray write: outside a buffer"] += 1

    def _drain_quarantine(self, limit: int) -> None:
        while self._quarantine_bytes > limit:
            block = self._quarantine.popleft()
            self._quarantine_bytes -= block.guarded.size
            if not _untouched(block.guarded):
                self._faults["stray write: into a freed buffer"] += 1


def _untouched(region: Array) -> bool:
    return bool(region.min() == POISON)  # POISON is the largest byte.


def _placement(array: Array) -> tuple[int, ...]:
    return array.ctypes.data, *(stride for stride, size in zip(array.strides, array.shape, strict=True) if size > 1)
