"""What the boards of both kinds share on paper: where the cells are, and the digits."""

from typing import NamedTuple

from game.printing.pen import BLACK, CAP_HEIGHT, DARK, Box, Face, Pen, Point, Type
from game.puzzle.grid import Cell, Edge, Grid
from game.puzzle.model import Marks, Puzzle


class PaperBoard(NamedTuple):
    grid: Grid
    box: Box

    @property
    def pitch(self) -> float:
        """From the centre of one cell to that of the next."""
        return self.box.width / self.grid.size

    @property
    def heavy_line(self) -> float:
        return 0.75 + self.pitch / 28

    def cell(self, cell: Cell) -> Box:
        return self.box.tile(cell, self.grid.size, self.grid.size)

    def side(self, edge: Edge) -> tuple[Point, Point]:
        """The ends of the side that two cells share."""
        first, second = map(self.cell, self.grid.edges[edge])
        return (second.left, second.top), (first.right, first.bottom)


def write_digits(pen: Pen, board: PaperBoard, puzzle: Puzzle, marks: Marks, share: float) -> None:
    """Givens are bold. The type size is that share of a cell."""
    size = board.pitch * share
    given, found = Type(size, Face.BOLD, BLACK), Type(size, Face.REGULAR, DARK)
    for cell, digit in enumerate(marks.digits):
        if digit:
            x, y = board.cell(cell).centre
            style = given if puzzle.givens[cell] else found
            pen.text(str(digit), (x, y + size * CAP_HEIGHT / 2), style, align=0.5)
