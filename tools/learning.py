"""Trains a `Network` by gradient descent, with the Adam rule."""

import json
from array import array
from collections.abc import Callable, Sequence
from functools import partial
from math import sqrt
from pathlib import Path
from random import Random
from typing import Any

from PIL import Image, ImageMath
from tqdm import tqdm

from game.reading.picture.network import Network, dot_products, matrix

LEARNED = 0.002  # an answer with less error than this teaches nothing
BATCH = 128  # examples in a step
DECAY = 0.2  # of the weights for a rate of 1, so that they fit no example too closely
WARM_UP = 100  # steps

Example = tuple[Sequence[float], int]  # inputs, and their class


class Learner:
    def __init__(self, inputs: int, units: int, classes: int) -> None:
        chance = Random(0)

        def layer(width: int, height: int) -> Image.Image:
            spread = 1 / sqrt(width)
            return matrix(
                [[chance.gauss(0, spread) for _ in range(width + 1)] for _ in range(height)]
            )

        self.network = Network(layer(inputs, units), layer(units, classes))

    def study(self, examples: Sequence[Example], steps: int, top_rate: float = 0.003) -> None:
        """Learn from examples at random, at a rate that falls to 0."""
        chance = Random(steps)
        trends = squares = self._zeros()
        for step in tqdm(range(steps), "learning", disable=None):
            slopes = self._slopes(chance.choices(examples, k=BATCH))
            trends = _each(lambda old, new: 0.9 * old + 0.1 * new, trends, slopes)
            squares = _each(lambda old, new: 0.99 * old + 0.01 * new * new, squares, slopes)
            rate = top_rate * min(step / WARM_UP, 1 - step / steps)
            self.network = _each(partial(_moved, rate), self.network, trends, squares)

    def save(self, file: Path) -> None:
        layers = []
        for layer in self.network:
            weights = [round(weight, 3) for weight in array("f", layer.tobytes())]
            layers.append([weights[y * layer.width :][: layer.width] for y in range(layer.height)])
        file.write_text(json.dumps(layers, separators=(",", ":")) + "\n")

    def _zeros(self) -> Network:
        return Network(*(Image.new("F", layer.size) for layer in self.network))

    def _slopes(self, batch: Sequence[Example]) -> Network:
        """Which way each weight should go, by back-propagation."""
        hidden, output = self._zeros()
        backwards = self.network.output.transpose(Image.Transpose.TRANSPOSE)
        for inputs, answer in batch:
            levels = self.network.activations(inputs)
            chances = self.network.chances_after(levels)
            if chances[answer] < 1 - LEARNED:
                errors = [(index == answer) - chance for index, chance in enumerate(chances)]
                blames = zip(dot_products(backwards, errors), levels, strict=False)
                hidden = _nudged(hidden, [blame * (level > 0) for blame, level in blames], inputs)
                output = _nudged(output, errors, levels)
        return Network(hidden, output)


def _moved(rate: float, weight: Any, trend: Any, square: Any) -> Any:
    return weight * (1 - DECAY * rate) + rate * trend / (square**0.5 + 1e-4)


def _each(formula: Callable[..., Any], *networks: Network) -> Network:
    """Apply a formula to the networks, weight by weight."""
    return Network(*(_applied(formula, *layers) for layers in zip(*networks, strict=True)))


def _applied(formula: Callable[..., Any], *layers: Image.Image) -> Image.Image:
    named = {f"layer{index}": layer for index, layer in enumerate(layers)}
    result: Image.Image = ImageMath.lambda_eval(lambda m: formula(*map(m.get, named)), **named)
    return result


def _nudged(layer: Image.Image, errors: Sequence[float], inputs: Sequence[float]) -> Image.Image:
    """Add to each weight its unit's error times its input."""
    column, row = matrix([errors]).transpose(Image.Transpose.TRANSPOSE), matrix([[*inputs, 1]])
    down, across = (line.resize(layer.size, Image.Resampling.NEAREST) for line in (column, row))
    return _applied(lambda weight, error, level: weight + error * level, layer, down, across)
