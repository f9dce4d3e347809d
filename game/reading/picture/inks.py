"""Tells printed digits from the player's own, by their ink."""

from collections.abc import Iterable, Mapping
from math import dist, hypot
from statistics import fmean

from game.puzzle.grid import Cell
from game.reading.picture.glyphs import Glyph

# Two inks are alike if they differ by less than this.
HUE_STEP = 24  # colour levels
CONTRAST_STEP = 0.2


def group_by_ink(glyphs: Mapping[Cell, Glyph]) -> list[set[Cell]]:
    """The cells of each ink. The ink that looks most like print comes first."""
    groups: list[set[Cell]] = []
    for cell, glyph in glyphs.items():
        alike = [group for group in groups if any(_alike(glyph, glyphs[c]) for c in group)]
        groups = [group for group in groups if group not in alike]
        groups.append({cell}.union(*alike))
    return sorted(groups, key=lambda group: _unlike_print(glyphs[cell] for cell in group))


def marks_an_error(glyph: Glyph) -> bool:
    """Whether the digit or its cell is red, which games do to givens and entries alike."""
    return any(red - max(green, blue) > 60 for red, green, blue in (glyph.ink, glyph.paper))


def _hue(glyph: Glyph) -> tuple[float, float]:
    red, green, blue = glyph.ink
    return red - green, blue - (red + green) / 2


def _alike(a: Glyph, b: Glyph) -> bool:
    same_hue = dist(_hue(a), _hue(b)) < HUE_STEP
    return a.is_light == b.is_light and same_hue and abs(a.contrast - b.contrast) < CONTRAST_STEP


def _unlike_print(glyphs: Iterable[Glyph]) -> float:
    """Print is colourless, strong and regular. Among dark digits, light ones on tiles are given."""
    return fmean(
        hypot(*_hue(glyph)) / 60
        - glyph.contrast
        + glyph.distance
        - 3 * glyph.is_light
        + 6 * marks_an_error(glyph)
        for glyph in glyphs
    )
