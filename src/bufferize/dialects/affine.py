"""Affine index arithmetic. `affine.for` and `affine.if` share the models of their `scf` twins."""

from collections.abc import Callable
from typing import Any

from ..modelling import (
    Bounded,
    Computes,
    Effects,
    Index,
    Motion,
    Op,
    RetypedOp,
    declare_motion,
    model,
    product,
    quotient,
)

declare_motion(Motion.FREE, "affine.yield", "affine.linearize_index")


@model("affine.apply", "affine.min", "affine.max")
class Apply(RetypedOp):
    describes_scalars = True

    def describe(self, op: Op) -> Effects:
        affine_map = op.attributes["map"].value
        values = [_evaluate(expression, op, affine_map.n_dims) for expression in affine_map.results]
        known = tuple(value for value in values if value is not None)
        if len(values) == 1 == len(known):
            return Effects(Computes(0, known[0]))
        # Tiling repeats these, and slices only compare equal if their sizes are known to be.
        key = (op.block, op.name, affine_map, *(operand.index for operand in op.operands))
        first = op.types.memo.setdefault(key, op.results[0])
        if first is not op.results[0]:
            return Effects(Computes(0, first.index))
        among = known if len(known) == len(values) else ()
        return Effects(Bounded(0, (), known, among) if op.name == "affine.min" else Bounded(0, known, (), among))


@model("affine.delinearize_index")
class Delinearize(RetypedOp):
    describes_scalars = True

    def describe(self, op: Op) -> Effects:
        inner = op.mixed("static_basis", 1)[0][::-1][: len(op.results) - 1]
        rest, facts = op.operands[0].index, []
        for number, base in zip(range(len(inner), 0, -1), inner, strict=True):
            if (outer := quotient(rest, base)) is None:
                return Effects()
            facts.append(Computes(number, rest - outer * base))
            rest = outer
        return Effects(*facts, Computes(0, rest))


@model("affine.linearize_index")
class Linearize(RetypedOp):
    describes_scalars = True

    def describe(self, op: Op) -> Effects:
        count = op.integers("operandSegmentSizes")[0]
        basis, total = op.mixed("static_basis", count)[0], op.operands[0].index
        for digit, base in zip(op.operands[1:count], basis[len(basis) - count + 1 :], strict=True):
            if (scaled := product(total, base)) is None:
                return Effects()
            total = scaled + digit.index
        return Effects(Computes(0, total))


def _remainder(a: Index, b: Index) -> Index | None:
    times = quotient(a, b)
    return None if times is None else a - times * b


_OPERATORS: dict[str, Callable[[Index, Index], Index | None]] = {
    "AffineAddExpr": lambda a, b: a + b,
    "AffineMulExpr": product,
    "AffineFloorDivExpr": quotient,
    "AffineCeilDivExpr": lambda a, b: quotient(a + b - 1, b),
    "AffineModExpr": _remainder,
}


def _evaluate(expression: Any, op: Op, dimensions: int) -> Index | None:
    kind = type(expression).__name__
    if kind == "AffineConstantExpr":
        return int(expression.value)
    if kind in ("AffineDimExpr", "AffineSymbolExpr"):
        return op.operands[int(expression.position) + (dimensions if kind == "AffineSymbolExpr" else 0)].index
    if kind not in _OPERATORS:
        return None
    left, right = _evaluate(expression.lhs, op, dimensions), _evaluate(expression.rhs, op, dimensions)
    return None if left is None or right is None else _OPERATORS[kind](left, right)
