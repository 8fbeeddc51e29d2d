"""Affine index arithmetic. `affine.for` and `affine.if` share the models of their `scf` twins."""

from typing import Any

from ..analysis.indices import Index, product
from ..analysis.program import Op
from ..facts import Computes, Effects, Motion
from ..interface import RetypedOp, declare_motion, model

declare_motion(Motion.FREE, *(f"affine.{name}" for name in ("yield", "linearize_index", "delinearize_index")))


@model("affine.apply", "affine.min", "affine.max")
class Apply(RetypedOp):
    describes_scalars = True

    def describe(self, op: Op) -> Effects:
        affine_map = op.attributes["map"].value
        value = _evaluate(affine_map.results[0], op, affine_map.n_dims) if len(affine_map.results) == 1 else None
        if value is None:
            # Tiling repeats these, and slices only compare equal if their sizes are known to be.
            key = (op.block, op.name, affine_map, *(operand.index for operand in op.operands))
            first = op.block.program.types.memo.setdefault(key, op.results[0])
            value = None if first is op.results[0] else first.index
        return Effects() if value is None else Effects(Computes(0, value))


def _evaluate(expression: Any, op: Op, dimensions: int) -> Index | None:
    kind = type(expression).__name__
    if kind == "AffineConstantExpr":
        return int(expression.value)
    if kind in ("AffineDimExpr", "AffineSymbolExpr"):
        return op.operands[int(expression.position) + (dimensions if kind == "AffineSymbolExpr" else 0)].index
    if kind not in ("AffineAddExpr", "AffineMulExpr"):
        return None
    left, right = _evaluate(expression.lhs, op, dimensions), _evaluate(expression.rhs, op, dimensions)
    if left is None or right is None:
        return None
    return left + right if kind == "AffineAddExpr" else product(left, right)
