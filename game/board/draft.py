"""A Renzoku in the making."""

from game.board.state import Game
from game.puzzle.model import Conflict, Level
from game.puzzle.renzoku.model import SIZES, Renzoku
from game.puzzle.renzoku.rules import conflicts

DOT = 1  # in the edges layer


class Draft(Game):
    """A game on a blank board, whose marks are the clues. So the same undo stack serves it."""

    sizes = SIZES

    def __init__(self, size: int) -> None:
        if size not in SIZES:
            raise ValueError(size)
        super().__init__(Renzoku(size, (0,) * size**2, frozenset()), Level.BEYOND)

    @property
    def frozen(self) -> Renzoku:
        dots = frozenset(edge for edge, mark in enumerate(self.marks.edges) if mark)
        return Renzoku(self.puzzle.size, self.marks.digits, dots)

    @property
    def conflicts(self) -> list[Conflict]:
        return conflicts(self.frozen, self.marks)

    @property
    def solved(self) -> bool:
        return False
