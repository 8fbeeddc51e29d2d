"""Global tensors, which become global buffers."""

from collections.abc import Sequence
from typing import Any

from ..modelling import Borrow, BufferizableOp, Builder, Effects, Kind, Motion, Op, Store, Type, UnsupportedError, model


def _get_global(op: Op, tensor: Type, b: Builder) -> Any:
    name = op.attributes["global"]
    if not isinstance(name, b.ir.FlatSymbolRefAttr):
        cause = f"{name} is in another symbol table, where 'memref.get_global' cannot reach; move it to this one"
        raise UnsupportedError(cause, op.location)
    return b.create("memref.get_global", [], [b.memref_for(tensor, None, None)], {"name": name}).result


def _initial_value(op: Op, value: Any, tensor: Type, b: Builder) -> dict[str, Any]:
    """An external global has none, which leaves its buffer a declaration."""
    if isinstance(value, b.ir.DenseElementsAttr | b.ir.DenseResourceElementsAttr):
        has_elements = True
    elif (text := str(value)).startswith("#ml_program.extern"):
        return {}
    else:
        has_elements = text.startswith(("sparse<", "dense_resource<"))
    given = b.types[value.type] if has_elements else None
    if given is None or given.shape != tensor.shape or given.element != tensor.element:
        raise UnsupportedError(f"the global's initial value must give the elements of a {tensor.text}", op.location)
    return {"initial_value": value}


@model("ml_program.global")
class Global(BufferizableOp):
    describes_scalars = True

    def converts(self, op: Op) -> bool:
        type: Type = op.types[op.attributes["type"].value]
        return type.kind == Kind.TENSOR

    def describe(self, op: Op) -> Effects:
        return Effects(Motion.FREE)

    def rewrite(self, op: Op, b: Builder) -> Sequence[Any]:
        attributes, tensor = b.types.attributes(op.mlir), b.types[op.attributes["type"].value]
        if not tensor.is_static:
            raise UnsupportedError("a global tensor needs a static shape to become a buffer", op.location)
        attributes["type"] = b.ir.TypeAttr.get(b.memref_for(tensor, None, None))
        if attributes.pop("is_mutable", None) is None:
            attributes["constant"] = b.ir.UnitAttr.get()
        if "value" in attributes:
            attributes |= _initial_value(op, attributes.pop("value"), tensor, b)
        else:
            attributes["initial_value"] = b.ir.UnitAttr.get()
        b.create("memref.global", attributes=attributes)
        return []


@model("ml_program.global_load", "ml_program.global_load_const")
class GlobalLoad(BufferizableOp):
    def describe(self, op: Op) -> Effects:
        return Effects(Borrow(0, memory=None if op.name.endswith("const") else op.symbol("global")), Motion.GUARD)

    def rewrite(self, op: Op, b: Builder) -> Sequence[Any]:
        return [_get_global(op, op.results[0].type, b)]


@model("ml_program.global_store")
class GlobalStore(BufferizableOp):
    def describe(self, op: Op) -> Effects:
        return Effects(Store(0, op.symbol("global")))

    def rewrite(self, op: Op, b: Builder) -> Sequence[Any]:
        b.insert(op, _get_global(op, op.operands[0].type, b))
        return []
