"""The one calculation of how many bytes are live at once."""

from collections.abc import Iterable
from typing import NamedTuple

from ..program.graph import Op


class Interval(NamedTuple):
    """`bytes` are in use from the position `start` up to and including `end`."""

    bytes: int
    start: int
    end: int


class Peak(NamedTuple):
    bytes: int
    position: int  # the first at which so many are live


class Holding(NamedTuple):
    """Memory that `op` takes. `bytes` is the most that it can be, or None if nothing bounds it."""

    op: Op
    what: str
    bytes: int | None
    start: int
    end: int
    why_unbounded: str = ""


class Usage(NamedTuple):
    bytes: int  # at the peak, without what is unbounded
    at_peak: list[Holding]  # largest first
    unbounded: list[Holding]


def peak_of(intervals: Iterable[Interval]) -> Peak:
    changes = sorted(change for i in intervals for change in ((i.start, i.bytes), (i.end + 1, -i.bytes)))
    live, peak = 0, Peak(0, changes[0][0] if changes else 0)
    for position, change in changes:
        live += change
        if live > peak.bytes:
            peak = Peak(live, position)
    return peak
