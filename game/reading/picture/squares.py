"""Finds what may be cells: squarish patches of even colour that lines or edges close in.

A point in a picture is a complex number, x + yj, here and in the later stages.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image, ImageChops, ImageOps

from game.reading.picture.patches import Patch, mask_from, patches_in

SMALLEST_SIDE = 9  # pixels, at the scale of the search
MOST_SQUARES = 900


class Search(NamedTuple):
    """One way to tell lines from cells. Faint lines need a low contrast, and noisy paper a high."""

    longest_side: int  # in pixels, to which the picture is scaled
    reach: int  # a line is darker than some pixel this near it
    contrasts: tuple[int, ...]  # by so many grey levels


@dataclass(eq=False)
class Square:
    centre: complex
    side: float  # of its bounding box
    sightings: int = 1


def find_squares(picture: Image.Image, searches: tuple[Search, ...]) -> list[Square]:
    """Run these searches. The squares seen most often come first."""
    grey, squares = picture.convert("L"), list[Square]()
    for search in searches:
        scale = search.longest_side / max(*grey.size, 500)
        size = max(1, round(grey.width * scale)), max(1, round(grey.height * scale))
        across, down = grey.width / size[0], grey.height / size[1]
        for patch in _closed_patches(grey.resize(size, Image.Resampling.BICUBIC), search):
            centre = complex(patch.centre.real * across, patch.centre.imag * down)
            squares.append(
                Square(centre, ((patch.width + patch.height) / 2 + search.reach) * across)
            )
    return _merged(squares)[:MOST_SQUARES]


def _closed_patches(grey: Image.Image, search: Search) -> Iterator[Patch]:
    for picture in grey, ImageOps.invert(grey):  # for dark lines, and for light ones
        lines = ImageChops.subtract(_brightest_near(picture, search.reach), picture)
        for contrast in search.contrasts:
            for patch in patches_in(mask_from(lines, 0, contrast - 1), shortest_run=4):
                if patch.area > 40 and _is_squarish(patch):
                    yield patch


def _brightest_near(grey: Image.Image, reach: int) -> Image.Image:
    """What Pillow's MaxFilter gives, many times faster."""
    for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1)) * reach:
        grey = ImageChops.lighter(grey, grey.crop((x, y, grey.width + x, grey.height + y)))
    return grey


def _is_squarish(patch: Patch) -> bool:
    short, long = sorted((patch.width, patch.height))
    return short >= SMALLEST_SIDE and long < 1.6 * short and patch.area > 0.4 * short * long


def _merged(squares: list[Square]) -> list[Square]:
    """Merge the sightings of each square."""
    merged: list[Square] = []
    for square in sorted(squares, key=lambda square: square.centre.real):
        if same := _earlier_sighting(square, merged):
            same.sightings += 1
            same.centre += (square.centre - same.centre) / same.sightings
            same.side += (square.side - same.side) / same.sightings
        else:
            merged.append(square)
    return sorted(merged, key=lambda square: -square.side * square.sightings)


def _earlier_sighting(square: Square, from_the_left: list[Square]) -> Square | None:
    reach = 0.08 * square.side
    for other in reversed(from_the_left):
        if square.centre.real - other.centre.real > 2 * reach:
            break
        if abs(square.centre - other.centre) < reach and 0.8 < other.side / square.side < 1.25:
            return other
    return None
