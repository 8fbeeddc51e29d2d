"""Global tensors, which become global buffers."""

from collections.abc import Sequence
from typing import Any

from ..analysis.program import Op, Type
from ..errors import UnsupportedError
from ..facts import Borrow, Effects, Motion, Store
from ..interface import BufferizableOp, model
from ..rewrite.builder import OpBuilder


def _get_global(op: Op, tensor: Type, b: OpBuilder) -> Any:
    name = b.ir.FlatSymbolRefAttr.get(op.symbol("global"))
    return b.create("memref.get_global", [], [b.memref_for(tensor, None, None)], {"name": name}).result


@model("ml_program.global")
class Global(BufferizableOp):
    describes_scalars = True

    def converts(self, op: Op) -> bool:
        return op.block.program.types[op.attributes["type"].value].is_tensor

    def describe(self, op: Op) -> Effects:
        return Effects(Motion.FREE)

    def rewrite(self, op: Op, b: OpBuilder) -> Sequence[Any]:
        attributes, tensor = b.types.attributes(op.mlir), b.types[op.attributes["type"].value]
        if not tensor.is_static:
            raise UnsupportedError("a global tensor needs a static shape to become a buffer", op.location)
        attributes["type"] = b.ir.TypeAttr.get(b.memref_for(tensor, None, None))
        if attributes.pop("is_mutable", None) is None:
            attributes["constant"] = b.ir.UnitAttr.get()
        value = attributes.pop("value", b.ir.UnitAttr.get())
        if not str(type(value).__name__).startswith("Attribute"):  # `#ml_program.extern` leaves it a declaration
            attributes["initial_value"] = value
        b.create("memref.global", attributes=attributes)
        return []


@model("ml_program.global_load", "ml_program.global_load_const")
class GlobalLoad(BufferizableOp):
    def describe(self, op: Op) -> Effects:
        return Effects(Borrow(0, memory=None if op.name.endswith("const") else op.symbol("global")), Motion.GUARD)

    def rewrite(self, op: Op, b: OpBuilder) -> Sequence[Any]:
        return [_get_global(op, op.results[0].type, b)]


@model("ml_program.global_store")
class GlobalStore(BufferizableOp):
    def describe(self, op: Op) -> Effects:
        return Effects(Store(0, op.symbol("global")))

    def rewrite(self, op: Op, b: OpBuilder) -> Sequence[Any]:
        b.insert(op, _get_global(op, op.operands[0].type, b))
        return []
