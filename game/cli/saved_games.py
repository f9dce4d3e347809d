"""Opens the player's database for a command that reads it."""

from argparse import Namespace
from contextlib import closing

from game.cli import history, records, review
from game.cli.console import Status, print_error
from game.storage.folders import data_folder
from game.storage.store import Store

COMMANDS = {"records": records.run, "history": history.run, "review": review.run}


def run(options: Namespace) -> Status:
    with closing(Store(data_folder(), print_error)) as store:
        if store.database.was_unreadable:
            return Status.BAD_INPUT
        COMMANDS[options.name](store, options)
    return Status.OK
