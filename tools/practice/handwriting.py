"""Writes digits stroke by stroke, in forms that MNIST has few of, such as a crossed 7."""

from cmath import phase
from collections.abc import Iterator
from itertools import pairwise
from math import cos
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
        "40-44-49",
        "30-45-59",
    ),
    2: (
        "12-40-71-65-09 09-99",
        "12-40-72-58-19-06-46-99",
        "00-50-72-09 09-48-98",
        "21-50-73-47-18-06-36-78-97",
        "31-60-82-66-29-07-25-66-98",
        "11-40-62-36-08 08-47-97",
        "21-40-52-37-09-06-46-95",
        "13-21-50-72-55-19 19-38-69-97",
        "20-60-63-18-39-98",
    ),
    3: (
        "11-40-72-34 34-86-59-08",
        "00-80 80-34 34-85-68-09",
        "10-60-62-24 24-75-87-49-18",
        "21-50-71-44 44-76-58-09",
        "01-40-61-34 34-74-97-69-29-07",
        "20-70-82-44-34-64-77-49-08",
    ),
    4: (
        "20-05 05-95 71-69",
        "60-06 06-96 60-69",
        "10-04-35-74 80-79",
        "40-06 06-96 63-69",
        "10-14 14-84 80-89",
        "30-14-06-46-95 71-59",
        "30-13-16-56-96 64-69",
        "70-05 05-85 70-69",
        "80-16 16-46-85 80-59",
        "50-14-06-55-85 73-59",
        "10-03-15-55-84 80-74-79",
        "20-04 04-45-94 80-59",
    ),
    5: (
        "80-20 20-14 14-54-86-59-08",
        "90-31 30-24 24-65-77-49-08",
        "90-40-12-44-76-59-08",
        "20-90 20-13 13-64-87-59-29",
        "31-23-55-57-29-07 41-90",
        "91-60-32-45-57-29-08",
        "21-14 14-43-75-68-39-17 21-50-90",
        "90-20 20-24 24-53-85-78-49-18",
        "90-10 20-14 14-33-55-57-29-07",
        "80-20 20-14 14-53-85-88-49-18-07",
    ),
    6: (
        "60-23-17-49-87-65-26",
        "50-14-18-59-97-75-46-39",
        "81-50-13-17-49-87-55-16",
        "70-34-18-39-67-56-27",
        "30-03-07-39-88-95-64-46-59",
        "50-23-07-29-68-86-66-48-49",
        "60-33-17-29-68-76-56-38",
        "40-14-18-49-87-76-47-29",
        "60-32-06-19-58-86-54-26-18",
    ),
    7: (
        "00-90 90-39",
        "00-90 90-39 25-95",
        "02-00 00-80 80-69",
        "01-40-80-74-59",
        "00-41-80 80-54-49",
        "10-70 70-59 15-94",
        "03-11 11-50-80 80-64-49",
        "01-30-70-82-66-59",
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
        "61-40-12-05-35-72 72-75-69",
        "82-60-21-13-44-82 82-56-39",
        "50-11-03-34-73-60 60-84-89",
        "54-24-12-40-82-85-68-39-17",
    ),
}
SIDE, HEIGHT = 176, 72  # pixels, of the picture and of the digit


def write(digit: int, chance: Random, habit: float | None = None) -> Image.Image:
    """The digit in white on black. A habit fixes the writer's forms, width, slant and pen."""
    writer = chance if habit is None else Random(habit)
    width, slant = writer.uniform(0.42, 1.2), writer.uniform(-0.15, 0.5)
    tilt, pen_width = writer.uniform(-0.12, 0.3), writer.choice((3, 4, 5, 6, 7, 8, 10, 13, 16))
    nib = writer.choice((0, 0, 0.3, 0.8))  # how much thinner a stroke is across than down
    form = (chance if habit is None else Random(habit + digit)).choice(FORMS[digit])
    strokes = [word.split("-") for word in form.split()]
    bends = [complex(chance.gauss(0, 0.25), chance.gauss(0, 0.2)) for _ in range(3)]
    shake, places = chance.uniform(0.015, 0.06), {}
    for point in (point for stroke in strokes for point in stroke):
        x, y = (int(figure) / 9 - 0.5 + chance.gauss(0, shake) for figure in point)
        bend = bends[0] * (x * x - 0.1) + bends[1] * (y * y - 0.1) + 1.5 * bends[2] * x * y
        x, y = x + bend.real, y + bend.imag
        place = complex(x * width - y * slant, y - x * width * tilt)
        places[point] = complex(SIDE, SIDE) / 2 + HEIGHT * place
    ink = Image.new("L", (SIDE, SIDE))
    pen = ImageDraw.Draw(ink)
    for stroke in strokes:
        curve = list(_spline([places[point] for point in stroke]))
        start, end = (chance.choice((0, 0, 0, 1, 2, 3)) for _ in range(2))  # the pen may skip
        pressure, roughness = chance.randint(190, 255), chance.uniform(0, 0.15)
        for a, b in pairwise(curve[start : len(curve) - end]):
            width = pen_width * (1 - nib * abs(cos(phase(b - a)))) * chance.gauss(1, roughness)
            pen.line((a.real, a.imag, b.real, b.imag), pressure, max(2, round(width)))
            pen.circle((b.real, b.imag), max(0.5, width / 2 - 0.5), pressure)
    return ink


def _spline(points: list[complex]) -> Iterator[complex]:
    """A Catmull-Rom curve through the points."""
    padded = [points[0], *points, points[-1]]
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        for t in (step / 8 for step in range(9)):
            bend = (2 * a - 5 * b + 4 * c - d) * t**2 + (3 * b - a - 3 * c + d) * t**3
            yield b + ((c - a) * t + bend) / 2
