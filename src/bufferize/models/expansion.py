"""Replaces each op whose model is an `ExpandedOp` by the ops on tensors that the model gives."""

from ..conventions.base import Conventions
from ..ir.tensors import TensorBuilder
from ..program.graph import Op, Program
from .interface import ExpandedOp, lookup


def expandable(program: Program, conventions: Conventions) -> list[tuple[Op, ExpandedOp]]:
    """Inner ops come first, and users before what they use, so that each is still whole when its turn comes."""
    models = {name: lookup(name)[0] for name in program.names}
    expanding = {name: model for name, model in models.items() if isinstance(model, ExpandedOp)}
    found = [(op, expanding[op.name]) for op in reversed(program.ops) if op.name in expanding] if expanding else []
    return [(op, model) for op, model in found if conventions.expands(op.name.partition(".")[0])]


def expand(ops: list[tuple[Op, ExpandedOp]], b: TensorBuilder) -> None:
    for op, model in ops:
        b.before(op.mlir)
        if (values := model.expand(op, b)) is not None:
            b.before(op.mlir)
            for result, value in zip(op.mlir.results, values, strict=True):
                result.replace_all_uses_with(b.as_type(value, result.type))
            op.mlir.erase()
