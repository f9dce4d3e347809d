"""The `daily` command."""

from argparse import Namespace
from datetime import date

from game.cli.console import Status
from game.puzzle.kinds import id_of
from game.puzzle.model import Level
from game.puzzle.renzoku.daily import daily


def run(options: Namespace) -> Status:
    print(id_of(daily(options.date or date.today(), Level(options.difficulty))))
    return Status.OK
