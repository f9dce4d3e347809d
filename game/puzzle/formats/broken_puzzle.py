"""The error for an invalid puzzle that can still be opened in the workshop."""

from game.puzzle.model import Puzzle, PuzzleError


class BrokenPuzzleError(PuzzleError):
    """A PuzzleError that carries the clues that could be read."""

    def __init__(self, message: str, readable_part: Puzzle) -> None:
        super().__init__(message, readable_part)  # both, so that it can be pickled and copied
        self.message, self.readable_part = message, readable_part

    def __str__(self) -> str:
        return self.message
