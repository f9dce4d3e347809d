"""The `solve` command."""

from argparse import Namespace

from game.cli.console import Status, print_error, with_progress
from game.cli.puzzle_argument import PuzzleArgument
from game.cli.solve_report import Report, as_json, as_text
from game.puzzle import engine
from game.puzzle.model import Puzzle, PuzzleError


def run(options: Namespace) -> Status:
    source = PuzzleArgument(options.puzzle)
    write = as_json if options.json else as_text
    outcomes = ((entry.line, _solve(entry.puzzle, options.steps)) for entry in source.batch)
    status = Status.OK
    for line, outcome in with_progress(outcomes, len(source.batch)):
        if isinstance(outcome, PuzzleError):
            print_error(source.locate(line, outcome))
            status = Status.BAD_INPUT
        else:
            print(write(outcome), flush=True)
            if outcome.verdict.fault:
                status = max(status, Status.UNSOUND)
    return status


def _solve(puzzle: Puzzle | PuzzleError, with_steps: bool) -> Report | PuzzleError:
    if isinstance(puzzle, PuzzleError):
        return puzzle
    verdict = engine.solve(puzzle)
    steps = list(engine.hints_to_finish(puzzle)) if with_steps and not verdict.fault else None
    return Report(puzzle, verdict, steps)
