"""Loads the dialects of PyTorch and JAX that are in the bindings' library, but in no new context."""

import importlib
import re
from typing import Any

from .bytecode import unregistered_dialects

# No call loads them, so a pass that depends on each is run on an empty module.
_LOADED_BY = {"tm_tensor": "convert-torch-to-tmtensor", "stablehlo": "convert-torch-to-stablehlo"}
_LOADED_BY["chlo"] = _LOADED_BY["stablehlo"]
# An attribute's name comes before `=`, `,` or `}`. Of the ops, only a terminator with no operands does.
_OP = rb"[\s={}):>]%b\.(?:(?:return|yield)\s*+\}|[\w.$]++(?!\s*+[=,}]))"


def spelled_in(structure: bytes) -> list[str]:
    """Those that have an op in custom syntax in this text, which is without its strings and comments."""
    names = (name for name in _LOADED_BY if f"{name}.".encode() in structure)
    return [name for name in names if re.search(_OP % name.encode(), structure)]


def named_in(bytecode: bytes) -> list[str]:
    """Not those that the writer lacked: MLIR stores an unknown op's properties in a form that a known op rejects."""
    named = [name for name in _LOADED_BY if f"{name}\0".encode() in bytecode]
    unregistered = unregistered_dialects(bytecode) if named else set()
    return [name for name in named if name.encode() not in unregistered]


def load(dialects: list[str], context: Any) -> None:
    if dialects:
        importlib.import_module("torch_mlir._mlir_libs._torchMlir")  # registers the passes
        ir, passes = (importlib.import_module(f"torch_mlir.{name}") for name in ("ir", "passmanager"))
        pipeline = f"builtin.module(func.func({','.join(_LOADED_BY[name] for name in dialects)}))"
        passes.PassManager.parse(pipeline, context).run(ir.Module.parse("", context).operation)
