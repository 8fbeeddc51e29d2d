"""Reorders a block's ops: reads go before the writes that would force a copy, and producers wait until needed.

    %new = tensor.insert %v into %t[%i]         %old = tensor.extract %t[%j]
    %old = tensor.extract %t[%j]                %new = tensor.insert %v into %t[%i]

Every candidate order is a depth-first walk of the same dependence graph. They differ in where the walk
starts and which operand it computes first. The one with the lowest simulated peak wins.
"""

from collections.abc import Container, Iterable, Iterator, Sequence

from ..analysis.memory import ProgramMemory
from ..cost.footprint import Footprint, Simulation
from ..program.facts import Create, Motion, Runs
from ..program.functions import Function, Step
from ..program.graph import Block, Op, Role, Use, Value
from ..program.prepared import Recipes

LOOKAHEAD = 48  # ops inspected to prove that a read does not depend on a write
WORTHWHILE = 0.99  # a new order must at least reach this fraction of the given order's peak


def reorder(
    function: Function, recipes: Recipes, read_only: Container[Value], reuse: bool
) -> dict[Block, Sequence[Op]]:
    """Gives the order that each reordered block had."""
    given: dict[Block, Sequence[Op]] = {}
    # Where tensors are updated in the program's own memory, its reads of that memory must stay where they are.
    barrier = Motion.GUARD if ProgramMemory(function).is_lent else Motion.BARRIER
    for step, block in function.steps:
        is_open = step is Step.BLOCK and len(block.ops) > 2 and block.op.runs is not Runs.SEALED and not block.op.opaque
        if is_open and (order := _best_order(Footprint(block, recipes, read_only, reuse), barrier)):
            given[block], block.ops = block.ops, order
    if given:
        function.number()
    return given


class Dependences:
    """No op crosses one whose motion is at least `barrier`, and none goes ahead of one that is not free."""

    def __init__(self, footprint: Footprint, barrier: Motion) -> None:
        self.footprint, self.barrier = footprint, barrier
        self.before: list[list[int]] = []  # what each op waits for
        self.first: list[list[int]] = []  # those of them that must be visited before the others
        self.after: list[list[int]] = [[] for _ in footprint.ops]
        self.depth: list[int] = []
        self.has_inserts = False
        self._readers: list[list[int]] = [[] for _ in footprint.sizes]  # since each buffer's last write, and that write
        self._last_guard = self._last_barrier = -1
        for number, op in enumerate(footprint.ops):
            self._add(number, op)

    def _add(self, number: int, op: Op) -> None:
        values = [*op.operands, *op.captures, *(use.value for use in op.uses if use.number < 0)]
        producers = self._producers(values)
        self.depth.append(1 + max([self.depth[producer] for producer in producers], default=0))
        first = self._wait_for_guard(number, op)
        if inserted := {use.value for use in op.uses if use.role is Role.INSERT}:
            # The destination and the offsets come first, so that the source can be computed into them.
            first += self._producers(value for value in values if value not in inserted)
            self.has_inserts = True
        self.first.append(list(dict.fromkeys(first)))
        self.before.append(
            sorted({*producers, *first, *self._wait_as_barrier(number, op), *self._wait_for_readers(number)})
        )
        for earlier in self.before[number]:
            self.after[earlier].append(number)

    def _producers(self, values: Iterable[Value]) -> list[int]:
        number = self.footprint.number
        return [number[value.op] for value in values if value.op in number]

    def _wait_for_guard(self, number: int, op: Op) -> list[int]:
        guard = self._last_guard
        if op.motion is not Motion.FREE:
            self._last_guard = number
        return [guard] if guard >= 0 else []

    def _wait_as_barrier(self, number: int, op: Op) -> list[int]:
        if op.motion < self.barrier and number < len(self.after) - 1:
            return []
        since, self._last_barrier = self._last_barrier + 1, number
        return [earlier for earlier in range(since, number) if not self.after[earlier]]

    def _wait_for_readers(self, number: int) -> list[int]:
        readers, found = self._readers, []
        for buffer in self.footprint.rewrites[number]:
            found += readers[buffer]
            readers[buffer] = []
        for buffer in self.footprint.touches[number]:
            readers[buffer].append(number)
        return found


class Walk:
    def __init__(self, footprint: Footprint, graph: Dependences, eager: bool, deepest_first: bool) -> None:
        self.footprint, self.graph, self.eager, self.deepest_first = footprint, graph, eager, deepest_first
        self.simulation = Simulation(footprint)
        self.waiting = [len(before) for before in graph.before]
        self.state = bytearray(len(footprint.ops))  # 0: not seen, 1: on the stack, 2: placed
        self.order: list[int] = []

    def run(self, roots: Iterable[int]) -> "Walk":
        state = self.state
        free = [n for n, count in enumerate(self.waiting) if not count and self._is_free(n)]
        for root in [*free, *roots]:
            if state[root]:
                continue
            state[root] = 1
            stack: list[tuple[int, Iterator[int]]] = [(root, self._prerequisites(root))]
            while stack:
                for n in stack[-1][1]:
                    if not state[n]:
                        state[n] = 1
                        stack.append((n, self._prerequisites(n)))
                        break
                else:
                    self._place(stack.pop()[0])
        return self

    def _prerequisites(self, n: int) -> Iterator[int]:
        graph = self.graph
        if self.waiting[n]:
            yield from graph.first[n]
            before = graph.before[n]
            yield from (
                sorted(before, key=lambda d: -graph.depth[d]) if self.deepest_first and len(before) > 1 else before
            )
        for reader in self._later_readers(n):
            if self._is_independent(reader):
                yield reader

    def _later_readers(self, n: int) -> Iterator[int]:
        """Ops that are not placed yet and that read what op `n` writes over, directly or through a view."""
        footprint = self.footprint
        for use in _uses_of_same_buffer(footprint.ops[n]) if footprint.rewrites[n] else ():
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
        cheap = op.motion is Motion.FREE and not op.regions and all(use.role is Role.VIEW for use in op.uses)
        return self.graph.has_inserts and cheap and not self.footprint.makes[n] and n < len(self.state) - 1

    def _place(self, first: int) -> None:
        """Place the op, and then those that it makes ready and that are best run at once."""
        ready = self._run(first) if self.state[first] != 2 else []
        while ready:
            if self._should_follow(n := ready.pop()):
                ready += self._run(n)

    def _should_follow(self, n: int) -> bool:
        if self.state[n] or self.waiting[n] or n == len(self.state) - 1:
            return False
        shrinks = self.eager and self.footprint.touches[n] and self.simulation.growth(n) <= 0
        return bool(shrinks or self._is_free(n)) and next(self._later_readers(n), None) is None

    def _run(self, n: int) -> list[int]:
        """Gives the ops that may now be worth running."""
        state, waiting, footprint, ready = self.state, self.waiting, self.footprint, []
        state[n] = 2
        self.order.append(n)
        self.simulation.run(n)
        for buffer in footprint.touches[n] if self.eager else ():
            if self.simulation.pending[buffer] == 1:  # its last user would now free it
                ready += [user for user in footprint.users[buffer] if not state[user]]
        for following in reversed(self.graph.after[n]):
            waiting[following] -= 1
            if not waiting[following]:
                ready.append(following)
        return ready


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
    ops = footprint.ops
    given = Simulation(footprint)
    for number in range(len(ops)):
        given.run(number)
    lowest = max(given.profile) * WORTHWHILE
    has_slack = lowest > footprint.floor_at(given.profile.index(max(given.profile))) and lowest > footprint.floor()
    if not has_slack and not any(_wants_neighbours_moved(op) for op in ops):
        return None
    graph = Dependences(footprint, barrier)
    best = Walk(footprint, graph, eager=False, deepest_first=False).run(range(len(ops)))
    lowest = max(best.simulation.profile) * WORTHWHILE
    for deepest_first in (False, True) if has_slack else ():
        walk = Walk(footprint, graph, eager=True, deepest_first=deepest_first).run([len(ops) - 1])
        if (peak := max(walk.simulation.profile)) < lowest:
            best, lowest = walk, peak
    return None if best.order == list(range(len(ops))) else [ops[n] for n in best.order]


def _wants_neighbours_moved(op: Op) -> bool:
    """Whether it inserts into an existing tensor, or writes one that something else may read."""
    for use in op.uses:
        if use.role is Role.INSERT and len(op.operands) > 1 and not op.fact(Create):
            return True
        if use.writes or (use.role is Role.FLOW and not op.yields):
            value = use.value
            is_view = value.op is not None and any(other.role is Role.VIEW for other in value.op.uses)
            if is_view or any(not other.writes and other.op.start > op.end for other in value.uses[-4:]):
                return True
    return False
