"""What was read from one grid of a picture."""

from dataclasses import dataclass, field

from game.puzzle.editing.jobs import drafting_of
from game.puzzle.grid import Cell, Edge, grid_of
from game.puzzle.layers import Layer
from game.puzzle.model import Marks, Move, Puzzle, Write

KIND = "renzoku"  # the one kind that is read from pictures
MOST_NAMED = 8  # doubts in a warning
# In pixels of a straightened grid: from one cell to the next, and around the outer cells.
PITCH, MARGIN = 64, 16


@dataclass(frozen=True)
class Reading:
    size: int
    givens: dict[Cell, int]
    entered: dict[Cell, int]  # the player's own digits
    dots: frozenset[Edge]
    doubtful_cells: frozenset[Cell] = frozenset()
    doubtful_edges: frozenset[Edge] = frozenset()
    remarks: tuple[str, ...] = ()  # sentences on what was mended, or is still wrong
    photo: bytes = field(default=b"", repr=False)  # the straightened grid, as rows of RGB

    @property
    def photo_side(self) -> int:
        return self.size * PITCH + 2 * MARGIN

    @property
    def puzzle(self) -> Puzzle:
        clues = [
            *(Write(Layer.DIGITS, cell, digit) for cell, digit in self.givens.items()),
            *(Write(Layer.DOTS, edge, 1) for edge in self.dots),
        ]
        puzzle: Puzzle = drafting_of(KIND).freeze(self.size, Marks.blank(self.size).after(clues))
        return puzzle

    @property
    def progress(self) -> Move:
        return tuple(Write(Layer.DIGITS, *entry) for entry in sorted(self.entered.items()))

    @property
    def warning(self) -> str:
        """All that should be checked against the picture. Empty if the reading is sure."""
        doubts = [
            *map(self.describe_cell, sorted(self.doubtful_cells)),
            *map(self.describe_edge, sorted(self.doubtful_edges)),
        ]
        if len(doubts) > MOST_NAMED:
            doubts[MOST_NAMED:] = [f"and {len(doubts) - MOST_NAMED} more"]
        listed = [f"Doubtful in the picture: {', '.join(doubts)}."] if doubts else []
        return " ".join([*self.remarks, *listed])

    def describe_cell(self, cell: Cell) -> str:
        name = grid_of(self.size).name(cell)
        if cell in self.givens:
            return f"the given {self.givens[cell]} in {name}"
        if cell in self.entered:
            return f"your own {self.entered[cell]} in {name}"
        return f"no digit in {name}"

    def describe_edge(self, edge: Edge) -> str:
        return f"{'the' if edge in self.dots else 'no'} dot {grid_of(self.size).between(edge)}"
