"""Reorders a block's ops: reads go before the writes that would force a copy, and producers wait until needed.

Every candidate order is a depth-first walk of the same dependence graph. They differ in where the walk
starts and which operand it computes first. The one with the lowest simulated peak wins.
"""

from collections.abc import Iterable, Iterator

from ..cost.footprint import Footprint, Simulation
from ..program.facts import Create, Motion
from ..program.graph import Op, Role

LOOKAHEAD = 48  # ops inspected to prove that a read does not depend on a write
WORTHWHILE = 0.99  # a new order must at least reach this fraction of the given order's peak


class Dependences:
    def __init__(self, footprint: Footprint) -> None:
        ops = footprint.ops
        number = footprint.number
        self.before: list[list[int]] = []  # what each op waits for
        self.first: list[list[int]] = []  # those of them that must be visited before the others
        self.after: list[list[int]] = [[] for _ in ops]
        self.depth: list[int] = []
        self.inserts = False
        readers: list[list[int]] = [[] for _ in footprint.sizes]  # since each buffer's last write, and that write
        guard = barrier = -1
        for n, op in enumerate(ops):
            values = [*op.operands, *op.captures, *(use.value for use in op.uses if use.number < 0)]
            data = [number[v.op] for v in values if v.op in number]
            self.depth.append(1 + max([self.depth[d] for d in data], default=0))
            first = [guard] if guard >= 0 else []
            if any(use.role is Role.INSERT for use in op.uses):
                # The destination and the offsets come first, so that the source can be computed into them.
                inserted = {use.value for use in op.uses if use.role is Role.INSERT}
                first += [number[v.op] for v in values if v.op in number and v not in inserted]
                self.inserts = True
            if op.motion is Motion.BARRIER or n == len(ops) - 1:
                data += [d for d in range(barrier + 1, n) if not self.after[d]]
                barrier = n
            if op.motion is not Motion.FREE:
                guard = n
            for buffer in footprint.rewrites[n]:
                data += readers[buffer]
                readers[buffer] = []
            for buffer in footprint.touches[n]:
                readers[buffer].append(n)
            self.first.append(list(dict.fromkeys(first)))
            self.before.append(sorted({*data, *first}))
            for d in self.before[n]:
                self.after[d].append(n)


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
        if not footprint.rewrites[n]:
            return
        op, seen = footprint.ops[n], 0
        pending = [use.value for use in op.uses if use.writes or use.role is Role.FLOW]
        for value in pending:
            views = [u.value for u in value.op.uses if u.role is Role.VIEW] if value.op else []
            for use in value.uses[-LOOKAHEAD:]:
                seen += 1
                reader = footprint.number_of(use.op)
                if reader is None or reader == n or use.writes:
                    continue
                if use.role is Role.VIEW and use.result:
                    views.append(use.result)
                if not self.state[reader]:
                    yield reader
            if seen > LOOKAHEAD:
                return
            pending += [view for view in views if view not in pending]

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
        return self.graph.inserts and cheap and not self.footprint.makes[n] and n < len(self.state) - 1

    def _place(self, first: int) -> None:
        state, waiting, simulation, footprint = self.state, self.waiting, self.simulation, self.footprint
        last, ready = len(state) - 1, [first]
        while ready:
            n = ready.pop()
            if n != first:
                if state[n] or waiting[n] or n == last:
                    continue
                shrinks = self.eager and footprint.touches[n] and simulation.growth(n) <= 0
                if not (shrinks or self._is_free(n)) or next(self._later_readers(n), None) is not None:
                    continue
            elif state[n] == 2:
                continue
            state[n] = 2
            self.order.append(n)
            simulation.run(n)
            for buffer in footprint.touches[n] if self.eager else ():
                if simulation.pending[buffer] == 1:  # its last user would now free it
                    ready += [user for user in footprint.users[buffer] if not state[user]]
            for following in reversed(self.graph.after[n]):
                waiting[following] -= 1
                if not waiting[following]:
                    ready.append(following)


def best_order(footprint: Footprint) -> list[Op] | None:
    """None where the given order stands."""
    ops = footprint.ops
    given = Simulation(footprint)
    for number in range(len(ops)):
        given.run(number)
    lowest = max(given.profile) * WORTHWHILE
    has_slack = lowest > footprint.floor()
    if not has_slack and not any(_wants_neighbours_moved(op) for op in ops):
        return None
    graph = Dependences(footprint)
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
