"""Stores all that is known about a board as the bits of one integer, so that `|` adds facts."""

from typing import NamedTuple

from game.puzzle.bits import bits_of
from game.puzzle.grid import Cell, Digits, digit_set
from game.puzzle.kurodoku.techniques.evidence import Evidence
from game.puzzle.kurodoku.techniques.geometry import DIGIT_BITS, CellMask, EdgeMask
from game.puzzle.kurodoku.techniques.options import Options

Facts = int
Candidates = int  # a set of digits for each cell, DIGIT_BITS apart

_AREA = 81  # of the largest grid
ALL_DIGITS = digit_set(range(1, DIGIT_BITS))
_CELLS, _EDGES, _CANDIDATES = ((1 << (bits * _AREA)) - 1 for bits in (1, 2, DIGIT_BITS))
# Where each field begins. The placed cells come first.
_SHADED = _CELLS.bit_length()
_UNSHADED = _SHADED + _CELLS.bit_length()
_WALLS = _UNSHADED + _CELLS.bit_length()
_JOINS = _WALLS + _EDGES.bit_length()
_STRUCK = _JOINS + _EDGES.bit_length()
_DROPPED = _STRUCK + _CANDIDATES.bit_length()


class Fields(NamedTuple):
    placed: CellMask  # their digit is written
    shaded: CellMask
    unshaded: CellMask
    walls: EdgeMask
    joins: EdgeMask
    struck: Candidates
    dropped: Options


def facts(
    *,
    shaded: CellMask = 0,
    unshaded: CellMask = 0,
    walls: EdgeMask = 0,
    joins: EdgeMask = 0,
    struck: Candidates = 0,
    dropped: Options = 0,
) -> Facts:
    cells = (shaded << _SHADED) | (unshaded << _UNSHADED)
    edges = (walls << _WALLS) | (joins << _JOINS)
    return cells | edges | (struck << _STRUCK) | (dropped << _DROPPED)


def fields_of(known: Facts) -> Fields:
    return Fields(
        known & _CELLS,
        (known >> _SHADED) & _CELLS,
        (known >> _UNSHADED) & _CELLS,
        (known >> _WALLS) & _EDGES,
        (known >> _JOINS) & _EDGES,
        (known >> _STRUCK) & _CANDIDATES,
        known >> _DROPPED,
    )


def marks_in(known: Facts) -> Facts:
    """The facts that a board can show: all but struck candidates and dropped options."""
    return known & ((1 << _STRUCK) - 1)


def split_by_type(known: Facts) -> list[Facts]:
    """Split facts into marks, struck candidates and dropped options, leaving out empty parts."""
    sorts = marks_in(known), known & (_CANDIDATES << _STRUCK), (known >> _DROPPED) << _DROPPED
    return [sort for sort in sorts if sort]


def striking(digits: Digits, cells: CellMask) -> Facts:
    """The facts that strike these digits from these cells."""
    return sum(digits << (DIGIT_BITS * cell) for cell in bits_of(cells)) << _STRUCK


def placing(digit: int, cell: Cell) -> Facts:
    """The facts that write a digit in a cell."""
    return (1 << cell) | striking(ALL_DIGITS ^ (1 << digit), 1 << cell)


class Finding(NamedTuple):
    """One use of a technique. Each technique says what its other fields mean."""

    gives: Facts
    subject: CellMask  # the cell, line, piece or group that was looked at
    others: CellMask = 0
    digits: Digits = 0
    ways: int = 0  # how many possibilities were compared
    evidence: Evidence | None = None


class Contradiction(Exception):
    """Raised when the facts cannot all be true. The message is a clause that says where."""

    def __init__(self, clause: str, cells: CellMask = 0) -> None:
        super().__init__(clause)
        self.cells = cells
