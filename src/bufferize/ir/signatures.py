"""Writes the type and the argument and result attributes of a function-like op."""

from collections.abc import Sequence
from typing import Any

from ..program.functions import Function

ARGUMENT, RESULT, WORKSPACE = "bufferize.argument", "bufferize.result", "bufferize.workspace"
SHAPE = "bufferize.shape"

Parameter = tuple[Any, dict[str, Any]]  # a type and its attributes


def set_signature(function: Function, inputs: Sequence[Parameter], outputs: Sequence[Parameter]) -> None:
    op, (type_name, *list_names) = function.op, function.attribute_names
    ir = op.block.program.types.ir
    signature = ir.FunctionType.get([type for type, _ in inputs], [type for type, _ in outputs])
    op.attributes[type_name] = ir.TypeAttr.get(signature)
    for name, parameters in zip(list_names, (inputs, outputs), strict=True):
        if any(marks for _, marks in parameters):
            op.attributes[name] = ir.ArrayAttr.get([ir.DictAttr.get(marks) for _, marks in parameters])
        elif name in op.attributes:
            if op.block.program.types.is_registered(op.mlir):
                del op.attributes[name]
            else:  # it may be a property, which can only be overwritten
                op.attributes[name] = ir.ArrayAttr.get([ir.DictAttr.get({})] * len(parameters))
