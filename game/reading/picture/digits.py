"""Recognises a digit, by how well a blend of its templates can match the ink's outline.

The templates of a digit are the main axes along which its outlines vary. So they cover far more
forms than they were made from, and one product of a matrix and a vector compares them all.
"""

from array import array
from functools import cache
from math import hypot, sqrt
from operator import mul
from pathlib import Path

from PIL import Image, ImageFilter, ImageMath

TEMPLATES = Path(__file__).with_name("templates.png")  # made by tools/make_digit_templates.py
AXES = 28  # templates of a digit as it is printed, and as many as it is written by hand
UNIT = 2**15  # the file's 16-bit level for 0, and how far 1 is from that
WIDTH, HEIGHT, BORDER = 20, 28, 3  # of the frame that a digit is stretched to fill
SPAN = 3.7, 3.3  # a digit's width and height, in standard deviations of its ink
NARROW = 0.55  # a digit with less width than this, for its height, is not stretched in full
ZONES = (5, 7)
HAZE = 40  # grey levels that do not count as ink
FARTHEST = 1.8  # the distance of an outline that has nothing in common with a digit

Ranking = list[tuple[float, int]]  # each digit from 1 to 9 after its distance, nearest first

_WITHOUT_HAZE = bytes(max(0, level - HAZE) for level in range(256))
_SLOPES = (
    (-1, 0, 1, -2, 0, 2, -1, 0, 1),
    (-1, -2, -1, 0, 0, 0, 1, 2, 1),
    (-2, -1, 0, -1, 0, 1, 0, 1, 2),
    (0, -1, -2, 1, 0, -1, 2, 1, 0),
)
_DIRECTIONS = [
    ImageFilter.Kernel((3, 3), [sign * weight for weight in slope], scale=3, offset=-25)
    for slope in _SLOPES
    for sign in (1, -1)
]


def rank_digits(ink: Image.Image, by_hand: bool) -> Ranking:
    """How far the ink is from each digit as it is printed, or as it is written by hand."""
    parts = dot_products(_templates(by_hand), outline_of(ink, by_hand))
    matched = (hypot(*parts[start : start + AXES]) for start in range(0, len(parts), AXES))
    distances = (FARTHEST * sqrt(max(0, 1 - length**2)) for length in matched)
    return sorted(zip(distances, range(1, 10), strict=True))


def outline_of(ink: Image.Image, by_hand: bool) -> list[float]:
    """How much outline faces each of eight ways, in each zone, as a vector of length 1.

    `ink` is white, and cropped. A hand's slant is taken out. Print's tells a 7 from a 1.
    """
    frame = _framed(ink, upright=by_hand)
    zones = (frame.filter(way).resize(ZONES, Image.Resampling.BILINEAR) for way in _DIRECTIONS)
    levels = b"".join(zone.tobytes() for zone in zones)
    total = sum(levels) or 1
    return [sqrt(level / total) for level in levels]


def dot_products(rows: Image.Image, vector: list[float]) -> list[float]:
    """Each row of a picture of floats times the vector. Pillow is much faster at it than Python."""
    length = len(vector)
    line = Image.frombytes("F", (length, 1), array("f", vector).tobytes())
    products = ImageMath.lambda_eval(
        lambda images: images["rows"] * images["lines"],
        rows=rows,
        lines=line.resize(rows.size, Image.Resampling.NEAREST),
    )
    means = array("f", products.reduce((length, 1)).tobytes())
    return [mean * length for mean in means]


def _framed(ink: Image.Image, upright: bool) -> Image.Image:
    """The digit at a standard size, going by the spread of its ink, not by stray tails."""
    levels, xs, ys = ink.tobytes().translate(_WITHOUT_HAZE), range(ink.width), range(ink.height)
    rows = [levels[y * len(xs) : (y + 1) * len(xs)] for y in ys]
    x, x_variance = _mean_and_variance([sum(levels[x :: len(xs)]) for x in xs])
    y, y_variance = _mean_and_variance(list(map(sum, rows)))
    covariance = 0.0
    if upright:
        covariance = sum(row * sum(map(mul, xs, rows[row])) for row in ys) / sum(levels) - x * y
    slant = covariance / y_variance
    height = SPAN[1] * sqrt(y_variance)
    width = max(SPAN[0] * sqrt(x_variance - slant * covariance), NARROW * height)
    across, down = width / WIDTH, height / HEIGHT
    half_width, half_height = WIDTH // 2 + BORDER, HEIGHT // 2 + BORDER
    left, top = x + 0.5 - half_width * across, y + 0.5 - half_height * down
    source = across, slant * down, left - slant * half_height * down, 0, down, top
    size = 2 * half_width, 2 * half_height
    return ink.transform(size, Image.Transform.AFFINE, source, Image.Resampling.BILINEAR)


def _mean_and_variance(weights: list[int]) -> tuple[float, float]:
    """Of the places in a row of pixels with these weights."""
    mass = sum(weights)
    mean = sum(place * weight for place, weight in enumerate(weights)) / mass
    spread = sum((place - mean) ** 2 * weight for place, weight in enumerate(weights))
    return mean, spread / mass + 1 / 12  # a pixel has a width of its own


@cache
def _templates(by_hand: bool) -> Image.Image:
    """One to a row, for the digits from 1 to 9. The file has the printed ones first."""
    with Image.open(TEMPLATES, formats=["PNG"]) as sheet:
        top = 9 * AXES * by_hand
        half = sheet.crop((0, top, sheet.width, top + 9 * AXES))
    return half.convert("F").point(lambda level: level / UNIT - 1)
