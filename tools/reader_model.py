"""The network of `game/reading/picture/network.py` in PyTorch, which can train it."""

from collections.abc import Iterator
from pathlib import Path

import torch
from PIL import Image
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils import fuse_conv_bn_eval

from game.reading.picture.cells import FULL_INK, PAPER
from game.reading.picture.matrices import matrix
from game.reading.picture.network import COMPARISONS, CONVOLUTIONS, HEADS, TURN

CHANNELS = 1, 16, 32, 48, 64, 96
WIDTH = 64  # numbers that describe a mark while it is compared with the others


class Comparison(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.project, self.merge = nn.Linear(WIDTH, 3 * WIDTH), nn.Linear(WIDTH, WIDTH)
        self.think = _two_layers(WIDTH)

    def forward(self, marks: Tensor, filled: Tensor) -> Tensor:
        """`filled` has a row for each grid, which starts with a True for each of its marks."""
        padded = marks.new_zeros(*filled.shape, 3 * WIDTH)
        padded[filled] = self.project(_normalised(marks))
        queries, keys, values = padded.view(*filled.shape, 3, HEADS, -1).permute(2, 0, 3, 1, 4)
        learned = functional.scaled_dot_product_attention(
            queries, keys, values, filled[:, None, None]
        )
        marks = marks + self.merge(learned.transpose(1, 2)[filled].flatten(1))
        return marks + self.think(_normalised(marks))


class Model(nn.Module):
    def __init__(self, measures: int) -> None:
        super().__init__()
        self.look = nn.Sequential()
        for inputs, outputs, window in zip(CHANNELS, CHANNELS[1:], CONVOLUTIONS, strict=False):
            convolution = nn.Conv2d(inputs, outputs, *window, bias=False)
            self.look.append(nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(True)))
        self.describe = _two_layers(CHANNELS[-1] + measures)
        self.comparisons = nn.ModuleList(Comparison() for _ in range(COMPARISONS))
        self.answer = nn.Linear(CHANNELS[-1] + WIDTH, TURN.stop)
        self.by_hand = nn.Linear(CHANNELS[-1], 2)  # a side task that speeds up learning

    def forward(self, pixels: Tensor, measures: Tensor, filled: Tensor) -> tuple[Tensor, Tensor]:
        shapes = self.look((pixels[:, None] - PAPER) / (FULL_INK - PAPER)).flatten(1)
        marks = self.describe(torch.cat([shapes, measures], 1))
        for comparison in self.comparisons:
            marks = comparison(marks, filled)
        return self.answer(torch.cat([shapes, _normalised(marks)], 1)), self.by_hand(shapes)

    def save(self, file: Path) -> None:
        first, *rest = self.eval()._pages()
        first.save(file, save_all=True, append_images=rest)

    def _pages(self) -> Iterator[Image.Image]:
        for convolution, norm, _ in self.look:
            fused = fuse_conv_bn_eval(convolution, norm)
            yield _page(fused.weight.permute(0, 2, 3, 1).flatten(1), fused.bias)
        for layer in *self.describe.modules(), *self.comparisons.modules(), self.answer:
            if isinstance(layer, nn.Linear):
                yield _page(layer.weight, layer.bias)


def _two_layers(inputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, 2 * WIDTH), nn.ReLU(True), nn.Linear(2 * WIDTH, WIDTH))


def _normalised(marks: Tensor) -> Tensor:
    return functional.rms_norm(marks, [WIDTH])


def _page(weights: Tensor, biases: Tensor) -> Image.Image:
    return matrix(torch.cat([weights, biases[:, None]], 1).tolist())
