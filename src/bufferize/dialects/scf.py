"""Structured control flow. Terminators need no model: their parent's `Flow` accounts for them."""

from collections.abc import Sequence
from typing import Any

from ..modelling import (
    Arguments,
    BufferizableOp,
    Builder,
    Counts,
    Effects,
    Flow,
    Motion,
    Op,
    Operands,
    ReleasesStack,
    Results,
    RetypedOp,
    Runs,
    Yields,
    declare_motion,
    model,
    shared,
)

declare_motion(Motion.FREE, "scf.*", "shape.*")


@model("scf.if", "scf.index_switch", "scf.execute_region", "affine.if", "shape.assuming")
class OneOfRegions(RetypedOp):
    def describe(self, op: Op) -> Effects:
        regions = range(len(op.regions))
        return shared(op, ("one of", regions), lambda: Effects(Runs.ONCE, Flow([*map(Yields, regions)], [Results()])))


@model("memref.alloca_scope")
class StackScope(OneOfRegions):
    def describe(self, op: Op) -> Effects:
        return Effects(*super().describe(op), ReleasesStack())


@model("scf.for", "affine.for")
class For(RetypedOp):
    def describe(self, op: Op) -> Effects:
        initial = Operands(len(op.operands) - len(op.results))
        facts = Runs.REPEATEDLY, Flow([initial, Yields()], [Arguments(first=1), Results()])
        if op.name != "scf.for" or not op.operands[0].type.is_index or "unsignedCmp" in op.attributes:
            return Effects(*facts)
        return Effects(*facts, Counts(0, *(bound.index for bound in op.operands[:3])))


@model("scf.while")
class While(RetypedOp):
    def describe(self, op: Op) -> Effects:
        return Effects(
            Runs.REPEATEDLY,
            Flow([Operands(), Yields(region=1)], [Arguments(region=0)]),
            Flow([Yields(region=0, first=1)], [Arguments(region=1), Results()]),
        )


@model("scf.forall")
class Forall(BufferizableOp):
    """On buffers it has no shared outputs: the instances write straight into them."""

    def describe(self, op: Op) -> Effects:
        shared = len(op.results)
        targets = (Arguments(first=len(op.body.arguments) - shared), Results())
        starts, first = op.mixed("staticLowerBound", 0)
        stops, first = op.mixed("staticUpperBound", first)
        counters = map(Counts, range(len(starts)), starts, stops, op.mixed("staticStep", first)[0])
        return Effects(Runs.IN_PARALLEL, Flow([Operands(len(op.operands) - shared)], targets), *counters)

    def rewrite(self, op: Op, b: Builder) -> Sequence[Any]:
        operands, shared = b.operands(op), len(op.results)
        for argument in op.body.arguments[: -shared - 1 : -1]:
            argument.mlir.replace_all_uses_with(b.argument(argument))
            op.body.mlir.erase_argument(argument.number)
        b.rebuild(op, operands[:-shared], [], **b.segments(*op.integers("operandSegmentSizes")[:-1], 0))
        return operands[-shared:]


@model("scf.forall.in_parallel")
class InParallel(RetypedOp):
    def describe(self, op: Op) -> Effects:
        return Effects(Runs.SEALED)

    def converts(self, op: Op) -> bool:
        return bool(op.body.ops)
