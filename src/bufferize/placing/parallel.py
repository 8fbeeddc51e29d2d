"""Places the tensors that the instances of a parallel region fill together.

Each instance sees a shared tensor as it was on entry. It may work in the shared buffer only within the
parts that it publishes. If it reads any other part, the instances fill a copy and read the original.
"""

from __future__ import annotations

from ..analysis.liveness import needs
from ..program.facts import Slice
from ..program.graph import Block, Op, Role, Slot, Use, Value
from .conflicts import Conflict
from .data import DataPlanner
from .decisions import Contents, Reason
from .forward import Destination
from .state import State
from .storage import Region, Storage, contains, part_of

MAX_COMPARED = 32  # publishes of one terminator; past that, a source in shared memory is always staged


class ParallelPlanner:
    def __init__(self, state: State, data: DataPlanner) -> None:
        self.state, self.plan, self.data = state, state.plan, data
        self.storages: dict[Slot, Storage] = {}
        self.own_parts: dict[Slot, list[Slice]] = {}  # what an instance publishes and no other does
        self.written: dict[Block, list[Region]] = {}  # by the publishes of one terminator so far

    def enter(self, use: Use) -> None:
        slot, state = use.slot, self.state
        assert slot is not None
        self.own_parts[slot] = self._find_own_parts(slot.targets[0], use.op)
        if state.options.distrust or not _reads_own_parts(slot.targets[0], self.own_parts[slot]):
            self.plan.snapshots.add(slot)
            state.relocate(use, Reason.PARALLEL)
            if use not in self.plan.remade:
                state.lock(state.place(use.value), use.op.end, use.op)
        else:
            state.lock(state.take(use)[0], use.op.end, use.op)

    def _find_own_parts(self, argument: Value, op: Op) -> list[Slice]:
        parts = list(
            dict.fromkeys(
                use.part for use in argument.uses if use.role is Role.DESTINATION and isinstance(use.part, Slice)
            )
        )
        if self.state.options.mlir_conventions:
            return parts  # MLIR takes the program's word for it
        instances = op.instances
        return [
            part
            for part in parts
            if len(parts) <= MAX_COMPARED and all(instances.never_meet(part, other) for other in parts)
        ]

    def open(self, slot: Slot, argument: Value) -> None:
        state, entry = self.state, slot.sources[0]
        if slot not in self.plan.snapshots:
            region, layout = state.operand(entry)
            storage = self.storages[slot] = state.storage(
                argument, argument.block, entry.op.start, region.storage.space
            )
            state.published[storage] = [part_of(storage.whole, argument, part) for part in self.own_parts[slot]]
            state.settle(argument, storage.whole, layout, state.is_defined(entry))
        elif entry in self.plan.remade:
            original = self.plan.created[argument] = state.allocate(entry.op, entry.value, None, Reason.REMADE)
            original.contents = Contents.FILL if state.is_defined(entry) else Contents.NOTHING
            state.settle(argument, original.storage.whole, None)
        else:
            state.settle(argument, state.place(entry.value), state.spots[entry.value].layout)

    def close(self, slot: Slot, result: Value) -> None:
        state, entry = self.state, slot.sources[0]
        region, layout = state.operand(entry)
        if storage := self.storages.pop(slot, None):
            del state.published[storage]
            storage.place_in(region)
        state.write(region)
        state.settle(result, region, layout, True, state.origin(entry))

    def publish(self, op: Op) -> None:
        state, (use, shared) = self.state, _ends(op)
        written = self.written.setdefault(op.block, [])
        target = None if shared.slot in self.plan.snapshots else part_of(state.place(shared), shared, use.part)
        if target and self.data.is_there(use, target):
            state.spots[use.value].settled = True
            return
        if use not in self.plan.remade:
            source = state.place(use.value)
            state.touch(source)
            if target and self._overlaps(source, [target]):
                self._stage(use)
            elif self._overlaps(source, written):
                if target and self._may_go_first(op, target):
                    self.plan.early.add(use)
                else:
                    self._stage(use)
        is_own = shared.slot is not None and use.part in self.own_parts[shared.slot]
        if target and is_own and use not in self.plan.early and state.interference.find(target, op, None) is None:
            self.data.insert([use], Destination(state.place(shared), state.spots[shared].layout, shared, shared))
        elif state.is_defined(use):
            self.plan.transfers[use] = Reason.INSERTED
        if target:
            written.append(target)
            state.write(target)

    def _overlaps(self, source: Region, targets: list[Region]) -> bool:
        interference = self.state.interference
        interference.budget.earn()
        if len(targets) > MAX_COMPARED:
            return source.storage in self.state.published or bool(source.storage.sources)
        # A loop's result may lie in any part that the loop has locked.
        is_unknown = bool(source.storage.origins or source.storage.sources)
        return any(
            interference.overlap(source, t) or (is_unknown and interference.locked(t, self.state.now)) for t in targets
        )

    def _may_go_first(self, op: Op, target: Region) -> bool:
        """Whether the publish disturbs neither the source nor the destination of any other."""
        if len(op.block.ops) > MAX_COMPARED:
            return False
        sources = [_ends(other)[0] for other in op.block.ops if other is not op]
        regions = [self.state.operand(use)[0] for use in sources if use not in self.plan.remade]
        return not self._overlaps(target, regions) and not self._overlaps(target, self.written[op.block])

    def _stage(self, use: Use) -> None:
        """Put the source out of harm's way before any publish runs."""
        if use.value in self.plan.uniform:
            self.plan.remade.add(use)
        else:
            self.state.relocate(use, Reason.CONFLICT, Conflict(use.value, use.op))


def _ends(op: Op) -> tuple[Use, Value]:
    source = next(use for use in op.uses if use.role is Role.INSERT)
    return source, next(use.value for use in op.uses if use.role is Role.DESTINATION)


def _reads_own_parts(argument: Value, own: list[Slice]) -> bool:
    """Whether an instance needs no element of a shared tensor that another instance may replace."""
    whole = Storage(0, argument.sizes, argument.block, 0, None).whole
    parts = [part_of(whole, argument, part) for part in own]
    pending = [(argument, whole)]
    while pending:
        value, region = pending.pop()
        if not any(contains(part, region) for part in parts):
            for use in filter(needs, value.uses):
                if use.reads and use.within and any(contains(part, region.sliced(use.within)) for part in parts):
                    continue
                if use.reads or use.role not in (Role.VIEW, Role.WRITE) or use.result is None:
                    return not any(use.role is Role.DESTINATION for use in argument.uses)
                inner = region.viewed(use.part, use.result.sizes) if use.role is Role.VIEW else region
                pending.append((use.result, inner))
    return True
