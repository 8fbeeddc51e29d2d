"""Exports the models of `models.py` through torch-mlir: `python -m benchmarks.export_models [NAME ...]`.

It writes those of `EXPORTS` into `workloads/`, and needs `torch==2.13.0`. The other files there are kept as they are:
nothing here recreates them.
"""

import argparse
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch_mlir import fx

from benchmarks import models
from benchmarks.programs import FOLDER


@dataclass(frozen=True)
class Export:
    model: nn.Module
    inputs: tuple[Tensor, ...]
    dynamic_batch: bool = False


EXPORTS = {
    "vit": Export(models.VisionTransformer(), (torch.zeros(4, 3, 64, 64),)),
    "mobilenet": Export(models.mobilenet(), (torch.zeros(2, 3, 128, 128),)),
    "inception": Export(models.inception(), (torch.zeros(2, 3, 96, 96),)),
    "wavenet": Export(models.WaveNet(), (torch.zeros(2, 16, 4096),)),
    "mixer_dynamic": Export(models.mlp_mixer(), (torch.zeros(5, 3, 32, 32),), dynamic_batch=True),
    "squeezenet_dynamic": Export(models.squeezenet(), (torch.zeros(5, 3, 32, 32),), dynamic_batch=True),
    "gru_dynamic": Export(models.UnrolledGru(), (torch.zeros(5, 12, 48), torch.zeros(5, 48)), dynamic_batch=True),
    "recommender_dynamic": Export(
        models.Recommender(), (torch.zeros(5, 32), torch.zeros(5, 7, dtype=torch.int64)), dynamic_batch=True
    ),
    "vit_base_block": Export(models.vit_base_block(), (torch.zeros(1, 197, 768),)),
    "whisper_layers": Export(
        models.EncoderDecoder(), (torch.zeros(1, 300, 384), torch.zeros(1, 32, 384), torch.zeros(32, 32))
    ),
    "convnext_block": Export(models.ConvNextBlock(), (torch.zeros(2, 384, 14, 14),)),
}


class WeightsAsArguments(nn.Module):
    """Takes a model's weights after its inputs, so that the exported file holds no large constant."""

    def __init__(self, model: nn.Module) -> None:
        super().__init__()
        names = [name for name, _ in model.named_parameters()]
        # A closure hides the model from the exporter, which would otherwise store its parameters too.
        self.apply_model = lambda inputs, weights: torch.func.functional_call(
            model, dict(zip(names, weights, strict=True)), inputs
        )

    def forward(self, inputs: tuple[Tensor, ...], weights: tuple[Tensor, ...]) -> object:
        return self.apply_model(inputs, weights)


def to_linalg(export: Export) -> str:
    weights = tuple(weight.detach() for weight in export.model.parameters())
    batch = {0: torch.export.Dim("batch")} if export.dynamic_batch else None
    module = fx.export_and_import(
        WeightsAsArguments(export.model.eval()),
        export.inputs,
        weights,
        dynamic_shapes=((batch,) * len(export.inputs), (None,) * len(weights)),
        output_type="linalg-on-tensors",
        func_name="entry",
    )
    # Locations would name the exporting machine's files.
    return str(module.operation.get_asm(enable_debug_info=False))


def main() -> None:
    parser = argparse.ArgumentParser(description="Export PyTorch models into the benchmark's workloads.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(EXPORTS)} (default: all)")
    names = parser.parse_args().names or list(EXPORTS)
    if unknown := [name for name in names if name not in EXPORTS]:
        parser.error(f"no model named {', '.join(unknown)}")
    for name in names:
        path = FOLDER / f"{name}.mlir"
        path.write_text(to_linalg(EXPORTS[name]), encoding="utf-8")
        print(f"{path.name}: {path.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
