"""The vocabulary of a square grid: cells, lines, edges and sets of digits."""

from collections.abc import Collection, Iterable
from functools import cache
from typing import Literal, NamedTuple

from game.directions import DOWN, RIGHT, SIDES, Direction
from game.puzzle.bits import mask_of

Cell = int  # counted from 0 in reading order
Edge = int  # an index into Grid.edges
Digits = int  # a set of digits: bit d is set if it holds d


class Line(NamedTuple):
    """A row or a column."""

    kind: Literal["row", "column"]
    number: int  # counted from 1
    cells: tuple[Cell, ...]

    @property
    def name(self) -> str:
        return f"{self.kind} {self.number}"


class Grid:
    """The cells, lines and edges of one size. Get it from `grid_of`, which caches it."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.cells = range(size * size)
        self.digits = range(1, size + 1)
        self.all_digits = digit_set(self.digits)
        self.rows = tuple(
            Line("row", n + 1, tuple(self.cells[n * size : (n + 1) * size])) for n in range(size)
        )
        self.columns = tuple(Line("column", n + 1, tuple(self.cells[n::size])) for n in range(size))
        self.lines = self.rows + self.columns
        # Saved games store edges by index, so this order must never change.
        self.edges = tuple(
            (cell, other)
            for cell in self.cells
            for side in (RIGHT, DOWN)
            if (other := self.step(cell, side)) is not None
        )
        self._edge_of = {pair: edge for edge, pair in enumerate(self.edges)}
        self.neighbours = tuple(
            tuple(other for side in SIDES if (other := self.step(cell, side)) is not None)
            for cell in self.cells
        )

    def step(self, cell: Cell, direction: Direction) -> Cell | None:
        """The next cell in that direction, or None past the frame."""
        row, column = divmod(cell, self.size)
        row, column = row + direction.rows, column + direction.columns
        inside = 0 <= row < self.size and 0 <= column < self.size
        return row * self.size + column if inside else None

    def edge(self, a: Cell, b: Cell) -> Edge:
        """The edge between two neighbours."""
        return self._edge_of[(a, b) if a < b else (b, a)]

    def edges_within(self, cells: Collection[Cell]) -> frozenset[Edge]:
        """The edges that have one of these cells on both sides."""
        return frozenset(self.edge(a, b) for a in cells for b in self.neighbours[a] if b in cells)

    def distance(self, cell: Cell, selected: Cell | None) -> int:
        """The arrow-key presses from the selected cell to this one; 0 with no selection."""
        if selected is None:
            return 0
        (row, column), (to_row, to_column) = divmod(cell, self.size), divmod(selected, self.size)
        return abs(row - to_row) + abs(column - to_column)

    def lines_of(self, cell: Cell) -> tuple[Line, Line]:
        """The cell's row and column."""
        row, column = divmod(cell, self.size)
        return self.rows[row], self.columns[column]

    def name(self, cell: Cell) -> str:
        row, column = divmod(cell, self.size)
        return f"r{row + 1}c{column + 1}"

    def between(self, edge: Edge) -> str:
        """Where an edge is, in words."""
        a, b = self.edges[edge]
        return f"between {self.name(a)} and {self.name(b)}"


@cache
def grid_of(size: int) -> Grid:
    return Grid(size)


def digit_set(digits: Iterable[int]) -> Digits:
    return mask_of(digits)


@cache
def digits_in(digits: Digits) -> tuple[int, ...]:
    return tuple(digit for digit in range(1, 10) if (digits >> digit) & 1)
