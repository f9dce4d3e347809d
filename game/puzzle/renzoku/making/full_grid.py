"""A solution whose givens are still to be chosen."""

from collections.abc import Iterable

from game.puzzle.grid import Cell, grid_of
from game.puzzle.renzoku.model import Renzoku, dots_between
from game.puzzle.renzoku.packed.ladder import Ladder
from game.puzzle.renzoku.packed.packing import Packed
from game.puzzle.renzoku.packed.rounds import PackedBoard


class FullGrid:
    """A solved grid with its dots, and the candidates that any choice of givens leaves."""

    def __init__(self, size: int, solution: tuple[int, ...]) -> None:
        self.size = size
        self.solution = solution
        self.dots = frozenset(dots_between(grid_of(size), solution))
        self.ladder = Ladder(size, self.dots)
        self.packing = self.ladder.packing
        self._answer = self.packing.from_digits(solution)

    def reveal(self, cells: Iterable[Cell], candidates: Packed) -> Packed:
        """The candidates, with the true digit given in these cells."""
        return self.packing.place(candidates, self._answer & self.packing.fields_of(cells))

    def start(self, givens: Iterable[Cell]) -> Packed:
        """The candidates before any reasoning, with these cells given."""
        return self.reveal(givens, self.packing.everything)

    def board(self, givens: Iterable[Cell]) -> PackedBoard:
        """The board with these cells given, less what their digits forbid."""
        empty = PackedBoard(self.ladder, 0, self.packing.everything)
        return empty.after(self._answer & self.packing.fields_of(givens))

    def wrong_in(self, cells: Iterable[Cell]) -> Packed:
        """Every candidate of these cells but the true one."""
        return self.packing.fields_of(cells) & ~self._answer

    def is_open(self, cell: Cell, candidates: Packed) -> bool:
        return (candidates & self.packing.fields[cell]).bit_count() > 1

    def puzzle(self, givens: Iterable[Cell]) -> Renzoku:
        digits = [0] * len(self.solution)
        for cell in givens:
            digits[cell] = self.solution[cell]
        return Renzoku(self.size, tuple(digits), self.dots)
