"""What a compilation amounts to, as plain records that outlive it."""

from typing import Any, NamedTuple

from ..cost.remedies import RemedyKind
from ..errors import Location

KINDS = {"copy": "copies", "transpose": "transposes", "broadcast": "broadcasts", "fill": "fills"}


class Copy(NamedTuple):
    """One copy that bufferizing adds. `bytes` is None for a dynamic shape.

    `read` is where the op stands that is in the way. `loop_depth` takes in the loops of the function's callers.
    """

    function: str
    op: str
    type: str
    bytes: int | None
    loop_depth: int
    reason: str
    cause: str
    remedy: str
    location: Location
    definition: Location
    write: Location | None
    read: Location | None
    result: int | None = None  # which result of the op at `definition` it is, or None for an argument


class Move(NamedTuple):
    """One op of the output that computes nothing: a "copy", "transpose", "broadcast" or "fill" of a buffer."""

    function: str
    kind: str
    type: str
    bytes: int | None
    loop_depth: int
    location: Location


def moved(moves: list[Move]) -> dict[str, Any]:
    """The bytes in all, then the count and the bytes of each kind. Each move counts once, if its size is static."""
    totals: dict[str, Any] = {"bytes": sum(move.bytes or 0 for move in moves)}
    for kind, plural in KINDS.items():
        sizes = [move.bytes or 0 for move in moves if move.kind == kind]
        totals[plural] = {"count": len(sizes), "bytes": sum(sizes)}
    return totals


class Moment(NamedTuple):
    """An op of the output, at its position in its function."""

    position: int
    op: str
    location: Location


class Buffer(NamedTuple):
    """A heap buffer, in use from position `start` to `end`. `offset` is its place in the function's `arena`-th arena.

    With a dynamic size, `formula` gives its bytes, and `offsets` its place under each layout of the arena.
    """

    type: str
    bytes: int | None
    start: int
    end: int
    offset: int | None
    location: Location
    formula: str | None = None
    arena: int | None = None
    offsets: tuple[str, ...] = ()
    first_use: Moment | None = None
    last_use: Moment | None = None


class Arena(NamedTuple):
    """One block that buffers share. If it has `layouts`, these are their sizes, and the program takes the smallest."""

    bytes: int
    layouts: tuple[str, ...]


class Memory(NamedTuple):
    """One function's memory. `peak` is the most bytes that it holds at once, within the bounds on its arguments.

    Where there is no most, `peak` is None and `unbounded` says why. `formula` gives a peak that depends on the
    arguments, and `bounds` the most that its dimensions may be. `buffers` are the function's own, and `held` is all
    that adds up to the peak.
    """

    function: str
    buffers: list[Buffer]
    peak: int | None
    peak_position: int
    arena_bytes: int
    workspace_bytes: int | None
    workspace_alignment: int | None
    formula: str | None
    unbounded: str | None
    held: list[Buffer]
    peak_at: Moment | None
    arenas: list[Arena]
    bounds: dict[str, int]

    @property
    def live_at_peak(self) -> list[Buffer]:
        live = [buffer for buffer in self.held if buffer.start <= self.peak_position <= buffer.end]
        return sorted(live, key=lambda buffer: (buffer.bytes is not None, -(buffer.bytes or 0)))


class Remedy(NamedTuple):
    """What `max_memory` did in so many `places`: `ops` ops run `times` times, whole or in pieces, to save `bytes`.

    `location` is the first of the places.
    """

    function: str
    kind: RemedyKind
    ops: int
    times: int
    bytes: int
    places: int
    location: Location
