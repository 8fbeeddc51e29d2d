"""The planner's picture of memory at one point of one function, and the moves that change it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ..analysis.liveness import needs
from ..analysis.memory_hazards import Hazards
from ..errors import ConstraintError
from ..options import Options
from ..program.facts import Runs
from ..program.graph import Block, Op, Role, Use, Value
from ..program.positions import horizon
from ..sizes.layout import Layout
from .conflicts import Budget, Conflict, Interference
from .decisions import Allocation, Contents, FunctionPlan, Reason, Spot
from .storage import Lock, Region, Storage, contains

MAX_VICTIMS = 8  # values copied out of the way of one write

Obstacle = tuple[Reason, Conflict | None]


def anchor(op: Op) -> Op:
    """The op before which code for `op` is put: itself, unless its region is sealed."""
    parent = op.block.op
    return parent if parent and parent.runs is Runs.SEALED else op


class State:
    def __init__(self, plan: FunctionPlan, options: Options, budget: Budget) -> None:
        self.plan, self.options, self.spots = plan, options, plan.spots
        self.interference = Interference(self.place, plan.substitutes, plan.remade, budget, options.enables("slices"))
        self.hazards = Hazards(plan.function, budget)
        self.now = 0
        self.written = self.exposed = self.kept = 0  # masks of the function's arguments
        self.merges: list[Storage] = []
        self.carried: set[Storage] = set()
        self.published: dict[Storage, list[Region]] = {}  # for a shared tensor, what this instance may write
        self.private: list[tuple[int, int]] = []  # loops that may not write what they capture
        self.lends_memory = False  # some tensor is updated in the program's own memory
        self.read_only: set[Value] = set()
        self.skips_analysis = options.copy_before_write or plan.function.name in options.unanalysed_functions
        self.always_copy = options.distrust or self.skips_analysis or options.is_fallback

    def place(self, value: Value) -> Region:
        spot = self.spots[value]
        if spot.region.storage.host is not None:
            spot.region = spot.region.resolved()
        return spot.region

    def operand(self, use: Use) -> tuple[Region, Layout]:
        """The buffer that the op will really get."""
        substitute = self.plan.substitutes.get(use, use.value)
        if isinstance(substitute, Allocation):
            return substitute.storage.whole.resolved(), None
        return self.place(substitute), self.spots[substitute].layout

    def origin(self, use: Use) -> Value | None:
        """The earliest tensor that names the buffer that the op will get."""
        holder = self.plan.substitutes.get(use, use.value)
        return self.spots[holder].origin if isinstance(holder, Value) else None

    def is_defined(self, use: Use) -> bool:
        return use.value in self.plan.uniform if use in self.plan.remade else self.spots[use.value].defined

    def space_for(self, value: Value, op: Op) -> Any:
        """The memory space of a buffer for `value` where no other buffer suggests one."""
        if self.options.memory_space == "infer":
            raise ConstraintError(
                "could not infer the memory space, which must-infer-memory-space demands", op.location
            )
        return value.type.encoding if self.options.memory_space == "encoding" else None

    def storage(self, like: Value, block: Block, born: int, space: Any) -> Storage:
        storages = self.plan.storages
        storages.append(Storage(len(storages), like.sizes, block, born, space))
        return storages[-1]

    def merge(self, like: Value, sources: Sequence[Region], space: Any) -> Storage:
        """A storage that is one of `sources`, or new memory."""
        storage = self.storage(like, like.block, self.now, space)
        storage.sources = list(dict.fromkeys(sources))
        for source in storage.sources:
            source.storage.merged = True
            source.storage.pool.absorb(storage.pool)
        storage.inherit()
        if sources:
            storage.pool.blind_until = self.now
            storage.pool.accesses = []
            self.merges.append(storage)
        return storage

    def settle(
        self, value: Value, region: Region, layout: Layout, defined: bool = True, origin: Value | None = None
    ) -> None:
        self.spots[value] = Spot(region, layout, defined, origin or value)
        storage = region.storage
        if defined and value.last >= 0:
            storage.pool.residents.append(value)
        if value.last > storage.live_until:
            storage.live_until = value.last
        for use in value.uses:
            if use.role >= Role.WRITE:
                storage.shaped_until = max(storage.shaped_until, horizon(use.op, value.position))

    def touch(self, region: Region, use: Use | None = None) -> None:
        region.storage.pool.accesses.append((self.now, region, use))

    def write(self, region: Region) -> None:
        self.written |= region.storage.parameters
        self.touch(region)

    def lock(self, region: Region, until: int, op: Op) -> None:
        pool = region.storage.pool
        pool.locks.append(Lock(region, until, op))
        pool.locked_until = max(pool.locked_until, until)

    def allocate(self, op: Op, like: Value, space: Any, reason: Reason) -> Allocation:
        allocation = Allocation(op, like, space, reason)
        storage = allocation.storage = self.storage(like, op.block, op.start, space)
        storage.allocation, storage.scratch = allocation, True
        return allocation

    def relocate(self, use: Use, reason: Reason, conflict: Conflict | None = None, space: Any = ...) -> Region:
        """Give the op a buffer of its own for this operand, with the operand's elements if they matter."""
        value, plan = use.value, self.plan
        remade = use in plan.remade
        if space is ...:
            space = self.space_for(value, use.op) if remade else self.place(value).storage.space
        allocation = plan.substitutes[use] = self.allocate(use.op, value, space, Reason.REMADE if remade else reason)
        allocation.conflict, allocation.result = conflict, use.result
        if use.role is Role.VIEW:  # an op has one buffer for all its views of an operand
            plan.substitutes.update(
                (u, allocation) for u in use.op.uses if u.number == use.number and u.role is Role.VIEW
            )
        if (needs(use) or self.options.distrust) and self.is_defined(use):
            allocation.contents = Contents.FILL if value in plan.uniform else Contents.COPY
            if allocation.contents is Contents.COPY:
                self.touch(self.place(value))
        return allocation.storage.whole

    def detach(self, value: Value, reason: Reason, conflict: Conflict | None) -> None:
        """Copy a value as soon as it is defined, so that its first home may change."""
        assert value.op is not None
        old = self.place(value)
        self.touch(old)
        allocation = self.plan.detached[value] = self.allocate(value.op, value, old.storage.space, reason)
        allocation.contents, allocation.conflict = Contents.COPY, conflict
        allocation.storage.allocation = None  # it comes after its op, so it cannot be placed like the others
        self.settle(value, allocation.storage.whole, None)

    def obstacle(
        self, target: Region, op: Op, writer: Use | None, result: Value | None, stake: float = 0
    ) -> Obstacle | None:
        """What forbids writing `target`. Values in the way that cost less than `stake` bytes are copied instead."""
        storage = target.storage
        if not storage.writable:
            return Reason.READ_ONLY, None
        if target.repeats and not (writer and writer.part and not self.place(writer.value).repeats):
            return Reason.LAYOUT, None
        while self.private and self.private[-1][1] < op.start:
            self.private.pop()
        if self.private and storage.born <= self.private[-1][0]:
            return Reason.LOOP_STATE, None
        parallel = op.block.parallel
        if storage.born <= parallel and self.options.check_parallel_regions:
            own = self.published.get(storage, ()) if storage.born == parallel else ()
            if not any(contains(part, target) for part in own):
                return Reason.PARALLEL, None
        first = conflict = self.interference.find(target, op, writer, result)
        if first is None:
            return None
        victims: list[tuple[Use | Value, Conflict]] = []
        while conflict and conflict.value and len(victims) < MAX_VICTIMS:
            stake -= conflict.value.type.weight
            victim = self._victim(conflict, op) if stake > 0 else None
            if victim is None or victim in self.interference.spared:
                break
            victims.append((victim, conflict))
            self.interference.spared.add(victim)
            conflict = self.interference.find(target, op, writer, result)
        self.interference.spared.clear()
        if conflict:
            return Reason.CONFLICT, first
        for victim, cause in victims:
            if isinstance(victim, Use):
                self.relocate(victim, Reason.CONFLICT, cause)
            else:
                self.detach(victim, Reason.CONFLICT, cause._replace(writer=op))
        return None

    def _victim(self, conflict: Conflict, op: Op) -> Use | Value | None:
        value, use = conflict.value, conflict.use
        assert value is not None
        if self.is_movable(value, op):
            return value
        return use if use and use.op is op and use.role in (Role.READ, Role.INSERT) else None

    def is_movable(self, value: Value, op: Op) -> bool:
        """Whether no decision up to `op` rests on where `value` is."""
        if value.op is None or anchor(value.op) is not value.op or self.spots[value].settled or len(value.uses) > 32:
            return False
        return all(
            use.op.start > op.start
            or use.role in (Role.READ, Role.INSPECT)
            or (use.role is Role.INSERT and use.op is op)
            for use in value.uses
        )

    def claim(self, use: Use, target: Region | None = None) -> Obstacle | None:
        """Ask for the right to write an operand, or the `target` within it, in place."""
        if use in self.plan.remade:
            return Reason.REMADE, None
        if self.always_copy and not use.pinned:
            return Reason.REQUESTED, None
        value = use.value
        # Whole buffers only: a slice is as a rule overwritten in order to be inserted again.
        place = self.place(value)
        if (
            self.kept & place.storage.parameters & ~self.written
            and place.is_whole
            and value.needed
            and not (needs(use) or use.pinned)
        ):
            return Reason.READ_ONLY, None
        copied = needs(use) and self.spots[value].defined and value not in self.plan.uniform
        stake = float("inf") if use.pinned else value.type.weight if copied else 0
        return self.obstacle(target or place, use.op, use, use.result, stake)

    def take(self, use: Use) -> tuple[Region, Layout]:
        """An operand's buffer, or a copy of it, for the op to do with as it likes."""
        if obstacle := self.claim(use):
            self.relocate(use, *obstacle)
        region, layout = self.operand(use)
        self.write(region)
        return region, layout
