"""Things known about a board, as the bits of one integer, so that `|` adds knowledge."""

from typing import NamedTuple

from game.puzzle.grid import Cell, Digits
from game.puzzle.kurodoku.techniques.geometry import Cells, Edges, bits_of
from game.puzzle.kurodoku.techniques.options import Options

Facts = int
Candidates = int  # ten bits for each cell, each ten a set of digits

_AREA = 81  # of the largest grid
_SHADED, _UNSHADED, _WALLS, _JOINS, _STRUCK, _DROPPED = (n * _AREA for n in (1, 2, 3, 5, 7, 17))
_CELLS, _EDGES, _CANDIDATES = ((1 << n * _AREA) - 1 for n in (1, 2, 10))


class Fields(NamedTuple):
    placed: Cells  # their digit is written
    shaded: Cells
    unshaded: Cells
    walls: Edges
    joins: Edges
    struck: Candidates
    dropped: Options


def facts(
    *,
    placed: Cells = 0,
    shaded: Cells = 0,
    unshaded: Cells = 0,
    walls: Edges = 0,
    joins: Edges = 0,
    struck: Candidates = 0,
    dropped: Options = 0,
) -> Facts:
    cells = placed | shaded << _SHADED | unshaded << _UNSHADED
    return cells | walls << _WALLS | joins << _JOINS | struck << _STRUCK | dropped << _DROPPED


def fields_of(known: Facts) -> Fields:
    return Fields(
        known & _CELLS,
        known >> _SHADED & _CELLS,
        known >> _UNSHADED & _CELLS,
        known >> _WALLS & _EDGES,
        known >> _JOINS & _EDGES,
        known >> _STRUCK & _CANDIDATES,
        known >> _DROPPED,
    )


def marks_in(known: Facts) -> Facts:
    """Those that a board can show: all but struck candidates and dropped options."""
    return known & (1 << _STRUCK) - 1


def striking(digits: Digits, cells: Cells) -> Facts:
    return sum(digits << 10 * cell for cell in bits_of(cells)) << _STRUCK


def placing(digit: int, cell: Cell) -> Facts:
    return 1 << cell | striking(1022 ^ 1 << digit, 1 << cell)


class Finding(NamedTuple):
    """One use of a technique. Each technique says what its other fields mean."""

    gives: Facts
    subject: Cells  # the cell, line, piece or group that was looked at
    others: Cells = 0
    digits: Digits = 0
    ways: int = 0


class Contradiction(Exception):
    """The facts cannot all be true. The message is a clause that says where they fail."""

    def __init__(self, clause: str, cells: Cells = 0) -> None:
        super().__init__(clause)
        self.cells = cells
