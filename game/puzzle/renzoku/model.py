"""The Renzoku puzzle, and helpers for its dots."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from game.puzzle.grid import Cell, Digits, Edge, Grid, Line
from game.puzzle.model import Puzzle

SIZES = range(4, 10)
SHORTEST_RUN = 3  # cells


@dataclass(frozen=True)
class Renzoku(Puzzle):
    kind: ClassVar[str] = "renzoku"
    dots: frozenset[Edge]

    def forbidden_beside(self, cell: Cell, digit: int, neighbour: Cell) -> Digits:
        """What a digit in a cell rules out for a neighbour, by the dot or gap between them."""
        beside = consecutive(self.grid, 1 << digit)
        return self.grid.all_digits & ~beside if self.has_dot(cell, neighbour) else beside

    def has_dot(self, cell: Cell, neighbour: Cell) -> bool:
        return self.grid.edge(cell, neighbour) in self.dots


def consecutive(grid: Grid, digits: Digits) -> Digits:
    """The digits that differ by 1 from any of these."""
    return ((digits << 1) | (digits >> 1)) & grid.all_digits


def dots_between(grid: Grid, digits: Sequence[int]) -> list[Edge]:
    """The edges between consecutive digits, on a board that may have empty cells."""
    return [
        edge
        for edge, (a, b) in enumerate(grid.edges)
        if digits[a] - digits[b] in (1, -1) and digits[a] and digits[b]
    ]


def dotted_runs(grid: Grid, dots: Container[Edge]) -> Iterator[tuple[Line, tuple[Cell, ...]]]:
    """Each longest run of three or more cells that dots join along a line."""
    for line in grid.lines:
        cells, start = line.cells, 0
        for end in range(1, grid.size + 1):
            if end == grid.size or grid.edge(cells[end - 1], cells[end]) not in dots:
                if end - start >= SHORTEST_RUN:
                    yield line, cells[start:end]
                start = end
