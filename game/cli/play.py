"""The commands that open the window."""

import os
from argparse import Namespace

from game.cli.console import CommandError, Status, complain
from game.cli.generate import order_of
from game.cli.source import Source
from game.puzzle import engine
from game.puzzle.model import Level, Order, Puzzle, PuzzleError

_ORDER_OPTIONS = ("kind", "size", "difficulty", "seed")


def open_menu(options: Namespace) -> Status:
    return _open_window(None)


def run(options: Namespace) -> Status:
    if options.puzzle is not None:
        for name in _ORDER_OPTIONS:
            if getattr(options, name) is not None:
                raise CommandError(f"--{name} asks for a new puzzle, so it cannot go with PUZZLE.")
        return _open_window(_first_puzzle(Source(options.puzzle)))
    order = order_of(options)
    if options.seed is None:
        return _open_window(order)
    return _open_window((next(engine.fresh_puzzles(order, options.seed)), order.level))


def _first_puzzle(source: Source) -> tuple[Puzzle, Level]:
    line, puzzle = next(iter(source.batch))
    if isinstance(puzzle, PuzzleError):
        raise CommandError(source.locate(line, puzzle))
    verdict = engine.solve(puzzle)
    if verdict.level is None:
        message = f"This puzzle has {verdict.fault}, so it cannot be played."
        raise CommandError(source.locate(line, message), Status.UNSOUND)
    if len(source.batch) > 1:
        complain(source.locate(line, f"Opening the first of {len(source.batch):,} puzzles."))
    return puzzle, verdict.level


def _open_window(start: tuple[Puzzle, Level] | Order | None) -> Status:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # it would go to standard output
    try:
        from game.app import WindowError, run
    except ModuleNotFoundError as error:
        if error.name != "pygame":
            raise
        raise CommandError(
            "The window needs pygame-ce. Run 'python3 run.py', which installs it, "
            "or 'python3 -m pip install -r requirements.txt'."
        ) from error
    try:
        run(start)
    except WindowError as error:
        raise CommandError(str(error)) from error
    return Status.OK
