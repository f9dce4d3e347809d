"""Finds the large mark in the middle of each cell, and measures its shape, place and ink."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress
from math import dist, hypot, pow
from statistics import fmean
from typing import NamedTuple

from PIL import Image, ImageChops, ImageOps

from game.puzzle.grid import Cell
from game.reading.picture.digits import Guess, guess_digit, outline_of
from game.reading.picture.patches import Patch, joined, mask_from, patches_in
from game.reading.picture.reading import PITCH
from game.reading.picture.straighten import cell_centre, paper_behind

SIDE = 48  # pixels, of the inside of a cell
MIDDLE = (SIDE // 4, SIDE // 4, SIDE * 3 // 4, SIDE * 3 // 4)
FAINTEST_INK = 12  # grey levels
SHOW_THROUGH = 0.13  # less contrast than this is a crease, or print on the back of the page
# Of 255, once the strongest ink is white. A low level keeps a hairline whole, and a high one parts
# a digit from what touches it.
INK_LEVELS = (95, 32, 170)
SMALLEST = 9  # pixels
PEN_LIFT = 3  # pixels, between two strokes of one digit
TIDY = 0.04  # a shape that leaves out less of the ink than this needs no rival

Colour = tuple[float, ...]  # red, green and blue


@dataclass
class Glyph:
    """A mark that may be a digit."""

    box: Patch  # in the cell's pixels
    outline: Sequence[float]
    mass: float  # its ink, in grey levels
    clutter: float  # the other ink in the cell, as a share of that
    stroke: float  # the width of its strokes
    is_light: bool  # on darker paper
    contrast: float  # as a share of the greatest that the paper allows
    ink: Colour
    paper: Colour

    @cached_property
    def guess(self) -> Guess:
        return guess_digit(self.outline)

    @property
    def marks_an_error(self) -> bool:
        """Whether the digit or its cell is red, which games do to givens and entries alike."""
        return any(
            red - max(green, blue) > max(60, 2 * (green - blue))  # and not orange
            for red, green, blue in (self.ink, self.paper)
        )


class CellViews(NamedTuple):
    """What the cells of a grid show."""

    shapes: dict[Cell, list[Glyph]]  # the ways to cut a glyph out of a cell, if there are any
    papers: list[Colour]

    def glyphs(self) -> dict[Cell, Glyph]:
        """The shape in each cell that is most like a whole digit."""
        return {cell: max(shapes, key=_likeness) for cell, shapes in self.shapes.items()}


def _likeness(glyph: Glyph) -> float:
    """More ink counts for a shape, since half of a 4 makes a fine 1, and a loose box against it."""
    guess, box = glyph.guess, glyph.box
    return (guess.legibility + guess.turned) * glyph.mass / pow(box.width * box.height, 1 / 6)


def look_at_cells(board: Image.Image, size: int, cell_share: float) -> CellViews:
    reach, cells = reach_of(cell_share), CellViews({}, [])
    for cell in range(size * size):
        x, y = cell_centre(cell, size)
        box = x - reach, y - reach, x + reach, y + reach
        inside = board.resize((SIDE, SIDE), Image.Resampling.BILINEAR, box)
        cells.papers.append(paper := tuple(map(_median, inside.split())))
        if shapes := list(_glyphs_in(inside, paper)):
            cells.shapes[cell] = shapes
    return cells


def reach_of(cell_share: float) -> float:
    """How far the inside of a cell reaches from its middle, in pixels of the board."""
    return PITCH * min(0.45, cell_share / 2 + 0.01)


def _median(grey: Image.Image) -> float:
    levels = sorted(grey.tobytes()[::7])
    return levels[len(levels) // 2]


def _glyphs_in(inside: Image.Image, paper_colour: Colour) -> Iterator[Glyph]:
    """What the cell shows if its ink is dark, and if it is light."""
    grey = inside.convert("L")
    levels, usual = sorted(grey.crop(MIDDLE).tobytes()), _median(grey)
    depths = usual - levels[12], levels[-13] - usual
    for is_light, depth in zip((False, True), depths, strict=True):
        if depth < max(FAINTEST_INK, max(depths) / 3):
            continue
        picture = ImageOps.invert(grey) if is_light else grey
        paper = paper_behind(picture, 4)
        ink = ImageChops.subtract(paper, picture)
        strongest = sorted(ink.crop(MIDDLE).tobytes())[-12]
        faintest = max(FAINTEST_INK, SHOW_THROUGH * _median(paper))
        if not faintest < strongest < 2.5 * depth:  # any more is paper, between strokes
            continue
        ink = _brightened(ink, 255 / strongest)
        all_ink = sum(ImageOps.crop(ink, SIDE // 8).tobytes())
        for box, level in _shapes_in(ink):
            shape = ink.crop(box[:4])
            mass, core = (
                sum(shape.tobytes()),
                mask_from(shape, 0.85 * max(shape.tobytes())).tobytes(),
            )
            bands = inside.crop(box[:4]).split()
            clutter = max(0, all_ink / mass - 1)
            yield Glyph(
                box,
                outline_of(_brightened(shape, max(1, INK_LEVELS[0] / level))),
                mass * strongest / 255,
                clutter,
                2 * mass / _outline_length(shape),
                is_light,
                strongest / max(fmean(paper.crop(box[:4]).tobytes()), 1),
                tuple(fmean(list(compress(band.tobytes(), core))) for band in bands),
                paper_colour,
            )
            if clutter < TIDY:
                break


def _brightened(ink: Image.Image, factor: float) -> Image.Image:
    return ImageChops.add(ink, ink, scale=2 / factor)


def _outline_length(ink: Image.Image) -> float:
    ink = ImageOps.expand(ink, 1)
    slopes = (ImageChops.difference(ink, ImageChops.offset(ink, *way)) for way in ((1, 0), (0, 1)))
    return sum(map(hypot, *(slope.tobytes() for slope in slopes)))


def _shapes_in(ink: Image.Image) -> Iterator[tuple[Patch, int]]:
    """The largest patch in the middle, alone and with what nearly touches it, at each level."""
    shapes: list[Patch] = []
    for level in INK_LEVELS:
        patches = [patch for patch in patches_in(mask_from(ink, level)) if patch.area > 3]
        if not (central := list(filter(_is_central, patches))):
            continue
        main = max(central, key=lambda patch: patch.area * (0.5 - abs(_offset(patch))))
        for shape in main, joined(patch for patch in central if _gap(patch, main) <= PEN_LIFT):
            is_new = all(dist(shape[:4], other[:4]) > 2.5 for other in shapes)
            if is_new and max(shape.width, shape.height) >= SMALLEST:
                shapes.append(shape)
                yield shape, level


def _offset(patch: Patch) -> complex:
    """From the middle of the cell, as a share of it."""
    return patch.centre / SIDE - complex(0.5, 0.5)


def _is_central(patch: Patch) -> bool:
    offset = _offset(patch)
    return abs(offset.real) < 0.3 and abs(offset.imag) < 0.36 and patch.width < 0.9 * SIDE


def _gap(a: Patch, b: Patch) -> int:
    return max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom)
