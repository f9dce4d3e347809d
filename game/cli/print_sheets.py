"""The `print` command."""

import os
import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from game.cli.console import CommandError, Status, elapsed_seconds, print_error, with_progress
from game.cli.puzzle_argument import PuzzleArgument
from game.printing.export import save_as
from game.printing.files import check_target
from game.printing.sheet import (
    Printable,
    PrintError,
    Sheet,
    check_count,
    default_per_page,
    solve_for_print,
)
from game.puzzle.model import PuzzleError


def run(options: Namespace) -> Status:
    path: Path = options.output
    if _is_input(path, options.puzzle):
        raise CommandError(f"{path} is where the puzzles come from. Give -o another name.")
    try:
        check_target(path)
        source = PuzzleArgument(options.puzzle)
        check_count(len(source.batch))
        entries, status = _sound_puzzles(source)
        if entries:
            per_page = options.per_page or default_per_page(entries)
            with elapsed_seconds():
                save_as(entries, Sheet(per_page, options.paper, options.solutions), path)
    except PrintError as error:
        raise CommandError(str(error)) from error
    return status


def _is_input(path: Path, argument: str) -> bool:
    """Whether the output path is the input file, even through a link or standard input."""
    with suppress(OSError, ValueError):
        piped = argument == "-" and sys.stdin is not None
        source = os.fstat(sys.stdin.fileno()) if piped else Path(argument).stat()
        return os.path.samestat(source, path.stat())
    return False


def _sound_puzzles(source: PuzzleArgument) -> tuple[list[Printable], Status]:
    """Solve the puzzles and return the sound ones. Prints an error for each of the others."""
    outcomes = (
        (line, puzzle if isinstance(puzzle, PuzzleError) else solve_for_print(puzzle))
        for line, puzzle, *_ in source.batch
    )
    entries, status = [], Status.OK
    for line, outcome in with_progress(outcomes, len(source.batch)):
        if isinstance(outcome, Printable):
            entries.append(outcome)
        elif isinstance(outcome, PuzzleError):
            print_error(source.locate(line, outcome))
            status = Status.BAD_INPUT
        else:
            print_error(source.locate(line, f"This puzzle has {outcome}, so it is not printed."))
            status = max(status, Status.UNSOUND)
    return entries, status
