"""Carries the spare buffers of double-buffered loops through every flow of the loop."""

from typing import Any

from ..ir.surgery import Extensions
from ..plan import Spare
from ..program.facts import Arguments, Flow, Yields
from ..program.graph import Op
from .builder import OpBuilder


class Spares:
    def __init__(self, b: OpBuilder, extensions: Extensions) -> None:
        self.b, self.extensions = b, extensions
        self._handed_back: dict[Op, list[Spare]] = {}  # by the terminator that ends a trip

    def enter(self, op: Op) -> None:
        """`op` is a loop, or the branch that enters one."""
        for spare in self.b.plan.spares[op]:
            if op.successors:
                self._carry_through_branches(op, spare)
            else:
                self._carry_through_regions(op, spare)

    def _carry_through_branches(self, branch: Op, spare: Spare) -> None:
        header, first = spare.freed.block, self.b.buffer(spare.first)
        self.extensions.add_operand(branch, first)
        latch = next(block for block in header.predecessors if block is not branch.block)
        self._end_trip_at(latch.ops[-1], spare, header.mlir.add_argument(first.type, self.b.location))

    def _carry_through_regions(self, loop: Op, spare: Spare) -> None:
        flows, first = [fact for fact in loop.facts if isinstance(fact, Flow)], self.b.buffer(spare.first)
        names: dict[int, Any] = {}  # by region
        for target in (target for flow in flows for target in flow.targets):
            if isinstance(target, Arguments):
                names[target.region] = loop.regions[target.region][0].mlir.add_argument(first.type, self.b.location)
            else:
                self.extensions.add_result(loop, first.type)
        for source in (source for flow in flows for source in flow.sources):
            name = names[source.region] if isinstance(source, Yields) else first
            for sender, _ in loop.senders(source):
                if sender.block is spare.freed.block:
                    self._end_trip_at(sender, spare, name)
                else:
                    self.extensions.add_operand(sender, name)

    def _end_trip_at(self, terminator: Op, spare: Spare, present: Any) -> None:
        self.b.buffers[spare.present] = present
        self._handed_back.setdefault(terminator, []).append(spare)

    def leave(self, terminator: Op) -> None:
        b = self.b
        for _, present, freed, choice in self._handed_back.pop(terminator, ()):
            following = freed.mlir
            if choice:
                is_unused = b.same_allocation(b.buffer(choice), freed.mlir)
                following = b.value("arith.select", [is_unused, b.buffer(present), freed.mlir], freed.mlir.type)
            self.extensions.add_operand(terminator, following)
