"""Groups digits by their ink, and drops the marks that are too faint or odd to be digits."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import dist, hypot, inf
from statistics import fmean, median

from game.puzzle.grid import Cell
from game.reading.picture.glyphs import CLEAR, Glyph, Glyphs

# Two inks are alike if they differ by less than this.
HUE_STEP = 24  # colour levels
CONTRAST_STEP = 0.2
NEARLY_GREY = 28  # colour levels: sites print in navy as well as in black
FAINT = 0.25  # the contrast of a crease, or of the edge of a shadow
SHOW_THROUGH = 0.2  # of the strongest contrast: less is print on the back of the page


def group_by_ink(glyphs: Mapping[Cell, Glyph], tolerance: float = 1) -> list[set[Cell]]:
    """The cells of each ink. The ink that looks most like print comes first."""
    groups: list[set[Cell]] = []
    for cell, glyph in glyphs.items():
        alike = [
            group for group in groups if any(ink_gap(glyph, glyphs[c]) < tolerance for c in group)
        ]
        groups = [group for group in groups if group not in alike]
        groups.append({cell}.union(*alike))
    return sorted(groups, key=lambda group: _unlike_print([glyphs[cell] for cell in group]))


def without_strays(glyphs: Glyphs) -> Glyphs:
    """Among clear digits, unclear ones in an ink of their own are smudges, or notes."""
    unclear = {cell for cell, glyph in glyphs.digits.items() if glyph.distance > CLEAR}
    if len(unclear) == len(glyphs.digits):
        return glyphs
    weakest = SHOW_THROUGH * max(glyph.contrast for glyph in glyphs.digits.values())
    faint = {
        cell
        for cell, glyph in glyphs.digits.items()
        if glyph.contrast < (FAINT if cell in unclear else weakest)
    }
    inks = group_by_ink(glyphs.digits)
    strays = faint.union(*(ink for ink in inks if ink <= unclear))
    # Beside the print and the player's own, a third ink is that of notes.
    ignored = strays if sum(not ink <= strays for ink in inks) > 1 else faint
    digits = {cell: glyph for cell, glyph in glyphs.digits.items() if cell not in strays}
    return glyphs._replace(digits=digits, unsure=(glyphs.unsure | strays) - ignored)


def paler_cells(glyphs: Mapping[Cell, Glyph]) -> set[Cell]:
    """Of digits that passed for one ink, those below a clear step in contrast, if there is one."""
    levels = sorted(glyph.contrast for glyph in glyphs.values())
    step, below = max(((b - a, a) for a, b in pairwise(levels[1:])), default=(0, 0))
    if step < CONTRAST_STEP / 2 or is_on_tiles(glyphs):
        return set()
    return {cell for cell, glyph in glyphs.items() if glyph.contrast <= below}


def is_on_tiles(glyphs: Mapping[Cell, Glyph]) -> bool:
    """Whether some digits are light and some dark, as on this game's own board."""
    return len({glyph.is_light for glyph in glyphs.values()}) == 2


def marks_an_error(glyph: Glyph) -> bool:
    """Whether the digit or its cell is red, which games do to givens and entries alike."""
    return any(
        red - max(green, blue) > max(60, 2 * (green - blue))  # and not orange
        for red, green, blue in (glyph.ink, glyph.paper)
    )


def _hue(glyph: Glyph) -> tuple[float, float]:
    red, green, blue = glyph.ink
    return red - green, blue - (red + green) / 2


def ink_gap(a: Glyph, b: Glyph) -> float:
    """How much two inks differ, in steps."""
    if a.is_light != b.is_light:
        return inf
    return max(dist(_hue(a), _hue(b)) / HUE_STEP, abs(a.contrast - b.contrast) / CONTRAST_STEP)


def _unlike_print(glyphs: Sequence[Glyph]) -> float:
    """Print is colourless, strong and regular. Among dark digits, light ones on tiles are given."""
    is_clear = median(glyph.distance for glyph in glyphs) < CLEAR
    return fmean(
        max(0, hypot(*_hue(glyph)) - NEARLY_GREY) / 60
        - glyph.contrast
        + glyph.as_print[0][0]
        - 3 * (glyph.is_light and is_clear)
        + 6 * marks_an_error(glyph)
        for glyph in glyphs
    )
