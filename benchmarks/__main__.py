"""Runs the benchmarks that are named, or all but the long runs. Status 1 is a missed target."""

import gc
import sys
from collections.abc import Callable, Iterator
from functools import partial

from benchmarks import (
    animations,
    drawing,
    kills,
    making,
    memory,
    monkey,
    pictures,
    responsiveness,
    review,
    rush,
    solving,
    startup,
    storage,
    unequal_comparison,
)
from benchmarks.driver import run_in_window
from benchmarks.measure import HEADER, Row

BENCHMARKS: dict[str, Callable[[], Iterator[Row]]] = {
    "peer": unequal_comparison.against_unequal,
    "renzoku": making.renzoku,
    "fairness": making.longest_whys,
    "kurodoku": making.kurodoku,
    "original": making.original_hints,
    "search": solving.searches,
    "scaling": solving.scaling,
    "frames": drawing.frames,
    "animations": animations.animations,
    "rush": rush.rush,
    "dealing": partial(run_in_window, responsiveness.dealing),
    "hinting": partial(run_in_window, responsiveness.hinting),
    "busy": partial(run_in_window, responsiveness.frames_during_a_search),
    "idle": partial(run_in_window, responsiveness.idling),
    "memory": partial(run_in_window, memory.many_games),
    "pictures": pictures.speed,
    "fresh-pictures": pictures.accuracy,
    "start": startup.start,
    "storage": storage.storage,
    "review": review.reviewing,
    "reviewing": partial(run_in_window, review.frames_during_a_review),
    "history": review.history,
    "monkey": partial(monkey.run, 100_000, may_miss=3),
}
LONG_RUNS: dict[str, Callable[[], Iterator[Row]]] = {  # only when they are named
    "long-kills": kills.kills,
    "long-monkey": partial(monkey.run, 1_000_000),
}


def main(names: list[str]) -> int:
    known = BENCHMARKS | LONG_RUNS
    if unknown := [name for name in names if name not in known]:
        print(f"No benchmark is called {unknown[0]}. There are: {', '.join(known)}.")
        return 2
    gc.freeze()  # as the window does
    print(HEADER)
    missed = False
    for name in names or BENCHMARKS:
        for row in known[name]():
            print(row, flush=True)
            missed |= row.missed
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
