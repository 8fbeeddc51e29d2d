"""What the two plans amount to, as plain records that outlive the rewrite."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from ..cost.estimates import estimate
from ..cost.peak import Usage
from ..cost.remedies import Applied, RemedyKind
from ..errors import Location
from ..memory.actions import Clone, Member, MemoryPlan
from ..plan import Copy as CopyAction
from ..plan import Plan, Reason
from ..program.functions import Function
from ..program.graph import Op, Value
from .moves import KINDS, idle_writes

# For each reason: what happened, and what would remove the copy.
_WORDS = {
    Reason.CONFLICT: (
        "its old contents are still needed after the write",
        "read it before the write, or write to a tensor.empty if the old contents are not wanted",
    ),
    Reason.SEARCH_LIMIT: (
        "the search for later reads of it reached its limit, so one was assumed",
        "split the function, so that fewer tensors that may share a buffer are live at once",
    ),
    Reason.READ_ONLY: (
        "it is written, but its buffer is read-only",
        "for an argument, pass --donate or mark it bufferization.writable = true; a constant must be copied",
    ),
    Reason.PARALLEL: (
        "instances of a parallel region would see each other's writes",
        "use only the slices of shared_outs that the instance inserts, or a tensor made inside the region",
    ),
    Reason.LOOP_STATE: (
        "the next trip needs a buffer of its own",
        "yield a tensor that is computed in the loop, and yield it once",
    ),
    Reason.REPEATS: (
        "the op writes a view with a stride that may be 0, so that several of its elements would be one",
        "if the stride is positive, show that with an arith.maxsi of it and 1",
    ),
    Reason.LAYOUT: (
        "the op needs a contiguous buffer, and this one may be strided",
        "reshape before slicing, or use the whole tensor",
    ),
    Reason.MEMORY_SPACE: ("it is needed in another memory space", "allocate it in that memory space"),
    Reason.RETURNED: (
        "the caller must own each result, and this may be an argument, a constant or another result",
        "return it only once, and for an argument pass --donate",
    ),
    Reason.OUT_PARAMETER: (
        "it could not be computed in the out-parameter",
        "compute the result into a tensor.empty, outside any branch",
    ),
    Reason.ENDANGERED: (
        "the memory under it may change while it is needed",
        "mark the to_tensor restrict if nothing else touches that memory, or read it before the change",
    ),
    Reason.INSERTED: (
        "computing it in the place that it goes to was unsafe, or would have raised the peak",
        "compute it in the same block, after its destination and offsets, and use it nowhere else",
    ),
    Reason.INSERTED_INPUT: (
        "it lies in an argument or a constant, and is needed as part of another tensor",
        "have the caller pass the larger tensor",
    ),
    Reason.STORED: (
        "it is stored to memory outside the tensor program",
        "compute it into a tensor.empty and mark the store restrict",
    ),
    Reason.TASK: (
        "a task reads it, and it cannot be told where that task has ended",
        "await the task while the tensor is in scope, in the task's block or in one round it",
    ),
    Reason.REQUESTED: ("the options ask for a copy before every write", "drop that option"),
}


class Copy(NamedTuple):
    """One copy that remains. `bytes` is None for a dynamic shape."""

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


class Move(NamedTuple):
    """One write that computes nothing: a "copy", "transpose", "broadcast" or "fill".

    `bytes` is None for a dynamic shape. For a pad it is only the border's.
    """

    function: str
    op: str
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


class Buffer(NamedTuple):
    """A heap buffer, in use from position `start` to `end`. `offset` is its place in an arena."""

    type: str
    bytes: int | None
    start: int
    end: int
    offset: int | None
    location: Location


class Memory(NamedTuple):
    """One function's memory. `peak` is the most bytes that it holds at once, within the bounds on its arguments.

    Where there is no most, `peak` is None and `unbounded` says why. `formula` gives a peak that depends on the
    arguments. `buffers` are the function's own, and `held` is all that adds up to the peak.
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


def _arena_offsets(plan: MemoryPlan) -> dict[Member, int]:
    return {
        member: offset
        for pool in plan.pools
        if pool.offsets is not None
        for member, offset in zip(pool.members, pool.offsets, strict=True)
    }


def _heap_buffers(plan: MemoryPlan) -> list[tuple[Any, ...]]:
    """The fields of each `Buffer`, with its type and its location still as MLIR has them."""
    offsets = _arena_offsets(plan)
    found = []
    for m in plan.lifetimes:
        type = m.root.value.type if m.root and m.root.value else None
        size = m.bytes or (None if m.has_dynamic_type else 0)
        found.append((type, size, m.start, m.end, offsets.get(m), m.op.mlir.location))
    return found


class Findings:
    """Keeps MLIR's locations, which are cheap, and only makes the records when they are asked for."""

    def __init__(self, locate: Callable[[Any], Location]) -> None:
        self.locate = locate
        self.limit: int | None = None
        self.applied: list[Applied] = []
        self._copies: list[tuple[Any, ...]] = []
        self._moves: list[tuple[Any, ...]] = []
        self._memory: list[tuple[Memory, list[tuple[Any, ...]], list[tuple[Any, ...]]]] = []

    def _add(self, function: Function, op: Op, value: Value, reason: Reason, write: Op | None, read: Op | None) -> None:
        places = [thing and thing.mlir.location for thing in (op, value, write, read)]
        self._copies.append((function.name, op.name, value.type, len(op.block.loops), reason, places, estimate(value)))
        self._add_move(function, "copy", op, value, value.type.bytes)

    def _add_move(self, function: Function, kind: str, op: Op, value: Value, size: int | None) -> None:
        weight = estimate(value) if size is None else size
        self._moves.append(
            (function.name, op.name, kind, value.type, size, len(op.block.loops), op.mlir.location, weight)
        )

    def note_plan(self, plan: Plan) -> None:
        for function, own in plan.functions.items():
            for action in own.actions.transfers():
                if isinstance(action, CopyAction):
                    cause = action.cause
                    write = cause.writer or (action.op if cause.reader or cause.value else None)
                    self._add(function, action.op, action.value, cause.reason, write, cause.reader)
            for idle in idle_writes(own):
                self._add_move(function, *idle)

    def note_memory(self, plans: Mapping[Function, MemoryPlan], usages: Mapping[Function, Usage]) -> None:
        for function, plan in plans.items():
            for _, step in plan.steps:
                if isinstance(step, Clone):
                    self._add(function, step.op, step.op.operands[step.number], Reason.RETURNED, None, None)
            if function in usages and (function.op.function or plan.lifetimes):
                self._note_usage(plan, usages[function])

    def _note_usage(self, plan: MemoryPlan, usage: Usage) -> None:
        arena = sum(pool.bytes for pool in plan.pools if pool.offsets is not None)
        workspace = sum(pool.bytes for pool in plan.workspaces) if plan.workspaces else None
        alignment = max((pool.alignment for pool in plan.workspaces), default=None)
        why = next((f"{holding.what} {holding.why_unbounded}" for holding in usage.unbounded), None)
        peak = None if why else usage.bytes
        memory = Memory(
            plan.function.name, [], peak, usage.position, arena, workspace, alignment, usage.formula, why, []
        )
        held = [(h.what, h.bytes, h.start, h.end, None, h.op.mlir.location) for h in usage.holdings]
        self._memory.append((memory, _heap_buffers(plan), held))

    def copies(self) -> list[Copy]:
        """Largest first."""
        found = []
        for function, op, type, depth, reason, places, _ in sorted(self._copies, key=lambda c: (-c[-1], -c[3])):
            locations = [None if place is None else self.locate(place) for place in places]
            found.append(Copy(function, op, type.text, type.bytes, depth, reason.value, *_WORDS[reason], *locations))  # type: ignore[arg-type]
        return found

    def moves(self) -> list[Move]:
        """Largest first."""
        return [
            Move(function, op, kind, type.text, size, depth, self.locate(place))
            for function, op, kind, type, size, depth, place, _ in sorted(self._moves, key=lambda move: -move[-1])
        ]

    def memory(self) -> list[Memory]:
        return [
            memory._replace(
                buffers=[self._buffer(type.text if type else "scratch memory of a call", *rest) for type, *rest in own],
                held=[self._buffer(*entry) for entry in held],
            )
            for memory, own, held in self._memory
        ]

    def _buffer(self, what: str, size: int | None, start: int, end: int, offset: int | None, place: Any) -> Buffer:
        return Buffer(what, size, start, end, offset, self.locate(place))

    def remedies(self) -> list[Remedy]:
        """Those that save most come first. Repeats, as in the layers of a model, are one entry."""
        alike: dict[tuple[str, RemedyKind, int, int, int], list[Location]] = {}
        for function, kind, place, ops, times, saved in self.applied:
            alike.setdefault((function, kind, ops, times, saved), []).append(self.locate(place))
        found = [Remedy(*key, len(places), min(places)) for key, places in alike.items()]
        return sorted(found, key=lambda remedy: -remedy.bytes)
