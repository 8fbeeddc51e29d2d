"""Compiles a PyTorch model through torch-mlir and bufferize, and checks it against eager PyTorch.

Needs `pip install torch==2.13.0`.
"""

import numpy as np
import torch
from torch import nn
from torch_mlir import fx

import bufferize


class Classifier(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Sequential(nn.Conv2d(1, 8, 3, padding=1), nn.ReLU())
        self.block = nn.Sequential(nn.Conv2d(8, 8, 3, padding=1), nn.ReLU())
        self.head = nn.Sequential(nn.MaxPool2d(2), nn.Flatten(), nn.Linear(8 * 14 * 14, 10))

    def forward(self, images: torch.Tensor) -> torch.Tensor:
        features = self.stem(images)
        return self.head(features + self.block(features))


def main() -> None:
    torch.manual_seed(0)
    model = Classifier().eval()

    # The weights become constants of the module, and the batch size stays open: tensor<?x1x28x28xf32>.
    module = fx.export_and_import(
        model,
        torch.randn(2, 1, 28, 28),
        dynamic_shapes={"images": {0: torch.export.Dim("batch")}},
        output_type="linalg-on-tensors",
    )
    compiled = bufferize.jit(module)

    for batch in (3, 16):
        images = torch.randn(batch, 1, 28, 28)
        found = compiled(images.numpy())
        expected = model(images).detach().numpy()
        np.testing.assert_allclose(found, expected, atol=1e-4)
        print(f"batch of {batch}: the largest difference from PyTorch is {np.abs(found - expected).max():.1e}")


if __name__ == "__main__":
    main()
