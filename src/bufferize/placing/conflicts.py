"""Answers one question: would a write to this place destroy elements that are still needed?

    %s = tensor.extract_slice %t[0] [4] [1]
    %u = linalg.fill outs(%s)                           no conflict: %t is needed below, but not these elements
    %r = tensor.insert_slice %u into %t[0] [4] [1]

Indexes find the tensors near the place and the uses that control can reach. What search is left pays from a budget
that grows with the program. When that runs out the answer is "yes", which is always safe, and the cause says so.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import NamedTuple

from ..analysis.liveness import Liveness
from ..analysis.reachability import Reachability
from ..plan import Cause, Reason
from ..program.graph import Op, Role, Use, Value
from ..program.positions import FOREVER, enclosing_loop, horizon
from ..sizes.boxes import Slice, is_steady
from .draft import Draft, Home
from .ledger import AliasGroup, Demand, group_of
from .places import Place, PlaceIndex, Storage

OPENING_CREDIT = 200_000
CREDIT_PER_QUERY = 40
FEW = 8  # uses of a tensor, or inserts in a chain, that are looked at one by one

_CUT_SHORT = Cause(Reason.SEARCH_LIMIT)
_start = attrgetter("op.start")


class Budget:
    def __init__(self) -> None:
        self.credit = OPENING_CREDIT
        self.refusals = 0

    def earn(self) -> None:
        self.credit = max(self.credit, 0) + CREDIT_PER_QUERY

    def spend(self) -> bool:
        self.credit -= 1
        if self.credit < 0:
            self.refusals += 1
        return self.credit >= 0

    def blame(self, cause: Cause, refusals: int) -> Cause:
        """The cause, or else the limit if a search has been cut short since there were that many `refusals`."""
        return cause._replace(reason=Reason.SEARCH_LIMIT) if self.refusals > refusals else cause


class Write(NamedTuple):
    """`op` would write `target` through its operand `use`, to make `result`."""

    target: Place
    op: Op
    use: Use | None = None
    result: Value | None = None


class InsertChain:
    """Inserts of which each is the only use of the one before. It finds the insert that replaces a place."""

    def __init__(self, uses: list[Use]) -> None:
        self.uses = uses
        self._index: tuple[Place, PlaceIndex[int]] | None = None

    def replaces(self, first: int, whole: Place, target: Place, since: int) -> bool:
        if self._index is None or self._index[0] is not whole:
            self._index = whole, PlaceIndex()
            for number, use in enumerate(self.uses):
                self._index[1].add(number, whole.part_of(use.value, use.part))
        index = self._index[1]
        return any(
            number >= first and _is_steady(self.uses[number].part, since) and index.places[number].contains(target)
            for number in index.near(target)
        )


class Conflicts:
    def __init__(self, draft: Draft, liveness: Liveness, budget: Budget, tells_slices_apart: bool) -> None:
        self.draft, self.liveness, self.budget, self.tells_slices_apart = draft, liveness, budget, tells_slices_apart
        self.remade = draft.remade
        self.spared: set[Use | Value] = set()  # what the gate is prepared to copy out of the way
        self._reachability = Reachability()
        self._chains: dict[Use, tuple[InsertChain, int]] = {}

    def register(self, value: Value, home: Home) -> None:
        """Note that a tensor lies here. With many uses, each one that needs only a slice is noted at that slice."""
        place, group, uses = home.place, group_of(home.place.storage), value.uses
        if len(uses) <= FEW or not self.tells_slices_apart:
            group.add_demand(Demand(value, home, uses, self.liveness.last[value]), place)
            return
        by_place: dict[Place, list[Use]] = {}
        for use in filter(self.liveness.needs, uses):
            by_place.setdefault(place.part_of(value, _only_part_needed(use)), []).append(use)
        for part, own in by_place.items():
            group.add_demand(Demand(value, home, own, horizon(own[-1].op, value.position)), part)

    def overlap(self, a: Place, b: Place) -> bool:
        if a is b and not a.is_vague:
            return True
        pending, seen = [(a, b)], set()
        while pending:
            a, b = pending.pop()
            if a.storage is b.storage:
                if not (self.tells_slices_apart and a.is_apart_from(b)):
                    self.budget.refusals += a.is_vague or b.is_vague
                    return True
                continue
            for pair in _earlier(a, b) if a.storage.serial > b.storage.serial else _earlier(b, a):
                if pair not in seen:
                    if not self.budget.spend():
                        return True
                    seen.add(pair)
                    pending.append(pair)
        return False

    def lock_on(self, target: Place, position: int) -> Cause | None:
        group = group_of(target.storage)
        locks, refusals = group.locks, self.budget.refusals
        for number in range(len(locks) - 1, -1, -1):
            lock = locks[number]
            if lock.until < min(position, self.draft.now):
                locks[number] = locks[-1]
                locks.pop()
            elif not self.budget.spend():
                return _CUT_SHORT
            elif lock.until >= position and self.overlap(lock.place.resolved(), target):
                return self.budget.blame(Cause(Reason.CONFLICT, lock.op), refusals)
        return None

    def find(self, write: Write) -> Cause | None:
        """The first obstacle to the write."""
        self.budget.earn()
        group, refusals = group_of(write.target.storage), self.budget.refusals
        if group.locks and (locked := self.lock_on(write.target, write.op.start)):
            return locked
        expired: list[tuple[Demand, Storage]] = []
        found = self._first_obstacle(group, write, expired)
        for demand, storage in expired:
            group.remove_demand(demand, storage)
        return found and self.budget.blame(found, refusals)

    def _first_obstacle(self, group: AliasGroup, write: Write, expired: list[tuple[Demand, Storage]]) -> Cause | None:
        target, homes = write.target, self.draft.homes
        for storage, index in reversed(group.demands.items()):
            is_indexed = storage is target.storage and self.tells_slices_apart
            for demand in index.near(target if is_indexed else storage.whole):
                if demand.last < write.op.start or demand.home is not homes[demand.value]:
                    expired.append((demand, storage))
                elif not self.budget.spend():
                    return _CUT_SHORT._replace(value=demand.value)
                elif demand.value in self.spared or not self.overlap(index.places[demand], target):
                    continue
                elif found := self._later_need(demand, write):
                    return found
        return None

    def _later_need(self, demand: Demand, write: Write) -> Cause | None:
        value, op = demand.value, write.op
        place, loop = self.draft.place(value), enclosing_loop(op.block, value.position)
        since = loop.start if loop else FOREVER
        for use in self._reachable_uses(demand, write):
            if not self.budget.spend():
                return _CUT_SHORT._replace(value=value)
            if use in self.remade or (use.op is op and loop is None and self._is_served(use, place, write)):
                continue
            if reader := self._reader(use, place, write.target, since):
                return Cause(Reason.CONFLICT, reader.op, value, use)
        return None

    def _reachable_uses(self, demand: Demand, write: Write) -> Iterable[Use]:
        uses, op = demand.uses, write.op
        if uses[-1].op is op and demand.last == op.start:  # the usual case: the tensor dies here
            return uses[bisect_left(uses, op.start, key=_start) :]
        return self._uses_along_paths(demand, write)

    def _uses_along_paths(self, demand: Demand, write: Write) -> Iterator[Use]:
        uses, op = demand.uses, write.op
        successor = write.use.successor if write.use else None
        for first, last in self._reachability.stretches(op, successor, demand.value, demand.last, self.budget.spend):
            for number in range(bisect_left(uses, first, key=_start), len(uses)):
                if uses[number].op.start > last:
                    break
                yield uses[number]

    def _is_served(self, use: Use, place: Place, write: Write) -> bool:
        """Whether an operand of the writing op itself is out of harm's way."""
        writer = write.use
        if use is writer or use in self.draft.substitutes or use in self.spared:
            return True
        if place is write.target and write.result in use.aligned:
            return True
        # Only one edge of a branch is taken.
        return writer is not None and use.edge != writer.edge and None not in (use.edge, writer.edge)

    def _reader(self, first: Use, place: Place, target: Place, since: int) -> Use | None:
        """Follow the elements through views and partial writes to a use that reads those in `target`."""
        pending = [(first, place)]
        while pending:
            use, place = pending.pop()
            if not self.liveness.needs(use) or use in self.remade or self._reads_elsewhere(use, place, target, since):
                continue
            if use.reads or not _passes_on(use):
                return use
            if found := self._passed_on(use, place, target, since):
                for following in reversed(found[0].uses):
                    if not self.budget.spend():
                        return use
                    pending.append((following, found[1]))
        return None

    def _reads_elsewhere(self, use: Use, place: Place, target: Place, since: int) -> bool:
        within = use.within if use.role is Role.READ else None
        return within is not None and is_steady(within, since) and not self.overlap(place.sliced(within), target)

    def _passed_on(self, use: Use, place: Place, target: Place, since: int) -> tuple[Value, Place] | None:
        """The tensor in which the target's elements live on after a view or an insert, if any."""
        result = use.result
        assert result is not None
        if use.role is Role.VIEW:
            viewed = (
                place.viewed(use.part, result.sizes) if _is_steady(use.part, since) else place.somewhere(result.sizes)
            )
            return (result, viewed) if self.overlap(viewed, target) else None
        if _is_steady(use.part, since) and place.part_of(use.value, use.part).contains(target):
            return None
        chain, number = self._chain_from(use)
        if len(chain.uses) - number <= FEW or place.storage is not target.storage:
            return result, place
        last = chain.uses[-1].result
        return None if last is None or chain.replaces(number, place, target, since) else (last, place)

    def _chain_from(self, use: Use) -> tuple[InsertChain, int]:
        if use not in self._chains:
            chain = InsertChain(uses := [use])
            while (result := uses[-1].result) and len(result.uses) == 1 and _is_insert_into(result.uses[0]):
                uses.append(result.uses[0])
            self._chains.update((link, (chain, number)) for number, link in enumerate(uses))
        return self._chains[use]

    def is_untouched(self, target: Place, since: int, result: Value | None, op: Op) -> bool:
        return self.touched_at(target, since, result, op) is None

    def touched_at(self, target: Place, since: int, result: Value | None, op: Op) -> int | None:
        """A position from `since` on at which `target` was accessed, other than to compute `result` from it in place.

        The write that `op` has just been granted does not count.
        """
        self.budget.earn()
        group = group_of(target.storage)
        if group.merged_at >= since:
            return group.merged_at
        for position, place, use, writer in group.accesses_near(
            target if self.tells_slices_apart else target.storage.whole, since
        ):
            place = place.resolved()
            if writer is op or (position == since and use and result in use.aligned and place is target):
                continue
            if not self.budget.spend() or self.overlap(place, target):
                return position
        return None


def _earlier(young: Place, old: Place) -> list[tuple[Place, Place]]:
    """What the two may be. Results of one branch come by the same edge, so two that it swaps stay apart."""
    ours, theirs = young.storage.arrivals, old.storage.arrivals
    if ours and theirs and ours.keys() == theirs.keys():
        return [(source.resolved(), theirs[edge].resolved()) for edge, source in ours.items()]
    return [(source.resolved(), old) for source in young.storage.sources]


def _is_steady(part: object, since: int) -> bool:
    return not isinstance(part, Slice) or is_steady(part, since)


def _is_insert_into(use: Use) -> bool:
    """Whether the use replaces a known part of its operand, and keeps the rest unread."""
    return use.role is Role.WRITE and use.part is not None and use.result is not None and not use.reads


def _passes_on(use: Use) -> bool:
    return (use.role is Role.VIEW and use.result is not None) or _is_insert_into(use)


def _only_part_needed(use: Use) -> Slice | None:
    part = use.within if use.role is Role.READ else use.part if use.role is Role.VIEW and not use.reads else None
    loop = enclosing_loop(use.op.block, use.value.position)
    return part if isinstance(part, Slice) and (loop is None or is_steady(part, loop.start)) else None
