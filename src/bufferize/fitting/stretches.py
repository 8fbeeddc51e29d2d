"""Finds the stretches of a block that should become loops, so that its load is within a budget.

An op is *hot* if the load during it is over the budget. From a root at or after the last hot op, a walk goes back
through the producers, and takes in each that can work piece by piece and that nothing outside the stretch needs.
"""

from __future__ import annotations

import heapq
import math
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from ..program.facts import Create, Motion
from ..program.graph import Op, Role, Use, Value
from ..sizes.polynomials import Index, common_factor
from .cuts import Cut, Piecework, is_blank, is_view, piecework
from .load import Load

MAX_ROOTS = 24  # tried for one run of hot ops
MAX_OPS = 240  # in one stretch
MAX_COOL_OPS = 40  # taken in ahead of the hot ones, in the hope of smaller inputs
LEAST_ROOM = 32  # pieces that take less than this fraction of what is round them save nothing worth having
FEW_PIECES = 16  # with no more than these, the search looks no further


class Stretch(NamedTuple):
    works: list[Piecework]  # in program order, the root's last
    gone: set[Op]  # those that compute; nothing needs them afterwards
    units: Index  # each axis that is cut is a multiple of this
    step: int  # how many of those make one piece
    pieces: int  # at most
    peak: int
    recycled: Value | None  # an input that dies here, and so can take the result
    is_enough: bool  # nothing round it stays hot

    @property
    def root(self) -> Cut:
        return Cut(self.works[-1].op.results[0], self.works[-1].results[0])


class _Prefix(NamedTuple):
    """The walk so far."""

    works: int
    outside: int  # the bytes that are live all through the loop
    units: Index
    recycled: Value | None


class Search:
    def __init__(self, load: Load, budget: int) -> None:
        self.load, self.budget = load, budget
        self._earlier: dict[object, tuple[int, int, object]] = {}  # what worked for a run of the same ops

    def stretches(self) -> Iterator[Stretch | None]:
        """From the last to the first. None stands for hot ops that no stretch helps."""
        during, end = self.load.during, len(self.load.ops) - 1
        last = end - 1
        while last >= 0:
            if during[last] <= self.budget:
                last -= 1
                continue
            first = last
            while first > max(last - MAX_OPS, 0) and during[first - 1] > self.budget:
                first -= 1
            yield (stretch := self._best(first, last, end))
            if stretch:
                end = min(map(self.load.number.__getitem__, stretch.gone))
            last = end - 1 if stretch else max(first, last - MAX_ROOTS) - 1

    def _best(self, first: int, last: int, end: int) -> Stretch | None:
        ops = self.load.ops
        key = (tuple((op.name, *(v.type for v in op.results)) for op in ops[first : last + 1]), self.load.during[last])
        if key in self._earlier:  # a model repeats its layers
            distance, axis, rank = self._earlier[key]
            again = self._from(last + distance, axis, first) if last + distance < end else None
            if again and self._rank(again) == rank:
                return again
        if best := self._search(first, last, end):
            self._earlier[key] = self.load.number[best.works[-1].op] - last, best.root.axis or 0, self._rank(best)
        return best

    def _search(self, first: int, last: int, end: int) -> Stretch | None:
        best = None
        for root in self._roots(first, last, end):
            found = [self._from(root, axis, first) for axis in range(len(self.load.ops[root].results[0].sizes))]
            best = min(filter(None, [best, *found]), key=self._rank, default=None)
            if best and best.is_enough and best.pieces <= FEW_PIECES:
                break
        return best

    def _roots(self, first: int, last: int, end: int) -> Iterator[int]:
        """The last hot op may be one that cannot be cut, so some before it are tried too."""
        ops = self.load.ops
        for numbers in (range(last, end), range(last - 1, first - 1, -1)):
            yield from islice((n for n in numbers if self._can_be_root(ops[n])), MAX_ROOTS)

    def _can_be_root(self, op: Op) -> bool:
        return len(op.results) == 1 and _computes(op) and op not in self.load.scale.source.recipes.dropped

    def _rank(self, stretch: Stretch) -> tuple[int, ...]:
        hot = sum(self.load.during[self.load.number[op]] > self.budget for op in stretch.gone)
        if stretch.peak > self.budget:
            return 2, stretch.peak, -hot
        return (0, stretch.pieces) if stretch.is_enough else (1, -hot, stretch.pieces)

    def _from(self, root: int, axis: int, first: int) -> Stretch | None:
        op = self.load.ops[root]
        if not self._can_be_root(op) or axis >= len(op.results[0].sizes):
            return None
        walk = _Walk(self.load, Cut(op.results[0], axis), self.budget)
        prefixes = walk.run(first)
        if not prefixes:
            return None
        shortest = walk.stretch(prefixes[0], first)
        leanest = min(prefixes, key=lambda prefix: prefix.outside)
        if leanest is prefixes[0] or (shortest and shortest.is_enough and shortest.pieces <= FEW_PIECES):
            return shortest
        return min(filter(None, (shortest, walk.stretch(leanest, first))), key=self._rank, default=None)


def _computes(op: Op) -> bool:
    only_measures = bool(op.uses) and all(use.role is Role.INSPECT for use in op.uses) and not op.fact(Create)
    return op.has_tensors and not (is_view(op) or is_blank(op) or only_measures)


class _Walk:
    def __init__(self, load: Load, root: Cut, budget: int) -> None:
        assert root.value.op is not None
        self.load, self.root, self.budget, self.end = load, root, budget, load.number[root.value.op]
        self.exact = partial(load.scale.formulas.exact, at=root.value.op.start)
        self.works: list[Piecework] = []
        self.gone: dict[Op, int] = {}  # those that compute, each with its place in `works`
        self.count: Index = 0
        self._wanted: dict[Op, list[Cut]] = {}
        self._seen: set[Cut] = set()
        self._repeated: dict[Op, bool] = {}  # whether that was possible for every cut
        self._pending: list[int] = []
        self._inputs: dict[int, dict[Cut, None]] = {}  # by buffer: what is needed and not made, and would have died
        self._input_bytes = 0
        self._want(root)

    def run(self, first: int) -> list[_Prefix]:
        """Those places to stop that leave out no hot op from `first` on."""
        prefixes: list[_Prefix] = []
        load, cool, reached, is_hot = self.load, 0, self.end, False
        while self._pending and len(self.works) < MAX_OPS and cool < MAX_COOL_OPS:
            number = -heapq.heappop(self._pending)
            op = load.ops[number]
            if any(other.motion is Motion.BARRIER for other in load.ops[number:reached]):
                break
            reached = number
            if self._take(op):
                if number >= first and load.during[number] > self.budget and len(self.works) < MAX_OPS // 2:
                    prefixes, is_hot = [], True
                cool += number < first
            if is_hot:
                prefixes.append(self._prefix())
        return prefixes

    def _want(self, cut: Cut) -> None:
        op = cut.value.op
        if cut in self._seen:
            return
        self._seen.add(cut)
        if op is not None and op in self.load.number and _computes(op):
            if op not in self._wanted:
                heapq.heappush(self._pending, -self.load.number[op])
            self._wanted.setdefault(op, []).append(cut)
        elif op is not None and op in self.load.number and self._repeat(op, cut):
            return
        buffer, size = self.load.held(cut.value)
        if buffer is not None and size and cut != self.root and not self._is_live_anyway(buffer):
            self._input_bytes += size * (not self._inputs.get(buffer))
            self._inputs.setdefault(buffer, {})[cut] = None

    def _is_live_anyway(self, buffer: int) -> bool:
        return self.load.last_user(buffer) > self.end and buffer != self.load.held(self.root.value)[0]

    def _supply(self, cut: Cut) -> None:
        buffer, size = self.load.held(cut.value)
        if buffer is not None and cut in self._inputs.get(buffer, ()):
            del self._inputs[buffer][cut]
            self._input_bytes -= size * (not self._inputs[buffer])

    def _repeat(self, op: Op, cut: Cut) -> bool:
        """Views and blank tensors cost nothing, so the loop makes its own, whoever else needs them."""
        work = piecework(op, cut, self.exact) if len(self.works) < 2 * MAX_OPS else None
        is_possible = work is not None and self._divides(work)
        self._repeated[op] = is_possible and self._repeated.get(op, True)
        if work and is_possible:
            self._add(work)
        return is_possible

    def _take(self, op: Op) -> bool:
        cuts = self._wanted[op]
        work = piecework(op, cuts[0], self.exact)
        if not work or any(work.results[value.number] != axis for value, axis in cuts):
            return False
        if not ((op is self.root.value.op or self._is_only_needed_here(op)) and self._divides(work)):
            return False
        for cut in cuts:
            self._supply(cut)
        self.gone[op] = len(self.works)
        self._add(work)
        return True

    def _add(self, work: Piecework) -> None:
        self.works.append(work)
        for need in work.needs + [Cut(use.value, None) for use, axis in work.lookups if axis is None]:
            self._want(need)

    def _is_only_needed_here(self, op: Op) -> bool:
        dropped = self.load.scale.source.recipes.dropped
        for use in (use for value in op.results for use in value.uses if use.needs_buffer):
            number = self.load.footprint.number_of(use.op)
            user = use.op if number is None else self.load.ops[number]
            if not (
                user in self.gone or user in dropped or (self._repeated.get(user) and self._is_only_needed_here(user))
            ):
                return False
        return True

    def _divides(self, work: Piecework) -> bool:
        """Whether there is still more than one piece once the op's axes are cut too. If so, counts them in."""
        cuts = work.needs + [Cut(work.op.results[number], axis) for number, axis in work.results.items()]
        count = self.count
        for value, axis in cuts:
            count = count if axis is None else common_factor(count, self.exact(value.sizes[axis]))
        if count != 1:
            self.count = count
        return count != 1

    def _prefix(self) -> _Prefix:
        recycled = next((cuts for cuts in self._inputs.values() if self._can_recycle(cuts)), None)
        value = next(iter(recycled)).value if recycled else None
        outside = self.load.after[self.end] + self._input_bytes - (self.load.scale.bytes(value) if value else 0)
        return _Prefix(len(self.works), outside, self.count, value)

    def _can_recycle(self, cuts: dict[Cut, None]) -> bool:
        """Each trip reads only the piece that it then replaces."""
        if len(cuts) != 1:
            return False
        (value, axis), root = next(iter(cuts)), self.root.value
        is_alike = value.type is root.type and axis == self.root.axis and not (value.op and is_view(value.op))
        return is_alike and list(map(self.exact, value.sizes)) == list(map(self.exact, root.sizes))

    def stretch(self, prefix: _Prefix, first: int) -> Stretch | None:
        load, works = self.load, sorted(self.works[: prefix.works], key=lambda work: self.load.number[work.op])
        gone = {op for op, length in self.gone.items() if length < prefix.works}
        count, inside = load.scale.most(prefix.units), _peak_inside(works, load)
        room = max(self.budget - prefix.outside, prefix.outside // LEAST_ROOM)
        step = _step(count, inside, room, is_static=isinstance(prefix.units, int))
        peak = prefix.outside + inside * step // max(count, 1)
        if step >= count or peak >= max(load.during[load.number[op]] for op in gone):
            return None
        start = min(first, *(load.number[op] for op in gone))
        stays_hot = (
            load.during[n] > self.budget and load.ops[n] not in gone and _computes(load.ops[n])
            for n in range(start, self.end + 2)
        )
        is_enough = peak <= self.budget and not any(stays_hot)
        return Stretch(works, gone, prefix.units, step, math.ceil(count / step), peak, prefix.recycled, is_enough)


def _step(count: int, inside: int, room: int, is_static: bool) -> int:
    """The largest piece that fits, or a somewhat smaller one that leaves no remainder."""
    step = max(1, min(count * room // max(inside, 1), (count + 1) // 2))
    even = (size for size in range(step, max(step // 2, step - 4096, 1) - 1, -1) if count % size == 0)
    return next(even, step) if is_static else step


def _buffers_inside(works: list[Piecework]) -> tuple[dict[Value, Value], dict[Value, int]]:
    """The result in whose buffer each tensor of the stretch lies, and the last piecework that uses each such buffer."""
    owner: dict[Value, Value] = {}
    last: dict[Value, int] = {}
    for number, work in enumerate(works):
        last.update((owner[value], number) for value, _ in work.needs if value in owner)
        if _computes(work.op):
            owner.update((result, result) for result in work.op.results)
        elif is_view(work.op) and work.op.operands[0] in owner:
            owner[work.op.results[0]] = owner[work.op.operands[0]]
    return owner, last


def _peak_inside(works: list[Piecework], load: Load) -> int:
    """The most that the stretch's own temporaries would take, if it were not cut. The root's result is not one."""
    owner, last = _buffers_inside(works)
    live = peak = 0
    for number, work in enumerate(works):
        dying = {owner[value] for value, _ in work.needs if value in owner and last[owner[value]] == number}
        made = work.op.results if _computes(work.op) and work is not works[-1] else []
        live += sum(map(load.scale.bytes, made))
        is_in_place = made and any(_may_take_over(use, made[0], owner, dying) for use in work.op.uses)
        peak = max(peak, live - (load.scale.bytes(made[0]) if is_in_place else 0))
        live -= sum(map(load.scale.bytes, [*dying, *(value for value in made if value not in last)]))
    return peak


def _may_take_over(use: Use, result: Value, owner: dict[Value, Value], dying: set[Value]) -> bool:
    is_suited = use.role is Role.WRITE or (result in use.aligned and use.value.type is result.type)
    return is_suited and owner.get(use.value) in dying
