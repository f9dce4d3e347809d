"""A board with its candidates."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from game.puzzle.grid import Cell, Digits
from game.puzzle.renzoku.model import Renzoku
from game.puzzle.renzoku.packed.ladder import Ladder
from game.puzzle.renzoku.packed.packing import Packed
from game.puzzle.renzoku.packed.rounds import PackedBoard
from game.puzzle.renzoku.techniques.steps import Candidate, Filling, Step, counts


@dataclass
class Position:
    puzzle: Renzoku
    digits: list[int]
    candidates: list[Digits]  # of a filled cell: its digit

    @classmethod
    def of(cls, puzzle: Renzoku, digits: Sequence[int]) -> Self:
        """The board before any elimination."""
        candidates = [1 << digit if digit else puzzle.grid.all_digits for digit in digits]
        return cls(puzzle, list(digits), candidates)

    @classmethod
    def noted(cls, puzzle: Renzoku, digits: Sequence[int]) -> Self:
        """The board with all that its digits forbid struck out."""
        board = PackedBoard.of(Ladder(puzzle.size, puzzle.dots), digits)
        return cls(puzzle, list(digits), board.ladder.packing.unpack(board.candidates))

    @cached_property
    def ladder(self) -> Ladder:
        return Ladder(self.puzzle.size, self.puzzle.dots)

    @property
    def packed(self) -> Packed:
        """The candidates as one integer."""
        return self.ladder.packing.pack(self.candidates)

    def copy(self) -> Self:
        return replace(self, digits=self.digits[:], candidates=self.candidates[:])

    def apply(self, step: Step) -> None:
        for cell, digits in step.removes.items():
            self.candidates[cell] &= ~digits
        if isinstance(step, Filling):
            self.digits[step.placed.cell] = step.placed.digit

    def allows(self, candidate: Candidate) -> bool:
        return bool((self.candidates[candidate.cell] >> candidate.digit) & 1)

    def empty(self, cells: Sequence[Cell]) -> list[Cell]:
        return [cell for cell in cells if not self.digits[cell]]

    def fittings(self, run: Sequence[Cell]) -> list[range]:
        """The rising or falling sequences that the candidates of a run allow."""
        return [
            count
            for count in counts(self.puzzle.grid, len(run))
            if all(map(self.allows, map(Candidate, run, count)))
        ]
