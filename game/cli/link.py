"""The `link` command."""

from argparse import Namespace

from game.cli.console import CommandError, Status
from game.cli.puzzle_argument import PuzzleArgument
from game.links import sudokupad
from game.puzzle.byline import Byline
from game.puzzle.kinds import kind_of

SUDOKUPAD, UNEQUAL = SITES = ("sudokupad", "unequal")


def run(options: Namespace) -> Status:
    byline = Byline(options.title, options.author)
    if options.site == UNEQUAL and any(byline):
        raise CommandError("A link to Unequal cannot hold a title or an author.")
    source = PuzzleArgument(options.puzzle)
    for line, (puzzle, _, solution) in source.sound_puzzles("it gets no link"):
        kind = kind_of(puzzle)
        if options.site == SUDOKUPAD:
            print(sudokupad.address(puzzle, solution, byline), flush=True)
        elif kind.link:
            print(kind.link.address(puzzle), flush=True)
        else:
            message = f"Unequal cannot play a {kind.title}. Leave out --site."
            source.refuse(line, message, Status.BAD_INPUT)
    return source.status
