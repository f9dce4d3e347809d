"""The `print` command."""

import os
import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from game.cli.console import CommandError, Status, elapsed_seconds, print_error
from game.cli.puzzle_argument import PuzzleArgument
from game.printing.export import PNG, heading_remark, save_as
from game.printing.files import check_target
from game.printing.sheet import PrintError, Sheet, check_count, default_per_page
from game.puzzle.byline import Byline


def run(options: Namespace) -> Status:
    path: Path = options.output
    if _is_input(path, options.puzzle):
        raise CommandError(f"{path} is where the puzzles come from. Give -o another name.")
    try:
        check_target(path)
        source = PuzzleArgument(options.puzzle)
        count = len(source.batch)
        if path.suffix.lower() == PNG and count > 1:
            raise CommandError(f"A PNG holds one puzzle, not {count:,}. Use a PDF for several.")
        check_count(count)
        entries = [entry for _, entry in source.sound_puzzles("it is not printed")]
        if entries:
            per_page = options.per_page or default_per_page(entries)
            byline = Byline(options.title, options.author)
            sheet = Sheet(per_page, options.paper, options.solutions, byline)
            with elapsed_seconds():
                save_as(entries, sheet, path)
            if remark := heading_remark(sheet):
                print_error(remark)
    except PrintError as error:
        raise CommandError(str(error)) from error
    return source.status


def _is_input(path: Path, argument: str) -> bool:
    """Whether the output path is the input file, even through a link or standard input."""
    with suppress(OSError, ValueError):
        piped = argument == "-" and sys.stdin is not None
        source = os.fstat(sys.stdin.fileno()) if piped else Path(argument).stat()
        return os.path.samestat(source, path.stat())
    return False
