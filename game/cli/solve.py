"""The `solve` command."""

from argparse import Namespace
from functools import partial

from game.cli.console import Status
from game.cli.puzzle_argument import PuzzleArgument
from game.cli.solve_report import Report, as_json, as_text
from game.puzzle import engine
from game.puzzle.model import Puzzle


def run(options: Namespace) -> Status:
    source = PuzzleArgument(options.puzzle)
    write = as_json if options.json else as_text
    for _, report in source.results(partial(_solve, with_steps=options.steps)):
        print(write(report), flush=True)
        if report.verdict.fault:
            source.status = max(source.status, Status.UNSOUND)
    return source.status


def _solve(puzzle: Puzzle, with_steps: bool) -> Report:
    verdict = engine.solve(puzzle)
    steps = list(engine.hints_to_finish(puzzle)) if with_steps and not verdict.fault else None
    return Report(puzzle, verdict, steps)
