"""MLIR's usual way of doing the job that `bufferize` does by default."""

from torch_mlir import ir

MLIR_OPT = "mlir-opt-22"

ONE_SHOT_OPTIONS = (
    "bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops"
)
PASSES = [
    "eliminate-empty-tensors",
    f"one-shot-bufferize{{{ONE_SHOT_OPTIONS}}}",
    "canonicalize",
    "cse",
    "buffer-deallocation-pipeline",
    "func.func(optimize-allocation-liveness)",
]
PIPELINE = f"builtin.module({','.join(PASSES)})"


def with_read_only_arguments(text: str) -> str:
    """MLIR overwrites the arguments of @entry unless it is told not to, and `bufferize` does not."""
    with ir.Context():
        module = ir.Module.parse(text)
        entry = ir.SymbolTable(module.operation)["entry"]
        read_only = ir.DictAttr.get({"bufferization.writable": ir.BoolAttr.get(False)})
        marks = [
            read_only if isinstance(kind, ir.RankedTensorType) else ir.DictAttr.get() for kind in entry.type.inputs
        ]
        entry.attributes["arg_attrs"] = ir.ArrayAttr.get(marks)
        return str(module)
