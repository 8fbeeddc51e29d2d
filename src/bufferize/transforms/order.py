"""Reorders a block's ops: reads go before the writes that would force a copy, and producers wait until needed.

    %new = tensor.insert %v into %t[%i]         %old = tensor.extract %t[%j]
    %old = tensor.extract %t[%j]                %new = tensor.insert %v into %t[%i]

Every candidate order is a depth-first walk of the same dependence graph. They differ in where the walk
starts and which operand it computes first. The one with the lowest simulated peak wins.
"""

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import chain

from ..analysis.memory import ProgramMemory
from ..cost.footprint import Footprint, Simulation, given_profile
from ..program.facts import Create, Motion, Runs
from ..program.functions import Function, Step
from ..program.graph import Block, Op, Role, Use, Value
from ..program.prepared import Recipes

LOOKAHEAD = 48  # ops inspected to prove that a read does not depend on a write
WORTHWHILE = 0.99  # a new order must at least reach this fraction of the given order's peak
_FREE = Motion.FREE  # looking up an enum's members is slow


def reorder(
    function: Function, recipes: Recipes, read_only: Container[Value], reuse: bool
) -> dict[Block, Sequence[Op]]:
    """Gives the order that each reordered block had."""
    given: dict[Block, Sequence[Op]] = {}
    # Where tensors are updated in the program's own memory, its reads of that memory must stay where they are.
    barrier = Motion.GUARD if ProgramMemory(function).is_lent else Motion.BARRIER
    for step, block in function.steps:
        if step is Step.BLOCK and _is_open(block):
            order = _best_order(Footprint(block, recipes, read_only, reuse), barrier)
            if order:
                given[block], block.ops = block.ops, order
    if given:
        function.number()
    return given


def _is_open(block: Block) -> bool:
    """Whether its ops may move, and that could matter. It cannot where they only read elements."""
    if len(block.ops) <= 2 or block.op is None or block.op.runs is Runs.SEALED or block.op.opaque:
        return False
    return any(
        any(value.type.is_tensor for value in op.results) or any(use.role is not Role.READ for use in op.uses)
        for op in block.ops
        if op.busy
    )


class Dependences:
    """No op crosses one whose motion is at least `barrier`, and none goes ahead of one that is not free."""

    def __init__(self, footprint: Footprint, barrier: Motion) -> None:
        self.footprint, self.barrier = footprint, barrier
        self.before: list[list[int]] = []  # what each op waits for
        self.first: dict[int, list[int]] = {}  # those of them that must be visited before the others
        self.after: list[list[int]] = [[] for _ in footprint.ops]
        self.depth: list[int] = []
        self.has_inserts = False
        self._readers: list[list[int]] = [[] for _ in footprint.sizes]  # since each buffer's last write, and that write
        self._last_guard = self._last_barrier = -1
        for number, op in enumerate(footprint.ops):
            self._add(number, op)

    def _add(self, number: int, op: Op) -> None:
        values, inserted = [*op.operands, *op.captures], set()
        for use in op.uses:
            if use.number < 0:
                values.append(use.value)
            if use.role is Role.INSERT:
                inserted.add(use.value)
        before = self._producers(values)
        self.depth.append(1 + max(map(self.depth.__getitem__, before)) if before else 1)
        first = [self._last_guard] if self._last_guard >= 0 else []
        if inserted:
            # The destination and the offsets come first, so that the source can be computed into them.
            first += self._producers([value for value in values if value not in inserted])
            self.has_inserts = True
        if first:
            before += self.first.setdefault(number, first)
        if op.motion is not _FREE:
            self._last_guard = number
        if op.motion >= self.barrier or number == len(self.after) - 1:
            before += self._wait_as_barrier(number)
        self._wait_for_readers(number, before)
        self.before.append(before := sorted(set(before)))
        for earlier in before:
            self.after[earlier].append(number)

    def _producers(self, values: list[Value]) -> list[int]:
        number = self.footprint.number
        return [number[value.op] for value in values if value.op in number]

    def _wait_as_barrier(self, number: int) -> list[int]:
        since, self._last_barrier = self._last_barrier + 1, number
        return [earlier for earlier in range(since, number) if not self.after[earlier]]

    def _wait_for_readers(self, number: int, before: list[int]) -> None:
        readers = self._readers
        for buffer in self.footprint.rewrites[number]:
            before += readers[buffer]
            readers[buffer] = []
        for buffer in self.footprint.touches[number]:
            readers[buffer].append(number)


class Walk:
    def __init__(self, footprint: Footprint, graph: Dependences, eager: bool, deepest_first: bool) -> None:
        self.footprint, self.graph, self.eager, self.deepest_first = footprint, graph, eager, deepest_first
        self.simulation = Simulation(footprint)
        self.waiting = list(map(len, graph.before))
        self.state = bytearray(len(footprint.ops))  # 0: not seen, 1: on the stack, 2: placed
        self.order: list[int] = []

    def run(self, roots: Iterable[int]) -> "Walk":
        state = self.state
        free = [n for n, count in enumerate(self.waiting) if not count and self._is_free(n)]
        for root in [*free, *roots]:
            if state[root]:
                continue
            stack: list[tuple[int, Iterator[int]]] = [(-1, iter([root]))]
            while stack:
                for n in stack[-1][1]:
                    if state[n]:
                        continue
                    if self.waiting[n] or self.footprint.rewrites[n]:
                        state[n] = 1
                        stack.append((n, self._prerequisites(n)))
                        break
                    self._place(n)
                else:
                    if (n := stack.pop()[0]) >= 0:
                        self._place(n)
        return self

    def _prerequisites(self, n: int) -> Iterator[int]:
        graph = self.graph
        before = graph.before[n] if self.waiting[n] else []
        if self.deepest_first and len(before) > 1:
            before = sorted(before, key=graph.depth.__getitem__, reverse=True)
        if before and n in graph.first:
            before = graph.first[n] + before
        if self.footprint.rewrites[n]:
            return chain(before, filter(self._is_independent, self._later_readers(n)))
        return iter(before)

    def _later_readers(self, n: int) -> Iterator[int]:
        """Ops that are not placed yet and that read what op `n` writes over, directly or through a view."""
        footprint = self.footprint
        for use in _uses_of_same_buffer(footprint.ops[n]):
            reader = footprint.number_of(use.op)
            if reader is not None and reader != n and not self.state[reader]:
                yield reader

    def _is_independent(self, reader: int) -> bool:
        state, before = self.state, self.graph.before
        pending, seen = [reader], {reader}
        while pending:
            n = pending.pop()
            if state[n] == 1 or len(seen) + len(before[n]) > LOOKAHEAD or n == len(state) - 1:
                return False
            fresh = [d for d in before[n] if state[d] != 2 and d not in seen]
            seen.update(fresh)
            pending += fresh
        return True

    def _is_free(self, n: int) -> bool:
        """Scalars and views cost nothing, and are wanted early where something may be computed into a slice."""
        op = self.footprint.ops[n]
        if not self.graph.has_inserts or self.footprint.makes[n] or op.motion is not _FREE or op.regions:
            return False
        return n < len(self.state) - 1 and all(use.role is Role.VIEW for use in op.uses)

    def _place(self, first: int) -> None:
        """Place the op, and then those that it makes ready and that are best run at once."""
        ready: list[int] = []
        self._run(first, ready)
        while ready:
            if not self.state[n := ready.pop()] and self._should_follow(n):
                self._run(n, ready)

    def _should_follow(self, n: int) -> bool:
        if self.waiting[n] or n == len(self.state) - 1:
            return False
        shrinks = self.eager and self.footprint.touches[n] and self.simulation.growth(n) <= 0
        if not (shrinks or self._is_free(n)):
            return False
        return not self.footprint.rewrites[n] or next(self._later_readers(n), None) is None

    def _run(self, n: int, ready: list[int]) -> None:
        """Adds the ops that may now be worth running to `ready`."""
        state, waiting, footprint = self.state, self.waiting, self.footprint
        state[n] = 2
        self.order.append(n)
        self.simulation.run(n)
        for buffer in footprint.touches[n] if self.eager else ():
            if self.simulation.pending[buffer] == 1:  # its last user would now free it
                ready += footprint.users[buffer]
        for following in reversed(self.graph.after[n]):
            waiting[following] -= 1
            if not waiting[following]:
                ready.append(following)


def _uses_of_same_buffer(op: Op) -> Iterator[Use]:
    """Some of the uses that read what the op writes over, or a view that shares its buffer."""
    pending, seen = [use.value for use in op.uses if use.writes or use.role is Role.FLOW], 0
    for value in pending:
        uses = [use for use in value.uses[-LOOKAHEAD:] if not use.writes and use.op is not op]
        yield from uses
        if (seen := seen + min(len(value.uses), LOOKAHEAD)) > LOOKAHEAD:
            return
        pending += [view for view in _neighbouring_views(value, uses) if view not in pending]


def _neighbouring_views(value: Value, uses: list[Use]) -> list[Value]:
    sources = [use.value for use in value.op.uses if use.role is Role.VIEW] if value.op else []
    return sources + [use.result for use in uses if use.role is Role.VIEW and use.result]


def _best_order(footprint: Footprint, barrier: Motion) -> list[Op] | None:
    """None where the given order stands."""
    ops, given = footprint.ops, given_profile(footprint)
    peak = max(given)
    floor = footprint.floor_at(given.index(peak))
    floor = max(floor, footprint.floor()) if peak * WORTHWHILE > floor else floor
    has_slack = peak * WORTHWHILE > floor
    if not (has_slack or any(map(_wants_neighbours_moved, ops))):
        return None
    graph = Dependences(footprint, barrier)
    best = Walk(footprint, graph, eager=False, deepest_first=False).run(range(len(ops)))
    lowest = max(best.simulation.profile) * WORTHWHILE
    for deepest_first in (False, True):
        if has_slack and lowest > floor:
            walk = Walk(footprint, graph, eager=True, deepest_first=deepest_first).run([len(ops) - 1])
            if (peak := max(walk.simulation.profile)) < lowest:
                best, lowest = walk, peak
    return None if best.order == list(range(len(ops))) else [ops[n] for n in best.order]


def _wants_neighbours_moved(op: Op) -> bool:
    """Whether it inserts into an existing tensor, or writes one that something else may read."""
    for use in op.uses:
        if use.role is Role.INSERT and len(op.operands) > 1 and not op.fact(Create):
            return True
        if (use.writes or (use.role is Role.FLOW and not op.yields)) and _may_be_read_later(use.value, op):
            return True
    return False


def _may_be_read_later(value: Value, op: Op) -> bool:
    for other in value.op.uses if value.op else ():
        if other.role is Role.VIEW:
            return True
    for other in value.uses[-4:]:  # noqa: SIM110 (a generator would take twice as long)
        if not other.writes and other.op.start > op.end:
            return True
    return False
