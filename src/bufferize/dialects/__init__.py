"""The built-in op models, one file a dialect. They use nothing that a user's model cannot."""

from . import (
    affine,
    arith,
    bufferization,
    cf,
    func,
    index,
    linalg,
    linalg_pack,
    memref,
    ml_program,
    scf,
    stablehlo,
    stablehlo_loops,
    tasks,
    tensor,
    tm_tensor,
    vector,
)

__all__ = [
    "affine", "arith", "bufferization", "cf", "func", "index", "linalg", "linalg_pack", "memref", "ml_program",
    "scf", "stablehlo", "stablehlo_loops", "tasks", "tensor", "tm_tensor", "vector",
]  # fmt: skip
