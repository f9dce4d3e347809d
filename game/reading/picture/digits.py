"""Recognises a digit, in print or in handwriting, by the directions of its outline."""

from array import array
from collections.abc import Sequence
from math import log, sqrt
from operator import mul
from typing import NamedTuple

from PIL import Image, ImageFilter

from game.reading.picture.network import load_network, normalised

# The network's classes: 1 to 9 in print, 1 to 9 by hand, and two kinds of mark that are no digit.
PRINTED, WRITTEN, TURNED, JUNK = range(9), range(9, 18), 18, 19
WIDTH, HEIGHT, BORDER = 20, 28, 3  # of the frame that a digit is stretched to fill
SPAN = 3.7, 3.3  # a digit's width and height, in standard deviations of its ink
NARROW = 0.55  # a digit with less width than this, for its height, is not stretched in full
STEEPEST = 1  # slant
ZONES = (5, 7)
HAZE = 40  # grey levels that do not count as ink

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


class Guess(NamedTuple):
    """The probabilities of what a mark may be."""

    printed: list[float]  # of each digit from 1 to 9
    written: list[float]
    turned: float  # a digit on its side, or upside down

    @property
    def legibility(self) -> float:
        return sum(self.printed) + sum(self.written)

    @property
    def digit(self) -> int:
        chances = self.digits()
        return 1 + chances.index(max(chances))

    def digits(self, by_hand: float = 1) -> list[float]:
        """The chance of each digit if it is one, with this much weight on handwriting."""
        pairs = zip(self.printed, self.written, strict=True)
        return normalised([printed + by_hand * written for printed, written in pairs])


def guess_digit(outline: Sequence[float]) -> Guess:
    chances = load_network("digits").chances(outline)
    return Guess(chances[: len(PRINTED)], chances[WRITTEN.start : TURNED], chances[TURNED])


def outline_of(ink: Image.Image) -> Sequence[float]:
    """How much outline faces each of eight ways in each zone, and then the slant and the width.

    `ink` is white, and cropped. The values are scaled to lie around 0, as suits the network.
    """
    frame, slant, width = _framed(ink)
    zones = (frame.filter(way).resize(ZONES, Image.Resampling.BILINEAR) for way in _DIRECTIONS)
    levels = b"".join(zone.tobytes() for zone in zones)
    share = 100 / (sum(levels) or 1)
    return array(
        "f", [*[sqrt(level * share) - 0.45 for level in levels], 5 * slant, 2 * log(width)]
    )


def _framed(ink: Image.Image) -> tuple[Image.Image, float, float]:
    """The digit upright at a standard size, and the slant and width that it had for its height.

    This goes by the spread of its ink, not by stray tails.
    """
    levels, xs, ys = ink.tobytes().translate(_WITHOUT_HAZE), range(ink.width), range(ink.height)
    rows = [levels[y * len(xs) : (y + 1) * len(xs)] for y in ys]
    x, x_variance = _mean_and_variance([sum(levels[x :: len(xs)]) for x in xs])
    y, y_variance = _mean_and_variance(list(map(sum, rows)))
    covariance = sum(row * sum(map(mul, xs, rows[row])) for row in ys) / sum(levels) - x * y
    slant = max(-STEEPEST, min(covariance / y_variance, STEEPEST))
    height = SPAN[1] * sqrt(y_variance)
    width = SPAN[0] * sqrt(x_variance - 2 * slant * covariance + slant**2 * y_variance)
    across, down = max(width, NARROW * height) / WIDTH, height / HEIGHT
    half_width, half_height = WIDTH // 2 + BORDER, HEIGHT // 2 + BORDER
    left, top = x + 0.5 - half_width * across, y + 0.5 - half_height * down
    source = across, slant * down, left - slant * half_height * down, 0, down, top
    size = 2 * half_width, 2 * half_height
    frame = ink.transform(size, Image.Transform.AFFINE, source, Image.Resampling.BILINEAR)
    return frame, slant, width / height


def _mean_and_variance(weights: list[int]) -> tuple[float, float]:
    """Of the places in a row of pixels with these weights."""
    mass = sum(weights)
    mean = sum(place * weight for place, weight in enumerate(weights)) / mass
    spread = sum((place - mean) ** 2 * weight for place, weight in enumerate(weights))
    return mean, spread / mass + 1 / 12  # a pixel has a width of its own
