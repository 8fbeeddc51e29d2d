"""Gives buffers with known lifetimes offsets in one pool.

    64 bytes, live from 0 to 2          offset 0
    64 bytes, live from 1 to 4          offset 64
    64 bytes, live from 3 to 5          offset 0, as the first is dead by then

The search itself is omnimalloc's. This file cuts a large problem into pieces that it can solve quickly.
"""

from collections.abc import Sequence
from itertools import accumulate

from ..cost.peak import Interval, peak_of

# The packer is quadratic in the buffers that are live at once. Past CROWD of them it gets WINDOW buffers at a time.
CROWD, WINDOW = 200, 1000
BACKTRACKS = 300  # of the second attempt, which is bounded by steps and not by time so that it is deterministic


def pack(intervals: Sequence[Interval], alignment: int, seconds: float = 0) -> tuple[list[int], int]:
    """Each buffer's offset, and the size of the pool."""
    units = [interval._replace(bytes=-(-interval.bytes // alignment)) for interval in intervals]
    placed = _pack_in_layers(units, seconds)
    offsets = [placed.get(n, 0) * alignment for n in range(len(units))]
    return offsets, _height(offsets, intervals)


def _height(offsets: Sequence[int], intervals: Sequence[Interval]) -> int:
    return max((offset + interval.bytes for offset, interval in zip(offsets, intervals, strict=True)), default=0)


def _window_size(units: list[Interval]) -> int:
    most_live = peak_of([unit._replace(bytes=1) for unit in units]).bytes
    return WINDOW if most_live > CROWD else max(len(units), 1)


def _pack_in_layers(units: list[Interval], seconds: float) -> dict[int, int]:
    """The offset of each unit that is not empty. Each layer lies on top of the one before."""
    remaining = sorted((n for n, unit in enumerate(units) if unit.bytes), key=lambda n: units[n].start)
    size = _window_size(units)
    seconds /= max(1, -(-len(remaining) // size))
    offsets: dict[int, int] = {}
    top = 0
    while remaining:
        for layer in _next_layers(units, remaining, size):
            floor = top
            for group in layer:
                members = [units[n] for n in group]
                found = _pack_window(members, seconds)
                offsets.update((n, floor + offset) for n, offset in zip(group, found, strict=True))
                top = max(top, floor + _height(found, members))
        remaining = [n for n in remaining if n not in offsets]
    return offsets


def _next_layers(units: list[Interval], remaining: list[int], size: int) -> list[list[list[int]]]:
    """A layer is a list of groups that are never live together, so that all can have the same addresses.

    The units that die within their window make one layer. If those are under half, each window is a layer instead.
    """
    windows = [remaining[first : first + size] for first in range(0, len(remaining), size)]
    limits = [units[window[0]].start for window in windows[1:]] + [float("inf")]
    local = [[n for n in window if units[n].end < limit] for window, limit in zip(windows, limits, strict=True)]
    return [local] if sum(map(len, local)) * 2 >= len(remaining) else [[window] for window in windows]


def _pack_window(units: list[Interval], seconds: float) -> list[int]:
    if len(units) < 2 or max(unit.start for unit in units) <= min(unit.end for unit in units):
        return list(accumulate((unit.bytes for unit in units), initial=0))[:-1]  # all are live at once
    return _search(units, seconds)


def _search(units: list[Interval], seconds: float) -> list[int]:
    import omnimalloc  # slow to import

    requests = [omnimalloc.Allocation(id=n, size=u.bytes, start=u.start, end=u.end + 1) for n, u in enumerate(units)]
    allocators = [omnimalloc.allocators.SupermallocAllocator(timeout=seconds) if seconds else "omni"]
    if not seconds and len(units) < WINDOW:
        allocators.append(omnimalloc.allocators.TelamallocAllocator(max_backtracks=BACKTRACKS, timeout=None))
    floor, attempts = peak_of(units).bytes, []
    for allocator in allocators:
        placed = {allocation.id: allocation.offset for allocation in omnimalloc.allocate(requests, allocator=allocator)}
        offsets = [placed[n] for n in range(len(units))]
        attempts.append((_height(offsets, units), offsets))
        if attempts[-1][0] <= 1.01 * floor:
            break
    return min(attempts)[1]
