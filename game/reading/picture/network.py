"""The neural network that reads the marks in a grid. `tools/train_reader.py` makes its weights.

Convolutions look at each cell alone. But no one mark shows whose it is: givens are all alike, and
the player's digits differ from them somehow, in colour, weight, shading or neatness. So layers of
attention then compare the cells with each other.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from math import exp, hypot, sqrt
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageSequence

from game.reading.picture.cells import FULL_INK, PAPER, SIDE, CellView
from game.reading.picture.matrices import (
    FLOAT,
    Matrix,
    columns,
    dot_products,
    from_bytes,
    matrix,
    plus,
    relu,
    rows_of,
    side_by_side,
    transposed,
)

# A page for each layer, in the order of their use, with a row of weights and a bias for each unit.
WEIGHTS = Path(__file__).with_name("weights.tiff")
CONVOLUTIONS = (4, 2), (3, 2), (3, 1), (3, 1), (3, 1)  # a window's side, and its stride
COMPARISONS = 3
HEADS = 4
# The parts of the network's answer.
OWNER, DIGIT, TURN = slice(0, 3), slice(3, 12), slice(12, 16)


class Owner(NamedTuple):
    """The probability that a mark is a given, the player's digit, or neither, such as a note."""

    given: float
    player: float
    nobody: float


class Guess(NamedTuple):
    owner: Owner
    digits: list[float]  # the probability of each from 1 to 9, if the mark is a digit
    turns: list[float]  # that it is upright, or 1, 2 or 3 quarters of a turn anticlockwise


def guess_marks(views: Sequence[CellView]) -> list[Guess]:
    """What each cell of one grid holds."""
    if not views:
        return []
    layers = iter(_load_layers())
    shapes = _shapes(views, layers)
    marks = side_by_side([shapes, matrix([view.measures for view in views])])
    marks = _two_layers(marks, layers)
    for _ in range(COMPARISONS):
        marks = plus(marks, _attention(_normalised(marks), layers))
        marks = plus(marks, _two_layers(_normalised(marks), layers))
    answers = _dense(side_by_side([shapes, _normalised(marks)]), next(layers))
    return [
        Guess(Owner(*_softmax(row[OWNER])), _softmax(row[DIGIT]), _softmax(row[TURN]))
        for row in rows_of(answers)
    ]


@cache
def _load_layers() -> list[Matrix]:
    with Image.open(WEIGHTS, formats=["TIFF"]) as file:
        return ImageSequence.all_frames(file)


def _shapes(views: Sequence[CellView], layers: Iterator[Matrix]) -> Matrix:
    """A row for each cell. Until then there is a row for each pixel, with its channels."""
    pixels = b"".join(view.picture.convert("F").tobytes() for view in views)
    values, side = from_bytes(pixels, SIDE).point(lambda v: (v - PAPER) / (FULL_INK - PAPER)), SIDE
    channels = 1
    for window, stride in CONVOLUTIONS:
        starts = range(0, side - window + 1, stride)
        values = relu(_dense(_windows(values, channels, side, window, starts), next(layers)))
        channels, side = values.width, len(starts)
    return values


def _windows(values: Matrix, channels: int, side: int, window: int, starts: range) -> Matrix:
    """A row for each place of a square window, in square pictures that follow one another."""
    floats, pixel = values.tobytes(), FLOAT * channels
    lines = [((y + i) * side + x) * pixel for y in starts for x in starts for i in range(window)]
    pictures, length = range(0, len(floats), side * side * pixel), window * pixel
    parts = [floats[at + line : at + line + length] for at in pictures for line in lines]
    return from_bytes(b"".join(parts), window * window * channels)


def _attention(marks: Matrix, layers: Iterator[Matrix]) -> Matrix:
    """What each mark learns from the others."""
    width, projected = marks.width // HEADS, _dense(marks, next(layers))
    parts = [columns(projected, start, start + width) for start in range(0, projected.width, width)]
    learned = []
    for head in range(HEADS):
        queries, keys, values = parts[head::HEADS]
        scores = dot_products(queries, keys).point(lambda score: score / sqrt(width))
        shares = matrix([_softmax(row) for row in rows_of(scores)])
        learned.append(dot_products(shares, transposed(values)))
    return _dense(side_by_side(learned), next(layers))


def _two_layers(inputs: Matrix, layers: Iterator[Matrix]) -> Matrix:
    return _dense(relu(_dense(inputs, next(layers))), next(layers))


def _dense(inputs: Matrix, layer: Matrix) -> Matrix:
    weights, biases = columns(layer, 0, inputs.width), columns(layer, inputs.width, layer.width)
    return plus(dot_products(inputs, weights), transposed(biases))


def _normalised(values: Matrix) -> Matrix:
    """With each row scaled to a root mean square of 1."""
    rows = rows_of(values)
    scales = (sqrt(values.width) / hypot(*row) for row in rows)
    return matrix([[v * scale for v in row] for row, scale in zip(rows, scales, strict=True)])


def _softmax(scores: Sequence[float]) -> list[float]:
    """As probabilities. None is 0, so that each has a logarithm."""
    best = max(scores)
    weights = [exp(score - best) + 1e-12 for score in scores]
    total = sum(weights)
    return [weight / total for weight in weights]
