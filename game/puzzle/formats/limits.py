"""Size limits on input."""

from game.puzzle.model import PuzzleError

MAX_BYTES = 16 * 2**20
MAX_PUZZLES = 100_000
MAX_PUZZLE_BYTES = 16 * 2**10


def check_input_size(size: int, input_name: str) -> None:
    if size > MAX_BYTES:
        raise PuzzleError(f"The {input_name} is over the limit of {MAX_BYTES // 2**20} MB.")


def check_puzzle_size(text: str) -> None:
    if len(text) > MAX_PUZZLE_BYTES or len(text.encode()) > MAX_PUZZLE_BYTES:
        raise PuzzleError(f"The puzzle is over the limit of {MAX_PUZZLE_BYTES // 2**10} KB.")
