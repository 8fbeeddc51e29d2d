"""MLIR's ways of doing the job that `bufferize` does by default: the usual one, and those that an expert would try."""

from collections.abc import Sequence
from pathlib import Path

from torch_mlir import ir

MLIR_OPT = "mlir-opt-22"

ONE_SHOT_OPTIONS = (
    "bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops"
)
SCHEDULE = Path(__file__).with_name("decompose.mlir")
DECOMPOSE = [f"transform-preload-library{{transform-library-paths={SCHEDULE}}}", "transform-interpreter"]
HOIST = ["canonicalize", "func.func(buffer-hoisting,buffer-loop-hoisting)"]


def pipeline(before: Sequence[str] = (), after: Sequence[str] = ()) -> str:
    bufferize = ["eliminate-empty-tensors", f"one-shot-bufferize{{{ONE_SHOT_OPTIONS}}}", "canonicalize", "cse"]
    free = ["buffer-deallocation-pipeline", "func.func(optimize-allocation-liveness)"]
    return f"builtin.module({','.join([*before, *bufferize, *after, *free])})"


PIPELINE = pipeline()
TUNED = {
    "usual": PIPELINE,
    "decompose": pipeline(DECOMPOSE, ["canonicalize"]),
    "hoist": pipeline(after=HOIST),
    "inline": pipeline(["inline"], HOIST),
}


def command(passes: str = PIPELINE) -> list[str]:
    return [MLIR_OPT, f"--pass-pipeline={passes}"]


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
