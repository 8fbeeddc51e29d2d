"""The one calculation of how many bytes are live at once."""

from collections.abc import Iterable
from typing import NamedTuple


class Interval(NamedTuple):
    """`bytes` are in use from the position `start` up to and including `end`."""

    bytes: int
    start: int
    end: int


class Peak(NamedTuple):
    bytes: int
    position: int  # the first at which so many are live


def peak_of(intervals: Iterable[Interval]) -> Peak:
    changes = sorted(change for i in intervals for change in ((i.start, i.bytes), (i.end + 1, -i.bytes)))
    live, peak = 0, Peak(0, changes[0][0] if changes else 0)
    for position, change in changes:
        live += change
        if live > peak.bytes:
            peak = Peak(live, position)
    return peak
