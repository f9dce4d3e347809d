"""The cells that the player's next command acts on."""

from dataclasses import dataclass
from typing import Self

from game.puzzle.grid import Cell


@dataclass(frozen=True)
class Selection:
    cells: tuple[Cell, ...] = ()  # in the order that they were selected

    @property
    def cursor(self) -> Cell | None:
        """The cell selected last. The arrow keys move from it."""
        return self.cells[-1] if self.cells else None

    def including(self, cell: Cell) -> Self:
        return type(self)((*self.without(cell).cells, cell))

    def without(self, cell: Cell) -> Self:
        return type(self)(tuple(other for other in self.cells if other != cell))
