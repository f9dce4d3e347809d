"""The `history` command."""

import json
import sys
from argparse import Namespace
from contextlib import closing

from game.cli.console import Status, print_error
from game.storage.folders import data_folder
from game.storage.solves import write_csv
from game.storage.store import Store


def run(options: Namespace) -> Status:
    with closing(Store(data_folder(), print_error)) as store:
        if store.was_unreadable:
            return Status.BAD_INPUT
        solves = store.solves.latest()
    if options.json:
        for solve in solves:
            print(json.dumps(solve.exported()))
    else:
        write_csv(solves, sys.stdout)
    return Status.OK
