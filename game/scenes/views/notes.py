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
    for spot in spots.each:
        if (struck >> spot.digit) & 1:
            parts += _struck_note(spot, side, inks.struck, inks.slash)
        elif spot.digit == lit:
            at, size = (spot.x * side, spot.y * side), spot.size * side * 1.1
            parts.insert(0, ClusterIcon(HIGHLIGHT, at, size, inks.digit_highlight, thickness=8))
            parts.append(_note(spot, side, inks.lit))
        else:
            parts.append(_note(spot, side, inks.usual))
    return Cluster(tuple(parts))


# One digit restyles the notes of dozens of cells, but most single notes stay as they were.


@lru_cache(maxsize=1024)
def _note(spot: Spot, side: float, colour: Colour, weight: Weight = Weight.SEMIBOLD) -> ClusterText:
    at = spot.x * side, spot.y * side
    return ClusterText(str(spot.digit), at, Style(spot.size * side, weight), colour)


@lru_cache(maxsize=1024)
def _struck_note(
    spot: Spot, side: float, colour: Colour, slash: Colour
) -> tuple[ClusterIcon, ClusterText]:
    note = _note(spot, side, colour, Weight.MEDIUM)
    return ClusterIcon(icons.SLASH, note.offset, note.style.size * 1.2, slash, thickness=1.9), note
