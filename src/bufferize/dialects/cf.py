"""Branches between blocks."""

from itertools import accumulate

from ..modelling import Asserts, Branch, Effects, Motion, Op, RetypedOp, model

_ASSERTS = Effects(Asserts(), Motion.GUARD)


@model("cf.assert")
class Assert(RetypedOp):
    describes_scalars = True

    def describe(self, op: Op) -> Effects:
        return _ASSERTS


@model("cf.br", "cf.cond_br", "cf.switch")
class Branches(RetypedOp):
    """The operands end with those of each successor in turn."""

    def describe(self, op: Op) -> Effects:
        counts = [len(successor.arguments) for successor in op.successors]
        firsts = accumulate(counts[:-1], initial=len(op.operands) - sum(counts))
        return Effects(*(Branch(number, first) for number, first in enumerate(firsts)))
