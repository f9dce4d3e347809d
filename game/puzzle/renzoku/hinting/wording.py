"""Names the things on a board, and records what a sentence has named so that it can be lit."""

from collections.abc import Collection, Iterable

from game.directions import DOWN, LEFT, RIGHT, UP
from game.puzzle.grid import Cell, Digits, Edge, Grid
from game.puzzle.renzoku.model import consecutive
from game.puzzle.renzoku.techniques.steps import Candidate
from game.puzzle.teaching.phrases import a_digit, listed, one_of

FEW = 3  # candidates: a list of no more is easier to hold in mind than what has gone
_SIDES = {UP: "above it", RIGHT: "on its right", DOWN: "below it", LEFT: "on its left"}


class Mentions:
    """The cells and edges that a sentence has named."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.cells: set[Cell] = set()
        self.edges: set[Edge] = set()
        self.noted: set[Cell] = set()  # cells whose candidates the sentence relies on

    def name(self, cell: Cell) -> str:
        return self.names([cell])

    def names(self, cells: Iterable[Cell], last: str = "and") -> str:
        cells = sorted(cells)
        self.show(cells)
        return listed(map(self.grid.name, cells), last)

    def show(self, cells: Collection[Cell]) -> None:
        """Light cells, with their candidates."""
        self.cells.update(cells)
        self.noted.update(cells)

    def link(self, *cells: Cell) -> None:
        """Light a row of neighbours, and the edges between them."""
        self.cells.update(cells)
        self.edges.update(map(self.grid.edge, cells, cells[1:]))

    def neighbour(self, cell: Cell, source: Candidate) -> str:
        """A digit next to a cell, as seen from that cell: "the 5 on its left"."""
        side = next(_SIDES[way] for way in _SIDES if self.grid.step(cell, way) == source.cell)
        return f"the {source.digit} {side}"


def beside(grid: Grid, source: Candidate) -> str:
    """The digits that can stand across a dot from a digit, in words."""
    return one_of(consecutive(grid, 1 << source.digit))


def is_few(digits: Digits) -> bool:
    return 0 < digits.bit_count() <= FEW


def held(sources: Iterable[Candidate]) -> str:
    """The digits of these cells, in words: "a 3" or "3 and 5"."""
    digits = sorted(source.digit for source in sources)
    return listed(digits) if len(digits) > 1 else a_digit(digits[0])


def joined(clauses: list[str], first_ends_in_list: bool = False) -> str:
    """Join clauses with ", and", or with semicolons where a comma could be misread.

    That is so with three or more clauses, and with two if the first ends in a list.
    """
    if len(clauses) < 2 or (len(clauses) == 2 and not first_ends_in_list):
        return ", and ".join(clauses)
    return f"{'; '.join(clauses[:-1])}; and {clauses[-1]}"
