"""The Kurodoku puzzle: its givens, arrows, walls and shaded cells."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple

from game.directions import Direction
from game.puzzle.grid import Cell, Digits, Edge, digit_set
from game.puzzle.kurodoku.division import connected, divide
from game.puzzle.kurodoku.shapes import largest_group
from game.puzzle.layers import SHADED, UNSHADED, WALL, Layer
from game.puzzle.model import Marks, Move, Puzzle, Write

SIZES = range(6, 10)

COMPASS = {
    "N": Direction(-1, 0),
    "NE": Direction(-1, 1),
    "E": Direction(0, 1),
    "SE": Direction(1, 1),
    "S": Direction(1, 0),
    "SW": Direction(1, -1),
    "W": Direction(0, -1),
    "NW": Direction(-1, -1),
}


class Arrow(NamedTuple):
    cell: Cell
    target: Cell  # one of the eight cells around it


@dataclass(frozen=True)
class Kurodoku(Puzzle):
    kind: ClassVar[str] = "kurodoku"
    arrows: frozenset[Arrow]
    walls: frozenset[Edge] = frozenset()
    shaded: frozenset[Cell] = frozenset()

    @cached_property
    def start(self) -> Marks:
        clues = [
            *(Write(Layer.EDGES, edge, WALL) for edge in self.walls),
            *(Write(Layer.SHADING, cell, SHADED) for cell in self.shaded),
            *(Write(Layer.SHADING, arrow.cell, UNSHADED) for arrow in self.arrows),
        ]
        return Marks.blank(self.size).having(digits=self.givens).after(clues)

    @property
    def gives_every_wall(self) -> bool:
        return all(len(area) == self.size for area in divide(self.grid, self.start.edges).areas)

    def digits_for(self, cell: Cell) -> Digits:
        if any(arrow.cell == cell for arrow in self.arrows):
            return digit_set(range(1, largest_group(self.size) + 1))
        return super().digits_for(cell)

    def follow_up(self, marks: Marks) -> Move:
        """Spread each tag over its whole group, and clear it elsewhere. The commoner tag wins."""
        tags = [0] * len(marks.tags)
        shaded = (cell for cell, shade in enumerate(marks.shading) if shade == SHADED)
        for group in connected(self.grid, shaded):
            present = sorted(filter(None, (marks.tags[cell] for cell in group)))
            for cell in group:
                tags[cell] = max(present, key=present.count, default=0)
        return tuple(marks.writes_to_reach(marks.having(tags=tags)))

    def direction_of(self, arrow: Arrow) -> Direction:
        (row, column), (to_row, to_column) = (divmod(cell, self.size) for cell in arrow)
        return Direction(to_row - row, to_column - column)


def whisper_gap(size: int) -> int:
    """The least difference between neighbours in a whisper."""
    return (size + 1) // 2
