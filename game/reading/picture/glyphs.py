"""Finds the large mark in the middle of each cell, with its likely digits and its ink."""

from collections.abc import Iterator
from math import hypot
from statistics import median
from typing import NamedTuple

from PIL import Image, ImageChops, ImageOps, ImageStat

from game.puzzle.grid import Cell
from game.reading.picture.digits import Ranking, rank_digits
from game.reading.picture.patches import Patch, mask_from, patches_in
from game.reading.picture.reading import PITCH
from game.reading.picture.straighten import cell_centre, paper_behind

SIDE = 48  # pixels, of the inside of a cell
FAINTEST_INK = 16  # grey levels
TALLEST_NOTE, SHORTEST_PRINT, SHORTEST_HAND = 0.43, 0.37, 0.3  # as shares of the cell
INK_LEVEL = 95  # of 255, once the strongest ink is white
OFF_CENTRE = 0.035  # as a share of the cell: print is mostly less so, and handwriting more
PRINT_BIAS = 0.045  # a neat hand is this much nearer to the fonts than to the handwritten templates
# Distances from the nearest template.
CLEAR, UNCLEAR, NO_DIGIT = 0.36, 0.46, 0.62


class Glyph(NamedTuple):
    ranking: Ranking  # as print or as handwriting, whichever is nearer
    as_print: Ranking
    handwritten: float  # above 0 if it is more like handwriting than print
    height: float  # as a share of the cell's
    stroke: float  # the width of its strokes, likewise
    off_centre: float  # likewise
    is_light: bool  # on darker paper
    contrast: float  # as a share of the greatest that the paper allows
    ink: tuple[float, ...]  # red, green and blue
    paper: tuple[float, ...]

    @property
    def digit(self) -> int:
        return self.ranking[0][1]

    @property
    def distance(self) -> float:
        return self.ranking[0][0]


class Glyphs(NamedTuple):
    digits: dict[Cell, Glyph]
    unsure: set[Cell]  # where a digit may be a note or a smudge, or the other way round
    blank_papers: set[tuple[float, ...]]  # the colours of the cells without a digit


def find_glyphs(board: Image.Image, size: int, cell_share: float) -> Glyphs:
    """Find the digits, and tell them from notes by their height."""
    reach = PITCH * min(0.45, cell_share / 2 + 0.01)
    marks, insides = {}, []
    for cell in range(size * size):
        x, y = cell_centre(cell, size)
        box = x - reach, y - reach, x + reach, y + reach
        inside = board.resize((SIDE, SIDE), Image.Resampling.BILINEAR, box)
        insides.append(inside)
        if found := list(_glyphs_in(inside)):
            marks[cell] = min(found, key=lambda glyph: glyph.distance - glyph.height / 3)
    if not marks:
        return Glyphs({}, set(), set())
    clearest = min(glyph.distance for glyph in marks.values())
    clear = [glyph for glyph in marks.values() if glyph.distance < max(CLEAR, 1.3 * clearest)]
    tallest = max(glyph.height for glyph in clear)
    usual = median(glyph.height for glyph in clear if glyph.height > 0.75 * tallest)
    # Print is all of one height, but a hand may write much larger or smaller.
    by_hand = len({g.digit for g in clear if g.handwritten > 0.1 and g.height > SHORTEST_HAND}) > 1
    digits, unsure = {}, set()
    for cell, glyph in marks.items():
        height = glyph.height / usual
        if glyph.height > 0.95 and height > 1.3 and not by_hand:  # a column of notes that touch
            continue
        is_tall = glyph.height > _tallest_note(glyph, by_hand)
        if (
            (height > 0.7 or is_tall)
            and glyph.distance < NO_DIGIT
            and glyph.off_centre < 0.4 * glyph.height + 0.08
        ):
            digits[cell] = glyph
            is_old_style = glyph.digit <= 2 and glyph.off_centre < 0.07  # a short 1 or 2
            if (height < 0.8 and not is_tall and not is_old_style) or glyph.distance > UNCLEAR:
                unsure.add(cell)
        elif height > 0.6 or is_tall:
            unsure.add(cell)
    blanks = (inside for cell, inside in enumerate(insides) if cell not in digits)
    return Glyphs(digits, unsure, {tuple(ImageStat.Stat(blank).median) for blank in blanks})


def _tallest_note(glyph: Glyph, by_hand: bool) -> float:
    """Notes seldom stand alone in the middle of a cell, so a mark there may be shorter."""
    if by_hand and glyph.off_centre < 0.17:
        return SHORTEST_HAND
    return SHORTEST_PRINT if glyph.off_centre < OFF_CENTRE else TALLEST_NOTE


def _glyphs_in(inside: Image.Image) -> Iterator[Glyph]:
    """What the cell shows if its ink is dark, and if it is light."""
    grey = inside.convert("L")
    middle = (SIDE // 4, SIDE // 4, SIDE * 3 // 4, SIDE * 3 // 4)
    for is_light, picture in (False, grey), (True, ImageOps.invert(grey)):
        darkest = sorted(picture.crop(middle).tobytes())[12]
        depth = ImageStat.Stat(picture).median[0] - darkest
        if depth < FAINTEST_INK:
            continue
        paper = paper_behind(picture, 4)
        ink = ImageChops.subtract(paper, picture)
        strongest = sorted(ink.crop(middle).tobytes())[-12]
        if not FAINTEST_INK < strongest < 2.5 * depth:  # or else it is paper, between strokes
            continue
        ink = ink.point([min(255, level * 255 // strongest) for level in range(256)])
        if patch := _main_patch(ink):
            box = patch[:4]
            core = mask_from(ink.crop(box), min(215, _range_of(ink.crop(box))))
            bare = mask_from(ink, 0, 40)
            offset = (patch.centre - complex(SIDE, SIDE) / 2) / SIDE
            off_centre = max(abs(offset.real), abs(offset.imag))
            as_print, as_handwriting = rank_digits(ink.crop(box))
            yield Glyph(
                min(as_print, as_handwriting),
                as_print,
                _handwritten(as_print, as_handwriting, off_centre),
                patch.height / SIDE,
                _stroke_width(ink.crop(box)) / SIDE,
                off_centre,
                is_light,
                strongest / max(ImageStat.Stat(paper.crop(box)).mean[0], 1),
                tuple(ImageStat.Stat(inside.crop(box), core).mean),
                tuple(ImageStat.Stat(inside, bare).median),
            )


def _handwritten(as_print: Ranking, as_handwriting: Ranking, off_centre: float) -> float:
    """The evidence of a glyph's shape and of its place. A 1 is too plain to tell by shape."""
    is_one = min(as_print[0], as_handwriting[0])[1] == 1
    shape = 0 if is_one else as_print[0][0] - as_handwriting[0][0] + PRINT_BIAS
    return shape + min(off_centre - OFF_CENTRE, OFF_CENTRE)


def _stroke_width(ink: Image.Image) -> float:
    """Twice the ink's area over the length of its outline."""
    ink = ImageOps.expand(ink, 1)
    slopes = (ImageChops.difference(ink, ImageChops.offset(ink, *way)) for way in ((1, 0), (0, 1)))
    return 2 * sum(ink.tobytes()) / sum(map(hypot, *(slope.tobytes() for slope in slopes)))


def _range_of(grey: Image.Image) -> int:
    levels = grey.tobytes()
    return max(levels) - min(levels)


def _main_patch(ink: Image.Image) -> Patch | None:
    """The tall patch in the middle, with any pieces that thin strokes have let fall off it."""
    for level in INK_LEVEL, 150, 200:  # a higher one parts a digit from what touches it
        patches = [patch for patch in patches_in(mask_from(ink, level)) if patch.area > 3]
        central = [patch for patch in patches if _is_central(patch)]
        if not central:
            continue
        main = max(central, key=lambda patch: patch.area)
        faint = patches_in(mask_from(ink, level / 2))
        whole = next(patch for patch in faint if _holds(patch, main))
        pieces = [patch for patch in patches if _holds(whole, patch)]
        if _is_central(whole) and len(pieces) > 1:
            lefts, tops, rights, bottoms, areas = zip(*pieces, strict=True)
            main = Patch(min(lefts), min(tops), max(rights), max(bottoms), sum(areas))
        return main if main.height > 0.27 * SIDE and main.width < 1.6 * main.height else None
    return None


def _is_central(patch: Patch) -> bool:
    offset = (patch.centre - complex(SIDE, SIDE) / 2) / SIDE
    return abs(offset.real) < 0.2 and abs(offset.imag) < 0.27 and patch.width < 0.85 * SIDE


def _holds(outer: Patch, inner: Patch) -> bool:
    across = outer.left <= inner.left and inner.right <= outer.right
    return across and outer.top <= inner.top and inner.bottom <= outer.bottom
