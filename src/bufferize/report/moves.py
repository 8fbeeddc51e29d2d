"""Finds the ops of the output that write a buffer and compute nothing, whoever put them there."""

from collections.abc import Iterator
from typing import Any

from ..ir.walking import first_inner_op
from ..program.facts import Affine, Axes
from ..program.functions import Function, Step
from ..program.graph import Op, Value

_BY_NAME = {"memref.copy": "copy", "bufferization.clone": "copy", "linalg.copy": "copy", "linalg.fill": "fill"}
_MAY_ONLY_PASS = ("linalg.generic", "linalg.map", "linalg.transpose", "linalg.broadcast")


def idle_writes(function: Function) -> Iterator[tuple[str, Op, Value]]:
    """Each with its kind, and a buffer of the shape that it writes."""
    for step, op in function.steps:
        if step <= Step.ENTER and op.operands and op.operands[-1].type.is_memref:
            kind = _BY_NAME.get(op.name) or (_kind_of(op) if op.name in _MAY_ONLY_PASS else None)
            if kind and not (op.name == "linalg.copy" and op.operands[0].type.element != op.operands[1].type.element):
                yield kind, op, op.operands[-1]


def _kind_of(op: Op) -> str | None:
    body = op.mlir.regions[0].blocks[0]
    if len(body.operations) != 1 or len(yielded := first_inner_op(op.types.ir, op.mlir).operands) != 1:
        return None
    number = next((n for n, argument in enumerate(body.arguments) if argument == yielded[0]), None)
    if number is None or not op.operands[number].type.is_memref:
        return "fill"
    maps = op.types.indexing_maps(op.mlir)
    read, written = (_loops(op.types.axes(maps[n].value), op.operands[n].type.shape) for n in (number, len(maps) - 1))
    if not set(written) <= set(read):
        return "broadcast"
    return "copy" if [loop for loop in read if loop in written] == written else "transpose"


def _loops(axes: Axes, shape: Any) -> list[int]:
    """The loops that a buffer's dimensions follow, in order. One of size 1 has no say in where elements go."""
    found: list[int] = []
    for axis, size in zip(axes, shape, strict=True):
        if axis is not None and size != 1:
            found += [loop for loop, _ in axis.terms] if isinstance(axis, Affine) else [axis]
    return list(dict.fromkeys(found))
