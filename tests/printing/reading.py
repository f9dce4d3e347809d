"""What a PDF shows, read back with pypdf. Places are in points from the bottom left."""

from typing import NamedTuple

from pypdf import PdfReader
from pypdf.generic import ContentStream


class Word(NamedTuple):
    text: str
    x: float
    y: float
    size: float
    bold: bool


class Shape(NamedTuple):
    points: list
    filled: bool
    grey: float
    width: float

    @property
    def bounds(self):
        xs, ys = zip(*self.points, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    @property
    def centre(self):
        left, bottom, right, top = self.bounds
        return (left + right) / 2, (bottom + top) / 2


def pages(path):
    return PdfReader(path, strict=True).pages


def texts(path):
    return [" ".join(page.extract_text().split()) for page in pages(path)]


def placed_digits(page):
    """Lone digits, each from its own text object, which extract_text would run together."""
    fonts = page["/Resources"]["/Font"]
    for operands, operator in page.get_contents().operations:
        if operator == b"Tm":
            x, y = map(float, operands[4:])
        elif operator == b"Tf":
            bold, size = "Bold" in fonts[operands[0]]["/BaseFont"], float(operands[1])
        elif operator == b"Tj" and (text := operands[0].original_bytes).isdigit():
            yield Word(text.decode(), x, y, size, bold)


def shapes(page, form=None):
    """Every path, those of stamped forms included."""
    state, parts = {b"w": 1}, []
    content = page.get_contents() if form is None else ContentStream(form, page.pdf)
    for operands, operator in content.operations:
        if operator == b"cm":
            dx, dy = map(float, operands[4:])
        elif operator == b"Do":
            for shape in shapes(page, page["/Resources"]["/XObject"][operands[0]]):
                yield shape._replace(points=[(x + dx, y + dy) for x, y in shape.points])
        elif operator in (b"g", b"G", b"w"):
            state[operator] = float(operands[0])
        elif operator == b"re":
            x, y, width, height = map(float, operands)
            parts.append([(x, y), (x + width, y + height)])
        elif operator in (b"m", b"l", b"c"):
            if operator == b"m":
                parts.append([])
            parts[-1].append(tuple(map(float, operands[-2:])))
        elif operator in (b"S", b"f", b"f*"):
            filled = operator != b"S"
            for points in parts:
                yield Shape(points, filled, state[b"g" if filled else b"G"], state[b"w"])
            parts = []


class Frame:
    """A board, known by its outline."""

    def __init__(self, shape, size):
        self.left, self.bottom, self.right, self.top = shape.bounds
        self.size, self.line = size, shape.width

    def holds(self, x, y):
        return self.left < x < self.right and self.bottom < y < self.top

    def halves(self, x, y):
        """Row and column in half cells: both odd at a cell's centre, one even on an edge."""
        half = (self.right - self.left) / self.size / 2
        return round((self.top - y) / half), round((x - self.left) / half)

    def cell(self, x, y):
        pitch = (self.right - self.left) / self.size
        return int((self.top - y) // pitch) * self.size + int((x - self.left) // pitch)

    def between(self, x, y):
        """The two cells whose shared side has its middle there."""
        row, column = self.halves(x, y)
        assert (row + column) % 2
        return (row - 1) // 2 * self.size + (column - 1) // 2, row // 2 * self.size + column // 2


def frames(page, sizes):
    def is_square(shape):
        left, bottom, right, top = shape.bounds
        return right - left > 100 and abs((right - left) - (top - bottom)) < 0.1

    found = [shape for shape in shapes(page) if not shape.filled and is_square(shape)]
    return [Frame(shape, size) for shape, size in zip(found, sizes, strict=True)]
