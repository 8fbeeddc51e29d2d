"""Which values become which along the edges of control flow, read from the facts alone."""

from collections.abc import Iterator, Sequence

from ..program.facts import Branch, Flow, Results
from ..program.functions import Function, Step
from ..program.graph import Block, Op, Value

Edge = tuple[Op, int | None]  # an op, and which of its successors if it is a branch
Passage = tuple[Edge, int, Value]  # along the edge, the operand of this number becomes the value


class Flows:
    def __init__(self, function: Function) -> None:
        self.ops: list[Op] = []  # that can run, in order, without those of nested functions
        self.passages: dict[Op, list[Passage]] = {}  # by the op that they leave
        self.targets: set[Value] = set()
        self.unreachable: set[Block] = set()
        self._of_branches: dict[Edge, list[Passage]] = {}
        ops, unreachable = self.ops, self.unreachable
        for step, item in function.steps:
            if step <= Step.ENTER:
                if item.function is None and item.block not in unreachable:
                    ops.append(item)
                    if (item.regions or item.successors) and not item.opaque:
                        self._add(item)
            elif step is Step.BLOCK and (item.rank or unreachable):
                self._visit(item)

    def _visit(self, block: Block) -> None:
        # Blocks come in reverse post-order, so one that can run follows a predecessor that can.
        reached = not block.rank or any(p.rank < block.rank and p not in self.unreachable for p in block.predecessors)
        if not reached or (block.op and block.op.block in self.unreachable):
            self.unreachable.add(block)

    def _add(self, op: Op) -> None:
        for edge, first, targets in _edges(op):
            passages = [(edge, number, target) for number, target in enumerate(targets, first)]
            self.passages.setdefault(edge[0], []).extend(passages)
            if edge[1] is not None:
                self._of_branches.setdefault(edge, []).extend(passages)
            self.targets.update(targets)

    def leaving(self, op: Op) -> Sequence[Passage]:
        return self.passages.get(op, ())

    def along(self, edge: Edge) -> Sequence[Passage]:
        return self.leaving(edge[0]) if edge[1] is None else self._of_branches.get(edge, ())


def _edges(op: Op) -> Iterator[tuple[Edge, int, Sequence[Value]]]:
    for fact in op.facts:
        if isinstance(fact, Branch):
            yield (op, fact.successor), fact.first, op.successors[fact.successor].arguments
        elif isinstance(fact, Flow):
            for to in fact.targets:
                targets = op.results if isinstance(to, Results) else op.regions[to.region][0].arguments[to.first :]
                for source in fact.sources:
                    for sender, first in op.senders(source):
                        yield (sender, None), first, targets
