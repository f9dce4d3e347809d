"""The undo stack."""

from collections.abc import Callable

from game.puzzle.model import Marks, Move


class UndoHistory:
    """Every move of a game, and the player's place among them."""

    def __init__(self, start: Marks) -> None:
        self.moves: list[Move] = []
        self.place = 0  # how many of the moves are on the board
        self._positions = [start]  # cheap to keep: they share the layers that a move left alone

    @property
    def marks(self) -> Marks:
        return self._positions[self.place]

    @property
    def last_move(self) -> Move:
        return self.moves[self.place - 1]

    @property
    def previous(self) -> Marks:
        """The board before the last move."""
        return self._positions[self.place - 1]

    @property
    def can_undo(self) -> bool:
        return self.place > 0

    @property
    def can_redo(self) -> bool:
        return self.place < len(self.moves)

    def record(self, move: Move) -> None:
        """Make a move, dropping those that had been undone."""
        self.moves[self.place :] = [move]
        self._positions[self.place + 1 :] = [self.marks.after(move)]
        self.place += 1

    def last_place_where(self, holds: Callable[[Marks], bool]) -> int:
        """The latest place, up to the present one, whose marks pass the test; else 0."""
        return next((at for at in range(self.place, 0, -1) if holds(self._positions[at])), 0)
