"""Computes a tensor straight into the place that it would be copied to.

    %a = linalg.add ... outs(%empty)                    %view = memref.subview %t[4] [4]
    %r = tensor.insert_slice %a into %t[4] [4]          linalg.add ... outs(%view)

The decision is taken at the copy, looking back: the source's whole storage is moved inside the destination, provided
that nothing has touched that part of the destination since the source was born, and that the peak does not rise.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..cost.estimates import estimate
from ..cost.footprint import Footprint, Profile
from ..plan import Cause, Detail, Holder, Reason
from ..program.facts import Contiguous
from ..program.graph import Block, Op, Role, Type, Use, Value, is_view_of
from ..program.positions import FOREVER, anchor
from ..sizes.boxes import Slice, is_steady
from ..sizes.layout import Layout, viewed
from ..sizes.polynomials import known_before, symbols
from .arms import Arms, find_arms
from .blame import whose
from .draft import Contents, NewBuffer, Placement, Transfer
from .gate import Gate, Hindrance
from .ledger import group_of
from .places import Place, Rigidity, Storage, rely_on
from .strides import takes_any_strides, tolerates


class Destination(NamedTuple):
    """A buffer that things are copied into, and a tensor (or memref) with its shape."""

    place: Place
    layout: Layout
    shaped: Value
    name: Value | None  # the earliest value that names the buffer
    is_final: bool = False  # the op makes this buffer, and nothing writes it afterwards


class Insertion(NamedTuple):
    """`use` would be copied to `target`, which is `part` of the destination."""

    use: Use
    part: Slice | None
    target: Place
    destination: Destination

    @property
    def deadline(self) -> int:
        return FOREVER if self.destination.is_final else anchor(self.use.op).end

    def suits(self, storage: Storage, own: Type, is_reshaped: bool) -> bool:
        """Whether a storage of this type can do with the target's strides."""
        inserted, destination = self.use.value.type, self.destination
        layout = viewed(destination.layout, destination.shaped.type.shape, self.part, inserted.shape)
        return tolerates(storage, own, inserted, layout, is_reshaped)


class Move(NamedTuple):
    insertion: Insertion
    first: Op  # where the source is born
    storage: Storage | None  # None: the source took over an input's buffer, and has to give it back
    container: Holder
    arms: Arms | None = None  # if the storage is the result of a branch


class Forwarder:
    def __init__(self, gate: Gate, read_only: set[Value]) -> None:
        self.gate, self.draft, self.policy, self.read_only = gate, gate.draft, gate.policy, read_only
        self._profiles: dict[Block, Profile] = {}

    def is_there(self, insert: Use, target: Place) -> bool:
        draft = self.draft
        return insert not in draft.remade and draft.operand(insert)[0].elements is target.resolved().elements

    def insert(self, inserts: Sequence[Use], destination: Destination) -> None:
        """Each operand is computed in its part of the destination, or else copied there."""
        budget = self.gate.conflicts.budget
        refusals = budget.refusals
        self.forward(inserts, destination)
        for use in inserts:
            there = self.is_there(use, destination.place.part_of(destination.shaped, use.part))
            if not there and self.draft.is_defined(use):
                self.draft.transfers[use] = Transfer(
                    budget.blame(self.why_copied(use, destination, Reason.INSERTED), refusals)
                )

    def why_copied(self, use: Use, destination: Destination, reason: Reason, whole: bool = False) -> Cause:
        """For a source that `forward` has left where it is: the first of its tests that fails."""
        if use in self.draft.remade:
            return Cause(reason)
        place = self.draft.operand(use)[0]
        source = place.storage
        # A search that was cut short may have put the two in different buffers.
        if any(s.buffer and s.buffer.cause.reason is Reason.SEARCH_LIMIT for s in (source, destination.place.storage)):
            return Cause(Reason.SEARCH_LIMIT)
        is_computed = (
            source.is_ours or source.host or (source.writable and use.value.op and not self.policy.enables("forward"))
        )
        if not is_computed and group_of(source) is not group_of(destination.place.storage):
            return whose(Reason.INSERTED_INPUT if reason is Reason.INSERTED else reason, place)
        detail, obstacle = self._first_obstacle(_insertion(use, destination, whole), place)
        return Cause(
            reason, self.draft.function.op_at(obstacle) if isinstance(obstacle, int) else obstacle, detail=detail
        )

    def _first_obstacle(self, insertion: Insertion, place: Place) -> Hindrance:
        use, storage, host = insertion.use, place.storage, insertion.destination.place.storage
        if not self._is_candidate(use, insertion.destination):
            return self._why_no_candidate(use, storage.space == host.space), None
        if hindrance := self._why_it_stays(insertion, place):
            detail, obstacle = hindrance
            is_only = detail is Detail.OTHER_BLOCK and self._could_be_made_here(insertion, place)
            return Detail.OTHER_BLOCK_ONLY if is_only else detail, obstacle
        if not storage.buffer:
            return Detail.PLACED_BY_ITS_OP, max(storage.born, 0) if use.value.op is None else use.value.op
        if not self._can_move_storage(insertion, place):
            return Detail.STRIDES if self.policy.forwards_results else Detail.SWITCHED_OFF, None
        return self._obstacle_in_destination(insertion, storage.buffer, place)

    def _why_no_candidate(self, use: Use, is_same_space: bool) -> Detail:
        if not self.policy.enables("forward"):
            return Detail.SWITCHED_OFF
        if use in self.draft.substitutes:
            return Detail.SAME_BUFFER
        return Detail.UNRANKED if is_same_space else Detail.OTHER_SPACE

    def _could_be_made_here(self, insertion: Insertion, place: Place) -> bool:
        """Whether the source is one op's work for this use alone, so that the op could stand right before it."""
        value, buffer = insertion.use.value, place.storage.buffer
        is_alone = buffer and buffer.result is value and buffer.first is value.op and len(value.uses) == 1
        return bool(is_alone and insertion.destination.name) and insertion.suits(place.storage, value.type, False)

    def _obstacle_in_destination(self, insertion: Insertion, buffer: NewBuffer, place: Place) -> Hindrance:
        use, part, target, destination = insertion
        first, result = buffer.first, _plain_result(buffer, place)
        if part and not is_steady(part, first.start):
            return Detail.LATE_OFFSETS, max(s.position for column in part for n in column for s in symbols(n))
        if not self._can_cut_at(insertion, first):
            return Detail.ASSERTION, self.gate.memory.first_effect(first.start)
        if not self.gate.may_arrive(target, first, result, use.op):
            position = self.gate.conflicts.touched_at(target, first.start, result, use.op)
            return Detail.DESTINATION_IN_USE, self.gate.memory.first_effect(
                first.start
            ) if position is None else position
        if not self._container(insertion, first, result):
            return Detail.LATE_DESTINATION, (destination.name or destination.shaped).op
        return Detail.PEAK, None

    def could_forward(self, use: Use, destination: Destination) -> bool:
        """Whether `forward` would move the source into all of the destination, the peak aside."""
        return self._is_candidate(use, destination) and any(self._moves(_insertion(use, destination, whole=True)))

    def forward(self, uses: Sequence[Use], destination: Destination, whole: bool = False) -> None:
        """Move the sources of `uses` into their parts of the destination, or with `whole` into all of it."""
        options: dict[Storage, list[Move]] = {}
        for use in (use for use in uses if self._is_candidate(use, destination)):
            insertion = _insertion(use, destination, whole)
            if moves := [*self._moves_of_arms(insertion, not whole), *self._moves(insertion)]:
                options.setdefault(self.draft.place(use.value).storage, moves)
        for move in self._affordable_moves(list(options.values()), destination):
            self._apply(move)

    def _is_candidate(self, use: Use, destination: Destination) -> bool:
        has_own_buffer = use not in self.draft.remade and use not in self.draft.substitutes
        if not (has_own_buffer and use.value.type.shape is not None and self.policy.enables("forward")):
            return False
        is_same_space = self.draft.place(use.value).storage.space == destination.place.storage.space
        return is_same_space and use.value.type.element == destination.shaped.type.element

    def _moves(self, insertion: Insertion) -> Iterator[Move]:
        """Moving the source's whole storage comes first. Giving only its last op a new buffer starts later."""
        value = insertion.use.value
        place = self.draft.place(value)
        storage = place.storage
        if self._can_move_storage(insertion, place):
            buffer = storage.buffer
            if container := self._container(insertion, buffer.first, _plain_result(buffer, place)):
                yield Move(insertion, buffer.first, storage, container)
        if value.op and self._can_give_back(insertion) and (container := self._container(insertion, value.op, value)):
            yield Move(insertion, value.op, None, container)

    def _moves_of_arms(self, insertion: Insertion, may_copy: bool) -> Iterator[Move]:
        """With `may_copy`, the source would be copied anyway, so some of the arms may do that."""
        place = self.draft.place(insertion.use.value)
        if not (place.storage.joins and self.policy.forwards_results) or self._why_it_stays(insertion, place):
            return

        def may_move(storage: Storage, own: Type, is_reshaped: bool) -> bool:
            is_free = not self.gate.why_not_follow(storage, insertion.use, insertion.deadline)
            return is_free and insertion.suits(storage, own, is_reshaped)

        arms = find_arms(self.draft, place.storage, place is not place.storage.whole, may_move)
        if arms and (may_copy or not arms.copied) and (container := self._container(insertion, arms.branch, None)):
            yield Move(insertion, arms.branch, place.storage, container, arms)

    def _why_it_stays(self, insertion: Insertion, place: Place) -> Hindrance | None:
        return self.gate.why_it_stays(place, insertion.destination.place.storage, insertion.use, insertion.deadline)

    def _can_move_storage(self, insertion: Insertion, place: Place) -> bool:
        storage, buffer = place.storage, place.storage.buffer
        if not buffer or (buffer.cause.reason is Reason.RESULT and not self.policy.forwards_results):
            return False
        is_reshaped = place is not storage.whole
        return not self._why_it_stays(insertion, place) and insertion.suits(storage, buffer.like.type, is_reshaped)

    def _can_give_back(self, insertion: Insertion) -> bool:
        """Whether the source, which was written over an input, could have had a buffer of its own instead."""
        use, value = insertion.use, insertion.use.value
        if value.block is not anchor(use.op).block or self._reusing(value) is None:
            return False
        if any(op and op.fact(Contiguous) for op in (value.op, *(other.op for other in value.uses))):
            return False  # the destination may have gaps
        is_only_read = all(other.role < Role.WRITE or other is use for other in value.uses)
        lives_on = self.gate.liveness.last[value] > insertion.deadline
        return is_only_read and not lives_on and self.gate.is_movable(value, use.op)

    def _reusing(self, value: Value) -> Use | None:
        """The destination operand in whose stead the tensor was written over an input."""
        uses = value.op.uses if value.op else ()
        if any(use.role is Role.INSERT for use in uses):
            return None
        return next((u for u in uses if u.result is value and isinstance(self.draft.substitutes.get(u), Value)), None)

    def _container(self, insertion: Insertion, first: Op, result: Value | None) -> Holder | None:
        """How to name the destination at `first`, if it can exist there and is left alone from there on."""
        use, _, target, destination = insertion
        if not (self._can_cut_at(insertion, first) and self.gate.may_arrive(target, first, result, use.op)):
            return None
        if destination.name and destination.name.position < first.start:
            return destination.name
        host = destination.place.storage
        buffer: NewBuffer | None = host.buffer
        if not buffer or destination.place is not host.whole or host.block is not first.block:
            return None
        return buffer if buffer.first.start < first.start or self._can_make_at(buffer, first.start) else None

    def _can_cut_at(self, insertion: Insertion, first: Op) -> bool:
        part = insertion.part
        if part and not is_steady(part, first.start):
            return False
        # An assertion on the way may be what keeps a dynamic slice in bounds.
        is_static = insertion.destination.shaped.type.is_static and (part is None or is_steady(part, -1))
        return is_static or self.gate.memory.is_unguarded(first.start, self.draft.now)

    def _can_make_at(self, buffer: NewBuffer, position: int) -> bool:
        like = buffer.like
        source = like if buffer.contents is Contents.COPY else None
        source = self.draft.uniform.get(like) if buffer.contents is Contents.FILL else source
        if isinstance(source, Value) and source.position >= position:
            return False
        return like.type.shape is not None and known_before(like.sizes, position)

    def _affordable_moves(self, options: list[list[Move]], destination: Destination) -> list[Move]:
        """All the earliest moves if the peak allows, and otherwise fewer and later ones."""
        attempt = [moves[0] for moves in options]
        if attempt and not self._is_affordable(attempt, destination):
            attempt = sorted((moves[-1] for moves in options), key=lambda move: move.first.start)
            while attempt and not self._is_affordable(attempt, destination):
                attempt = attempt[(len(attempt) + 3) // 4 :]
        return attempt

    def _is_affordable(self, moves: list[Move], destination: Destination) -> bool:
        op, host = anchor(moves[0].insertion.use.op), destination.place.storage.buffer
        if not host or host.storage.block is not op.block:
            return True  # the destination is there all along
        if op.block not in self._profiles:
            footprint = Footprint(op.block, self.draft.source.recipes, self.read_only, self.policy.enables("reuse"))
            self._profiles[op.block] = Profile(footprint)
        profile = self._profiles[op.block]
        number = profile.number
        changes = [(min(number[move.first] for move in moves), number[host.first], estimate(host.like))]
        for move in moves:
            saved = estimate(move.insertion.use.value)
            changes.append((number[move.first] + (move.storage is None), number[op] + 1, -saved))
        return profile.accept(changes + self._longer_stay(moves, profile, estimate(host.like)))

    def _longer_stay(self, moves: list[Move], profile: Profile, size: int) -> list[tuple[int, int, int]]:
        """A source that outlives the tensor that it updates keeps all of that tensor's buffer alive."""
        use, _, _, destination = moves[0].insertion
        if not (destination.is_final and use.result) or destination.shaped is use.result:
            return []
        last, ops = self.gate.liveness.last, use.op.block.ops
        source = max((move.insertion.use.value for move in moves), key=last.__getitem__)
        start, end = (bisect_right(ops, last[value], key=lambda op: op.start) for value in (use.result, source))
        return [(max(start, profile.number[use.op] + 1), end, size - estimate(source))]

    def _apply(self, move: Move) -> None:
        value, container = move.insertion.use.value, move.container
        storage = move.storage or self._give_back(move)
        is_reshaped = self.draft.place(value) is not storage.whole
        if isinstance(container, NewBuffer):
            container.first = min(container.first, move.first, key=lambda op: op.start)
        if move.arms:
            self._move_arms(move, move.arms)
        else:
            self._move_buffer(move, storage, is_reshaped)
        self.draft.homes[value].is_relied_on = True

    def _move_buffer(self, move: Move, storage: Storage, is_reshaped: bool) -> None:
        (use, part, target, _), container, buffer = move.insertion, move.container, storage.buffer
        buffer.placement = Placement(container, part, use.value, is_reshaped)
        if (is_reshaped or storage.collapses) and not takes_any_strides(storage, buffer.like.type, use.value.type):
            rely_on(target, Rigidity.CONTIGUOUS)
        if isinstance(container, NewBuffer) and not move.arms:
            self._skip_second_copy(buffer, container, part)
        self.gate.move(storage, target.reshaped(storage.whole.sizes) if is_reshaped else target)

    def _move_arms(self, move: Move, arms: Arms) -> None:
        gate, target = self.gate, move.insertion.target
        copies = [
            (gate.relocate(each, Cause(why, detail=Detail.OTHER_ARM)).storage, reshaped)
            for each, reshaped, why in arms.copied
        ]
        for storage, _ in arms.made + arms.choices:
            gate.untie(storage)
        for storage, is_reshaped in arms.made + copies:
            self._move_buffer(move, storage, is_reshaped)
        for choice, is_reshaped in arms.choices:
            if is_reshaped:
                rely_on(target, Rigidity.CONTIGUOUS)
            gate.move(choice, target.reshaped(choice.whole.sizes) if is_reshaped else target)

    def _give_back(self, move: Move) -> Storage:
        value = move.insertion.use.value
        reusing = self._reusing(value)
        assert reusing is not None
        buffer = self.draft.allocate(move.first, value, move.insertion.target.storage.space, Cause(Reason.RESULT))
        self.draft.substitutes[reusing] = buffer
        self.gate.settle(value, buffer.storage.whole, None)
        return buffer.storage

    def _skip_second_copy(self, inner: NewBuffer, outer: NewBuffer, part: Slice | None) -> None:
        """The copy of a slice is already there, if it goes into the same part of a copy of the whole."""
        if inner.contents is outer.contents is Contents.COPY and is_view_of(inner.like, outer.like):
            there = self.draft.place(outer.like).part_of(outer.like, part)
            if self.draft.place(inner.like).elements is there.elements:
                inner.contents = Contents.INHERITED


def _insertion(use: Use, destination: Destination, whole: bool) -> Insertion:
    part = use.part if isinstance(use.part, Slice) and not whole else None
    return Insertion(use, part, destination.place.viewed(part, use.value.sizes), destination)


def _plain_result(buffer: NewBuffer, place: Place) -> Value | None:
    """What is computed in the buffer, if that is the first thing to be there and lies at the place."""
    is_plain = buffer.contents is Contents.NOTHING and buffer.first is buffer.op and place is buffer.storage.whole
    return buffer.result if is_plain else None
