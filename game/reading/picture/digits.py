"""Recognises a digit, by comparing the directions of its outline with those of templates."""

from functools import cache
from itertools import repeat
from math import dist, hypot, inf, sqrt
from operator import itemgetter
from pathlib import Path

from PIL import Image, ImageFilter

TEMPLATES = Path(__file__).with_name("templates.png")  # made by tools/make_digit_templates.py
HANDS = 180  # the last templates of each digit are handwritten, and the others from fonts
WIDTH, HEIGHT, BORDER = 20, 28, 3  # of the frame that a digit is stretched to fill
ZONES = (5, 7)
UNIT = 600  # the length of an outline's vector, at which its parts fit in bytes
SHORTLIST = 0.18  # how much further than the nearest a digit may seem, and get a closer look
NARROW = 0.55  # a digit with less width than this, for its height, is not stretched in full

Vector = tuple[float, ...]
Ranking = list[tuple[float, int]]  # each digit from 1 to 9 after its distance, nearest first

_FRACTIONS = [level / UNIT for level in range(256)]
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


def outline_of(ink: Image.Image) -> bytes:
    """How much outline faces each of eight ways, in each zone, as a vector of length UNIT.

    `ink` is white, and cropped.
    """
    width = max(3, round(WIDTH * min(1, ink.width / ink.height / NARROW)))
    frame = Image.new("L", (WIDTH + 2 * BORDER, HEIGHT + 2 * BORDER))
    stretched = ink.resize((width, HEIGHT), Image.Resampling.BILINEAR)
    frame.paste(stretched, ((frame.width - width) // 2, BORDER))
    zones = (frame.filter(way).resize(ZONES, Image.Resampling.BILINEAR) for way in _DIRECTIONS)
    roots = list(map(sqrt, b"".join(zone.tobytes() for zone in zones)))
    scale = UNIT / (hypot(*roots) or 1)
    return bytes([min(255, round(root * scale)) for root in roots])


def rank_digits(ink: Image.Image) -> tuple[Ranking, Ranking]:
    """How far the ink is from each digit as it is printed, and as it is written by hand."""
    seen = _unit_vector(outline_of(ink))
    printed = [templates[:-HANDS] for templates in _templates()]
    handwritten = [templates[-HANDS:] for templates in _templates()]
    as_print = _rank(seen, printed, inf)
    return as_print, _rank(seen, handwritten, to_beat=as_print[0][0])


def _rank(seen: Vector, templates: list[list[Vector]], to_beat: float) -> Ranking:
    def nearest(digit: int, stride: int) -> tuple[float, int]:
        return min(map(dist, repeat(seen), templates[digit - 1][::stride])), digit

    # A sample of the templates is enough to rule most digits out.
    rough = sorted(nearest(digit, 7) for digit in range(1, 10))
    limit = min(rough[0][0], to_beat) + SHORTLIST
    return sorted(
        nearest(digit, 1) if distance < limit else (distance, digit) for distance, digit in rough
    )


def _unit_vector(outline: bytes) -> Vector:
    vector: Vector = itemgetter(*outline)(_FRACTIONS)  # much faster than dividing each
    return vector


@cache
def _templates() -> list[list[Vector]]:
    """For each digit, its outlines. The file has one to a row, running from 1 to 9 repeatedly."""
    with Image.open(TEMPLATES, formats=["PNG"]) as sheet:
        data, length = sheet.tobytes(), sheet.width
    rows = [_unit_vector(data[start : start + length]) for start in range(0, len(data), length)]
    return [rows[digit::9] for digit in range(9)]
