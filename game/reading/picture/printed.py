"""Tells printed digits from the player's own: by ink, or else by shape, weight or shading."""

from collections.abc import Iterable, Mapping
from itertools import combinations, pairwise
from math import dist, log, sqrt
from statistics import fmean, median
from typing import NamedTuple

from game.puzzle.grid import Cell
from game.reading.picture.glyphs import CLEAR, Glyph, Glyphs
from game.reading.picture.inks import group_by_ink, ink_gap, is_on_tiles, marks_an_error

Digits = Mapping[Cell, Glyph]

# Two digits of one typeface differ by less than these. Lengths are shares of a cell.
HEIGHT_STEP, PLACE_STEP, STROKE_STEP = 0.065, 0.06, 0.17
HAND_STEP = 0.15  # of `Glyph.handwritten`
SURELY_HAND = 0.03  # likewise
BOLD_STEP = 0.15  # in the logarithm of the width of a stroke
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
    parted = len(ink) > 1 and _parted(ink, glyphs)
    if parted:
        own, odd = digits.keys() - parted.cells, first - parted.cells
        # A few odd digits beside a second ink are only odd print, unless a pencil's shade varies.
        if len(odd) > second_ink or all(_by_hand(digits, part) for part in (odd, own)):
            return (
                parted if len(own) >= FEWEST_SURE else parted._replace(unsure=parted.unsure | own)
            )
    # A digit in nearly the print's ink may be a given under a highlight.
    lone = (cell for cell, *rest in others if not rest and digits[cell].handwritten < HAND_STEP / 2)
    near = {c for c in lone if any(ink_gap(digits[c], glyph) < NEAR_INK for glyph in ink.values())}
    if second_ink > 1:
        return PrintedCells(first | near, near)
    return PrintedCells(
        first, near | _unlike_twins(ink, _is_screenshot(glyphs)) | _plainer(ink, glyphs)
    )


def with_type_as_print(glyphs: Glyphs, printed: set[Cell]) -> Glyphs:
    """Read the givens by the printed templates alone, and the player's digits too if typed."""
    own = [glyph for cell, glyph in glyphs.digits.items() if cell not in printed]
    typed = printed if own and handwritten(own) > 0 else glyphs.digits
    reread = {c: glyphs.digits[c]._replace(ranking=glyphs.digits[c].as_print) for c in typed}
    return glyphs._replace(digits=glyphs.digits | reread)


def _parted(ink: Digits, glyphs: Glyphs) -> PrintedCells | None:
    """Print and the player's digits, where both are in one ink."""
    typeset = _typeset(ink, glyphs.digits)
    if typeset and len(ink) - len(typeset.cells) >= FEWEST_SURE:
        return typeset
    return _bold(ink) or _shaded(ink, glyphs) or typeset


def _typeset(ink: Digits, everything: Digits) -> PrintedCells | None:
    """Print among handwriting: digits that are all alike, where the others vary."""

    def support(model: Glyph) -> float:
        return sum(min(1, max(0, 1 - _oddness(glyph, [model]))) for glyph in ink.values())

    best = max(ink.values(), key=lambda model: support(model) - model.handwritten / HAND_STEP)
    models = [glyph for glyph in ink.values() if _oddness(glyph, [best]) < 1] or [best]
    # Shape alone does not show a hand at work, as a typeface may have an unusual digit. Nor does
    # form alone: old-style figures rise and hang, and bold ones are heavier.
    if not any(_type_gap(g, models) > 0.7 and g.handwritten > 0.1 for g in everything.values()):
        return None
    oddness = {cell: _oddness(glyph, models) for cell, glyph in ink.items()}
    own = {cell for cell, odd in oddness.items() if odd > 1 and ink[cell].handwritten > -0.02}
    if not 0 < len(own) < len(ink):
        return None
    unsure = {
        cell
        for cell, odd in oddness.items()
        if odd > 0.8 and (odd < 1.2 or ink[cell].handwritten < SURELY_HAND)
    }
    misshapen = {cell for cell in ink.keys() - own if ink[cell].as_print[0][0] > CLEAR}
    return PrintedCells(ink.keys() - own, unsure | misshapen)


def _oddness(glyph: Glyph, models: list[Glyph]) -> float:
    """Above 1 if the glyph is more likely handwritten than set in the type of the models."""
    return _type_gap(glyph, models) + glyph.handwritten / HAND_STEP


def _type_gap(glyph: Glyph, models: list[Glyph]) -> float:
    return median(0.7 * sum(_form_gaps(glyph, one)) + 0.4 * ink_gap(glyph, one) for one in models)


def handwritten(glyphs: Iterable[Glyph]) -> float:
    """Above 0 if, taken together, they look written by hand."""
    return fmean(glyph.handwritten for glyph in glyphs)


def _by_hand(digits: Digits, part: set[Cell]) -> bool:
    return handwritten(digits[cell] for cell in part) > SURELY_HAND


def _in_both(digits: Digits, part: set[Cell]) -> bool:
    """Whether some digit stands both in these cells and in others."""
    others = {glyph.digit for cell, glyph in digits.items() if cell not in part}
    return any(digits[cell].digit in others for cell in part)


def _is_screenshot(glyphs: Glyphs) -> bool:
    return len(glyphs.blank_papers) <= MOST_PAPERS


def _unlike_twins(digits: Digits, is_screenshot: bool) -> set[Cell]:
    """The cells of a digit that comes in two forms, as it never does in print."""
    unlike = set[Cell]()
    for (one, a), (other, b) in combinations(digits.items(), 2):
        height, place, weight = _form_gaps(a, b)
        if a.digit == b.digit and max(height, place, weight * (2 if is_screenshot else 1)) > 1:
            unlike |= {one, other}
    return unlike


def _form_gaps(a: Glyph, b: Glyph) -> tuple[float, float, float]:
    """How much two digits differ in height, place and weight, in steps."""
    return (
        abs(a.height - b.height) / HEIGHT_STEP,
        abs(a.off_centre - b.off_centre) / PLACE_STEP,
        abs(log(a.stroke / b.stroke)) / STROKE_STEP,
    )


def _bold(digits: Digits) -> PrintedCells | None:
    """Bold type among light. In one weight, a 6 may be heavier than a 7, but not than a 6."""
    weights = _weights(digits)
    evened, middle = weights, (min(weights.values()) + max(weights.values())) / 2
    for _ in range(4):  # by turns: part the weights, and even out what each digit adds to them
        bold = {cell for cell, weight in evened.items() if weight > middle}
        if not 0 < len(bold) < len(digits):
            return None
        heavy, light = (
            fmean(map(evened.__getitem__, part)) for part in (bold, digits.keys() - bold)
        )
        excess = {cell: weights[cell] - (heavy if cell in bold else light) for cell in digits}
        evened = {c: weights[c] - _digits_share(digits[c].digit, digits, excess) for c in digits}
        middle = (heavy + light) / 2
    step, margins = heavy - light, {cell: abs(weight - middle) for cell, weight in evened.items()}
    scatter = sqrt(fmean((margin - step / 2) ** 2 for margin in margins.values()))
    if step < max(BOLD_STEP if _in_both(digits, bold) else 2 * BOLD_STEP, 5 * scatter):
        return None
    return PrintedCells(bold, {cell for cell, margin in margins.items() if margin < step / 5})


def _digits_share(digit: int, digits: Digits, excess: Mapping[Cell, float]) -> float:
    """The digit's mean excess, drawn towards 0 if it is rare."""
    its = [excess[cell] for cell, glyph in digits.items() if glyph.digit == digit]
    return sum(its) / (len(its) + 1)


def _weights(digits: Digits) -> dict[Cell, float]:
    return {cell: log(glyph.stroke / HEAVIER.get(glyph.digit, 1)) for cell, glyph in digits.items()}


def _shaded(digits: Digits, glyphs: Glyphs) -> PrintedCells | None:
    """Givens on a shade of their own, as on some sites."""
    shaded = _on_a_shade(digits, glyphs)
    if len(shaded) in (0, len(digits)):
        return None
    usual = [median(levels) for levels in zip(*(g.paper for g in shaded.values()), strict=True)]
    odd = {cell for cell, glyph in shaded.items() if dist(glyph.paper, usual) > 3}
    if len({glyph.digit for glyph in shaded.values()}) > 1 and len(odd) < len(shaded) / 2:
        return PrintedCells(set(shaded), odd)
    # A game may highlight a digit or a row, but in a colour, or by making the cells stand out.
    plain = digits[min(digits.keys() - shaded.keys())]
    dulled = {
        cell
        for cell, glyph in shaded.items()
        if max(glyph.paper) - min(glyph.paper) < SHADE_STEP
        and dist(glyph.paper, glyph.ink) < dist(plain.paper, glyph.ink)
    }
    return PrintedCells(dulled, set(shaded)) if dulled else None


def _on_a_shade(digits: Digits, glyphs: Glyphs) -> Digits:
    """The digits of a screenshot that stand on a colour that no empty cell has."""
    return {
        cell: glyph
        for cell, glyph in digits.items()
        if _is_screenshot(glyphs)
        and all(dist(glyph.paper, blank) > SHADE_STEP for blank in glyphs.blank_papers)
    }


def _plainer(digits: Digits, glyphs: Glyphs) -> set[Cell]:
    """The rest, if a few digits of a screenshot stand out. Those few may be the only givens."""
    weights = _weights(digits)
    step, light = max(((b - a, a) for a, b in pairwise(sorted(weights.values()))), default=(0, 0))
    heavy = {cell for cell in digits if step > BOLD_STEP and weights[cell] > light}
    rest = digits.keys() - heavy - _on_a_shade(digits, glyphs).keys()
    return rest if _is_screenshot(glyphs) and 1 < len(rest) < len(digits) else set()
