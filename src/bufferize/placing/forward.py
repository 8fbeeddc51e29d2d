"""Computes a value straight into the place that it would be copied to.

The decision is taken at the copy, looking back: the source's whole allocation is moved inside the
destination, provided that nothing has touched that part of the destination since the source was born.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..cost.footprint import Footprint, Profile
from ..program.facts import Create, Slice
from ..program.functions import Function, Step
from ..program.graph import Block, Op, Role, Use, Value, is_view_of
from ..sizes.boxes import tile
from ..sizes.layout import Layout, fits_identity, is_contiguous, viewed
from ..sizes.polynomials import Sum, known_before
from .decisions import Allocation, Contents, Placement, Reason
from .state import State, anchor
from .storage import Region, Rigidity, Storage, part_of, rely_on


class Destination(NamedTuple):
    """A buffer that things are copied into, and a tensor (or memref) with its shape."""

    region: Region
    layout: Layout
    shaped: Value
    name: Value | None  # the earliest value that names the buffer
    is_final: bool = False  # the op makes this buffer, and nothing writes it afterwards


class Move(NamedTuple):
    use: Use
    target: Region
    first: Op  # where the source is born
    storage: Storage | None  # None: the source took over an input's buffer, and has to give it back
    container: Allocation | Value


class Forwarder:
    def __init__(self, state: State) -> None:
        self.state, self.plan = state, state.plan
        self.enabled = state.options.enables("forward")
        self.profiles: dict[Block, Profile] = {}

    def forward(self, uses: Sequence[Use], destination: Destination, whole: bool = False) -> None:
        """Place the sources of `uses` inside the destination where that is safe and does not raise the peak."""
        if not self.enabled:
            return
        choices, seen = [], set()
        for use in uses:
            moves = list(self._moves(use, None if whole else use.part, destination))
            if moves and (source := self.state.place(use.value).storage) not in seen:
                seen.add(source)
                choices.append(moves)
        if not choices:
            return
        attempt = [moves[0] for moves in choices]
        if not self._affordable(attempt, destination):
            attempt = sorted((moves[-1] for moves in choices), key=lambda move: move.first.start)
            while attempt and not self._affordable(attempt, destination):
                attempt = attempt[(len(attempt) + 3) // 4 :]
        for move in attempt:
            self._apply(move, None if whole else move.use.part)

    def _moves(self, use: Use, part: object, destination: Destination) -> Iterator[Move]:
        state, value, op = self.state, use.value, anchor(use.op)
        if use in self.plan.remade or use in self.plan.substitutes or value.type.shape is None:
            return
        part = part if isinstance(part, Slice) else None
        region, host = state.place(value), destination.region.storage
        storage = region.storage
        if storage.space != host.space or value.type.element != destination.shaped.type.element:
            return
        target = destination.region.viewed(part, value.sizes)
        layout = viewed(destination.layout, destination.shaped.type.shape, part, value.type.shape)
        # A source that lives on would stand in the way of later writes to the destination.
        deadline = op.end if not destination.is_final else None
        allocation = storage.allocation
        if (
            allocation
            and (state.options.forwards_results or allocation.reason is not Reason.RESULT)
            and region.is_whole
            and storage.block is op.block
            and storage.pool is not host.pool
            and not (storage.merged or storage.pool.locked_until >= op.start)
            and storage.shaped_until <= use.op.start
            and (deadline is None or storage.live_until <= deadline)
            and _tolerates(storage, region, value, layout)
        ):
            result = (
                allocation.result
                if allocation.contents is Contents.NOTHING and allocation.first is allocation.op
                else None
            )
            aligned = result if region is storage.whole else None
            if container := self._container(destination, part, target, allocation.first, aligned):
                yield Move(use, target, allocation.first, storage, container)
        producer = value.op
        if (
            producer
            and producer.block is op.block
            and self._reusing(value)
            and state.is_movable(value, use.op)
            and all(u.role < Role.WRITE or u is use for u in value.uses)
            and (deadline is None or value.last <= deadline)
            and (container := self._container(destination, part, target, producer, value))
        ):
            yield Move(use, target, producer, None, container)

    def _reusing(self, value: Value) -> Use | None:
        """The destination operand in whose stead `value` was written over an input."""
        for use in value.op.uses if value.op else ():
            if use.role is Role.INSERT:
                return None
        for use in value.op.uses if value.op else ():
            if use.result is value and isinstance(self.plan.substitutes.get(use), Value):
                return use
        return None

    def _container(
        self, destination: Destination, part: Slice | None, target: Region, first: Op, result: Value | None
    ) -> Allocation | Value | None:
        """How to name the destination at `first`, if it can exist there and is left alone from there on."""
        born, host = first.start, destination.region.storage
        if part and not all(known_before(column, born) for column in part):
            return None
        # An assertion on the way may be what keeps a dynamic slice in bounds.
        static = destination.shaped.type.is_static and not (part and any(isinstance(i, Sum) for c in part for i in c))
        if not (static or self.state.hazards.unguarded(born, self.state.now)):
            return None
        if target.repeats or (self._involves_memory(host) and not self.state.hazards.quiet(born, self.state.now)):
            return None
        if not self.state.interference.untouched(target, born, result):
            return None
        if destination.name and destination.name.position < born:
            return destination.name
        allocation = host.allocation
        if not allocation or destination.region is not host.whole or host.block is not first.block:
            return None
        if allocation.first.start < born:
            return allocation
        like = allocation.like
        if allocation.contents is Contents.COPY:
            ready = like.position < born
        else:
            scalar = self.plan.uniform.get(like) if allocation.contents is Contents.FILL else None
            ready = not isinstance(scalar, Value) or scalar.position < born
        return allocation if ready and like.type.shape is not None and known_before(like.sizes, born) else None

    def _involves_memory(self, host: Storage) -> bool:
        """Whether the program's own loads and stores could tell if the destination is filled earlier."""
        if host.allocation and host.allocation.contents is Contents.COPY:
            return bool(self.plan.followers)
        return host.foreign or (self.state.lends_memory and not host.allocation)

    def _affordable(self, moves: list[Move], destination: Destination) -> bool:
        op = anchor(moves[0].use.op)
        host = destination.region.storage.allocation
        first = min((move.first for move in moves), key=lambda op: op.start)
        if not host or host.storage.block is not op.block:
            return True  # the destination is there all along
        if op.block not in self.profiles:
            reuse = self.state.options.enables("reuse")
            self.profiles[op.block] = Profile(Footprint(op.block, self.plan, self.state.read_only, reuse))
        profile = self.profiles[op.block]
        number = profile.number
        changes = [(number[first], number[host.first], host.like.type.weight)]
        for move in moves:
            changes.append((number[move.first] + (move.storage is None), number[op] + 1, -move.use.value.type.weight))
        return profile.accept(changes)

    def _apply(self, move: Move, part: object) -> None:
        state, value, storage = self.state, move.use.value, move.storage
        if storage is None:
            reusing = self._reusing(value)
            assert reusing is not None
            fresh = state.allocate(move.first, value, move.target.storage.space, Reason.RESULT)
            self.plan.substitutes[reusing] = fresh
            storage = fresh.storage
            state.settle(value, storage.whole, None)
        assert storage.allocation is not None
        storage.allocation.placement = Placement(move.container, part if isinstance(part, Slice) else None, value)
        reshaped = storage.allocation.reshaped = state.place(value) is not storage.whole
        if reshaped:
            rely_on(move.target, Rigidity.CONTIGUOUS)
        if isinstance(move.container, Allocation) and move.first.start < move.container.first.start:
            move.container.first = move.first
        self._skip_second_copy(storage.allocation, move, part)
        state.spots[value].settled = True
        storage.place_in(move.target.reshaped(storage.whole.sizes) if reshaped else move.target)

    def _skip_second_copy(self, inner: Allocation, move: Move, part: object) -> None:
        """The copy of a slice is already there, if it goes into the same part of a copy of the whole."""
        outer = move.container
        if isinstance(outer, Allocation) and inner.contents is outer.contents is Contents.COPY:
            there = part_of(self.state.place(outer.like), outer.like, part)
            if is_view_of(inner.like, outer.like) and self.state.place(inner.like).extent is there.extent:
                inner.contents = Contents.INHERITED


def _tolerates(storage: Storage, region: Region, value: Value, layout: Layout) -> bool:
    """Whether all that has been done with a buffer is still possible under another layout."""
    assert storage.allocation is not None
    shape, like = value.type.shape or (), storage.allocation.like.type
    if like.shape is None:
        return False
    if region is not storage.whole:
        if not (like.is_static and value.type.is_static and is_contiguous(layout, shape)):
            return False
    elif layout is not None and like.shape != shape:
        return False
    if storage.rigidity is Rigidity.FIXED:
        return fits_identity(layout, shape)
    return storage.rigidity is Rigidity.FREE or is_contiguous(layout, shape)


def share_prefixes(function: Function) -> bool:
    """Let an op that assembles [a, b, c] take an earlier [a, b] as one piece. Says whether any does."""
    changed = False
    tries: dict[Block, dict[object, object]] = {}
    for step, op in function.steps:
        if step is not Step.OP or len(op.uses) < 2 or not op.fact(Create):
            continue
        if any(use.role is not Role.INSERT or not isinstance(use.part, Slice) for use in op.uses):
            continue
        node = tries.setdefault(op.block, {})
        longest: tuple[int, Value] | None = None
        for count, use in enumerate(op.uses, 1):
            node = node.setdefault((use.value, use.part), {})  # type: ignore[assignment]
            if isinstance(earlier := node.get(None), Value):
                longest = count, earlier
        result = op.results[0]
        if tile([use.part for use in op.uses if isinstance(use.part, Slice)], result.sizes):
            node[None] = result
        if longest:
            count, earlier = longest
            rank = len(earlier.sizes)
            piece = Use(op, -1, earlier, Role.INSERT)
            piece.reads, piece.result, piece.part = True, result, Slice((0,) * rank, earlier.sizes, (1,) * rank)
            op.uses = [piece, *op.uses[count:]]
            changed = True
    return changed
