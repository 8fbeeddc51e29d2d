"""The few ways in which the runtime reads and changes a module."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from torch_mlir import ir


def all_ops(module: Any) -> list[Any]:
    """Every op, each after those nested in it."""
    ops = []

    def collect(op: Any) -> Any:
        ops.append(op)
        return ir.WalkResult.ADVANCE

    module.operation.walk(collect)
    return ops


def append_text(module: Any, text: str, skip: int = 0) -> None:
    """Adds the ops of `text`, but for the first `skip`."""
    parsed = ir.Module.parse(text)
    for op in list(parsed.body)[skip:]:
        module.body.append(op)


def call_before(op: Any, callee: str, operands: list[Any], results: Sequence[Any] = ()) -> Any:
    attributes = {"callee": ir.FlatSymbolRefAttr.get(callee)}
    return ir.Operation.create("func.call", results, operands, attributes, loc=op.location, ip=ir.InsertionPoint(op))


def value_before(op: Any, name: str, result_type: Any, operands: Sequence[Any] = (), **attributes: Any) -> Any:
    return ir.Operation.create(name, [result_type], operands, attributes, ip=ir.InsertionPoint(op)).result


def integer_before(op: Any, integer_type: Any, value: int) -> Any:
    return value_before(op, "arith.constant", integer_type, value=ir.IntegerAttr.get(integer_type, value))
