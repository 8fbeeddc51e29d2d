"""The index dialect's constants. Its arithmetic shares the models of its `arith` twins."""

from ..modelling import Computes, Effects, Op, RetypedOp, model


@model("index.constant")
class Constant(RetypedOp):
    describes_scalars = True

    def describe(self, op: Op) -> Effects:
        return Effects(Computes(0, op.attributes["value"].value))
