"""A small neural network with one hidden layer. tools/train_reader.py makes the weights."""

import json
from array import array
from collections.abc import Sequence
from functools import cache
from itertools import chain
from math import exp
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageMath

WEIGHTS = Path(__file__).with_name("weights")


class Network(NamedTuple):
    """A layer is a picture of floats, since Pillow multiplies those much faster than Python can.

    It has a row for each unit, with a weight for each input and then a bias.
    """

    hidden: Image.Image
    output: Image.Image

    def chances(self, inputs: Sequence[float]) -> list[float]:
        """The probability of each class."""
        return self.chances_after(self.activations(inputs))

    def activations(self, inputs: Sequence[float]) -> list[float]:
        return [level if level > 0 else 0.0 for level in dot_products(self.hidden, [*inputs, 1])]

    def chances_after(self, activations: Sequence[float]) -> list[float]:
        scores = dot_products(self.output, [*activations, 1])
        best = max(scores)
        return normalised([exp(score - best) for score in scores])


@cache
def load_network(name: str) -> Network:
    return Network(*map(matrix, json.loads((WEIGHTS / f"{name}.json").read_bytes())))


def normalised(weights: Sequence[float]) -> list[float]:
    """Scaled to add up to 1. None is 0, so that each has a logarithm."""
    total = sum(weights) + 1e-9 * len(weights)
    return [(weight + 1e-9) / total for weight in weights]


def matrix(rows: Sequence[Sequence[float]]) -> Image.Image:
    return Image.frombytes("F", (len(rows[0]), len(rows)), array("f", list(chain(*rows))).tobytes())


def dot_products(rows: Image.Image, vector: Sequence[float]) -> list[float]:
    """Each row of a matrix times the vector."""
    lines = matrix([vector]).resize(rows.size, Image.Resampling.NEAREST)
    products = ImageMath.lambda_eval(lambda m: m["rows"] * m["lines"], rows=rows, lines=lines)
    length = len(vector)
    return [mean * length for mean in array("f", products.reduce((length, 1)).tobytes())]
