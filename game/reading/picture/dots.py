"""Finds the marked edges of a straightened grid, whether by dots, circles, bars or bow ties.

An edge is marked if its middle differs from its ends. How far apart to look depends on the
style, so several ways are measured, and ranked by how cleanly each splits the edges in two.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import accumulate, product, starmap
from math import isqrt, log
from statistics import fmean, median
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

from game.puzzle.grid import Edge, grid_of
from game.reading.picture.reading import PITCH
from game.reading.picture.straighten import cell_centre, without_shadows

# In pixels of the straightened picture.
END_DISTANCES = (18, 25, PITCH // 2)
MIDDLES = ((2, 3), (5, 3), (8, 3), (4, 8), (8, 8))  # half-sizes: across the edge, and along it
FAINT_SHARES = (1 / 12, 1 / 80)  # of the strongest mark: less than this is taken for noise
FAINTEST_MARK = 5  # grey levels, on average over the middle


class Split(NamedTuple):
    """One way to tell marked edges from bare ones."""

    clarity: float  # from 0 to 1
    leanings: list[float]  # for each edge: about 1 if it is marked, and -1 if it is bare

    @property
    def dots(self) -> frozenset[Edge]:
        return frozenset(edge for edge, leaning in enumerate(self.leanings) if leaning > 0)


def find_dots(board: Image.Image, size: int) -> list[Split]:
    """The clearest split for each different set of dots, clearest first. Empty if all is bare."""
    splits = filter(None, starmap(_split, product(_measures(board, size), FAINT_SHARES)))
    clearest: dict[frozenset[Edge], Split] = {}
    for split in sorted(splits, reverse=True):
        clearest.setdefault(split.dots, split)
    return list(clearest.values())


def is_bare(board: Image.Image, size: int) -> bool:
    """Whether every edge is a plain line or gap, as in a Sudoku."""
    grey = without_shadows(board).filter(ImageFilter.BoxBlur(1))
    upright, level = _unlike_ends(grey, 0, 22), _unlike_ends(grey, 22, 0)
    return all(
        _mean(upright if is_upright else level, x, y, 5, 5) < FAINTEST_MARK
        for x, y, is_upright in _edge_centres(size)
    )


def are_arrows(board: Image.Image, size: int, dots: frozenset[Edge]) -> bool:
    """Whether the marks point at one of their cells, as Futoshiki's signs do."""
    grey = without_shadows(board)
    return median(_lopsidedness(_around(grey, size, edge, 13)) for edge in dots) > 0.5


def are_black_and_white(board: Image.Image, size: int, splits: list[Split]) -> bool:
    """Whether there are both filled and hollow dots, as in Kropki."""
    grey = board.convert("L")
    dots = {edge for split in splits if split.clarity > 0.75 for edge in split.dots}
    middles = [ImageStat.Stat(_around(grey, size, edge, 2)).mean[0] for edge in dots]
    return min(middles, default=255) < 60 and max(middles) > 200


def _edge_centres(size: int) -> Iterator[tuple[int, int, bool]]:
    """Each edge's middle, and whether the edge is upright."""
    for a, b in grid_of(size).edges:
        (ax, ay), (bx, by) = cell_centre(a, size), cell_centre(b, size)
        yield (ax + bx) // 2, (ay + by) // 2, ay == by


def _measures(board: Image.Image, size: int) -> Iterator[list[float]]:
    centres = list(_edge_centres(size))
    for picture in board, without_shadows(board):
        smooth = picture.filter(ImageFilter.BoxBlur(1))
        for distance in END_DISTANCES:
            upright, level = _unlike_ends(smooth, 0, distance), _unlike_ends(smooth, distance, 0)
            for across, along in MIDDLES:
                yield [
                    _mean(upright, x, y, across, along)
                    if is_upright
                    else _mean(level, x, y, along, across)
                    for x, y, is_upright in centres
                ]


def _unlike_ends(picture: Image.Image, dx: int, dy: int) -> bytes:
    """How much each pixel differs from both of the pixels this far to either side of it."""
    ends = (ImageChops.offset(picture, sign * dx, sign * dy) for sign in (1, -1))
    unlike = reduce(ImageChops.darker, (ImageChops.difference(picture, end) for end in ends))
    return reduce(ImageChops.lighter, unlike.split()).tobytes()


def _mean(levels: bytes, x: int, y: int, dx: int, dy: int) -> float:
    """The mean of a box in a square picture."""
    side = isqrt(len(levels))
    rows = range((y - dy) * side + x, (y + dy) * side + x, side)
    return sum([sum(levels[middle - dx : middle + dx]) for middle in rows]) / (4 * dx * dy)


def _split(measures: Sequence[float], faint_share: float) -> Split | None:
    """Split by Otsu's rule. On a logarithmic scale, faint and strong marks fall together."""
    floor = 1 + max(measures) * faint_share
    values = [log(measure + floor) for measure in measures]
    ordered, count = sorted(values), len(values)
    sums = list(accumulate(ordered))

    def spread(cut: int) -> float:
        low, high = sums[cut - 1] / cut, (sums[-1] - sums[cut - 1]) / (count - cut)
        return cut * (count - cut) * (high - low) ** 2 / count

    cut = max(range(1, count), key=spread)
    by_size = sorted(measures)
    if fmean(by_size[cut:]) - fmean(by_size[:cut]) < FAINTEST_MARK:
        return None
    low, high = fmean(ordered[:cut]), fmean(ordered[cut:])
    threshold = (ordered[cut - 1] + ordered[cut] + low + high) / 4
    explained = spread(cut) / sum((value - sums[-1] / count) ** 2 for value in values)
    gap = min(1, (ordered[cut] - ordered[cut - 1]) / (high - low))
    leanings = [2 * (value - threshold) / (high - low) for value in values]
    return Split((2 * explained + gap) / 3, leanings)


def _around(grey: Image.Image, size: int, edge: Edge, reach: int) -> Image.Image:
    """The middle of an edge, turned so that the edge is upright."""
    x, y, upright = list(_edge_centres(size))[edge]
    patch = grey.crop((x - reach, y - reach, x + reach, y + reach))
    return patch if upright else patch.transpose(Image.Transpose.TRANSPOSE)


def _lopsidedness(patch: Image.Image) -> float:
    """How unlike its mirror image a mark is, for its contrast, wherever the mirror stands."""
    soft = patch.filter(ImageFilter.BoxBlur(1))
    mirrored, inner = ImageOps.mirror(soft), (4, 0, patch.width - 4, patch.height)
    changes = (
        ImageChops.difference(soft, ImageChops.offset(mirrored, shift, 0)).crop(inner)
        for shift in range(-4, 5)
    )
    least = min(ImageStat.Stat(change).rms[0] for change in changes)
    return least / (ImageStat.Stat(soft.crop(inner)).stddev[0] + 1)
