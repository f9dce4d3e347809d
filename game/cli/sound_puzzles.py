"""Solves an argument's puzzles for a command that needs each to have exactly one solution."""

from collections.abc import Iterator

from game.cli.console import Status, print_error, with_progress
from game.cli.puzzle_argument import PuzzleArgument
from game.printing.sheet import Printable, solve_for_print
from game.puzzle.model import PuzzleError


class SoundPuzzles:
    """Yields each sound puzzle with its line. The others are named on standard error."""

    def __init__(self, source: PuzzleArgument, consequence: str) -> None:
        self._source, self._consequence = source, consequence
        self.status = Status.OK

    def __iter__(self) -> Iterator[tuple[int, Printable]]:
        outcomes = (
            (line, puzzle if isinstance(puzzle, PuzzleError) else solve_for_print(puzzle))
            for line, puzzle, *_ in self._source.batch
        )
        for line, outcome in with_progress(outcomes, len(self._source.batch)):
            if isinstance(outcome, Printable):
                yield line, outcome
            elif isinstance(outcome, PuzzleError):
                self.refuse(line, outcome, Status.BAD_INPUT)
            else:
                message = f"This puzzle has {outcome}, so {self._consequence}."
                self.refuse(line, message, Status.UNSOUND)

    def refuse(self, line: int, message: object, status: Status) -> None:
        print_error(self._source.locate(line, message))
        self.status = max(self.status, status)
