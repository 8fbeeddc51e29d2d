"""Compiles a pretrained vision transformer, Meta's DINOv2, and checks its features against PyTorch's.

Needs `pip install torch==2.13.0 transformers`, and downloads 88 MB.
"""

import numpy as np
import torch
from torch_mlir import fx
from transformers import AutoModel

import bufferize


class Features(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.model = AutoModel.from_pretrained("facebook/dinov2-small")

    def forward(self, image: torch.Tensor) -> torch.Tensor:
        return self.model(pixel_values=image).last_hidden_state


@torch.no_grad()
def main() -> None:
    model, image = Features().eval(), torch.randn(1, 3, 224, 224)
    compiled = bufferize.jit(fx.export_and_import(model, image, output_type="linalg-on-tensors"))
    found, expected = compiled(image), model(image).numpy()
    np.testing.assert_allclose(found, expected, atol=1e-3)
    print(f"the largest difference from PyTorch is {np.abs(found - expected).max():.1e}")


if __name__ == "__main__":
    main()
