"""Reads the argument PUZZLE: an ID, a name, a file, a picture or standard input."""

import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from game.cli.console import CommandError, Status, print_error, with_progress
from game.printing.sheet import Printable, solve_for_print
from game.progress import journey
from game.puzzle.kinds import id_of, published
from game.puzzle.model import Puzzle, PuzzleError
from game.reading.batch import Batch, PictureBatch, has_puzzle, read_file, read_stream, read_text

T = TypeVar("T")


class PuzzleArgument:
    """The batch of puzzles that an argument names. Raises CommandError if there is none.

    What is doubtful in a picture is printed at once, so that no command can leave it unsaid.
    """

    def __init__(self, argument: str) -> None:
        self.status = Status.OK  # the worst that its puzzles have earned so far
        self._name = ""
        try:
            if argument == "-":
                self._name = "standard input"
                self.batch = _read_standard_input()
            elif named := published().get(argument.lower()):
                self.batch = read_text(id_of(named.puzzle()))
            elif os.path.lexists(argument):  # Path.exists raises on a name as long as an ID
                self._name = argument
                self.batch = read_file(Path(argument))
            elif argument.lower() == journey.NAME:
                self.batch = read_text("\n".join(entry.id for entry in journey.ALL_PUZZLES))
            elif has_puzzle(argument):
                self.batch = read_text(argument)
            else:
                raise CommandError(f"{argument[:200]!r} is neither a file nor a puzzle ID.")
        except PuzzleError as error:
            raise CommandError(f"{self._name}: {error}" if self._name else str(error)) from error
        if self.is_picture:
            for entry in self.batch:
                if entry.warning:
                    print_error(self.locate(entry.line, entry.warning))

    @property
    def is_picture(self) -> bool:
        return isinstance(self.batch, PictureBatch)

    def results(self, work: Callable[[Puzzle], T]) -> Iterator[tuple[int, T]]:
        """Yield each puzzle's line and what `work` makes of it. A broken one is refused."""
        outcomes = (
            (line, puzzle if isinstance(puzzle, PuzzleError) else work(puzzle))
            for line, puzzle, *_ in self.batch
        )
        for line, outcome in with_progress(outcomes, len(self.batch)):
            if isinstance(outcome, PuzzleError):
                self.refuse(line, outcome, Status.BAD_INPUT)
            else:
                yield line, outcome

    def sound_puzzles(self, consequence: str) -> Iterator[tuple[int, Printable]]:
        """Yield each puzzle that has exactly one solution, with its line. Refuse the others."""
        for line, outcome in self.results(solve_for_print):
            if isinstance(outcome, Printable):
                yield line, outcome
            else:
                self.refuse(line, f"This puzzle has {outcome}, so {consequence}.", Status.UNSOUND)

    def refuse(self, line: int, message: object, status: Status) -> None:
        print_error(self.locate(line, message))
        self.status = max(self.status, status)

    def locate(self, line: int, message: object) -> str:
        """Prefix a message with the file name and line number, where they help."""
        if self.is_picture:
            grid = f", grid {line}" if len(self.batch) > 1 else ""
            return f"{self._name}{grid}: {message}"
        if self._name:
            return f"{self._name}, line {line}: {message}"
        return f"line {line}: {message}" if len(self.batch) > 1 else str(message)


def _read_standard_input() -> Batch:
    if sys.stdin is None:
        raise PuzzleError("There is nothing to read, as it is closed.")
    return read_stream(sys.stdin.buffer)
