"""A puzzle in the making."""

from game.board.state import Game
from game.puzzle.kinds import DEFAULT_KIND, KINDS
from game.puzzle.model import Conflict, Level, Marks, Puzzle


class Draft(Game):
    """A game on a blank board, whose marks are the clues. So the same undo stack serves it."""

    def __init__(self, size: int, kind: str = DEFAULT_KIND) -> None:
        self.kind = KINDS[kind]
        if size not in self.kind.sizes or self.kind.draft is None:
            raise ValueError(size)
        self._freeze = self.kind.draft
        super().__init__(self._freeze(size, Marks.blank(size)), Level.BEYOND)

    @property
    def frozen(self) -> Puzzle:
        puzzle: Puzzle = self._freeze(self.puzzle.size, self.marks)
        return puzzle

    @property
    def conflicts(self) -> list[Conflict]:
        return self.kind.conflicts(self.frozen, self.marks)

    @property
    def solved(self) -> bool:
        return False
