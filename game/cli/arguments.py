"""Defines and parses the commands and their options."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import Any, NoReturn

from game import __version__
from game.bundle import licence_file
from game.cli import daily, generate, link, play, print_sheets, solve
from game.cli.console import PROGRAM, CommandError, Status
from game.printing.sheet import PAPERS, PER_PAGE, Sheet
from game.progress import journey
from game.puzzle import byline
from game.puzzle.kinds import DEFAULT_KIND, KINDS, published
from game.puzzle.model import DEALT_LEVELS

MAX_COUNT = 100_000
_NAMES = ", ".join([journey.NAME, *published()])
_PUZZLE_HELP = (
    f"an ID or link, a file of puzzles, a picture of a Renzoku, - for standard input, or {_NAMES}"
)


class _Parser(ArgumentParser):
    """An ArgumentParser that raises CommandError, so that an error takes one line."""

    def __init__(self, **settings: Any) -> None:
        # An abbreviation that works today could break when an option is added.
        super().__init__(allow_abbrev=False, **settings)

    def error(self, message: str) -> NoReturn:
        raise CommandError(f"{message} (see {self.prog} --help)")


def parse(argv: Sequence[str]) -> Namespace:
    """Parse the arguments. The result's `command` is the function that runs them."""
    parser = _Parser(
        prog=PROGRAM,
        description="Two logic puzzles, Renzoku and Kurodoku. With no command, play. "
        "With a file alone, play what is in it.",
    )
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    parser.add_argument(
        "--licences",
        action="store_const",
        dest="command",
        const=_show_licences,
        help="show the licences of the work of others that comes with the game",
    )
    parser.set_defaults(command=play.open_menu)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", dest="name")
    for name, summary, set_up in (
        ("play", "open a puzzle, or a new one, in the window", _set_up_play),
        ("generate", "print the IDs of new puzzles", _set_up_generate),
        ("solve", "solve and grade puzzles", _set_up_solve),
        ("daily", "print the ID of a daily puzzle", _set_up_daily),
        ("records", "show what you have solved and scored", _set_up_records),
        ("history", "list every solved game, as CSV", _set_up_history),
        ("review", "show the moments of a solved game that are worth a look", _set_up_review),
        ("print", "make a PDF of puzzles to solve on paper, or a PNG of one", _set_up_print),
        ("link", "print links that play puzzles on the web", _set_up_link),
    ):
        set_up(commands.add_parser(name, help=summary, description=summary))
    # A file that is dropped on the program's icon arrives as the only argument.
    if len(argv) == 1 and argv[0] not in commands.choices and _is_a_file(argv[0]):
        argv = ["play", argv[0]]
    return parser.parse_args(argv)


def _is_a_file(argument: str) -> bool:
    return not argument.startswith("-") and os.path.lexists(argument)


def _show_licences(options: Namespace) -> Status:
    print(licence_file().read_text(encoding="utf-8"))
    return Status.OK


def _set_up_play(parser: ArgumentParser) -> None:
    parser.set_defaults(command=play.run)
    parser.add_argument("puzzle", nargs="?", metavar="PUZZLE", help=_PUZZLE_HELP)
    _add_spec_options(parser)


def _set_up_generate(parser: ArgumentParser) -> None:
    parser.set_defaults(command=generate.run)
    _add_spec_options(parser)
    parser.add_argument("--count", type=_count, default=1, metavar="C", help="how many (default 1)")


def _set_up_solve(parser: ArgumentParser) -> None:
    parser.set_defaults(command=solve.run)
    parser.add_argument("puzzle", metavar="PUZZLE", help=_PUZZLE_HELP)
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each puzzle")
    parser.add_argument("--steps", action="store_true", help="add the hints that finish it")


def _set_up_daily(parser: ArgumentParser) -> None:
    parser.set_defaults(command=daily.run)
    parser.add_argument("--date", type=_date, metavar="YYYY-MM-DD", help="default today")
    parser.add_argument(
        "--difficulty",
        type=str.lower,
        choices=[level.value for level in DEALT_LEVELS],
        default="easy",
        help="easy is 5×5 (default), medium 7×7 and hard 9×9",
    )


def _read_saved_games(options: Namespace) -> Status:
    from game.cli import saved_games  # most text commands never load the database

    return saved_games.run(options)


def _set_up_records(parser: ArgumentParser) -> None:
    parser.set_defaults(command=_read_saved_games)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def _set_up_history(parser: ArgumentParser) -> None:
    parser.set_defaults(command=_read_saved_games)
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each game")


def _set_up_review(parser: ArgumentParser) -> None:
    parser.set_defaults(command=_read_saved_games)
    parser.add_argument(
        "number",
        nargs="?",
        type=_place,
        default=1,
        metavar="N",
        help="which solve, counting back from the latest (default 1)",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def _set_up_print(parser: ArgumentParser) -> None:
    parser.set_defaults(command=print_sheets.run)
    parser.add_argument("puzzle", metavar="PUZZLE", help=_PUZZLE_HELP)
    parser.add_argument(
        "-o",
        "--output",
        type=_file,
        required=True,
        metavar="FILE",
        help="the .pdf or .png to make or replace",
    )
    parser.add_argument(
        "--per-page",
        type=_whole_number,
        choices=PER_PAGE,
        help="puzzles on a page; by default, as many as leave room to write",
    )
    parser.add_argument("--solutions", action="store_true", help="add the solutions at the end")
    parser.add_argument(
        "--paper", type=str.lower, choices=PAPERS, default=Sheet.paper, help="default %(default)s"
    )
    _add_byline_options(parser)


def _set_up_link(parser: ArgumentParser) -> None:
    parser.set_defaults(command=link.run)
    parser.add_argument("puzzle", metavar="PUZZLE", help=_PUZZLE_HELP)
    parser.add_argument(
        "--site",
        type=str.lower,
        choices=link.SITES,
        default=link.SUDOKUPAD,
        help="default %(default)s",
    )
    _add_byline_options(parser)


def _add_byline_options(parser: ArgumentParser) -> None:
    for name in ("--title", "--author"):
        parser.add_argument(
            name, type=_byline_text, default="", help=f"up to {byline.MAX_LENGTH} characters"
        )


def _add_spec_options(parser: ArgumentParser) -> None:
    """Add the options for a new puzzle. `generate.spec_from` supplies their defaults."""
    sizes = "; ".join(
        f"{kind.title} {kind.sizes[0]} to {kind.sizes[-1]}, default {kind.default_size}"
        for kind in KINDS.values()
    )
    levels = [level.value for level in DEALT_LEVELS]
    parser.add_argument(
        "--kind", type=str.lower, choices=list(KINDS), help=f"default {DEFAULT_KIND}"
    )
    parser.add_argument("--size", type=_whole_number, metavar="N", help=sizes)
    parser.add_argument(
        "--difficulty", type=str.lower, choices=levels, help=f"default {generate.DEFAULT_LEVEL}"
    )
    parser.add_argument(
        "--seed", type=_seed, metavar="S", help="a number or a word, to get the same puzzles again"
    )


def _whole_number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a whole number") from None


def _count(text: str) -> int:
    count = _whole_number(text)
    if not 1 <= count <= MAX_COUNT:
        raise ArgumentTypeError(f"it must be from 1 to the limit of {MAX_COUNT:,}")
    return count


def _place(text: str) -> int:
    place = _whole_number(text)
    if place < 1:
        raise ArgumentTypeError("it must be 1 or more")
    return place


def _seed(text: str) -> int | str:
    # Random cannot take the lone surrogates that stand for an argument's undecodable bytes.
    return int(text) if text.isdecimal() else os.fsencode(text).decode(errors="replace")


def _byline_text(text: str) -> str:
    line = byline.one_line(text).strip()
    if len(line) > byline.MAX_LENGTH:
        raise ArgumentTypeError(f"it is over the limit of {byline.MAX_LENGTH} characters")
    return line


def _file(text: str) -> Path:
    if text in ("", "-") or text.endswith(("/", os.sep)):
        raise ArgumentTypeError(f"{text!r} needs a file name, such as puzzles.pdf")
    return Path(text)


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a real date written as YYYY-MM-DD") from None
