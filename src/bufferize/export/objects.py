"""Compiles a module to an object file for this machine, through the lowering that `jit` has."""

from __future__ import annotations

import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from torch_mlir import ir

from bufferize.runtime import lowering
from bufferize.runtime.editing import all_ops, append_text, call_before
from bufferize.runtime.errors import NotRunnableError
from bufferize.runtime.native import compile_lowered
from bufferize.runtime.signature import has_body, public_functions
from bufferize.runtime.support import PREFIX

_LIBC = """
llvm.func @write(i32, !llvm.ptr, i64) -> i64
llvm.func @abort()
"""


def object_code(text: str) -> bytes:
    """The object exports the C interface of each public function, and nothing else."""
    with lowering.new_context(), ir.Location.unknown():
        module = lowering.parse(text)
        entries = public_functions(module)
        lowering.keep_only(module, entries)
        _abort_on_failed_assertions(module)
        needs = lowering.lower(module, *entries, checked=False, traffic=False, bounds=False, coverage=False)
        if needs.host_calls:
            raise NotRunnableError("it copies an unranked buffer, which needs a support library")
        exported = [f"_mlir_ciface_{entry}" for entry in entries]
        _hide_all_but(module, exported)
        engine = compile_lowered(module, opt_level=2, enable_pic=True)
    if not engine.raw_lookup(exported[0]):  # The first look-up compiles the whole module.
        raise NotRunnableError("LLVM cannot link it with libc and libm alone")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "program.o")
        engine.dump_to_object_file(str(path))
        if not path.exists():  # The engine raises nothing.
            raise NotRunnableError(f"LLVM cannot write to {folder}")
        return path.read_bytes()


def _abort_on_failed_assertions(module: Any) -> None:
    """MLIR's own lowering prints with `puts`, whose buffer `abort` loses unless the output is a terminal."""
    functions: dict[bytes, str] = {}
    for op in [op for op in all_ops(module) if op.name == "cf.assert"]:
        name = functions.setdefault(op.attributes["msg"].value_bytes, f"{PREFIX}require{len(functions)}")
        call_before(op, name, [op.operands[0]])
        op.erase()
    if functions:
        append_text(module, _LIBC + "".join(_requirement(name, text + b"\n") for text, name in functions.items()))


def _requirement(name: str, message: bytes) -> str:
    return f"""
        llvm.mlir.global private constant @{name}_message({ir.StringAttr.get(message)})
        func.func private @{name}(%holds: i1) {{
          cf.cond_br %holds, ^done, ^fail
        ^fail:
          %stderr = llvm.mlir.constant(2 : i32) : i32
          %text = llvm.mlir.addressof @{name}_message : !llvm.ptr
          %length = llvm.mlir.constant({len(message)} : i64) : i64
          %written = llvm.call @write(%stderr, %text, %length) : (i32, !llvm.ptr, i64) -> i64
          llvm.call @abort() : () -> ()
          llvm.unreachable
        ^done:
          return
        }}"""


def _hide_all_but(module: Any, exported: Sequence[str]) -> None:
    """So that two objects link into one program, though both hold the same support functions."""
    internal, late = ir.Attribute.parse("#llvm.linkage<internal>"), []
    for op in (view.operation for view in module.body):
        if op.name == "llvm.func" and has_body(op) and (name := op.attributes["sym_name"].value) not in exported:
            op.attributes["linkage"] = internal
            if name.startswith("__trunc"):
                late.append(name)
    if late:
        append_text(module, _kept_alive(late), skip=len(late))


def _kept_alive(names: Sequence[str]) -> str:
    """LLVM adds its calls of the rounding functions after it has dropped the internal functions that nothing calls."""
    array = f"!llvm.array<{len(names)} x ptr>"
    lines = [f"llvm.func @{name}()" for name in names]
    lines.append(f'llvm.mlir.global appending @llvm.compiler.used() {{section = "llvm.metadata"}} : {array} {{')
    lines.append(f"%list0 = llvm.mlir.undef : {array}")
    for n, name in enumerate(names):
        lines.append(f"%address{n} = llvm.mlir.addressof @{name} : !llvm.ptr")
        lines.append(f"%list{n + 1} = llvm.insertvalue %address{n}, %list{n}[{n}] : {array}")
    return "\n".join([*lines, f"llvm.return %list{len(names)} : {array}", "}"])
