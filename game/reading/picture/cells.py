"""Cuts out each cell that has ink in it, and measures its colours against the rest of the grid."""

from collections.abc import Sequence
from itertools import compress, product
from math import asinh, dist, log
from statistics import median
from typing import NamedTuple

from PIL import Image, ImageChops, ImageOps

from game.directions import Direction
from game.puzzle.grid import Cell, grid_of
from game.reading.picture.patches import mask_from
from game.reading.picture.reading import PITCH
from game.reading.picture.straighten import cell_centre

SIDE = 32  # pixels, of the inside of a cell
MIDDLE = (SIDE // 4, SIDE // 4, SIDE * 3 // 4, SIDE * 3 // 4)
SPECKS = 4  # so many of the strongest pixels in the middle are passed over
FAINTEST_INK = 12  # grey levels
SHOW_THROUGH = 0.1  # less contrast than this is a crease, or print on the back of the page
PAPER, FULL_INK = 64, 224  # grey levels of a `CellView`'s picture

Colour = Sequence[float]  # red, green and blue


class Ink(NamedTuple):
    picture: Image.Image  # light on dark, whatever the cell's own colours
    colour: Colour
    is_light: bool  # on darker paper


class CellView(NamedTuple):
    """What the network is shown of a cell."""

    picture: Image.Image
    measures: list[float]
    is_light: bool
    is_red: bool  # its ink or its paper, as games show an error in givens and entries alike


def look_at_cells(board: Image.Image, size: int, cell_share: float) -> dict[Cell, CellView]:
    """The cells of a straightened grid that are not blank."""
    reach = PITCH * min(0.45, cell_share / 2 + 0.01)
    papers, inks = list[Colour](), dict[Cell, Ink]()
    for cell in range(size * size):
        x, y = cell_centre(cell, size)
        box = x - reach, y - reach, x + reach, y + reach
        inside = board.resize((SIDE, SIDE), Image.Resampling.BILINEAR, box)
        papers.append([_median(band) for band in inside.split()])
        if ink := _ink_in(inside):
            inks[cell] = ink
    shading = _Shading(size, papers, [p for cell, p in enumerate(papers) if cell not in inks])
    counts = [log(size / 6), log((1 + len(inks)) / 12)]
    return {
        cell: CellView(
            ink.picture,
            [*_ink_measures(ink, papers[cell]), *shading.measures(cell), *counts],
            ink.is_light,
            _is_red(ink.colour) or _is_red(papers[cell]),
        )
        for cell, ink in inks.items()
    }


def _median(grey: Image.Image) -> int:
    levels = sorted(grey.tobytes()[::5])
    return levels[len(levels) // 2]


def _ink_in(inside: Image.Image) -> Ink | None:
    grey = inside.convert("L")
    paper, levels = _median(grey), sorted(grey.crop(MIDDLE).tobytes())
    darker, lighter = paper - levels[SPECKS], levels[-1 - SPECKS] - paper
    if is_light := lighter > darker:
        grey, paper = ImageOps.invert(grey), 255 - paper
    if (depth := max(darker, lighter)) < max(FAINTEST_INK, SHOW_THROUGH * paper):
        return None
    scale = depth / (FULL_INK - PAPER)
    picture = ImageChops.subtract(ImageChops.constant(grey, paper), grey, scale, PAPER)
    core = mask_from(picture.crop(MIDDLE), PAPER + 0.7 * (FULL_INK - PAPER))
    bands = (band.tobytes() for band in inside.crop(MIDDLE).split())
    inked = core.tobytes()
    colour = [sum(compress(band, inked)) / inked.count(255) for band in bands]
    return Ink(picture, colour, is_light)


def _ink_measures(ink: Ink, paper: Colour) -> list[float]:
    """Each is scaled to lie around 0, as suits the network."""
    levels = zip(ink.colour, paper, strict=True)
    ratios = [log((level + 10) / (behind + 10)) for level, behind in levels]  # alike in any light
    amount = sum(ink.picture.crop(MIDDLE).tobytes()) / (SIDE / 2) ** 2 - PAPER
    return [
        float(ink.is_light),
        2 * log(max(1, dist(ink.colour, paper)) / 200),
        2 * asinh(amount / 10) - 4,
        *_squashed(ratios, 1, 0.1),
        *_squashed([level - 100 for level in ink.colour], 60, 15),
        *_squashed([level - 160 for level in paper], 60, 15),
    ]


class _Shading:
    """Compares a cell's paper with the others'. Givens may be shaded, but so may much else."""

    def __init__(self, size: int, papers: Sequence[Colour], blanks: Sequence[Colour]) -> None:
        self._grid, self._papers, self._blanks = grid_of(size), papers, blanks or papers
        self._usual = [median(band) for band in zip(*self._blanks, strict=True)]
        self._unevenness = median(dist(blank, self._usual) for blank in self._blanks)

    def measures(self, cell: Cell) -> list[float]:
        grid, papers, paper = self._grid, self._papers, self._papers[cell]
        lighter = [(sum(paper) - sum(papers[other])) / 3 for other in grid.neighbours[cell]]
        corners = (grid.step(cell, Direction(*way)) for way in product((-1, 1), repeat=2))
        aslant = [papers[other] for other in corners if other is not None]
        lines = [[papers[other] for other in line.cells] for line in grid.lines_of(cell)]
        gaps = [
            min(lighter),
            max(lighter),
            *(min(dist(paper, other) for other in group) for group in (aslant, self._blanks)),
            # A selection may tint its whole row and column.
            *sorted(min(dist(other, self._usual) for other in line) for line in lines),
            self._unevenness,
        ]
        shade = [level - usual for level, usual in zip(paper, self._usual, strict=True)]
        return [*_squashed(shade, 5, 3), *(asinh(gap / 4) for gap in gaps)]


def _squashed(colour: Colour, lightness_step: float, hue_step: float) -> list[float]:
    """Its lightness and the two parts of its hue, in steps that grow with distance from 0."""
    red, green, blue = colour
    hues = red - green, blue - (red + green) / 2
    return [asinh(sum(colour) / 3 / lightness_step), *(asinh(hue / hue_step) for hue in hues)]


def _is_red(colour: Colour) -> bool:
    red, green, blue = colour
    return red - max(green, blue) > max(60, 2 * (green - blue))  # and not orange
