"""Places the tensors that flow round loops.

    scf.for ... iter_args(%t = %start) {        %t has a storage of its own while the loop is placed
      %u = tensor.insert %v into %t[%i]         %u is written there, so the state is stable
      scf.yield %u                              and that storage turns out to be the one of %start
    }

A loop takes over the buffers of its state when it is entered. State that comes back in another buffer rotates, and the
loop then locks its first buffers to the end of the function, because its results may be any of them.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ..plan import Cause, Detail, Reason
from ..program.graph import Op, Slot, Use, Value, passed_through
from ..program.positions import FOREVER
from ..sizes.layout import dynamic, fits_identity, join
from .carried import Carried, edges_of
from .circles import circles
from .conflicts import Write
from .copying_back import copy_back
from .destination_passing import DestinationPassing
from .double_buffering import double_buffer
from .forward import Destination, Forwarder
from .gate import Gate
from .joins import Joins
from .ledger import AliasGroup, group_of
from .places import Place, Rigidity, Storage, rely_on

MAX_COMPARED = 64  # buffers that one trip hands back and that may alias; any further one is copied


class OpenLoop(NamedTuple):
    start: int
    carried: list[Carried]
    choices: int  # how many storages were one of several before it


class Loops:
    def __init__(self, gate: Gate, forwarder: Forwarder, joins: Joins, states: set[Storage]) -> None:
        self.gate, self.draft, self.forwarder, self.joins, self.states = gate, gate.draft, forwarder, joins, states
        self.rules = DestinationPassing(gate)
        self.loosened: set[Op] = set()  # loops whose state may have any strides
        self._borrows: dict[Slot, bool] = {}

    # A loop that only hands back what it was given, or what it captures, need not own its state.

    def borrows(self, slot: Slot) -> bool:
        if slot not in self._borrows:
            entries, returns = edges_of(slot)
            others = [use.value for use in _replacements(slot)]
            is_captured = all(value.position < entries[0].op.start for value in others)
            is_remade = any(use in self.draft.remade for use in slot.sources)
            must_own = is_remade or bool(others and self.rules.must_yield_in_place(returns[0]))
            self._borrows[slot] = (is_captured or _is_replaced_by_unknown_ops(slot)) and not must_own
        return self._borrows[slot]

    def borrow(self, slot: Slot) -> None:
        argument, entries, others = slot.targets[0], edges_of(slot)[0], _replacements(slot)
        known = [use for use in others if use.value in self.draft.homes]
        self.joins.place(argument, entries + known)
        until = argument.block.latch.end if argument.block.latch else entries[0].op.end
        if others:
            self._make_read_only(slot, is_known=len(known) == len(others))
        if len(known) < len(others):
            self.gate.freeze_older_buffers(entries[0].op.start, until)
        self.gate.lock(self.draft.place(argument), until, entries[0].op)  # no trip may change what the next starts with

    def _make_read_only(self, slot: Slot, is_known: bool) -> None:
        argument = slot.targets[0]
        place, layout = self.draft.place(argument), self.draft.homes[argument].layout
        storage = self.gate.merge(argument, [place], place.storage.space)
        storage.writable = False
        if not is_known:
            storage.is_foreign, storage.born = True, 0
        if is_known and layout is None:
            rely_on(place, Rigidity.FIXED)
        else:  # other strides are not final, since an enclosing loop may yet start from a copy
            layout = dynamic(argument.type.shape)
        self.draft.layouts[slot] = layout
        self.gate.settle(argument, storage.whole, layout)

    # Any other loop owns its state.

    def open(self, slots: Sequence[Slot], start: int) -> OpenLoop:
        return OpenLoop(start, [self._carry(slot, start) for slot in slots], len(self.gate.choices))

    def _carry(self, slot: Slot, start: int) -> Carried:
        argument, (entries, returns) = slot.targets[0], edges_of(slot)
        self.joins.share_one_space(entries)
        places, layouts = zip(*map(self.draft.operand, entries), strict=True)
        if latch := argument.block.latch:
            for use, place in zip(entries, places, strict=True):
                self.gate.lock(place, latch.end, use.op)
        storage = self.draft.storage(argument, argument.block, start, places[0].storage.space)
        storage.is_scratch = True
        self.states.add(storage)
        layout = join(layouts, argument.type.shape)
        self.gate.settle(argument, storage.whole, layout)
        return Carried(slot, storage, layout, entries, returns)

    def close(self, loop: OpenLoop, op: Op | None) -> None:
        """`op` is the loop, or None for one that is made of branches."""
        edges: dict[tuple[Op, object], list[tuple[Carried, Use]]] = {}
        for carried in loop.carried:
            for use in carried.returns:
                edges.setdefault((use.op, use.edge), []).append((carried, use))
        for edge in edges.values():
            self._compute_in_old_state(edge)
            self._separate(loop, edge)
        if self.gate.conventions.options.memory == "workspace" and (rotating := self._rotating(loop)):
            copy_back(rotating, self.states, self.gate)
        if rotating := self._rotating(loop):
            self._rotate(loop, rotating, op)
        for carried in loop.carried:
            self._place_result(carried, op)
        for storage in self.gate.choices[loop.choices :]:
            storage.inherit()

    def _place_result(self, carried: Carried, op: Op | None) -> None:
        draft, slot, storage, name = self.draft, carried.slot, carried.storage, None
        self.states.discard(storage)
        if slot not in draft.layouts:
            self.gate.move(storage, draft.operand(carried.entries[0])[0])
            name = draft.first_name(carried.entries[0])
        for target in slot.targets:
            if op and target.op is op:
                self.gate.settle(target, storage.whole.resolved(), draft.layouts.get(slot, carried.layout), True, name)

    def _rotating(self, loop: OpenLoop) -> list[Carried]:
        return [carried for carried in loop.carried if not self._is_stable(carried)]

    def _is_stable(self, carried: Carried) -> bool:
        operand = self.draft.operand
        first = operand(carried.entries[0])[0]
        comes_back = all(operand(use)[0] is carried.storage.whole for use in carried.returns)
        return comes_back and all(operand(use)[0] is first for use in carried.entries)

    def _compute_in_old_state(self, edge: list[tuple[Carried, Use]]) -> None:
        """New state is computed in the buffer of the old, where the trip is done with that by then."""
        for _, use in edge:
            if use in self.draft.remade:
                self.gate.relocate(use, Cause(Reason.REMADE))
        in_use = {group_of(self.draft.operand(use)[0].storage) for _, use in edge}
        for carried, use in edge:
            name = carried.name_at(use)
            if name and group_of(carried.storage) not in in_use and self._is_vacant(carried, use):
                self.forwarder.forward(
                    [use], Destination(carried.storage.whole, carried.layout, name, name), whole=True
                )

    def _is_vacant(self, carried: Carried, use: Use) -> bool:
        old, new, place = carried.slot.targets[0], use.value, carried.storage.whole
        if new.type.shape is None or new.sizes != old.sizes or self.gate.is_locked(place, use.op.start):
            return False
        # Another edge of a branch may still need the old state. That can only be asked of the latest op.
        is_only_edge = len(use.op.successors) < 2
        return is_only_edge or (use.op.block.end == self.draft.now and self.gate.is_unneeded(Write(place, use.op)))

    def _separate(self, loop: OpenLoop, edge: list[tuple[Carried, Use]]) -> None:
        """The next trip needs buffers that are writable, its own and apart from one another."""
        operand = self.draft.operand
        taken: dict[AliasGroup, list[Place]] = {}
        for carried, use in sorted(edge, key=lambda pair: operand(pair[1])[0] is not pair[0].storage.whole):
            place = operand(use)[0]
            if place is not carried.storage.whole:
                self.rules.check_loop_yield(use, carried.slot.targets[0])
            others = taken.setdefault(group_of(place.storage), [])
            if cause := self._why_not_state(loop, carried, use, others):
                self.gate.relocate(use, cause, carried.storage.space)
            else:
                others.append(place)

    def _can_be_state(self, loop: OpenLoop, carried: Carried, use: Use) -> bool:
        place = self.draft.operand(use)[0]
        is_own = place.storage.born >= loop.start and place.storage.space == carried.storage.space
        return is_own and place.is_writable and not self.gate.is_locked(place, use.op.start)

    def _why_not_state(self, loop: OpenLoop, carried: Carried, use: Use, others: list[Place]) -> Cause | None:
        budget = self.gate.conflicts.budget
        refusals, place = budget.refusals, self.draft.operand(use)[0]
        is_suited = self._can_be_state(loop, carried, use)
        if not is_suited or self.gate.overlaps(place, others[:MAX_COMPARED]):
            detail = Detail.TWICE if is_suited else None
            detail = Detail.OLDER_THAN_LOOP if place.storage.born < loop.start else detail
            return budget.blame(Cause(Reason.LOOP_STATE, detail=detail), refusals)
        return Cause(Reason.SEARCH_LIMIT) if len(others) > MAX_COMPARED else None

    def _rotate(self, loop: OpenLoop, rotating: list[Carried], op: Op | None) -> None:
        entries = [use for carried in rotating for use in carried.entries]
        self._leave_live_tensors(entries)
        is_loose = self._agree_on_layout(rotating, op)
        firsts = self._lock_first_buffers(entries)
        if op and is_loose:
            self.loosened.add(op)
        may_double = not (op and is_loose) and self.gate.policy.enables("loops")
        taken_over = double_buffer(rotating, self.gate) if may_double else []
        for circle in circles(rotating, taken_over, self.draft):
            self._share_first_buffers(loop, circle, op)
        is_scratch = not is_loose and all(map(_is_own_scratch, firsts))
        for carried in rotating:
            self.draft.layouts[carried.slot] = dynamic(carried.slot.targets[0].type.shape) if is_loose else None
            carried.storage.is_scratch, carried.storage.has_spare = is_scratch, bool(taken_over)

    def _leave_live_tensors(self, entries: list[Use]) -> None:
        for use in entries:
            place = self.draft.operand(use)[0]
            if not place.is_whole and place.storage.live_until > self.draft.now:
                self.gate.relocate(use, Cause(Reason.LOOP_STATE))  # or the loop would keep part of a live tensor

    def _agree_on_layout(self, rotating: list[Carried], op: Op | None) -> bool:
        """Says whether the state may have any strides. Otherwise all of it gets the identity layout."""
        operand = self.draft.operand
        uses = [use for carried in rotating for use in (*carried.entries, *carried.returns)]
        strided = [use for use in uses if not fits_identity(operand(use)[1], use.value.type.shape)]
        if strided and op and all(carried.storage.rigidity is Rigidity.FREE for carried in rotating):
            return True
        states = {carried.storage.whole for carried in rotating}
        for use in strided:
            if operand(use)[0] not in states:  # those will all have the identity layout
                self.gate.relocate(use, Cause(Reason.LAYOUT))
        for use in uses:
            rely_on(operand(use)[0], Rigidity.FIXED)
        return False

    def _lock_first_buffers(self, entries: list[Use]) -> list[Place]:
        firsts = [self.draft.operand(use)[0] for use in entries]
        for place in firsts:
            self.gate.read(place)
            self.gate.lock(place, FOREVER, entries[0].op)
        return firsts

    def _share_first_buffers(self, loop: OpenLoop, circle: list[Carried], op: Op | None) -> None:
        """Each state of a circle may be any buffer that enters it. One storage stands for them all."""
        entries = [use for carried in circle for use in carried.entries]
        hub = self.draft.storage(entries[0].value, entries[0].op.block, loop.start, None)
        hub.loop_sources = [self.draft.operand(use)[0] for use in entries]
        states = [carried.storage for carried in circle]
        for storage in states:
            storage.loop_sources, storage.block = [hub.whole], op.block if op else storage.block
        for storage in (hub, *states):
            storage.inherit()
            self.gate.choices.append(storage)


def _replacements(slot: Slot) -> list[Use]:
    """What the back edges bring, other than the state itself."""
    return [use for use in edges_of(slot)[1] if passed_through(use.value) is not slot.targets[0]]


def _is_replaced_by_unknown_ops(slot: Slot) -> bool:
    """What an op that stays on tensors yields is read-only, and a lone slot has no neighbour to overwrite it."""
    loop: Op | None = slot.targets[0].block.op
    values: list[Value] = [use.value for use in _replacements(slot)]
    return bool(loop and len(loop.slots) == 1) and all(value.op and value.op.opaque for value in values)


def _is_own_scratch(place: Place) -> bool:
    return place.is_whole and place.storage.is_scratch and not place.storage.parameters
