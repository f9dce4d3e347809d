"""Runs the benchmarks that are named, or all of them. Status 1 means that a target was missed."""

import sys
from collections.abc import Callable, Iterator
from functools import partial

from benchmarks import (
    animating,
    drawing,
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
    "kurodoku": making.kurodoku,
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
    "monkey": monkey.long_run,
}


def main(names: list[str]) -> int:
    if unknown := [name for name in names if name not in BENCHMARKS]:
        print(f"No benchmark is called {unknown[0]}. There are: {', '.join(BENCHMARKS)}.")
        return 2
    print(HEADER)
    missed = False
    for name in names or BENCHMARKS:
        for row in BENCHMARKS[name]():
            print(row, flush=True)
            missed |= row.missed
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
