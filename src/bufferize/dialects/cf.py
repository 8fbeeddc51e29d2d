"""Branches between blocks."""

from itertools import accumulate

from ..models.interface import RetypedOp, declare_motion, model
from ..program.facts import Branch, Effects, Motion
from ..program.graph import Op

declare_motion(Motion.GUARD, "cf.assert")


@model("cf.br", "cf.cond_br", "cf.switch")
class Branches(RetypedOp):
    """The operands end with those of each successor in turn."""

    def describe(self, op: Op) -> Effects:
        counts = [len(successor.arguments) for successor in op.successors]
        firsts = accumulate(counts[:-1], initial=len(op.operands) - sum(counts))
        return Effects(*(Branch(number, first) for number, first in enumerate(firsts)))
