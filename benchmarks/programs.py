"""The stored programs in `workloads/`. Each has a function @entry that runs on random arguments."""

import gzip
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

FOLDER = Path(__file__).with_name("workloads")

# Tiled kernels and programs with loops. Every other workload is a PyTorch model.
KERNELS = {
    "cg_while",
    "conditional_update",
    "heat_padded",
    "jacobi_swap",
    "packed_matmul",
    "packed_matmul_lowered",
    "rnn_scan",
    "scan_kv_call",
    "tiled_fused_mlp",
    "vectorized_matmul",
    "wave_leapfrog",
}

# One of each kind that MLIR compiles fast: a model, a dynamic shape and a loop.
QUICK = ["mlp", "recommender_dynamic", "heat_padded"]

# Five times the size of any other: MLIR needs about a minute to bufferize it, and LLVM longer still to compile it.
OUTLIER = "deep_gpt64"


@dataclass(frozen=True)
class Workload:
    path: Path

    @property
    def name(self) -> str:
        return self.path.name.partition(".")[0]

    @property
    def from_pytorch(self) -> bool:
        return self.name not in KERNELS

    @cached_property
    def text(self) -> str:
        stored = self.path.read_bytes()
        return (gzip.decompress(stored) if self.path.suffix == ".gz" else stored).decode()


WORKLOADS = {workload.name: workload for workload in map(Workload, sorted(FOLDER.glob("*.mlir*")))}
