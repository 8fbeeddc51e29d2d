"""Exports a small decoder with a cache from PyTorch, builds a C program, and compares the tokens that both generate.

Needs `pip install torch==2.13.0`, and a C compiler. The program is decoder.c, beside this file.
"""

import subprocess
import tempfile
from pathlib import Path

import torch
from torch import Tensor, nn
from torch_mlir import fx

import bufferize

VOCABULARY, WIDTH, HEADS, LAYERS, MAX_LENGTH = 96, 32, 4, 2, 32
ENTRY = (LAYERS, 2, HEADS, WIDTH // HEADS)  # What the cache holds for one token: each layer's keys and values.
PROMPT = [5, 17, 42]


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(WIDTH)
        self.project = nn.Linear(WIDTH, 3 * WIDTH)
        self.merge = nn.Linear(WIDTH, WIDTH)
        self.mlp = nn.Sequential(
            nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 4 * WIDTH), nn.GELU(), nn.Linear(4 * WIDTH, WIDTH)
        )

    def forward(self, x: Tensor, past: Tensor) -> tuple[Tensor, Tensor]:
        projected = self.project(self.norm(x)).view(1, 3, HEADS, -1)
        query, entry = projected[:, 0], projected[:, 1:]
        seen = torch.cat([past, entry])
        scores = (seen[:, 0] * query).sum(-1, keepdim=True) / query.shape[-1] ** 0.5
        x = x + self.merge((scores.softmax(0) * seen[:, 1]).sum(0).view(1, WIDTH))
        return x + self.mlp(x), entry


class Decoder(nn.Module):
    """One step. It takes a token and the cache of those before it, and gives the logits and a longer cache."""

    def __init__(self) -> None:
        super().__init__()
        self.tokens = nn.Embedding(VOCABULARY, WIDTH)
        self.positions = nn.Embedding(MAX_LENGTH, WIDTH)
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        self.head = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, VOCABULARY))

    def forward(self, token: Tensor, position: Tensor, cache: Tensor) -> tuple[Tensor, Tensor]:
        x, entries = self.tokens(token) + self.positions(position), []
        for number, layer in enumerate(self.layers):
            x, entry = layer(x, cache[:, number])
            entries.append(entry)
        return self.head(x), torch.cat([cache, torch.stack(entries, dim=1)])


def generate(model: Decoder) -> list[int]:
    """Greedy decoding, as decoder.c does it. The cache starts with one entry of zeros."""
    tokens, cache = list(PROMPT), torch.zeros(1, *ENTRY)
    for position in range(MAX_LENGTH):
        logits, cache = model(torch.tensor([tokens[position]]), torch.tensor([position]), cache)
        if position + 1 == len(tokens):
            tokens.append(int(logits.argmax()))
    return tokens


def build(model: Decoder, folder: Path) -> Path:
    module = fx.export_and_import(
        model,
        torch.tensor([0]),
        torch.tensor([0]),
        torch.zeros(4, *ENTRY),
        dynamic_shapes={"token": None, "position": None, "cache": {0: torch.export.Dim("length", max=MAX_LENGTH)}},
        output_type="linalg-on-tensors",
        func_name="step",
    )
    program = bufferize.export_c(module, bufferize.Options(memory="workspace", max_dim=MAX_LENGTH), name="decoder")
    (folder / "decoder.h").write_text(program.header)
    (folder / "decoder.o").write_bytes(program.object_code())
    source = Path(__file__).with_name("decoder.c")
    subprocess.run(["cc", "-I", folder, source, folder / "decoder.o", "-lm", "-o", folder / "decoder"], check=True)
    return folder / "decoder"


def main() -> None:
    torch.manual_seed(0)
    model = Decoder().eval()
    with tempfile.TemporaryDirectory() as folder:
        printed = subprocess.check_output([build(model, Path(folder)), *map(str, PROMPT)])
    found, expected = [int(word) for word in printed.split()], generate(model)
    print("C:      ", *found)
    print("PyTorch:", *expected)
    if found != expected:
        raise SystemExit("the tokens differ")
    print(f"the same {len(found)} tokens")


if __name__ == "__main__":
    main()
