"""The layers that marks are written on, and the values that each can hold."""

from collections.abc import Callable
from enum import IntEnum, StrEnum
from typing import Self

from game.puzzle.bits import mask_of
from game.puzzle.grid import Grid


class Shade(IntEnum):
    SHADED = 1
    UNSHADED = 2


class Border(IntEnum):
    WALL = 1
    JOIN = 2


class Role(IntEnum):
    RENBAN = 1
    WHISPER = 2


SHADED, UNSHADED = Shade
WALL, JOIN = Border
RENBAN, WHISPER = Role
DOT = 1

COLOURS = range(1, 7)  # a cell holds a set of them, as it does of notes

_CELLS, _EDGES = False, True
_NOTE, _COUNTS = False, True


class Layer(StrEnum):
    """A layer of marks, in which 0 means unmarked. Saved games store these names and values."""

    DIGITS = "digits", _CELLS, lambda grid: grid.size, _COUNTS
    NOTES = "notes", _CELLS, lambda grid: grid.all_digits, _NOTE
    SHADING = "shading", _CELLS, lambda _: max(Shade), _COUNTS
    EDGES = "edges", _EDGES, lambda _: max(Border), _COUNTS
    TAGS = "tags", _CELLS, lambda _: max(Role), _NOTE
    DOTS = "dots", _EDGES, lambda _: DOT, _COUNTS, "edges"
    COLOURS = "colours", _CELLS, lambda _: mask_of(COLOURS), _NOTE
    CORNERS = "corners", _CELLS, lambda grid: grid.all_digits, _NOTE
    # Never shown: what the note helpers took out or left out, kept in case a digit was wrong.
    SPARE_NOTES = "spare_notes", _CELLS, lambda grid: grid.all_digits, _NOTE
    SPARE_CORNERS = "spare_corners", _CELLS, lambda grid: grid.all_digits, _NOTE
    # Only in a draft: a bit for each of eight arrows, and which marks of a solution are given.
    ARROWS = "arrows", _CELLS, lambda _: 0xFF, _NOTE
    GIVEN_DIGITS = "given_digits", _CELLS, lambda _: 1, _NOTE
    GIVEN_SHADING = "given_shading", _CELLS, lambda _: 1, _NOTE
    GIVEN_WALLS = "given_walls", _EDGES, lambda _: 1, _NOTE

    on_edges: bool
    highest: Callable[[Grid], int]  # of its values
    counts: bool  # toward the solution; the other layers hold the player's notes
    stored: str  # its name in a saved game, which no other layer of the same kind has

    def __new__(
        cls,
        name: str,
        on_edges: bool,
        highest: Callable[[Grid], int],
        counts: bool,
        stored: str = "",
    ) -> Self:
        layer = str.__new__(cls, name)
        layer._value_, layer.stored = name, stored or name
        layer.on_edges, layer.highest, layer.counts = on_edges, highest, counts
        return layer

    def places(self, grid: Grid) -> int:
        return len(grid.edges if self.on_edges else grid.cells)
