"""The loops and branches that `--stablehlo-legalize-to-linalg` leaves. Each becomes its counterpart in `scf`.

stablehlo.while(%t = %x) cond {             scf.while (%t = %x) {
  stablehlo.return %go : tensor<i1>           scf.condition(tensor.extract %go[]) %t
} do { stablehlo.return %u }                } do { scf.yield %u }
"""

from collections.abc import Sequence
from functools import partial
from typing import Any

from ..modelling import Block, ExpandedOp, Op, TensorBuilder, model


def _inlined(b: TensorBuilder, block: Block, arguments: Sequence[Any], types: Sequence[Any]) -> list[Any]:
    """StableHLO lets types that meet differ in which sizes they know, and `scf` does not."""
    given = [b.as_type(value, own.type.mlir) for value, own in zip(arguments, block.arguments, strict=True)]
    return [b.as_type(value, type) for value, type in zip(b.inline(block, given), types, strict=True)]


@model("stablehlo.while")
class While(ExpandedOp):
    def expand(self, op: Op, b: TensorBuilder) -> Sequence[Any]:
        types, ((test,), (body,)) = [result.type.mlir for result in op.results], op.regions
        loop = b.create("scf.while", list(map(b.as_type, op.mlir.operands, types)), types, regions=2)
        before, after = (b.new_block(region, types) for region in loop.regions)
        b.at_end(before)
        (goes_on,) = _inlined(b, test, list(before.arguments), [b.ir.RankedTensorType.get([], b.types.i1)])
        b.create("scf.condition", [b.element(goes_on), *before.arguments])
        b.at_end(after)
        b.create("scf.yield", _inlined(b, body, list(after.arguments), types))
        return list(loop.results)


@model("stablehlo.if")
class If(ExpandedOp):
    def expand(self, op: Op, b: TensorBuilder) -> Sequence[Any]:
        types = [result.type.mlir for result in op.results]
        arms = (partial(_inlined, b, block, (), types) for (block,) in op.regions)
        return b.branch(b.element(op.mlir.operands[0]), types, *arms)


@model("stablehlo.case")
class Case(ExpandedOp):
    """An index that is out of range takes the last branch, so that one is the default."""

    def expand(self, op: Op, b: TensorBuilder) -> Sequence[Any]:
        types, (*cases, last) = [result.type.mlir for result in op.results], op.regions
        index = b.value("arith.index_cast", [b.element(op.mlir.operands[0])], b.types.index)
        numbers = {"cases": b.types.array(range(len(cases)))}
        switch = b.create("scf.index_switch", [index], types, numbers, regions=len(op.regions))
        for region, (block,) in zip(switch.regions, [last, *cases], strict=True):
            b.at_end(b.new_block(region))
            b.create("scf.yield", _inlined(b, block, (), types))
        return list(switch.results)


@model("stablehlo.optimization_barrier")
class Barrier(ExpandedOp):
    """An identity. It stops XLA from merging what `jax.checkpoint` computes twice."""

    def expand(self, op: Op, b: TensorBuilder) -> Sequence[Any]:
        return list(op.mlir.operands)
