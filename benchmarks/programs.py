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

# Published architectures at their real widths, with few layers, small vocabularies and the weights as arguments.
# MiniLM is Microsoft's, SmolLM Hugging Face's, ViT Google's, Whisper OpenAI's and ConvNeXt Meta's.
HEADLINE = [
    "convnext_block",
    "minilm_batch",
    "minilm_dynamic",
    "smollm_decode",
    "smollm_dynamic",
    "smollm_prefill",
    "vit_base_block",
    "whisper_layers",
]

DYNAMIC_SIZE, HEADLINE_DYNAMIC_SIZE = 32, 128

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

    @property
    def dynamic_size(self) -> int:
        """What each dynamic dimension of an argument is given."""
        return HEADLINE_DYNAMIC_SIZE if self.name in HEADLINE else DYNAMIC_SIZE

    @cached_property
    def text(self) -> str:
        stored = self.path.read_bytes()
        return (gzip.decompress(stored) if self.path.suffix == ".gz" else stored).decode()


WORKLOADS = {workload.name: workload for workload in map(Workload, sorted(FOLDER.glob("*.mlir*")))}
