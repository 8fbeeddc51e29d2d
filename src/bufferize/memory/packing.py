"""Gives buffers with known lifetimes offsets in one block."""

from collections.abc import Sequence

from ..cost.peak import Interval, peak_of

# The packer is quadratic in the buffers that are live at once. Past CROWD of them it gets WINDOW buffers at a time.
CROWD, WINDOW = 200, 1000
BACKTRACKS = 300  # of the second attempt, which is bounded by steps and not by time so that it is deterministic


def pack(intervals: Sequence[Interval], alignment: int, seconds: float = 0) -> tuple[list[int], int]:
    """Each buffer's offset, and the size of the block."""
    units = [i._replace(bytes=-(-i.bytes // alignment)) for i in intervals]
    offsets = [0] * len(units)
    remaining = sorted((n for n, unit in enumerate(units) if unit.bytes), key=lambda n: units[n].start)
    size = WINDOW if peak_of([unit._replace(bytes=1) for unit in units]).bytes > CROWD else max(len(units), 1)
    seconds /= max(1, -(-len(remaining) // size))
    floor = 0
    while remaining:
        # Buffers that die within their window share the same addresses. The others go above, in the next round.
        windows = [remaining[first : first + size] for first in range(0, len(remaining), size)]
        limits = [units[window[0]].start for window in windows[1:]] + [float("inf")]
        local = [[n for n in window if units[n].end < limit] for window, limit in zip(windows, limits, strict=True)]
        stacked = sum(map(len, local)) * 2 < len(remaining)
        height = 0
        for group in windows if stacked else local:
            base = floor + height * stacked
            for n, offset in zip(group, _pack_window([units[n] for n in group], seconds), strict=True):
                offsets[n] = base + offset
                height = max(height, offsets[n] + units[n].bytes - floor)
        floor += height
        placed = {n for group in local for n in group}
        remaining = [] if stacked else [n for n in remaining if n not in placed]
    size = max((offset * alignment + i.bytes for offset, i in zip(offsets, intervals, strict=True)), default=0)
    return [offset * alignment for offset in offsets], size


def _pack_window(units: list[Interval], seconds: float) -> list[int]:
    if len(units) < 2 or max(unit.start for unit in units) <= min(unit.end for unit in units):
        offsets, reached = [], 0  # all live at once, so there is nothing to gain
        for unit in units:
            offsets.append(reached)
            reached += unit.bytes
        return offsets
    import omnimalloc  # slow to import

    requests = [omnimalloc.Allocation(id=n, size=u.bytes, start=u.start, end=u.end + 1) for n, u in enumerate(units)]
    allocators = [omnimalloc.allocators.SupermallocAllocator(timeout=seconds) if seconds else "omni"]
    if not seconds and len(units) < WINDOW:
        allocators.append(omnimalloc.allocators.TelamallocAllocator(max_backtracks=BACKTRACKS, timeout=None))
    floor, attempts = peak_of(units).bytes, []
    for allocator in allocators:
        placed = {allocation.id: allocation.offset for allocation in omnimalloc.allocate(requests, allocator=allocator)}
        offsets = [placed[n] for n in range(len(units))]
        attempts.append((max(offset + unit.bytes for offset, unit in zip(offsets, units, strict=True)), offsets))
        if attempts[-1][0] <= 1.01 * floor:
            break
    return min(attempts)[1]
