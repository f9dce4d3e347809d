"""A puzzle that was refused, though enough of it could be read to mend it."""

from game.puzzle.model import Puzzle, PuzzleError


class BrokenPuzzleError(PuzzleError):
    def __init__(self, message: str, remains: Puzzle) -> None:
        super().__init__(message, remains)  # both, so that it can be pickled and copied
        self.message, self.remains = message, remains

    def __str__(self) -> str:
        return self.message
