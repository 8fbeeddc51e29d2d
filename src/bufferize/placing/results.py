"""Places the results of ops that compute, view or assemble tensors.

%b = math.exp %a                        %b is written over %a, if %a dies here and its buffer is ours
%c = linalg.add ins(%b, %x) outs(%d)    %c is written in the buffer of %d, unless %d is still needed
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

from ..plan import Cause, Reason
from ..program.facts import Choose, Contiguous, Create, Insert, Undefined, contiguity
from ..program.graph import Op, Role, Use, Value
from ..sizes.boxes import Slice, covers
from ..sizes.layout import Layout, can_reshape, dynamic, viewed
from ..sizes.parts import Rearrange, Reshape
from ..sizes.steps import rearranged, stepped
from .bound import find_bound
from .conflicts import Write
from .forward import Destination, Forwarder
from .gate import Gate
from .joins import Joins
from .places import Place, Rigidity, Storage, rely_on, rely_on_no_gaps
from .strides import contiguities

_ONLY_LOOKS = (Role.READ, Role.INSERT, Role.VIEW, Role.CHOOSE)
_LEAVES_UNCHANGED = (Role.READ, Role.INSERT, Role.INSPECT, Role.VIEW, Role.RETURN)


Placed = tuple[Value | None, Place, Layout, bool, Value | None]  # the arguments of `Gate.settle`


class Results:
    def __init__(self, gate: Gate, forwarder: Forwarder, joins: Joins) -> None:
        self.gate, self.draft, self.policy = gate, gate.draft, gate.policy
        self.forwarder, self.joins = forwarder, joins
        self.loop_states: set[Storage] = set()  # of the loops that are open

    @cached_property
    def _bound(self) -> set[Value]:
        return find_bound(self.gate.liveness.values) if self.policy.enables("forward") else set()

    def _would_strand(self, storage: Storage, result: Value | None) -> bool:
        """Whether the result would have to be copied out of this donated buffer."""
        return bool(storage.parameters) and storage.is_scratch and result in self._bound

    def read_operands(self, op: Op) -> None:
        draft = self.draft
        if self.policy.distrusts_models:
            self._copy_all_that_is_read(op)
        for use, asked in contiguities(op) if op.fact(Contiguous) else ():
            self._make_contiguous(use, asked)
        for use in op.uses:
            if use.reads and use not in draft.remade:
                self.gate.read(draft.operand(use)[0], use)

    def _copy_all_that_is_read(self, op: Op) -> None:
        for use in op.uses:
            is_ranked_operand = use.number >= 0 and use.value.type.shape is not None
            if use.role in _ONLY_LOOKS and is_ranked_operand and use not in self.draft.substitutes:
                self.gate.relocate(use, Cause(Reason.REQUESTED))

    def place(self, op: Op) -> None:
        # Results settle only when all the op's writes are decided, as they are not in each other's way.
        placed, views = [], []
        for use in op.uses:
            if use.role is Role.WRITE:
                placed.append(self._write(use))
            elif use.role is Role.VIEW:
                views.append(use)
        if op.fact(Create):
            placed += [self._create(op, fact) for fact in op.facts if type(fact) is Create]
        for use in views:
            self._view(use)
        for use, asked in contiguities(op) if op.fact(Contiguous) else ():
            rely_on_no_gaps(self.draft.operand(use)[0], use.value, asked)
        for result, place, layout, is_defined, name in placed:
            if result:
                self.gate.settle(result, place.resolved(), layout, is_defined, name)
        if op.fact(Choose):
            self.joins.place_choices(op)

    def _make_contiguous(self, use: Use, asked: Contiguous) -> None:
        shape = use.value.type.shape or ()
        layout = None if use in self.draft.remade else self.draft.operand(use)[1]
        is_trusted = self.gate.conventions.trusts_unknown_strides and layout == dynamic(shape)
        if not (asked.admits(layout, shape) or is_trusted):
            self.gate.relocate(use, Cause(Reason.LAYOUT))

    def _write(self, use: Use) -> Placed:
        op, draft = use.op, self.draft
        inserts = _inserts_into(use.result, op)
        if len(inserts) == 1 and (unwritten := self._without_writing(use, inserts[0])):
            return unwritten
        alternatives: Iterable[Value] = ()
        if not (inserts or self.gate.liveness.needs(use) or use in draft.source.views.orders):
            self._leave_donated_destination(use)
            alternatives = self._dying_inputs(op, use.result)
        place, layout, obstacle = self.gate.take(
            use,
            use.part or use.within,
            alternatives=alternatives,
            lock_until=None if len(op.results) == 1 else op.end,
        )
        name = draft.first_name(use)
        if inserts:
            self._insert(use, inserts, Destination(place, layout, use.value, name))
        elif not (obstacle or use.keeps):
            self._start_in_destination(use, Destination(place, layout, use.value, name))
        if use.pinned:
            place.storage.is_scratch = False
        return use.result, place, layout, True, name

    def _insert(self, use: Use, inserts: list[Use], destination: Destination) -> None:
        """A source may live on in a new buffer that nothing writes again, as a gradient does in its fill of zeros."""
        is_final = use in self.draft.substitutes and _stays_unchanged(use.result)
        self.forwarder.insert(inserts, destination._replace(is_final=is_final))

    def _leave_donated_destination(self, use: Use) -> None:
        if not (use.pinned or use in self.draft.remade or use in self.draft.substitutes):
            place = self.draft.place(use.value)
            if place.is_whole and self._would_strand(place.storage, use.result):
                self.gate.relocate(use, Cause(Reason.RESULT))

    def _without_writing(self, use: Use, insert: Use) -> Placed | None:
        """The result of an op that does nothing but insert, if that need not be done."""
        draft, homes = self.draft, self.draft.homes
        if insert.part != use.part or (use.keeps and not use.part) or use in draft.substitutes:
            return None
        may_stay = use not in draft.remade and not self.policy.always_copies
        if may_stay and self.forwarder.is_there(insert, draft.place(use.value).part_of(use.value, use.part)):
            homes[insert.value].is_relied_on = True
            home = homes[use.value]
            return use.result, draft.place(use.value), home.layout, True, home.first_name
        if use.keeps or not self._can_stand_in(insert, use) or not (obstacle := self.gate.obstacle_to(use)):
            return None
        # A copy of a whole tensor would go to a new buffer, and the original will do as well.
        self.gate.keep_promise(use, obstacle)
        draft.substitutes[use] = insert.value
        homes[insert.value].is_relied_on = True
        return use.result, draft.place(insert.value), homes[insert.value].layout, True, None

    def _can_stand_in(self, insert: Use, use: Use) -> bool:
        draft = self.draft
        if not self.policy.forwards_results or insert in draft.remade or insert.value.type is not use.value.type:
            return False
        if draft.homes[insert.value].layout is None and not draft.place(insert.value).is_whole:
            return False  # it may have been moved into a part of another buffer, whose strides its home does not know
        if use in draft.remade:
            return bool(
                draft.place(insert.value).storage.space == self.gate.conventions.new_space(use.value.type, use.op)
            )
        return draft.place(insert.value).storage.space == draft.place(use.value).storage.space

    def _start_in_destination(self, use: Use, destination: Destination) -> None:
        """An input that the result could be written over could have been computed in the destination."""
        op = use.op
        aligned = next((other for other in op.uses if use.result in other.aligned), None)
        if not (aligned and self.policy.enables("reuse")):
            return
        if self.gate.is_unneeded(Write(self.draft.operand(aligned)[0], op, use, use.result)):
            self.forwarder.forward([aligned], destination, whole=True)

    def _dying_inputs(self, op: Op, result: Value | None) -> Iterator[Value]:
        """The inputs that the result could be written over, best first. They are whole, so the peak cannot rise."""
        if result and self.policy.enables("reuse"):
            found = [use.value for use in op.uses if result in use.aligned and self._is_spent(use, result)]
            yield from sorted(found, key=lambda value: -self._merit(value, result)) if len(found) > 1 else found

    def _is_spent(self, use: Use, result: Value) -> bool:
        draft, value, op = self.draft, use.value, use.op
        if value.type is not result.type or self.gate.liveness.last[value] > op.start or use in draft.substitutes:
            return False
        place = draft.place(value)
        storage = place.storage
        is_local = storage.block is op.block or self._is_state_of_own_loop(storage, op)
        is_whole = place.is_whole and draft.homes[value].layout is None
        return is_local and storage.is_scratch and is_whole and not self._would_strand(storage, result)

    def _is_state_of_own_loop(self, storage: Storage, op: Op) -> bool:
        return storage in self.loop_states and storage.block.op is op.block.op

    def _merit(self, value: Value, result: Value) -> int:
        """A buffer that cannot be freed anyway is the best to keep using, above all one that the result returns to."""
        draft, place = self.draft, self.draft.place(value)
        if result.op is None or not self._is_state_of_own_loop(place.storage, result.op):
            return int(place.storage.parameters != 0)
        returns_to = [use.slot.targets[0] for use in result.uses if use.slot and use.slot.carried]
        if not returns_to:
            return 1
        return 2 if any(state in draft.homes and draft.place(state) is place for state in returns_to) else 0

    def _create(self, op: Op, fact: Create) -> Placed:
        result = op.results[fact.result]
        inserts = _inserts_into(result, op)
        place = self.gate.create(
            result,
            lambda: self._space_of(op, fact, inserts),
            alternatives=() if inserts else self._dying_inputs(op, result),
            lock_until=None if len(op.results) == 1 else op.end,
        )
        if op.fact(Contiguous) and (asked := contiguity(op.facts)):
            rely_on_no_gaps(place, result, asked)
        if inserts:
            self.forwarder.insert(inserts, Destination(place, None, result, None, _stays_unchanged(result)))
        is_undefined = any(type(other) is Undefined and other.result == fact.result for other in op.facts)
        return result, place, None, not is_undefined, None

    def _space_of(self, op: Op, fact: Create, inserts: list[Use]) -> Any:
        if fact.space is not None:
            return fact.space
        for use in inserts:
            if use not in self.draft.remade:
                return self.gate.conventions.inherited_space(self.draft.operand(use)[0].storage.space, op)
        return self.gate.conventions.new_space(op.results[fact.result].type, op)

    def _view(self, use: Use) -> None:
        value, result, part = use.value, use.result, use.part
        assert result is not None
        if isinstance(part, Rearrange) or use in self.draft.source.views.skipped:
            self.gate.settle(result, *self._rearranged(use, result), self.draft.homes[value].is_defined)
            return
        place, layout = self._reshapable(use, part) if isinstance(part, Reshape) else self.draft.operand(use)
        layout = viewed(layout, value.type.shape, part, result.type.shape)
        if isinstance(part, Slice) and covers(part, value.sizes):
            part = None if len(result.sizes) == len(value.sizes) else Reshape()
        self.gate.settle(result, place.viewed(part, result.sizes), layout, self.draft.homes[value].is_defined)

    def _rearranged(self, use: Use, result: Value) -> tuple[Place, Layout]:
        (place, layout), part = self.draft.operand(use), use.part
        source, shape = use.value.type.shape or (), result.type.shape or ()
        if not isinstance(part, Rearrange):
            return place.reshaped(result.sizes), dynamic(shape)
        if use.value in self.draft.source.views.split:
            layout = dynamic(shape)
        elif layout is not None or not part.keeps_order:
            layout = stepped(layout, source, rearranged(source, source, part.axes, shape))
        return place.reshaped(result.sizes) if part.keeps_order else place.somewhere(result.sizes, part.repeats), layout

    def _reshapable(self, use: Use, part: Reshape) -> tuple[Place, Layout]:
        """The operand's buffer, or a copy of it if its strides do not allow the new shape."""
        value, result = use.value, use.result
        assert result is not None
        place, layout = self.draft.operand(use)
        if value.type.shape is None or not can_reshape(layout, value.type.shape, part, result.type.shape):
            place, layout = self.gate.relocate(use, Cause(Reason.LAYOUT)), None
        if part.groups is None or len(result.sizes) < len(value.sizes):
            is_regrouped = part.groups is not None and value.type.is_static
            if is_regrouped and part.groups and place.storage.buffer and place is place.storage.whole:
                place.storage.collapses = list({*place.storage.collapses, part.groups})
            else:
                rely_on(place, Rigidity.CONTIGUOUS if is_regrouped else Rigidity.FIXED)
        return place, layout


def _inserts_into(result: Value | None, op: Op) -> list[Use]:
    return [use for use in op.uses if use.role is Role.INSERT and use.result is result] if op.fact(Insert) else []


def _stays_unchanged(result: Value | None) -> bool:
    return result is not None and all(use.role in _LEAVES_UNCHANGED for use in result.uses)
