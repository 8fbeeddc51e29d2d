"""Takes one function of a bufferized module, and what it calls, down to the LLVM dialect."""

from __future__ import annotations

import ctypes
from collections.abc import Collection
from typing import Any

from torch_mlir import ir
from torch_mlir.passmanager import PassManager

from bufferize.ir import front_ends
from bufferize.runtime.coverage import plant_probes
from bufferize.runtime.editing import all_ops
from bufferize.runtime.errors import NotRunnableError
from bufferize.runtime.expansions import Needs, expand, expand_attention
from bufferize.runtime.scopes import inline_stack_scopes
from bufferize.runtime.signature import functions_of, has_body
from bufferize.runtime.support import ALLOCATE, FREE
from bufferize.runtime.variables import expose_variables, keep_variables

C_LIBRARY = ctypes.CDLL(None)

# Passes in order, each with the op name prefixes that call for it: most programs need few, and each costs time.
_Passes = list[tuple[str, tuple[str, ...]]]
_BEFORE_EXPANSION: _Passes = [
    ("expand-realloc", ("memref.realloc",)),
    ("convert-bufferization-to-memref", ("bufferization.",)),
]
_TO_CONTROL_FLOW: _Passes = [
    ("scf-forall-to-for", ("scf.forall",)),
    ("convert-linalg-to-loops", ("linalg.",)),
    ("func.func(lower-vector-multi-reduction)", ("vector.multi_reduction",)),
    ("func.func(lower-vector-mask)", ("vector.mask",)),
    ("convert-vector-to-scf{full-unroll}", ("vector.",)),
    ("convert-complex-to-standard", ("complex.",)),
    ("convert-math-to-funcs", ("math.ipowi", "math.fpowi")),
    ("memref-expand", ("memref.reshape", "memref.atomic_rmw")),
    ("lower-affine", ("affine.for", "affine.if")),  # Inside these, the next pass would misuse their indices.
    ("expand-strided-metadata", ("memref.",)),
    ("lower-affine", ("",)),
    ("arith-expand", ("arith.ceildiv", "arith.floordiv", "affine.")),
    ("convert-scf-to-cf", ("",)),
    ("convert-vector-to-llvm", ("vector.",)),
    ("convert-math-to-llvm,convert-math-to-libm", ("math.", "complex.")),
]


def new_context() -> Any:
    context = ir.Context()
    context.allow_unregistered_dialects = True
    context.enable_multithreading(False)
    return context


def parse(source: str | bytes) -> Any:
    if isinstance(source, str) and "tm_tensor." in source:  # also in generic form, since a pass must know the ops
        front_ends.load(["tm_tensor"], ir.Context.current)
    try:
        return ir.Module.parse(source)
    except ir.MLIRError as error:
        raise NotRunnableError(_first_diagnostic(error)) from None


def link(module: Any, definitions: str) -> None:
    """Moves the ops of `definitions` into the module, in place of the declarations of the same names."""
    library, declared = parse(definitions), functions_of(module)
    for name in functions_of(library):
        if name in declared and not has_body(declared[name]):
            declared.pop(name).erase()
    for op in list(library.body):
        module.body.append(op)


def lower(module: Any, *entries: str, checked: bool, traffic: bool, bounds: bool, coverage: bool) -> Needs:
    """Rewrites the module in place. The arguments are those of `Executable`."""
    if checked:
        keep_variables(module)
    keep_only(module, entries)
    probes = plant_probes(module) if coverage else {}
    variables = expose_variables(module) if checked else {}
    _lower_torch_ops(module)
    _run_needed(module, _BEFORE_EXPANSION)
    if bounds:
        _run(module, ["generate-runtime-verification{verbose-level=0}"])
    needs = expand(module, checked=checked, traffic=traffic)
    needs.variables, needs.probes = variables, probes
    inline_stack_scopes(module)
    _run_needed(module, _TO_CONTROL_FLOW)
    memrefs = f"finalize-memref-to-llvm{{use-generic-functions={str(checked or needs.lists_blocks).lower()}}}"
    _run(module, [memrefs, "convert-to-llvm", "reconcile-unrealized-casts"])
    _check_symbols(module, {ALLOCATE, FREE, *needs.host_calls})
    return needs


def ops_not_lowered(module: Any) -> list[str]:
    names = {op.name for op in all_ops(module)}
    return sorted(name for name in names if not name.startswith(("llvm.", "builtin.")))


def _lower_torch_ops(module: Any) -> None:
    """These go first, so that the bounds of their accesses are checked too."""
    if module.context.is_registered_operation("tm_tensor.yield"):
        expand_attention(module)
        _run(module, ["func.func(tm-tensor-to-loops)"])


def keep_only(module: Any, entries: Collection[str]) -> None:
    """Drops what `entries` do not reach, so that it cannot stand in the way."""
    for name, function in functions_of(module).items():
        function.attributes["sym_visibility"] = ir.StringAttr.get("public" if name in entries else "private")
        if name not in entries and has_body(function):
            function.attributes["llvm.linkage"] = ir.Attribute.parse("#llvm.linkage<internal>")
    _run(module, ["symbol-dce"])
    if missing := [f"@{name}" for name, function in functions_of(module).items() if not has_body(function)]:
        raise NotRunnableError(f"it calls {', '.join(missing)}, which the module does not define")


def _check_symbols(module: Any, supplied: set[str]) -> None:
    for view in module.body:
        op = view.operation
        if op.name == "llvm.func" and not has_body(op):
            name = op.attributes["sym_name"].value
            if name not in supplied and not hasattr(C_LIBRARY, name):
                raise NotRunnableError(f"it needs @{name} from a support library")


def _run_needed(module: Any, passes: _Passes) -> None:
    names = {op.name for op in all_ops(module)}
    _run(module, [text for text, prefixes in passes if any(name.startswith(prefixes) for name in names)])


def _run(module: Any, passes: list[str]) -> None:
    if not passes:
        return
    try:
        PassManager.parse(f"builtin.module({','.join(passes)})").run(module.operation)
    except ir.MLIRError as error:
        raise NotRunnableError(f"MLIR cannot lower it: {_first_diagnostic(error)}") from None


def _first_diagnostic(error: Any) -> str:
    return str(error.error_diagnostics[0].message if error.error_diagnostics else error)
