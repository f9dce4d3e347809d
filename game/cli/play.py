"""The commands that open the window."""

import os
from argparse import Namespace

from game.cli import packages
from game.cli.console import CommandError, Status, elapsed_seconds, print_error
from game.cli.generate import spec_from
from game.cli.puzzle_argument import PuzzleArgument
from game.puzzle import engine
from game.puzzle.formats.text_match import Entry
from game.puzzle.kinds import published_as
from game.puzzle.model import Level, PuzzleError, PuzzleSpec
from game.reading.batch import Batch

_SPEC_OPTIONS = ("kind", "size", "difficulty", "seed")


def open_menu(options: Namespace) -> Status:
    return _open_window(None)


def run(options: Namespace) -> Status:
    if options.puzzle is not None:
        for name in _SPEC_OPTIONS:
            if getattr(options, name) is not None:
                raise CommandError(f"--{name} asks for a new puzzle, so it cannot go with PUZZLE.")
        source = PuzzleArgument(options.puzzle)
        needs_the_player = len(source.batch) > 1 or source.is_picture  # to choose, or to confirm
        return _open_window(source.batch if needs_the_player else _only_puzzle(source))
    spec = spec_from(options)
    if options.seed is None:
        return _open_window(spec)
    with elapsed_seconds():
        puzzle = next(engine.fresh_puzzles(spec, options.seed))
    return _open_window((Entry(1, puzzle), spec.level))


def _only_puzzle(source: PuzzleArgument) -> tuple[Entry, Level]:
    """The input's single puzzle and its level. Raises CommandError if it cannot be played."""
    entry = source.batch[0]
    line, puzzle = entry.line, entry.puzzle
    if isinstance(puzzle, PuzzleError):
        raise CommandError(source.locate(line, puzzle))
    if known := published_as(puzzle):
        level = known.level  # it would take seconds to find that again
    else:
        with elapsed_seconds():
            verdict = engine.solve(puzzle)
        if verdict.level is None:
            message = f"This puzzle has {verdict.fault}, so it cannot be played."
            raise CommandError(source.locate(line, message), Status.UNSOUND)
        level = verdict.level
    return entry, level


def _open_window(start: tuple[Entry, Level] | Batch | PuzzleSpec | None) -> Status:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # it would go to standard output
    packages.require_for_window()  # some load only when needed, and must not fail in mid-game
    with packages.importing():
        from game.app import WindowError, run

    try:
        run(start, print_error)
    except WindowError as error:
        raise CommandError(str(error)) from error
    return Status.OK
