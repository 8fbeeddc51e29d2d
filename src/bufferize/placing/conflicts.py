"""Answers one question: would a write to this region destroy elements that are still needed?

A query only looks at the values that are live in one pool of storages, and pays for each step from a
budget that grows with the program. When the budget runs out the answer is "yes", which is always safe,
so the whole analysis is linear.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Container
from typing import NamedTuple

from ..analysis.liveness import needs
from ..program.facts import Runs, Slice
from ..program.graph import Block, Op, Role, Use, Value
from ..program.positions import FOREVER, enclosing_loop
from .storage import Region, contains, disjoint, steady

OPENING_CREDIT = 200_000
CREDIT_PER_QUERY = 40


class Conflict(NamedTuple):
    """`value` is in the way, because `reader` needs it. Without a value, `reader` holds the buffer itself."""

    value: Value | None
    reader: Op | None  # None when the search was cut short
    use: Use | None = None
    writer: Op | None = None  # set where the copy is not made at the write


class Budget:
    def __init__(self) -> None:
        self.credit = OPENING_CREDIT

    def earn(self) -> None:
        self.credit = max(self.credit, 0) + CREDIT_PER_QUERY

    def spend(self) -> bool:
        self.credit -= 1
        return self.credit >= 0


class Interference:
    def __init__(
        self,
        place: Callable[[Value], Region],
        served: Container[Use],
        remade: Container[Use],
        budget: Budget,
        slices: bool,
    ) -> None:
        self.place, self.budget, self.slices = place, budget, slices
        self.served = served  # uses that were given a copy before their op runs
        self.remade = remade
        self.spared: set[Use | Value] = set()  # what the caller is prepared to copy out of the way

    def overlap(self, a: Region, b: Region) -> bool:
        if a.storage is b.storage:
            return not (self.slices and disjoint(a, b))
        pending, seen = [(a, b)], set()
        while pending:
            a, b = pending.pop()
            if a.storage is b.storage:
                if not (self.slices and disjoint(a, b)):
                    return True
                continue
            if a.storage.serial < b.storage.serial:
                a, b = b, a
            for source in a.storage.sources:
                pair = (source.resolved(), b)
                if pair not in seen:
                    if not self.budget.spend():
                        return True
                    seen.add(pair)
                    pending.append(pair)
        return False

    def locked(self, target: Region, position: int) -> Conflict | None:
        locks = target.storage.pool.locks
        for number in range(len(locks) - 1, -1, -1):
            lock = locks[number]
            if lock.until < position:
                locks[number] = locks[-1]
                locks.pop()
            elif not self.budget.spend() or self.overlap(lock.region.resolved(), target):
                return Conflict(None, lock.op)
        return None

    def find(self, target: Region, op: Op, writer: Use | None, result: Value | None = None) -> Conflict | None:
        """The first obstacle to `op` writing `target` through the operand `writer`, to make `result`."""
        self.budget.earn()
        pool, position = target.storage.pool, op.start
        if pool.locks and (conflict := self.locked(target, position)):
            return conflict
        residents = pool.residents
        for number in range(len(residents) - 1, -1, -1):
            value = residents[number]
            region = self.place(value)
            if value.last < position or region.storage.pool is not pool:
                residents[number] = residents[-1]
                residents.pop()
            elif not self.budget.spend():
                return Conflict(value, None)
            elif value in self.spared:
                continue
            elif self.overlap(region, target) and (
                found := self._later_need(value, region, target, op, writer, result)
            ):
                return found
        return None

    def _later_need(
        self, value: Value, region: Region, target: Region, op: Op, writer: Use | None, result: Value | None
    ) -> Conflict | None:
        loop = enclosing_loop(op.block, value.position)
        since = loop.start if loop else FOREVER
        uses = value.uses
        first = bisect_left(uses, min(since, op.start), key=lambda use: use.op.start)
        for number in range(first, len(uses)):
            use = uses[number]
            if not self.budget.spend():
                return Conflict(value, None)
            if use in self.remade:
                continue
            if use.op is op and loop is None:
                if use is writer or use in self.served or use in self.spared:
                    continue
                if region is target and result in use.aligned:
                    continue
                if writer and use.edge != writer.edge and None not in (use.edge, writer.edge):
                    continue  # only one of the two edges is taken
            elif use.op is not op and not self._reaches(op, writer, use.op, value):
                continue
            if needed := self._need(use, region, target, since):
                return Conflict(value, needed.op, use)
        return None

    def _need(self, first: Use, region: Region, target: Region, since: int) -> Use | None:
        """Follow the elements through views and partial writes to a use that reads those in `target`."""
        pending = [(first, region)]
        while pending:
            use, region = pending.pop()
            if not needs(use) or use in self.remade:
                continue
            result = use.result
            within = use.within if use.role is Role.READ and steady(use.within, since) else None
            if within and not self.overlap(region.sliced(within), target):
                continue
            if use.reads or result is None or use.role not in (Role.VIEW, Role.WRITE):
                return use
            if use.part is None and use.role is Role.WRITE:
                return use  # some elements are kept, and there is no telling which
            if not steady(use.part, since):
                if use.role is Role.WRITE:
                    return use
                region = region.somewhere(result.sizes)
            elif use.role is Role.VIEW:
                region = region.viewed(use.part, result.sizes)
                if not self.overlap(region, target):
                    continue
            elif isinstance(use.part, Slice) and contains(region.sliced(use.part), target):
                continue
            for following in reversed(result.uses):
                if not self.budget.spend():
                    return use
                pending.append((following, region))
        return None

    def _reaches(self, op: Op, writer: Use | None, user: Op, value: Value) -> bool:
        """Whether control can pass from `op` to `user` without defining `value` anew."""
        if op.start < user.start <= op.end:
            return True
        while op.block.region is not user.block.region:
            if not self.budget.spend():
                return True
            deeper = op if op.block.depth >= user.block.depth else user
            parent = deeper.parent
            assert parent is not None
            if op.parent is user.parent:  # two regions of one op
                if parent.runs is not Runs.ONCE:
                    return True
                return enclosing_loop(parent.block, value.position) is not None
            op, user, writer = (parent, user, None) if deeper is op else (op, parent, writer)
        if op.block is user.block and op.start <= user.start:
            return True
        outer = op.parent
        if outer and value.position < outer.start and op.block.region[0].loops:
            repeats = enclosing_loop(op.block.region[0], value.position)
            if repeats is not None:
                return True
        pending = [writer.successor] if writer and writer.successor else list(op.block.successors)
        seen = set()
        while pending:
            block: Block = pending.pop()
            if block is value.block or block in seen or block.start > value.last:
                continue
            if block is user.block or not self.budget.spend():
                return True
            seen.add(block)
            pending += block.successors
        return False

    def untouched(self, target: Region, since: int, result: Value | None) -> bool:
        """Whether nothing has accessed `target` from `since` on, except to compute `result` from it in place."""
        self.budget.earn()
        pool = target.storage.pool
        if pool.blind_until >= since:
            return False
        for position, region, use in reversed(pool.accesses):
            if position < since:
                break
            region = region.resolved()
            if position == since and use and result in use.aligned and region is target:
                continue
            if not self.budget.spend() or self.overlap(region, target):
                return False
        return True
