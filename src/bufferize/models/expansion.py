"""Replaces each op whose model is an `ExpandedOp` by the ops on tensors that the model gives."""

from collections.abc import Callable

from ..conventions.base import Conventions
from ..errors import ModelError
from ..ir.tensors import TensorBuilder
from ..model_errors import blame, check_count
from ..program.graph import Op, Program
from .interface import ExpandedOp, lookup

MAX_ROUNDS = 16


def expandable(program: Program, conventions: Conventions) -> list[tuple[Op, ExpandedOp]]:
    """Inner ops come first, and users before what they use, so that each is still whole when its turn comes."""
    models = {name: lookup(name)[0] for name in program.names}
    expanding = {name: model for name, model in models.items() if isinstance(model, ExpandedOp)}
    found = [(op, expanding[op.name]) for op in reversed(program.ops) if op.name in expanding] if expanding else []
    return [(op, model) for op, model in found if conventions.expands(op.name.partition(".")[0])]


def expand(program: Program, conventions: Conventions, read: Callable[[], Program]) -> Program:
    """Gives the program as it is afterwards. What an op expands to may be expanded in its turn."""
    b = TensorBuilder(program.types, 0)
    for _ in range(MAX_ROUNDS):
        if not [op for op, model in expandable(program, conventions) if _replace(op, model, b)]:
            return program
        program = read()
    for op, _ in expandable(program, conventions):
        raise ModelError(f"'{op.name}' is still there after {MAX_ROUNDS} rounds of expanding", op.location)
    return program


def _replace(op: Op, model: ExpandedOp, b: TensorBuilder) -> bool:
    b.before(op.mlir)
    try:
        if (values := model.expand(op, b)) is None:
            return False
        check_count(op, values)
    except Exception as error:
        blame(model, "expand", op, error)
    b.before(op.mlir)
    for result, value in zip(op.mlir.results, values, strict=True):
        result.replace_all_uses_with(b.as_type(value, result.type))
    op.mlir.erase()
    return True
