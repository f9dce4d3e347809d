"""The `history` command."""

import json
import sys
from argparse import Namespace

from game.storage.solves import write_csv
from game.storage.store import Store


def run(store: Store, options: Namespace) -> None:
    solves = store.solves.latest()
    if options.json:
        for solve in solves:
            print(json.dumps(solve.exported()))
    else:
        write_csv(solves, sys.stdout)
