"""Which values become which along the edges of control flow, read from the facts alone."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..program.facts import Branch, Flow, Results
from ..program.functions import Function, Step
from ..program.graph import Block, Op, Value

Edge = tuple[Op, int | None]  # an op, and which of its successors if it is a branch


class Passage(NamedTuple):
    """The operand `number` of an edge's op becomes `target`."""

    number: int
    target: Value


class Flows:
    def __init__(self, function: Function) -> None:
        self.ops: list[Op] = []  # that can run, in order, without those of nested functions
        self.passages: dict[Op, dict[int | None, list[Passage]]] = {}
        self.targets: set[Value] = set()
        self.unreachable: set[Block] = set()
        for step, item in function.steps:
            if step is Step.BLOCK:
                self._visit(item)
            elif step <= Step.ENTER and item.function is None and item.block not in self.unreachable:
                self.ops.append(item)
                if (item.regions or item.successors) and (item.fact(Flow) or item.fact(Branch)) and not item.opaque:
                    self._add(item)

    def _visit(self, block: Block) -> None:
        # Blocks come in reverse post-order, so one that can run follows a predecessor that can.
        reached = not block.rank or any(p.rank < block.rank and p not in self.unreachable for p in block.predecessors)
        if not reached or (block.op and block.op.block in self.unreachable):
            self.unreachable.add(block)

    def _add(self, op: Op) -> None:
        for (sender, successor), first, targets in _edges(op):
            passages = self.passages.setdefault(sender, {}).setdefault(successor, [])
            passages += [Passage(first + position, target) for position, target in enumerate(targets)]
            self.targets.update(targets)

    def leaving(self, op: Op) -> Iterator[tuple[Edge, Passage]]:
        for successor, passages in self.passages.get(op, {}).items():
            for passage in passages:
                yield (op, successor), passage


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
