"""The gate's record of each storage: which tensors live there, what has touched it, and what holds it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..program.graph import Op, Use, Value
from .places import Place, PlaceIndex, Storage

RECENT = 32  # accesses that are looked through one by one before an index is quicker


class Demand:
    """Some uses of a tensor that lies at `home`, in order. None needs it after the position `last`."""

    __slots__ = ("home", "last", "uses", "value")

    def __init__(self, value: Value, home: object, uses: Sequence[Use], last: int) -> None:
        self.value, self.home, self.uses, self.last = value, home, uses, last


class Lock(NamedTuple):
    """Nothing may write the place up to this position, because `op` has handed it to something else."""

    place: Place
    until: int
    op: Op


Access = tuple[int, Place, Use | None, Op | None]  # at a position, a read through the use or a write by the op


class AliasGroup:
    """Storages that may overlap, with all that a write to one of them has to respect."""

    __slots__ = ("_indexed", "_latest", "accesses", "demands", "leader", "locks", "longest_lock", "merged_at")

    def __init__(self) -> None:
        self.leader: AliasGroup | None = None
        self.demands: dict[Storage, PlaceIndex[Demand]] = {}
        self.locks: list[Lock] = []
        self.longest_lock: Lock | None = None
        self.accesses: list[Access] = []  # since `merged_at`
        self.merged_at = -1
        self._latest: dict[Place, list[Access]] = {}  # those at the latest position
        self._indexed: tuple[int, PlaceIndex[Place]] | None = None

    @property
    def locked_until(self) -> int:
        return self.longest_lock.until if self.longest_lock else -1

    def add_lock(self, lock: Lock) -> None:
        self.locks.append(lock)
        if lock.until > self.locked_until:
            self.longest_lock = lock

    def add_demand(self, demand: Demand, place: Place) -> None:
        if place.storage not in self.demands:
            self.demands[place.storage] = PlaceIndex()
        self.demands[place.storage].add(demand, place)

    def remove_demand(self, demand: Demand, storage: Storage) -> None:
        self.demands[storage].remove(demand)
        if not self.demands[storage].places:
            del self.demands[storage]

    def absorb(self, other: AliasGroup) -> None:
        if other is self:
            return
        other.leader = self
        if len(other.demands) > len(self.demands):
            self.demands, other.demands = other.demands, self.demands
        if len(other.locks) > len(self.locks):
            self.locks, other.locks = other.locks, self.locks
        self.demands.update(other.demands)
        self.locks += other.locks
        if other.locked_until > self.locked_until:
            self.longest_lock = other.longest_lock

    def forget_accesses(self, now: int) -> None:
        self.merged_at, self.accesses, self._latest, self._indexed = now, [], {}, None

    def accesses_near(self, target: Place, since: int) -> Iterator[Access]:
        """Among others, all that touched the target from the position `since` on."""
        accesses = self.accesses
        if self.merged_at >= 0 or len(accesses) <= RECENT or accesses[-RECENT][0] < since:
            for access in reversed(accesses):
                if access[0] < since:
                    return
                yield access
            return
        for place in self._index().near(target):
            yield from (access for access in self._latest[place] if access[0] >= since)

    def _index(self) -> PlaceIndex[Place]:
        count, index = self._indexed or (0, PlaceIndex())
        for access in self.accesses[count:]:
            place = access[1].resolved()
            if place not in self._latest:
                index.add(place, place)
            elif self._latest[place][0][0] == access[0]:
                self._latest[place].append(access)
                continue
            self._latest[place] = [access]
        self._indexed = len(self.accesses), index
        return index


def group_of(storage: Storage) -> AliasGroup:
    group: AliasGroup | None = storage.ledger
    if group is None:
        group = storage.ledger = AliasGroup()
    while group.leader is not None:
        group.leader = group.leader.leader or group.leader
        group = storage.ledger = group.leader
    return group
