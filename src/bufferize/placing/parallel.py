"""Places the tensors that the instances of a parallel region fill together.

    scf.forall (%i) shared_outs(%out = %t) {
      %s = tensor.extract_slice %out[%i] [1]            the instance's own part, so it is updated in place
      %u = linalg.add ... outs(%s)
      tensor.parallel_insert_slice %u into %out[%i] [1]
    }

Each instance sees a shared tensor as it was on entry. It may work in the shared buffer only within the parts that it
publishes and that no other instance does. If it reads any other part, the instances fill a copy and read the original.
An instance that is the only one may read anywhere.
"""

from __future__ import annotations

from ..plan import Cause, Detail, Reason
from ..program.graph import Block, Op, Role, Slot, Use, Value
from ..sizes.boxes import Slice
from .conflicts import Write
from .draft import Contents, Transfer
from .forward import Destination, Forwarder
from .gate import Gate
from .places import Place, Storage

MAX_COMPARED = 32  # publishes of one terminator; past that, no part counts as an instance's own


class Parallel:
    def __init__(self, gate: Gate, forwarder: Forwarder) -> None:
        self.gate, self.draft, self.forwarder = gate, gate.draft, forwarder
        self._own_parts: dict[Slot, list[Slice]] = {}
        self._snapshots: set[Slot] = set()  # the instances read the original and fill a copy
        self._storages: dict[Slot, Storage] = {}
        self._published: dict[Block, list[Place]] = {}  # by the publishes of one terminator so far

    def enter(self, use: Use, slot: Slot) -> None:
        gate, op, argument = self.gate, use.op, slot.targets[0]
        own = self._own_parts[slot] = self._find_own_parts(argument, op)
        is_alone = gate.policy.enables("loops") and op.instances.is_single
        if is_alone or (not gate.policy.distrusts_models and self._reads_only(argument, own)):
            gate.take(use, lock_until=op.end)
            return
        self._snapshots.add(slot)
        gate.relocate(use, _why_not_shared(len(own), len(_published_parts(argument))))
        if use not in self.draft.remade:
            gate.lock(self.draft.place(use.value), op.end, op)

    def _find_own_parts(self, argument: Value, op: Op) -> list[Slice]:
        parts = _published_parts(argument)
        if self.gate.conventions.trusts_tiles:
            return parts
        instances = op.instances
        parts = parts if len(parts) <= MAX_COMPARED else []
        return [part for part in parts if all(instances.never_meet(part, other) for other in parts)]

    def _reads_only(self, argument: Value, own: list[Slice]) -> bool:
        """Whether an instance needs no element of a shared tensor that another instance may replace."""
        if not any(use.role is Role.DESTINATION for use in argument.uses):
            return True
        whole = Storage(0, argument.sizes, argument.block, 0, None).whole
        parts, pending = [whole.part_of(argument, part) for part in own], [(argument, whole)]
        while pending:
            value, place = pending.pop()
            for use in () if _is_within(place, parts) else filter(self.gate.liveness.needs, value.uses):
                if use.reads and use.within and _is_within(place.sliced(use.within), parts):
                    continue
                if use.reads or use.role not in (Role.VIEW, Role.WRITE) or use.result is None:
                    return False
                pending.append(
                    (use.result, place.viewed(use.part, use.result.sizes) if use.role is Role.VIEW else place)
                )
        return True

    def open(self, slot: Slot, argument: Value) -> None:
        draft, entry = self.draft, slot.sources[0]
        if slot not in self._snapshots:
            place, layout = draft.operand(entry)
            storage = self._storages[slot] = draft.storage(
                argument, argument.block, entry.op.start, place.storage.space
            )
            self.gate.own_parts[storage] = [storage.whole.part_of(argument, part) for part in self._own_parts[slot]]
            self.gate.settle(argument, storage.whole, layout, draft.is_defined(entry))
        elif entry in draft.remade:
            original = draft.substitutes[argument] = draft.allocate(entry.op, entry.value, None, Cause(Reason.REMADE))
            original.contents = Contents.FILL if draft.is_defined(entry) else Contents.NOTHING
            self.gate.settle(argument, original.storage.whole, None)
        else:
            draft.substitutes[argument] = entry.value
            self.gate.settle(argument, draft.place(entry.value), draft.homes[entry.value].layout)

    def close(self, slot: Slot, result: Value) -> None:
        entry = slot.sources[0]
        place, layout = self.draft.operand(entry)
        if storage := self._storages.pop(slot, None):
            del self.gate.own_parts[storage]
            self.gate.move(storage, place)
        else:
            self.gate.record_write(place)
        self.gate.settle(result, place, layout, True, self.draft.first_name(entry))

    def publish(self, op: Op) -> None:
        draft, (use, shared) = self.draft, _ends(op)
        assert shared.slot is not None
        target = None if shared.slot in self._snapshots else draft.place(shared).part_of(shared, use.part)
        if target and self.forwarder.is_there(use, target):
            draft.homes[use.value].is_relied_on = True
            return
        if self._is_lost_fill(use):
            draft.transfers[use] = Transfer(Cause(Reason.INSERTED), fills=True)
        elif self._goes_first(use, target):
            entry = shared.slot.sources[0]
            draft.transfers[use] = Transfer(
                Cause(Reason.INSERTED, detail=Detail.SAME_BUFFER), draft.substitutes.get(entry, entry.value)
            )
        elif target and use.part in self._own_parts[shared.slot] and self.gate.is_unneeded(Write(target, op)):
            self.forwarder.insert([use], Destination(draft.place(shared), draft.homes[shared].layout, shared, shared))
        elif draft.is_defined(use):
            is_own = use.part in self._own_parts[shared.slot]
            detail = (
                Detail.OVERLAPPING_PARTS
                if not is_own
                else Detail.DESTINATION_IN_USE
                if target
                else Detail.READS_OTHER_PARTS
            )
            draft.transfers[use] = Transfer(Cause(Reason.INSERTED, detail=detail))
        if target:
            self._published.setdefault(op.block, []).append(target)
            self.gate.record_write(target)

    def _is_lost_fill(self, use: Use) -> bool:
        """Whether the source is a fill that an earlier publish overwrites, so that it is best made again."""
        if use in self.draft.remade or use.value not in self.draft.uniform:
            return False
        return self._overlaps(self.draft.place(use.value), self._published.get(use.op.block, []))

    def _goes_first(self, use: Use, target: Place | None) -> bool:
        """A source that a publish would overwrite is copied out of the way, unless its own publish can run earlier."""
        if use in self.draft.remade:
            return False
        source, earlier = self.draft.place(use.value), self._published.get(use.op.block, [])
        self.gate.read(source)
        hits_itself = target is not None and self._overlaps(source, [target])
        if not (hits_itself or self._overlaps(source, earlier)):
            return False
        if target and not hits_itself and self._disturbs_no_other(use.op, target, earlier):
            return True
        reason = Reason.SEARCH_LIMIT if len(earlier) > MAX_COMPARED and not hits_itself else Reason.CONFLICT
        self.gate.relocate(use, Cause(reason, use.op, use.value))
        return False

    def _overlaps(self, source: Place, targets: list[Place]) -> bool:
        gate, storage = self.gate, source.storage
        if len(targets) > MAX_COMPARED:
            return storage in gate.own_parts or storage.is_choice
        # A loop's result may lie in any part that the loop locks.
        is_in_locked_part = storage.is_choice and any(gate.is_locked(target, self.draft.now) for target in targets)
        return is_in_locked_part or gate.overlaps(source, targets)

    def _disturbs_no_other(self, op: Op, target: Place, earlier: list[Place]) -> bool:
        if len(op.block.ops) > MAX_COMPARED or self.gate.overlaps(target, earlier):
            return False
        sources = [_ends(other)[0] for other in op.block.ops if other is not op]
        return not any(
            self._overlaps(self.draft.operand(use)[0], [target]) for use in sources if use not in self.draft.remade
        )


def _why_not_shared(own: int, published: int) -> Cause:
    if own == published:
        return Cause(Reason.PARALLEL, detail=Detail.READS_OTHER_PARTS)
    return (
        Cause(Reason.SEARCH_LIMIT)
        if published > MAX_COMPARED
        else Cause(Reason.PARALLEL, detail=Detail.OVERLAPPING_PARTS)
    )


def _published_parts(shared: Value) -> list[Slice]:
    published = (use.part for use in shared.uses if use.role is Role.DESTINATION)
    return [part for part in dict.fromkeys(published) if isinstance(part, Slice)]


def _ends(op: Op) -> tuple[Use, Value]:
    source = next(use for use in op.uses if use.role is Role.INSERT)
    return source, next(use.value for use in op.uses if use.role is Role.DESTINATION)


def _is_within(place: Place, parts: list[Place]) -> bool:
    return any(part.contains(place) for part in parts)
