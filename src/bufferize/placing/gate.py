"""The one gate through which every write and every move of a buffer passes.

`take` and `create` grant a write. Each asks what is in the way, logs the access and locks what must not change, in one
step, so no rule has to remember any of the three. `move` puts one storage inside another. Forwarding first asks
`why_it_stays` and `may_arrive`. A loop or a parallel region need not: it only returns its state to where that began.

    %u = tensor.insert %v into %t[%i]       granted in the buffer of %t, if no later op needs what that holds
    %x = tensor.extract %t[%j]              with this op, granted in a copy
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from ..analysis.liveness import Liveness
from ..analysis.memory import ProgramMemory
from ..conventions.base import Conventions, Policy
from ..cost.estimates import estimate
from ..errors import ConstraintError
from ..plan import Cause, Detail, Reason
from ..program.facts import Contiguous, contiguity
from ..program.graph import Op, Role, Use, Value
from ..program.positions import FOREVER, anchor, horizon
from ..sizes.layout import Layout
from .blame import whose
from .conflicts import Budget, Conflicts, Write
from .draft import Contents, Draft, Home, NewBuffer
from .ledger import Lock, group_of
from .places import Place, Rigidity, Storage, rely_on, rely_on_no_gaps

MAX_VICTIMS = 8  # tensors copied out of the way of one write
MAX_MOVABLE_USES = 32

SAME_SPACE: Any = object()
_READ_ONLY, _REMADE, _RESULT = Cause(Reason.READ_ONLY), Cause(Reason.REMADE), Cause(Reason.RESULT)

Hindrance = tuple[Detail, int | Op | None]  # why a storage is not moved, and the op that is in the way or its position


class Grant(NamedTuple):
    """Where an op may write. `obstacle` is why that is not its operand's own buffer."""

    place: Place
    layout: Layout
    obstacle: Cause | None


class Gate:
    def __init__(self, draft: Draft, conventions: Conventions, policy: Policy, budget: Budget) -> None:
        self.draft, self.conventions, self.policy = draft, conventions, policy
        self.liveness = Liveness(draft.function, draft.remade)
        self.memory = ProgramMemory(draft.function)
        self.conflicts = Conflicts(draft, self.liveness, budget, policy.enables("slices"))
        self.written = self.exposed = 0  # the function's arguments, as bit masks
        self.kept = 0  # arguments that a caller would have to copy if they were written
        self.own_parts: dict[Storage, list[Place]] = {}  # of a shared tensor, what this instance may write
        self.choices: list[Storage] = []  # storages that are one of several, in order
        self.endangered: dict[Use, Cause] = {}  # writes whose result would not be safe in the program's memory
        self._frozen_loops: list[tuple[int, int]] = []  # stretches that may write nothing that is older than they are

    # Where tensors are.

    def settle(
        self, value: Value, place: Place, layout: Layout, defined: bool = True, name: Value | None = None
    ) -> None:
        """From now on the tensor lives here. `name` is an earlier tensor with this same buffer."""
        home = self.draft.homes[value] = Home(place, layout, defined, name or value)
        storage, last = place.storage, self.liveness.last[value]
        if defined and last >= 0:
            self.conflicts.register(value, home)
        if last > storage.live_until:
            storage.live_until = last
        for use in value.uses:
            if use.role >= Role.WRITE:
                until = horizon(use.op, value.position) if use.op.block.loops else use.op.start
                storage.shaped_until = max(storage.shaped_until, until)
            elif use.op.fact(Contiguous):  # already now, since the storage could be moved before that reader
                asked = contiguity(use.op.facts, use.number)
                if asked and asked.admits(layout, value.type.shape):
                    rely_on_no_gaps(place, value, asked)

    def merge(self, like: Value, sources: Sequence[Place], space: Any) -> Storage:
        """A storage that is one of `sources`, or new memory."""
        now = self.draft.now
        storage = self.draft.storage(like, like.block, now, space)
        storage.sources = list(dict.fromkeys(sources))
        storage.joins = like
        for source in storage.sources:
            source.storage.heir = None if source.storage.is_merged else storage
            source.storage.is_merged = True
            group_of(source.storage).absorb(group_of(storage))
        storage.inherit()
        if sources:
            group_of(storage).forget_accesses(now)
            self.choices.append(storage)
        return storage

    # Reads and locks.

    def read(self, place: Place, use: Use | None = None) -> None:
        group_of(place.storage).accesses.append((self.draft.now, place, use, None))

    def lock(self, place: Place, until: int, op: Op) -> None:
        """Let nothing write the place up to that position."""
        group_of(place.storage).add_lock(Lock(place, until, op))

    def expose(self, place: Place, op: Op) -> None:
        """The place leaves the tensor program as a memref, which may be read at any later time."""
        self.exposed |= place.storage.parameters
        self.lock(place, FOREVER, op)

    def is_locked(self, place: Place, position: int) -> bool:
        return group_of(place.storage).locked_until >= position and bool(self.conflicts.lock_on(place, position))

    def overlaps(self, place: Place, others: Iterable[Place]) -> bool:
        self.conflicts.budget.earn()
        return any(self.conflicts.overlap(place, other) for other in others)

    def freeze_older_buffers(self, since: int, until: int) -> None:
        self._frozen_loops.append((since, until))

    # Writes.

    def take(
        self, use: Use, part: object = None, *, alternatives: Iterable[Value] = (), lock_until: int | None = None
    ) -> Grant:
        """Let the op write its operand, or `part` of it.

        If something is in the way, it gets the first of the `alternatives` that it may overwrite, or else a new buffer.
        """
        draft = self.draft
        obstacle = None if use in draft.substitutes else self.obstacle_to(use, part)
        if obstacle:
            self.keep_promise(use, obstacle)
        if obstacle and not self._overwrite_one_of(alternatives, use, use.op, use.result):
            self.relocate(use, obstacle)
        place, layout = draft.operand(use)
        self._grant(place.part_of(use.value, use.part) if use.part else place, use.op, place, lock_until)
        return Grant(place, layout, obstacle)

    def create(
        self,
        result: Value,
        space: Callable[[], Any],
        *,
        alternatives: Iterable[Value] = (),
        lock_until: int | None = None,
    ) -> Place:
        """Let an op write a result that has no destination: over one of the `alternatives`, or in a new buffer."""
        draft, op = self.draft, result.op
        assert op is not None
        if dying := self._overwrite_one_of(alternatives, result, op, result):
            place = draft.place(dying)
        else:
            buffer = draft.substitutes[result] = draft.allocate(op, result, space(), _RESULT)
            buffer.result, place = result, buffer.storage.whole
        self._grant(place, op, place, lock_until)
        return place

    def keep_promise(self, use: Use, obstacle: Cause) -> None:
        """A pinned write to a buffer that other code can see happens there, or is refused."""
        if not use.pinned or use in self.draft.remade:
            return
        storage = self.draft.place(use.value).storage
        # Bufferizing by dialect leaves read-only tensors of new memory, which nothing else can see.
        is_pointless = not (use.result and use.result.uses) and not self.conventions.keeps_given_buffers
        is_promised = storage.is_programs and (storage.writable or is_pointless)
        if is_promised or (storage.parameters and not self.draft.function.internal):
            cause = f"'{use.op.name}' cannot write its destination in place: {_in_words(obstacle, storage)}"
            raise ConstraintError(cause, use.op.location)

    def record_write(self, place: Place) -> None:
        """Log a write to a shared tensor, which was granted when its parallel region was entered."""
        self._grant(place, None, place, None)

    def _grant(self, written: Place, op: Op | None, whole: Place, lock_until: int | None) -> None:
        self.written |= written.storage.parameters
        group_of(written.storage).accesses.append((self.draft.now, written, None, op))
        if op and lock_until is not None:
            self.lock(whole, lock_until, op)

    def _overwrite_one_of(
        self, inputs: Iterable[Value], key: Use | Value, op: Op, result: Value | None
    ) -> Value | None:
        for value in inputs:
            if not self._obstacle(Write(self.draft.place(value), op, key if isinstance(key, Use) else None, result)):
                self.draft.substitutes[key] = value
                self.draft.homes[value].is_relied_on = True
                return value
        return None

    def obstacle_to(self, use: Use, part: object = None) -> Cause | None:
        """What forbids writing the operand in place. Smaller tensors that are in the way are copied out of it."""
        draft, value = self.draft, use.value
        if use in draft.remade:
            return _REMADE
        if self.policy.always_copies and not use.pinned:
            return Cause(Reason.REQUESTED)
        place, is_needed = draft.place(value), self.liveness.needs(use)
        if not (is_needed or use.pinned) and self._is_callers_input(place, value):
            return whose(Reason.READ_ONLY, place)
        if use in self.endangered and not use.pinned:
            return self.endangered[use]
        if place.repeats and not _is_asked_for_copy(use, place):
            return Cause(Reason.REPEATS)
        return self._obstacle_in_buffer(use, place, part, is_needed)

    def _obstacle_in_buffer(self, use: Use, place: Place, part: object, is_needed: bool) -> Cause | None:
        draft, value = self.draft, use.value
        is_copied = is_needed and draft.homes[value].is_defined and value not in draft.uniform
        stake = float("inf") if use.pinned else estimate(value) if is_copied else 0
        write = Write(place.part_of(value, part), use.op, use, use.result)
        obstacle = self._obstacle(write, stake)
        return self._why_read_only(place, write) if obstacle is _READ_ONLY and is_copied else obstacle

    def _why_read_only(self, place: Place, write: Write) -> Cause:
        """It names a later reader too, since making the buffer writable would then not help."""
        conflict = self.conflicts.find(write)
        return whose(Reason.READ_ONLY, place)._replace(reader=conflict and (conflict.reader or write.op))

    def obstacle_to_unknown(self, use: Use) -> Cause | None:
        """What would forbid it, for an op of which it is not known whether it writes."""
        place = self.draft.place(use.value)
        return Cause(Reason.REPEATS) if place.repeats else self._obstacle(Write(place, use.op, use))

    def _is_callers_input(self, place: Place, value: Value) -> bool:
        """Only whole buffers count: a slice is as a rule overwritten in order to be inserted again."""
        is_kept = bool(self.kept & place.storage.parameters & ~self.written)
        return is_kept and place.is_whole and value in self.liveness.needed

    def is_unneeded(self, write: Write) -> bool:
        """Whether no tensor needs what the write would destroy. This grants nothing."""
        return self.conflicts.find(write) is None

    def _obstacle(self, write: Write, stake: float = 0) -> Cause | None:
        if not write.target.storage.writable:
            return _READ_ONLY
        if self._is_frozen(write):
            return Cause(Reason.LOOP_STATE)
        if self._is_shared_with_other_instances(write):
            return Cause(Reason.PARALLEL)
        conflict = self.conflicts.find(write)
        return None if conflict is None or self._clear_the_way(write, conflict, stake) else conflict

    def _is_frozen(self, write: Write) -> bool:
        loops = self._frozen_loops
        while loops and loops[-1][1] < write.op.start:
            loops.pop()
        return bool(loops) and write.target.storage.born <= loops[-1][0]

    def _is_shared_with_other_instances(self, write: Write) -> bool:
        storage, since = write.target.storage, write.op.block.parallel
        if storage.born > since or self.conventions.trusts_parallel_writes:
            return False
        own = self.own_parts.get(storage, ()) if storage.born == since else ()
        return not any(part.contains(write.target) for part in own)

    def _clear_the_way(self, write: Write, conflict: Cause | None, stake: float) -> bool:
        """Copy the tensors that are in the way of a write, if together they have fewer than `stake` bytes."""
        victims: dict[Use | Value, Cause] = {}
        while conflict and conflict.value and len(victims) < MAX_VICTIMS:
            stake -= estimate(conflict.value)
            victim = self._victim(conflict, write.op) if stake > 0 else None
            if victim is None or victim in victims:
                break
            victims[victim] = conflict
            self.conflicts.spared.add(victim)
            conflict = self.conflicts.find(write)
        self.conflicts.spared.clear()
        for victim, cause in () if conflict else victims.items():
            if isinstance(victim, Use):
                self.relocate(victim, cause)
            else:
                self.detach(victim, cause._replace(writer=write.op))
        return conflict is None

    def _victim(self, conflict: Cause, op: Op) -> Use | Value | None:
        value, use = conflict.value, conflict.use
        if value and self.is_movable(value, op):
            return value
        return use if use and use.op is op and use.role in (Role.READ, Role.INSERT) else None

    def is_movable(self, value: Value, op: Op) -> bool:
        """Whether no decision up to `op` rests on where the tensor is."""
        if value.op is None or anchor(value.op) is not value.op or len(value.uses) > MAX_MOVABLE_USES:
            return False
        return not self.draft.homes[value].is_relied_on and all(
            use.op.start > op.start
            or use.role in (Role.READ, Role.INSPECT)
            or (use.role is Role.INSERT and use.op is op)
            for use in value.uses
        )

    # Copies.

    def relocate(self, use: Use, cause: Cause, space: Any = SAME_SPACE) -> Place:
        """Give the op a buffer of its own for this operand, with the operand's elements if they matter."""
        draft, value = self.draft, use.value
        is_remade = use in draft.remade
        if space is SAME_SPACE:
            space = self.conventions.new_space(value.type, use.op) if is_remade else draft.place(value).storage.space
            space = self.conventions.inherited_space(space, use.op)
        buffer = draft.allocate(use.op, value, space, _REMADE if is_remade else cause)
        draft.substitutes[use], buffer.result = buffer, use.result
        if is_remade and (order := draft.source.views.orders.get(use)):
            buffer.order, buffer.storage.rigidity = order, Rigidity.FIXED
        if use.role is Role.VIEW:  # an op has one buffer for all its views of an operand
            draft.substitutes.update((u, buffer) for u in use.op.uses if u.number == use.number and u.role is Role.VIEW)
        if self._needs_elements(use) and draft.is_defined(use):
            buffer.contents = Contents.FILL if value in draft.uniform else Contents.COPY
            if buffer.contents is Contents.COPY:
                self.read(draft.place(value))
        return buffer.storage.whole

    def _needs_elements(self, use: Use) -> bool:
        siblings = [u for u in use.op.uses if u.number == use.number] if use.role is Role.VIEW else [use]
        return self.policy.distrusts_models or any(map(self.liveness.needs, siblings))

    def detach(self, value: Value, cause: Cause) -> None:
        """Copy a tensor as soon as it is defined, so that its first home may change."""
        draft = self.draft
        assert value.op is not None
        self.read(old := draft.place(value))
        space = self.conventions.inherited_space(old.storage.space, value.op)
        buffer = draft.detached[value] = NewBuffer(value.op, value, space, cause)
        storage = draft.storage(value, value.op.block, value.op.start, buffer.space)
        storage.is_scratch = True
        self.settle(value, storage.whole, None)

    # Moves.

    def why_it_stays(self, place: Place, host: Storage, use: Use, deadline: int) -> Hindrance | None:
        """None if its storage may be moved at `use`. A tensor in it that outlived `deadline` would block writes."""
        storage, group, op = place.storage, group_of(place.storage), anchor(use.op)
        if group is group_of(host):
            return Detail.SAME_BUFFER, None
        if not place.is_whole:
            return Detail.PART, None
        if storage.block is not op.block:
            return Detail.OTHER_BLOCK, None
        if storage.is_merged:
            return Detail.TIED, storage.heir.joins.op if storage.heir and storage.heir.joins else None
        if hindrance := self.why_not_follow(storage, use, deadline):
            return hindrance
        return (Detail.TIED, group.longest_lock.op) if group.longest_lock and group.locked_until >= op.start else None

    def why_not_follow(self, storage: Storage, use: Use, deadline: int) -> Hindrance | None:
        """None if a storage that an arm yields may be moved along with the branch's result."""
        if storage.live_until > deadline:
            return Detail.NEEDED_LATER, storage.live_until
        return (Detail.CHANGED_LATER, storage.shaped_until) if storage.shaped_until > use.op.start else None

    def untie(self, storage: Storage) -> None:
        """A branch's result will be in one place whichever arm runs, so it and the arms' buffers part company.

        Each gets a record of its own, or the older storages that some arm copies would be tied to that place.
        """
        demands = group_of(storage).demands.pop(storage, None)
        storage.is_merged, storage.heir, storage.sources, storage.ledger = False, None, (), None
        storage.arrivals = None
        if demands:
            group_of(storage).demands[storage] = demands

    def may_arrive(self, target: Place, first: Op, result: Value | None, op: Op) -> bool:
        """Whether the target, which `op` is about to fill, may already be written from `first` on."""
        if target.repeats or (self._is_seen_by_program(target.storage) and not self._is_quiet_since(first)):
            return False
        return self.conflicts.is_untouched(target, first.start, result, op)

    def _is_quiet_since(self, first: Op) -> bool:
        return self.memory.is_quiet(first.start, self.draft.now)

    def _is_seen_by_program(self, host: Storage) -> bool:
        """Whether the program's own loads and stores could tell if the storage were filled earlier."""
        if host.buffer:  # a copy from memory that is still to be written must not come before those writes
            return host.buffer.contents is Contents.COPY and self.draft.place(host.buffer.like).storage.is_foreign
        return host.is_foreign or self.memory.is_lent

    def move(self, storage: Storage, target: Place) -> None:
        """The storage turns out to have been at `target` all along."""
        host, group = target.storage, group_of(storage)
        demands = group.demands.pop(storage, None)
        group_of(host).absorb(group)
        if group.merged_at >= 0:  # it brings other storages along, without the log of their accesses
            group_of(host).forget_accesses(self.draft.now)
        host.is_merged |= storage.is_merged
        host.heir = None if storage.is_merged else host.heir
        host.shaped_until = max(host.shaped_until, storage.shaped_until)
        host.live_until = max(host.live_until, storage.live_until)
        storage.host = target
        for demand, place in demands.places.items() if demands else ():
            if demand.last >= self.draft.now:
                group_of(host).add_demand(demand, place.resolved())
        rely_on(target, storage.rigidity)
        self._grant(target, None, target, None)


def _is_asked_for_copy(use: Use, place: Place) -> bool:
    """Whether the program only copies into a slice, as an insert does, and no op could see that its elements repeat."""
    if not (use.pinned and use.result and any(other.role is Role.INSERT for other in use.op.uses)):
        return False
    return all(later.role is Role.INSERT and later.part == place.elements.part for later in use.result.uses)


def _in_words(cause: Cause, storage: Storage) -> str:
    if cause.reason is Reason.REPEATS:
        return "it has a stride that may be 0; take the arith.maxsi of the stride and 1"
    if cause.reader and cause.reason is not Reason.READ_ONLY:
        return f"its old contents are still needed at {cause.reader.location}"
    if cause.reason is Reason.READ_ONLY and storage.is_programs:
        return "it is read-only; mark the op that makes a tensor of it 'restrict writable'"
    if cause.reason is Reason.READ_ONLY:
        return "it is read-only; for an argument, pass --donate or mark it bufferization.writable = true"
    return "parallel instances share its buffer" if cause.reason is Reason.PARALLEL else "its buffer is in use"
