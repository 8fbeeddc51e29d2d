"""PyTorch models of architectures that the other workloads lack, sized to run within a second.

The benchmark feeds random numbers to every weight, so nothing here keeps running statistics: a negative variance
would turn the results into NaN, and any two builds would agree on them.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional


def feed_forward(width: int, hidden: int) -> nn.Module:
    return nn.Sequential(nn.Linear(width, hidden), nn.GELU(), nn.Linear(hidden, width))


def convolution(inputs: int, outputs: int, kernel: int, stride: int = 1) -> nn.Module:
    return nn.Sequential(nn.Conv2d(inputs, outputs, kernel, stride, padding=kernel // 2), nn.ReLU())


class Residual(nn.Sequential):
    def forward(self, x: Tensor) -> Tensor:
        return x + super().forward(x)


class Mean(nn.Module):
    def __init__(self, *axes: int) -> None:
        super().__init__()
        self.axes = axes

    def forward(self, x: Tensor) -> Tensor:
        return x.mean(self.axes)


class SwapAxes(nn.Module):
    def forward(self, x: Tensor) -> Tensor:
        return x.transpose(1, 2)


class Patches(nn.Module):
    """Turns an image into a sequence of tokens."""

    def __init__(self, width: int, size: int) -> None:
        super().__init__()
        self.project = nn.Conv2d(3, width, size, stride=size)

    def forward(self, image: Tensor) -> Tensor:
        return self.project(image).flatten(2).transpose(1, 2)


class Attention(nn.Module):
    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.project = nn.Linear(width, 3 * width)
        self.merge = nn.Linear(width, width)

    def forward(self, x: Tensor) -> Tensor:
        query, key, value = (
            part.unflatten(2, (self.heads, -1)).transpose(1, 2) for part in self.project(x).chunk(3, 2)
        )
        weights = torch.softmax(query @ key.transpose(2, 3) * query.shape[3] ** -0.5, dim=3)
        return self.merge((weights @ value).transpose(1, 2).flatten(2))


class VisionTransformer(nn.Module):
    """Prepends a class token, and in the end reads only that token."""

    def __init__(self, tokens: int = 64, width: int = 64, depth: int = 4) -> None:
        super().__init__()
        self.patches = Patches(width, 8)
        self.class_token = nn.Parameter(torch.zeros(1, 1, width))
        self.positions = nn.Parameter(torch.zeros(1, tokens + 1, width))
        self.blocks = nn.Sequential()
        for _ in range(depth):
            self.blocks.append(Residual(nn.LayerNorm(width), Attention(width, heads=4)))
            self.blocks.append(Residual(nn.LayerNorm(width), feed_forward(width, 4 * width)))
        self.head = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, 10))

    def forward(self, image: Tensor) -> Tensor:
        tokens = torch.cat([self.class_token.expand(image.shape[0], -1, -1), self.patches(image)], dim=1)
        return self.head(self.blocks(tokens + self.positions)[:, 0])


def mlp_mixer(tokens: int = 16, width: int = 48, depth: int = 4) -> nn.Module:
    """Transposes its activations twice in every block."""
    model = nn.Sequential(Patches(width, 8))
    for _ in range(depth):
        model.append(Residual(nn.LayerNorm(width), SwapAxes(), feed_forward(tokens, 2 * tokens), SwapAxes()))
        model.append(Residual(nn.LayerNorm(width), feed_forward(width, 2 * width)))
    return model.extend([Mean(1), nn.Linear(width, 10)])


def mobilenet() -> nn.Module:
    """Inverted residuals: the widest tensor of each block is the one that is padded."""
    model, inputs = nn.Sequential(convolution(3, 8, 3, stride=2)), 8
    for outputs, stride in [(8, 1), (16, 2), (16, 1), (24, 2), (24, 1), (24, 1)]:
        wide = 4 * inputs
        block = Residual if stride == 1 else nn.Sequential
        depthwise = nn.Conv2d(wide, wide, 3, stride, padding=1, groups=wide)
        model.append(block(nn.Conv2d(inputs, wide, 1), nn.ReLU6(), depthwise, nn.ReLU6(), nn.Conv2d(wide, outputs, 1)))
        inputs = outputs
    return model.extend([Mean(2, 3), nn.Linear(inputs, 10)])


class InceptionBlock(nn.Module):
    """Four branches read one input and end in one concat."""

    def __init__(self, width: int) -> None:
        super().__init__()
        part = width // 4
        self.branches = nn.ModuleList(
            [
                convolution(width, part, 1),
                nn.Sequential(convolution(width, part, 1), convolution(part, part, 3)),
                nn.Sequential(convolution(width, part, 1), convolution(part, part, 5)),
                nn.Sequential(nn.MaxPool2d(3, stride=1, padding=1), convolution(width, part, 1)),
            ]
        )

    def forward(self, x: Tensor) -> Tensor:
        return torch.cat([branch(x) for branch in self.branches], dim=1)


def inception(width: int = 32, depth: int = 4) -> nn.Module:
    blocks = (InceptionBlock(width) for _ in range(depth))
    return nn.Sequential(convolution(3, width, 3, stride=2), *blocks, Mean(2, 3), nn.Linear(width, 10))


class SqueezeBlock(nn.Module):
    """SqueezeNet's fire module: a narrow layer, then two wide ones side by side."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.squeeze = convolution(width, width // 4, 1)
        self.point = convolution(width // 4, width // 2, 1)
        self.window = convolution(width // 4, width // 2, 3)

    def forward(self, x: Tensor) -> Tensor:
        narrow = self.squeeze(x)
        return torch.cat([self.point(narrow), self.window(narrow)], dim=1)


def squeezenet(width: int = 16) -> nn.Module:
    stages = [SqueezeBlock(width), Residual(SqueezeBlock(width)), nn.MaxPool2d(2), SqueezeBlock(width)]
    return nn.Sequential(convolution(3, width, 3), *stages, convolution(width, 10, 1), Mean(2, 3))


class UnrolledGru(nn.Module):
    """Keeps the state of every step, and stacks them at the end."""

    def __init__(self, width: int = 48) -> None:
        super().__init__()
        self.from_input = nn.Linear(width, 3 * width)
        self.from_state = nn.Linear(width, 3 * width)

    def forward(self, sequence: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
        states = []
        for step in self.from_input(sequence).unbind(1):
            fresh, kept = step.chunk(3, 1), self.from_state(state).chunk(3, 1)
            reset, update = torch.sigmoid(fresh[0] + kept[0]), torch.sigmoid(fresh[1] + kept[1])
            state = (1 - update) * torch.tanh(fresh[2] + reset * kept[2]) + update * state
            states.append(state)
        return torch.stack(states, dim=1), state


class WaveNet(nn.Module):
    """Gated causal convolutions: pads on one side only, and a sum of skips that lives throughout."""

    def __init__(self, width: int = 16, depth: int = 6) -> None:
        super().__init__()
        self.dilated = nn.ModuleList(nn.Conv1d(width, 2 * width, 2, dilation=2**level) for level in range(depth))
        self.mix = nn.ModuleList(nn.Conv1d(width, width, 1) for _ in range(depth))

    def forward(self, signal: Tensor) -> Tensor:
        skips = torch.zeros_like(signal)
        for dilated, mix in zip(self.dilated, self.mix, strict=True):
            value, gate = dilated(functional.pad(signal, (dilated.dilation[0], 0))).chunk(2, 1)
            change = mix(torch.tanh(value) * torch.sigmoid(gate))
            signal, skips = signal + change, skips + change
        return torch.relu(skips)


class Recommender(nn.Module):
    """In the manner of DLRM: rows gathered from tables, their pairwise products, and a head on the concat."""

    def __init__(self, tables: int = 7, width: int = 32) -> None:
        super().__init__()
        self.tables = nn.ModuleList(nn.Embedding(256, width) for _ in range(tables))
        self.bottom = feed_forward(width, 4 * width)
        self.top = nn.Sequential(nn.Linear(width + (tables + 1) ** 2, 128), nn.ReLU(), nn.Linear(128, 1))

    def forward(self, numbers: Tensor, categories: Tensor) -> Tensor:
        dense = self.bottom(numbers)
        features = torch.stack([dense, *(table(categories[:, n]) for n, table in enumerate(self.tables))], dim=1)
        pairs = features @ features.transpose(1, 2)
        return torch.sigmoid(self.top(torch.cat([dense, pairs.flatten(1)], dim=1)))


def vit_base_block() -> nn.Module:
    """PyTorch's own encoder layer, at the widths of ViT-Base."""
    return nn.TransformerEncoderLayer(768, 12, 3072, activation="gelu", batch_first=True, norm_first=True)


class EncoderDecoder(nn.Module):
    """One of PyTorch's own layers of each kind, joined by cross-attention, at the widths of Whisper tiny."""

    def __init__(self) -> None:
        super().__init__()
        self.encoder, self.decoder = (
            layer(384, 6, 1536, activation="gelu", batch_first=True, norm_first=True)
            for layer in (nn.TransformerEncoderLayer, nn.TransformerDecoderLayer)
        )

    def forward(self, sound: Tensor, text: Tensor, mask: Tensor) -> Tensor:
        return self.decoder(text, self.encoder(sound), tgt_mask=mask, tgt_is_causal=False)


class ConvNextBlock(nn.Module):
    """Moves the channels last for its linear layers, and back. The width is that of ConvNeXt-T's third stage."""

    def __init__(self, width: int = 384) -> None:
        super().__init__()
        self.depthwise = nn.Conv2d(width, width, 7, padding=3, groups=width)
        self.mix = nn.Sequential(nn.LayerNorm(width), feed_forward(width, 4 * width))
        self.scale = nn.Parameter(torch.zeros(width))

    def forward(self, x: Tensor) -> Tensor:
        return x + (self.scale * self.mix(self.depthwise(x).permute(0, 2, 3, 1))).permute(0, 3, 1, 2)
