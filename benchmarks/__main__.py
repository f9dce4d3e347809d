"""Runs the benchmarks that are named, or all but the long runs. Status 1 is a missed target."""

import gc
import sys
from collections.abc import Callable, Iterator
from functools import partial

from benchmarks import (
    animating,
    drawing,
    killing,
    making,
    memory,
    monkey,
    peer,
    playing,
    solving,
    starting,
    storing,
)
from benchmarks.measure import HEADER, Row
from benchmarks.stage import perform

BENCHMARKS: dict[str, Callable[[], Iterator[Row]]] = {
    "peer": peer.against_unequal,
    "renzoku": making.renzoku,
    "fairness": making.longest_whys,
    "kurodoku": making.kurodoku,
    "original": making.original_hints,
    "search": solving.searches,
    "scaling": solving.scaling,
    "frames": drawing.frames,
    "animations": animating.animations,
    "dealing": partial(perform, playing.dealing),
    "hinting": partial(perform, playing.hinting),
    "busy": partial(perform, playing.frames_during_a_search),
    "idle": partial(perform, playing.idling),
    "memory": partial(perform, memory.many_games),
    "start": starting.start,
    "storage": storing.storage,
    "monkey": partial(monkey.run, 100_000),
}
LONG_RUNS: dict[str, Callable[[], Iterator[Row]]] = {  # only when they are named
    "long-kills": killing.kills,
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
