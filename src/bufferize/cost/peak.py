"""How many bytes are live at once."""

from collections.abc import Iterable
from typing import NamedTuple

from ..program.graph import Op
from ..sizes.polynomials import Index


class Interval(NamedTuple):
    """`bytes` are in use from the position `start` up to and including `end`."""

    bytes: int
    start: int
    end: int


class Peak(NamedTuple):
    bytes: int
    position: int  # the first at which so many are live


class Unknown(NamedTuple):
    """A size that no formula in the arguments bounds. `why` follows the name of what has that size."""

    why: str


Size = Index | Unknown


class Holding(NamedTuple):
    """Memory that `op` takes. `bytes` is the most that it can be, or None if nothing bounds it."""

    op: Op
    what: str
    size: Size
    start: int
    end: int
    bytes: int | None = None
    why_unbounded: str = ""


class Usage(NamedTuple):
    bytes: int  # at the peak, without what is unbounded
    position: int
    holdings: list[Holding]
    formula: str | None  # of the peak, if that depends on the arguments and on nothing else

    @property
    def at_peak(self) -> list[Holding]:
        """Largest first."""
        live = [holding for holding in self.holdings if holding.start <= self.position <= holding.end]
        return sorted(live, key=lambda holding: -(holding.bytes or 0))

    @property
    def unbounded(self) -> list[Holding]:
        """Those that no bound would help come first."""
        found = [holding for holding in self.holdings if holding.bytes is None]
        return sorted(found, key=lambda holding: not isinstance(holding.size, Unknown))


def peak_of(intervals: Iterable[Interval]) -> Peak:
    changes = sorted(change for i in intervals for change in ((i.start, i.bytes), (i.end + 1, -i.bytes)))
    live, peak = 0, Peak(0, changes[0][0] if changes else 0)
    for position, change in changes:
        live += change
        if live > peak.bytes:
            peak = Peak(live, position)
    return peak
