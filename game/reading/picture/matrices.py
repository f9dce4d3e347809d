"""Matrices as Pillow pictures of floats, which multiply fifty times faster than Python's lists."""

from array import array
from collections.abc import Sequence
from itertools import chain

from PIL import Image, ImageMath

Matrix = Image.Image  # of mode "F"
FLOAT = 4  # bytes
BLOCK = 60_000  # products worked out at once: few enough to stay in the processor's cache


def matrix(rows: Sequence[Sequence[float]]) -> Matrix:
    return from_bytes(array("f", list(chain(*rows))).tobytes(), len(rows[0]))


def from_bytes(floats: bytes, width: int) -> Matrix:
    return Image.frombytes("F", (width, len(floats) // FLOAT // width), floats)


def rows_of(values: Matrix) -> list[list[float]]:
    flat, width = array("f", values.tobytes()).tolist(), values.width
    return [flat[start : start + width] for start in range(0, len(flat), width)]


def columns(values: Matrix, start: int, stop: int) -> Matrix:
    return values.crop((start, 0, stop, values.height))


def side_by_side(parts: Sequence[Matrix]) -> Matrix:
    return transposed(from_bytes(b"".join(transposed(p).tobytes() for p in parts), parts[0].height))


def transposed(values: Matrix) -> Matrix:
    return values.transpose(Image.Transpose.TRANSPOSE)


def plus(first: Matrix, second: Matrix) -> Matrix:
    """The sum. A second matrix of one row is added to every row."""
    second = second.resize(first.size, Image.Resampling.NEAREST)
    total: Matrix = ImageMath.lambda_eval(lambda m: m["a"] + m["b"], a=first, b=second)
    return total


def relu(values: Matrix) -> Matrix:
    """With 0 for each negative value."""
    positive: Matrix = ImageMath.lambda_eval(lambda m: m["max"](m["a"], 0.0), a=values)
    return positive


def dot_products(first: Matrix, second: Matrix) -> Matrix:
    """Each row of the first times each row of the second: a row for each row of the first."""
    width, count = second.size
    step = max(1, BLOCK // (width * count))
    repeated = from_bytes(second.tobytes() * min(step, first.height), width)
    means = []
    for top in range(0, first.height, step):
        rows = first.crop((0, top, width, min(top + step, first.height)))
        rows = rows.resize((width, rows.height * count), Image.Resampling.NEAREST)
        products = ImageMath.lambda_eval(lambda m: m["a"] * m["b"], a=rows, b=repeated)
        means.append(products.reduce((width, 1)).tobytes())
    return from_bytes(b"".join(means), count).point(lambda mean: mean * width)
