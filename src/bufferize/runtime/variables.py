"""Lets the host see a program's mutable globals."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from torch_mlir import ir

from bufferize.runtime.editing import append_text
from bufferize.runtime.errors import NotRunnableError
from bufferize.runtime.signature import ValueType, read_type
from bufferize.runtime.support import PREFIX


@dataclass(frozen=True)
class Variable:
    type: ValueType
    getter: str  # A function that returns its address.


def keep_variables(module: Any) -> None:
    """Saves them from being dropped as unused: a build that has lost its only store to one must still show it."""
    for op in _definitions(module):
        op.attributes["sym_visibility"] = ir.StringAttr.get("public")


def expose_variables(module: Any) -> dict[str, Variable | None]:
    """Adds a getter for each mutable global. None stands for one of a type that NumPy lacks."""
    variables: dict[str, Variable | None] = {}
    for number, op in enumerate(_definitions(module)):
        name, memref, getter = op.attributes["sym_name"].value, op.attributes["type"].value, f"{PREFIX}global_{number}"
        try:
            variables[name] = Variable(read_type(memref), getter)
        except NotRunnableError:
            variables[name] = None
            continue
        symbol = ir.FlatSymbolRefAttr.get(name)
        append_text(
            module,
            # The declaration only lets the text verify by itself.
            f"""memref.global "private" {symbol} : {memref}
            func.func @{getter}() -> index {{
              %buffer = memref.get_global {symbol} : {memref}
              %address = memref.extract_aligned_pointer_as_index %buffer : {memref} -> index
              return %address : index
            }}""",
            skip=1,
        )
    return variables


def _definitions(module: Any) -> list[Any]:
    ops = (view.operation for view in module.body)
    return [
        op
        for op in ops
        if op.name == "memref.global" and "initial_value" in op.attributes and "constant" not in op.attributes
    ]
