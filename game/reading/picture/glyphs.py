"""Finds the large mark in the middle of each cell, with its likely digits and its ink."""

from collections.abc import Iterator
from math import hypot
from statistics import median
from typing import NamedTuple

from PIL import Image, ImageChops, ImageOps, ImageStat

from game.puzzle.grid import Cell
from game.reading.picture.digits import Ranking, rank_digits
from game.reading.picture.patches import Patch, joined, mask_from, patches_in
from game.reading.picture.reading import PITCH
from game.reading.picture.straighten import cell_centre, paper_behind

SIDE = 48  # pixels, of the inside of a cell
FAINTEST_INK = 16  # grey levels
# As shares of the cell.
TALLEST_NOTE, SHORTEST_PRINT, SHORTEST_HAND, SHORTEST = 0.43, 0.37, 0.3, 0.27
INK_LEVEL = 95  # of 255, once the strongest ink is white
HOLLOW = 0.3  # a digit has a greater share of its ink in the middle of the cell
PEN_LIFT = 2  # pixels, between two strokes of one digit
OFF_CENTRE = 0.035  # as a share of the cell: print is mostly less so, and handwriting more
PRINT_BIAS = 0.045  # a neat hand is this much nearer to the fonts than to the handwritten templates
# Distances from the nearest template.
CLEAR, UNCLEAR, NO_DIGIT, NO_SCRAWL = 0.36, 0.46, 0.62, 0.75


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
    reach = PITCH * min(0.45, cell_share / 2 + 0.01)
    marks, insides = {}, []
    for cell in range(size * size):
        x, y = cell_centre(cell, size)
        box = x - reach, y - reach, x + reach, y + reach
        inside = board.resize((SIDE, SIDE), Image.Resampling.BILINEAR, box)
        insides.append(inside)
        if found := list(_glyphs_in(inside)):
            marks[cell] = min(found, key=lambda glyph: glyph.distance - glyph.height / 3)
    digits, unsure = _digits_among(marks)
    blanks = (inside for cell, inside in enumerate(insides) if cell not in digits)
    return Glyphs(digits, unsure, {tuple(ImageStat.Stat(blank).median) for blank in blanks})


def _digits_among(marks: dict[Cell, Glyph]) -> tuple[dict[Cell, Glyph], set[Cell]]:
    """Tell digits from notes by their height. Also returns the cells where that is unsure."""
    if not (large := [glyph for glyph in marks.values() if glyph.height >= SHORTEST]):
        return {}, set()
    clearest = min(glyph.distance for glyph in large)
    clear = [glyph for glyph in large if glyph.distance < max(CLEAR, 1.3 * clearest)]
    tallest = max(glyph.height for glyph in clear)
    usual = median(glyph.height for glyph in clear if glyph.height > 0.75 * tallest)
    # Print is all of one height, but a hand may write much larger or smaller.
    by_hand = len({g.digit for g in clear if g.handwritten > 0.1 and g.height > SHORTEST_HAND}) > 1
    # Old-style figures hang below the line, all but a short 1 and 2, and a rising 6 and 8.
    hangs = any(g.off_centre > 0.05 and g.handwritten < 0 and g.height > 0.9 * usual for g in clear)
    digits, unsure = {}, set()
    for cell, glyph in marks.items():
        height = glyph.height / usual
        is_large_hand = by_hand and glyph.distance < UNCLEAR
        if glyph.height > 0.95 and height > 1.3 and not is_large_hand:  # notes that touch
            continue
        is_old_style = hangs and height > 0.45 and _may_be_old_style(glyph)
        if glyph.height < SHORTEST and not is_old_style:
            continue
        is_tall = is_old_style or glyph.height > _tallest_note(glyph, by_hand)
        if (
            (height > 0.7 or is_tall)
            and glyph.distance < (NO_SCRAWL if by_hand else NO_DIGIT)
            and glyph.off_centre < 0.4 * glyph.height + 0.08
        ):
            digits[cell] = glyph
            is_short = height < 0.8 and not is_tall and not _may_be_old_style(glyph)
            if is_short or glyph.distance > UNCLEAR:
                unsure.add(cell)
        elif height > 0.6 or is_tall:
            unsure.add(cell)
    return digits, unsure


def _may_be_old_style(glyph: Glyph) -> bool:
    return glyph.digit <= 2 and glyph.off_centre < 0.08 and glyph.distance < CLEAR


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
        for index, patch in enumerate(_shapes_in(ink)):
            if not _has_digit_size(patch):
                continue
            box = patch[:4]
            shape = ink.crop(box)
            as_print, as_handwriting = rank_digits(shape, False), rank_digits(shape, True)
            ranking = min(as_print, as_handwriting)
            is_hollow = sum(ink.crop(middle).histogram()[INK_LEVEL:]) < HOLLOW * patch.area
            if ranking[0][0] > CLEAR and (index or is_hollow):  # notes that touch, or nearly
                continue
            offset = _offset(patch)
            off_centre = max(abs(offset.real), abs(offset.imag))
            core, bare = mask_from(shape, min(215, _range_of(shape))), mask_from(ink, 0, 40)
            yield Glyph(
                ranking,
                as_print,
                _handwritten(as_print, as_handwriting, off_centre),
                patch.height / SIDE,
                _stroke_width(shape) / SIDE,
                off_centre,
                is_light,
                strongest / max(ImageStat.Stat(paper.crop(box)).mean[0], 1),
                tuple(ImageStat.Stat(inside.crop(box), core).mean),
                tuple(ImageStat.Stat(inside, bare).median),
            )


def _handwritten(as_print: Ranking, as_handwriting: Ranking, off_centre: float) -> float:
    """The evidence of a glyph's shape and of its place."""
    shape = as_print[0][0] - as_handwriting[0][0] + PRINT_BIAS
    return shape + min(off_centre - OFF_CENTRE, OFF_CENTRE)


def _stroke_width(ink: Image.Image) -> float:
    """Twice the ink's area over the length of its outline."""
    ink = ImageOps.expand(ink, 1)
    slopes = (ImageChops.difference(ink, ImageChops.offset(ink, *way)) for way in ((1, 0), (0, 1)))
    return 2 * sum(ink.tobytes()) / sum(map(hypot, *(slope.tobytes() for slope in slopes)))


def _range_of(grey: Image.Image) -> int:
    levels = grey.tobytes()
    return max(levels) - min(levels)


def _shapes_in(ink: Image.Image) -> Iterator[Patch]:
    """The largest patch in the middle, and then that with any strokes that nearly touch it."""
    for level in INK_LEVEL, 150, 200:  # a higher one parts a digit from what touches it
        patches = [patch for patch in patches_in(mask_from(ink, level)) if patch.area > 3]
        if not (central := list(filter(_is_central, patches))):
            continue
        main = max(central, key=lambda patch: patch.area)
        faint = patches_in(mask_from(ink, level / 2))  # where thin strokes hold their pieces
        whole = next(patch for patch in faint if _holds(patch, main))
        if _is_central(whole):
            main = joined(patch for patch in patches if _holds(whole, patch))
        yield main
        wider = joined(patch for patch in patches if _gap(patch, main) <= PEN_LIFT)
        if wider[:4] != main[:4] and _is_central(wider):
            yield wider
        return


def _has_digit_size(patch: Patch) -> bool:
    """A row of notes is wide and short, but a scrawled 2 may be as wide."""
    is_row = patch.width > 1.75 * patch.height and patch.height < SHORTEST_HAND * SIDE
    return patch.height > 0.2 * SIDE and not is_row


def _offset(patch: Patch) -> complex:
    """From the middle of the cell, as a share of it."""
    return patch.centre / SIDE - complex(0.5, 0.5)


def _is_central(patch: Patch) -> bool:
    offset = _offset(patch)
    return abs(offset.real) < 0.2 and abs(offset.imag) < 0.27 and patch.width < 0.85 * SIDE


def _gap(a: Patch, b: Patch) -> int:
    return max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom)


def _holds(outer: Patch, inner: Patch) -> bool:
    across = outer.left <= inner.left and inner.right <= outer.right
    return across and outer.top <= inner.top and inner.bottom <= outer.bottom
