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
    tensor,
    tensor_pad,
)

__all__ = [
    "affine", "arith", "bufferization", "cf", "func", "index", "linalg", "linalg_pack", "memref", "ml_program", "scf",
    "tensor", "tensor_pad",
]  # fmt: skip

# The files for each dialect that most programs lack. To import them all would slow every start.
DEFERRED = {
    "stablehlo": [f"{__name__}.stablehlo", f"{__name__}.stablehlo_loops"],
    "tm_tensor": [f"{__name__}.tm_tensor"],
    "vector": [f"{__name__}.vector"],
    **{dialect: [f"{__name__}.tasks"] for dialect in ("async", "gpu", "nvgpu", "omp")},
}
