"""Writes digits as a hand might, for the picture reader's templates."""

from collections.abc import Iterator
from random import Random

from PIL import Image, ImageDraw

# The common ways to write each digit. A word is a smooth stroke through points, and a point is
# two figures: how far across, and how far down.
FORMS = {
    1: (
        "40-49",
        "40-54-49",
        "22-50 50-59",
        "04-60 60-69",
        "21-40 40-49 09-89",
        "50-44-49",
        "07-90 90-89",
    ),
    2: (
        "12-40-71-65-09 09-99",
        "12-40-72-58-19-06-46-99",
        "00-50-72-09 09-48-98",
        "21-50-73-47-18-06-36-78-97",
        "20-60-63-18-39-98",
    ),
    3: (
        "11-40-72-34 34-86-59-08",
        "00-80 80-34 34-85-68-09",
        "10-60-62-24 24-75-87-49-18",
        "21-50-71-44 44-76-58-09",
    ),
    4: (
        "20-05 05-95 71-69",
        "60-06 06-96 60-69",
        "10-04-35-74 80-79",
        "40-06 06-96 63-69",
        "10-14 14-84 80-89",
        "30-14-06-46-95 71-59",
        "30-13-17-58-97 65-69",
        "50-14-06-55-85 73-59",
    ),
    5: (
        "80-20 20-14 14-54-86-59-08",
        "90-31 30-24 24-65-77-49-08",
        "90-40-12-44-76-59-08",
        "20-90 20-13 13-64-87-59-29",
        "31-23-55-57-29-07 41-90",
        "91-60-32-45-57-29-08",
    ),
    6: (
        "60-23-17-49-87-65-26",
        "50-14-18-59-97-75-46-39",
        "81-50-13-17-49-87-55-16",
        "70-34-18-39-67-56-27",
    ),
    7: (
        "00-90 90-39",
        "00-90 90-39 25-95",
        "02-00 00-80 80-69",
        "01-40-80-74-59",
        "00-41-80 80-54-49",
        "10-70 70-59 15-94",
    ),
    8: (
        "71-40-12-44-87-49-17-44-81",
        "40-12-44-72-40 44-17-49-87-44",
        "60-20-13-66-59-18-35-90",
        "81-50-22-55-68-39-18-44-81",
        "50-11-13-55-58-29-17-54-91",
        "70-20-02-45-68-49-37-54-80",
    ),
    9: (
        "71-40-12-34-72 71-79",
        "81-40-02-34-82 81-86-59-18",
        "70-30-03-35-72 80-64-49",
        "81-50-12-24-63-81 81-75-89",
    ),
}
SIDE, HEIGHT = 176, 72  # pixels, of the picture and of the digit


def write(digit: int, chance: Random) -> Image.Image:
    """The digit in white on black, with a random form, width, slant and pen."""
    strokes = [word.split("-") for word in chance.choice(FORMS[digit]).split()]
    width, slant = chance.uniform(0.45, 0.95), chance.uniform(-0.12, 0.4)
    tilt, pen_width = chance.uniform(-0.1, 0.22), chance.randint(4, 12)
    places = {}
    for point in (point for stroke in strokes for point in stroke):
        x, y = (int(figure) / 9 - 0.5 + chance.gauss(0, 0.035) for figure in point)
        place = complex(x * width - y * slant, y - x * tilt)
        places[point] = complex(SIDE, SIDE) / 2 + HEIGHT * place
    ink = Image.new("L", (SIDE, SIDE))
    for stroke in strokes:
        curve = [(at.real, at.imag) for at in _spline([places[point] for point in stroke])]
        ImageDraw.Draw(ink).line(curve, "white", pen_width, "curve")
    return ink.reduce(2)


def _spline(points: list[complex]) -> Iterator[complex]:
    """A Catmull-Rom curve through the points."""
    padded = [points[0], *points, points[-1]]
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        for t in (step / 8 for step in range(9)):
            bend = (2 * a - 5 * b + 4 * c - d) * t**2 + (3 * b - a - 3 * c + d) * t**3
            yield b + ((c - a) * t + bend) / 2
