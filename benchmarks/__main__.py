"""Runs the benchmarks that are named, or all of them. Status 1 means that a target was missed."""

import sys

from benchmarks import drawing, making, storing
from benchmarks.measure import HEADER

BENCHMARKS = {
    "renzoku": making.renzoku,
    "kurodoku": making.kurodoku,
    "frames": drawing.frames,
    "storage": storing.storage,
}


def main(names: list[str]) -> int:
    if unknown := [name for name in names if name not in BENCHMARKS]:
        print(f"No benchmark is called {unknown[0]}. There are: {', '.join(BENCHMARKS)}.")
        return 2
    print(HEADER)
    missed = False
    for name in names or BENCHMARKS:
        for figure in BENCHMARKS[name]():
            print(figure, flush=True)
            missed |= figure.missed
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
