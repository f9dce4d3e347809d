"""Tells printed digits from the player's own: by ink, or else by shape, weight or shading."""

from collections.abc import Iterable, Mapping
from itertools import pairwise, permutations
from math import dist, hypot, log
from statistics import fmean, median
from typing import NamedTuple

from game.puzzle.grid import Cell
from game.reading.picture.glyphs import Glyph, Glyphs
from game.reading.picture.inks import group_by_ink, ink_gap, is_on_tiles, marks_an_error

Digits = Mapping[Cell, Glyph]

# Two digits of one typeface differ by less than these. Lengths are shares of a cell.
HEIGHT_STEP, PLACE_STEP, STROKE_STEP = 0.055, 0.06, 0.35
TWIN_GAP = 0.85  # in those steps
NEAT = 0.26  # the distance from the printed templates that few hands come within
BOLD_STEP = 1.17  # times the width of a stroke
HEAVIER = {1: 1.12, 4: 1.07}  # than other digits of the same weight
SHADE_STEP = 12  # colour levels
MOST_PAPERS = 6  # colours of empty cells in a screenshot. In a photo each has its own.
NEAR_INK = 1.6  # steps of ink
FEWEST_SURE = 3  # of the player's digits. Fewer may be odd givens.


class PrintedCells(NamedTuple):
    cells: set[Cell]
    unsure: set[Cell]  # on either side


def find_print(glyphs: Glyphs) -> PrintedCells:
    """The cells that look like givens."""
    digits = glyphs.digits
    first, *others = group_by_ink(digits) or [set()]
    if is_on_tiles(digits):  # where givens are light, and turn red if they break a rule
        light = {cell for cell, glyph in digits.items() if glyph.is_light}
        red = {cell for cell in light if marks_an_error(digits[cell])}
        return PrintedCells(red if red == light else first | red, set())
    ink = {cell: digits[cell] for cell in first}
    second_ink = max(map(len, others), default=0)
    parted = len(ink) > 1 and (_bold(ink) or _typeset(ink) or _shaded(ink, glyphs))
    # A player keeps to one pen, so a few odd digits beside a second ink are only odd print.
    if parted and len(first - parted.cells) > second_ink:
        own = digits.keys() - parted.cells
        return (
            parted if len(own) >= FEWEST_SURE else PrintedCells(parted.cells, parted.unsure | own)
        )
    # A digit in nearly the print's ink may be a given under a highlight.
    lone = (cell for cell, *rest in others if not rest)
    near = {c for c in lone if any(ink_gap(digits[c], glyph) < NEAR_INK for glyph in ink.values())}
    if second_ink > 1:
        return PrintedCells(first | near, near)
    return PrintedCells(first, near | _unlike_twins(ink))


def with_type_as_print(glyphs: Glyphs, printed: set[Cell]) -> Glyphs:
    """Read the givens by the printed templates alone, and the player's digits too if typed."""
    own = [glyph for cell, glyph in glyphs.digits.items() if cell not in printed]
    typed = printed if own and handwritten(own) > 0 else glyphs.digits
    reread = {c: glyphs.digits[c]._replace(ranking=glyphs.digits[c].as_print) for c in typed}
    return glyphs._replace(digits=glyphs.digits | reread)


def _typeset(digits: Digits) -> PrintedCells | None:
    """Print among handwriting: digits that are all alike, where the others vary."""

    def like(model: Glyph) -> list[Glyph]:
        return [glyph for glyph in digits.values() if _type_gap(glyph, model) < 1]

    def printedness(glyphs: list[Glyph]) -> float:
        return sum(-glyph.handwritten for glyph in glyphs)

    models = max(map(like, digits.values()), key=printedness)
    gaps = {c: median(_type_gap(glyph, model) for model in models) for c, glyph in digits.items()}
    oddness = {cell: gap + 3 * digits[cell].handwritten - 0.13 for cell, gap in gaps.items()}
    own = {cell for cell, odd in oddness.items() if odd > 1}
    if not own or len(own) == len(digits) or handwritten(map(digits.__getitem__, own)) < 0:
        return None
    # Old-style figures rise and hang too, but each digit does so wherever it stands.
    is_neat = fmean(digits[cell].as_print[0][0] for cell in own) < NEAT
    if is_neat and not _in_both(digits, own):
        return None
    borderline = {cell for cell, odd in oddness.items() if 0.7 < odd < 1.3}
    printlike = {cell for cell in own if digits[cell].as_print[0][0] < NEAT / 2}
    return PrintedCells(digits.keys() - own, borderline | printlike)


def handwritten(glyphs: Iterable[Glyph]) -> float:
    """Above 0 if, taken together, they look written by hand."""
    return fmean(glyph.handwritten for glyph in glyphs)


def _in_both(digits: Digits, part: set[Cell]) -> bool:
    """Whether some digit stands both in these cells and in others."""
    others = {glyph.digit for cell, glyph in digits.items() if cell not in part}
    return any(digits[cell].digit in others for cell in part)


def _unlike_twins(digits: Digits) -> set[Cell]:
    """The cells of a digit that comes in two forms, as it never does in print."""
    unlike = set[Cell]()
    for (one, a), (other, b) in permutations(digits.items(), 2):
        if a.digit == b.digit and (_form_gap(a, b) > TWIN_GAP or a.stroke > 1.22 * b.stroke):
            unlike |= {one, other}
    return unlike


def _type_gap(a: Glyph, b: Glyph) -> float:
    return hypot(_form_gap(a, b), 1.3 * ink_gap(a, b))


def _form_gap(a: Glyph, b: Glyph) -> float:
    """How much two digits differ in height, place and weight, in steps."""
    return hypot(
        (a.height - b.height) / HEIGHT_STEP,
        (a.off_centre - b.off_centre) / PLACE_STEP,
        log(a.stroke / b.stroke) / STROKE_STEP,
    )


def _bold(digits: Digits) -> PrintedCells | None:
    weights = {cell: glyph.stroke / HEAVIER.get(glyph.digit, 1) for cell, glyph in digits.items()}
    step, thin = max((b / a, a) for a, b in pairwise(sorted(weights.values())))
    bold = {cell for cell, weight in weights.items() if weight > thin}
    heavy, light = [digits[c] for c in bold], [digits[c] for c in digits.keys() - bold]
    # In one weight, a 6 may be heavier than a 7, but never than another 6.
    if step < (BOLD_STEP if _in_both(digits, bold) else BOLD_STEP + 0.13):
        return None
    wander = fmean(g.off_centre for g in heavy) - fmean(g.off_centre for g in light)
    is_felt_pen = wander > 0.02 or handwritten(heavy) > 0.08
    return None if is_felt_pen else PrintedCells(bold, set())


def _shaded(digits: Digits, glyphs: Glyphs) -> PrintedCells | None:
    """Digits on a shade that no empty cell has, as on some sites."""
    shaded = {
        cell: glyph
        for cell, glyph in digits.items()
        if all(dist(glyph.paper, blank) > SHADE_STEP for blank in glyphs.blank_papers)
    }
    if len(glyphs.blank_papers) > MOST_PAPERS or len(shaded) in (0, len(digits)):
        return None
    usual = [median(levels) for levels in zip(*(g.paper for g in shaded.values()), strict=True)]
    if len({glyph.digit for glyph in shaded.values()}) == 1:
        # A game may highlight one digit, but in a colour, or by making its cell stand out.
        one, plain = next(iter(shaded.values())), digits[min(digits.keys() - shaded.keys())]
        is_dulled = dist(one.paper, one.ink) < dist(plain.paper, one.ink)
        is_grey = max(usual) - min(usual) < SHADE_STEP
        return PrintedCells(set(shaded), set(shaded)) if is_grey and is_dulled else None
    odd = {cell for cell, glyph in shaded.items() if dist(glyph.paper, usual) > 3}
    return (
        PrintedCells(set(shaded), odd) if len(odd) < len(shaded) / 2 else None
    )  # or it is a shadow
