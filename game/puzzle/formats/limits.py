"""How much the reader takes."""

from game.puzzle.model import PuzzleError

MOST_BYTES = 16 * 2**20
MOST_PUZZLES = 100_000
LONGEST_PUZZLE = 16 * 2**10


def check_input(size: int, what: str) -> None:
    if size > MOST_BYTES:
        raise PuzzleError(f"The {what} is over the limit of {MOST_BYTES // 2**20} MB.")


def check_puzzle(text: str) -> None:
    if len(text) > LONGEST_PUZZLE or len(text.encode()) > LONGEST_PUZZLE:
        raise PuzzleError(f"The puzzle is over the limit of {LONGEST_PUZZLE // 2**10} KB.")
