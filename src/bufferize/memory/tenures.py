"""Reads from a plan's steps when each root may own memory, and how much.

    %r = scf.for iter_args(%old = %a) {     %a holds its memory up to the loop
      %new = memref.alloc                   %old and %new each hold a buffer here
      (last use of %old)
      scf.yield %new                        %r holds one after the loop
    }

Exactly one root owns each allocation, so the sum over the roots is never too low. It is too high where several roots
may each own one buffer. Such a family is counted by its allocations instead, if that gives less.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from ..cost.peak import Holding, Interval, Size, peak_of
from ..program.graph import Op
from ..program.positions import horizon
from .actions import Claim, Clone, MemoryPlan, Offer, Point, Release
from .amounts import greatest, weight
from .members import extreme_over_followers
from .roots import ALONE, Root


class Tenures:
    """`allocated` has the size of each root that starts out with memory that we free, and its first position."""

    def __init__(self, plan: MemoryPlan, allocated: Mapping[Root, tuple[Size, int]]) -> None:
        self.plan, self._allocated = plan, allocated
        self.sizes = {root: size for root, (size, _) in allocated.items()}  # the most that each may own
        self._starts = {root: start for root, (_, start) in allocated.items()}
        self._releases: dict[Root, list[Point]] = {}
        self._replaced: dict[Root, Op] = {}  # at this return it either owns its memory or is copied
        self._spread_sizes()
        for point, step in plan.steps:
            if isinstance(step, Release):
                self._releases.setdefault(step.root, []).append(point)
            elif isinstance(step, Claim) and step.flag is not False:
                self._begin(step.root, point.op.end if point.after else point.op.block.start)
            elif isinstance(step, Offer):
                is_same_trip = point.op.block.loops == step.heir.block.loops
                self._begin(step.heir, _position(point) + 1 if is_same_trip else step.heir.position)
            elif isinstance(step, Clone) and step.flag is not False and (root := self.returned(step.op, step.number)):
                self._replaced[root] = step.op

    def returned(self, op: Op, number: int) -> Root | None:
        return self.plan.root_of(op.operands[number])

    def _begin(self, root: Root, position: int) -> None:
        self._starts[root] = min(position, self._starts.get(root, position))

    def _spread_sizes(self) -> None:
        """Largest first, so that most of them stop at once."""
        for origin in sorted((root for root in self.sizes if root.followers), key=lambda r: -weight(self.sizes[r])):
            size, seen = self._allocated[origin][0], {origin}
            for root in (pending := [origin]):
                for follower in root.followers:
                    before = self.sizes.get(follower)
                    if follower not in seen and (after := greatest([before or 0, size])) != before:
                        self.sizes[follower] = after
                        seen.add(follower)
                        pending.append(follower)

    def end(self, root: Root) -> int:
        """Where it is freed or handed on for the last time."""
        born = self._starts[root] if root.value is None else root.position
        last, replaced = self._starts[root] - 1, self._replaced.get(root)
        for point in self._releases.get(root, ()):
            last = max(last, _position(point), _trips_end(point.op, born))
        for op in root.users:
            if op.start - (op is replaced) > last:
                last = op.start - (op is replaced)
            if op.block.loops:
                last = max(last, _trips_end(op, born))
        return last

    def spans(self, root: Root) -> Iterator[tuple[int, int]]:
        """A root that one arm of a branch frees is not held in the rest of that arm."""
        start, end = self._starts[root], self.end(root)
        for point in self._releases.get(root, ()):
            if point.edge is None and point.op.block.end < end and start <= _position(point) + 1:
                yield start, _position(point)
                start = point.op.block.end + 1
        yield start, end

    def holdings(self) -> Iterator[Holding]:
        families: dict[object, list[Root]] = {}
        for root in self._starts:
            if root.value and root in self.sizes:
                families.setdefault(root if root.family == ALONE else root.family, []).append(root)
        for roots in families.values():
            by_roots = [self._holding(r, self.sizes[r], *span) for r in roots for span in self.spans(r)]
            by_allocations = self._by_allocations(roots) if len(roots) > 1 else None
            yield from min(by_roots, by_allocations, key=_height) if by_allocations else by_roots

    def _by_allocations(self, roots: list[Root]) -> list[Holding] | None:
        """None if an allocation may still be held when its loop makes the next one."""
        last = extreme_over_followers(roots, self.end, greatest=True)
        first = extreme_over_followers(roots, lambda root: root.position, greatest=False)
        origins = {root: self._allocated[root] for root in roots if root in self._allocated}
        if any(first[root] < root.position for root in origins):
            return None
        return [self._holding(root, size, start, last[root]) for root, (size, start) in origins.items()]

    def _holding(self, root: Root, size: Size, start: int, end: int) -> Holding:
        assert root.value is not None
        return Holding(root.value.op or root.block.op or self.plan.function.op, root.value.type.text, size, start, end)


def _position(point: Point) -> int:
    """The last position before the point."""
    return point.op.end if point.after or point.edge is not None else point.op.start - 1


def _trips_end(op: Op, born: int) -> int:
    """What comes from outside a loop is held through all of it."""
    return horizon(op, born) if op.block.loops and op.block.loops[-1].start > born else 0


def _height(holdings: list[Holding]) -> int:
    return peak_of(Interval(weight(h.size), h.start, h.end) for h in holdings if h.start <= h.end).bytes
