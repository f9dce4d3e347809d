"""Lays out and styles the notes in a cell."""

from dataclasses import dataclass
from functools import cache, lru_cache
from math import ceil
from typing import NamedTuple

from game.puzzle.grid import Digits, digits_in
from game.ui import icons
from game.ui.assets import Weight
from game.ui.canvas import Cluster, ClusterIcon, ClusterText, Style
from game.ui.icons import Icon
from game.ui.theme import Colour

HIGHLIGHT = Icon((((8, 5), (16, 5), (16, 19), (8, 19), (8, 5)),), filled=True)  # behind a lit note


class Spot(NamedTuple):
    """One note's offset from the cell's centre, and its size, in cell sides."""

    digit: int
    x: float
    y: float
    size: float


@dataclass(frozen=True, eq=False)
class Spots:
    """The layout of one cell's notes.

    Compared by identity, so functions that return one cache it.
    """

    each: tuple[Spot, ...]


class NoteColours(NamedTuple):
    usual: Colour
    struck: Colour
    slash: Colour
    digit_highlight: Colour
    lit: Colour


@cache
def fixed_spots(size: int, notes: Digits) -> Spots:
    """Lay out notes in a small grid, in which each digit has a fixed position."""
    across = 2 if size == 4 else 3
    down, step, height = ceil(size / across), {2: 0.34, 3: 0.255}, 0.25 if size > 6 else 0.23
    spots = []
    for digit in digits_in(notes):
        row, column = divmod(digit - 1, across)
        x, y = (column - (across - 1) / 2) * step[across], (row - (down - 1) / 2) * step[down]
        spots.append(Spot(digit, x, y, height))
    return Spots(tuple(spots))


@lru_cache(maxsize=1024)
def styled_notes(spots: Spots, side: float, inks: NoteColours, struck: Digits, lit: int) -> Cluster:
    """Style the notes: `struck` ones are crossed out, and the `lit` digit is highlighted."""
    parts: list[ClusterText | ClusterIcon] = []
    for digit, x, y, size in spots.each:
        at, size = (x * side, y * side), size * side
        if (struck >> digit) & 1:
            parts.append(ClusterIcon(icons.SLASH, at, size * 1.2, inks.slash, thickness=1.9))
            parts.append(ClusterText(str(digit), at, Style(size, Weight.MEDIUM), inks.struck))
        elif digit == lit:
            parts.insert(
                0, ClusterIcon(HIGHLIGHT, at, size * 1.1, inks.digit_highlight, thickness=8)
            )
            parts.append(ClusterText(str(digit), at, Style(size, Weight.STRONG), inks.lit))
        else:
            parts.append(ClusterText(str(digit), at, Style(size, Weight.STRONG), inks.usual))
    return Cluster(tuple(parts))
