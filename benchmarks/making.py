"""How long a puzzle takes to make."""

from collections.abc import Iterator
from functools import partial

from benchmarks.measure import Figure, check, timed
from game.puzzle import engine
from game.puzzle.model import Level, Order, Puzzle

RENZOKU_TARGETS = {Level.EASY: 10, Level.MEDIUM: 10, Level.HARD: 150}


def first_puzzle(order: Order, seed: int) -> Puzzle:
    return next(engine.fresh_puzzles(order, seed))


def making_times(order: Order, runs: int) -> list[float]:
    times = []
    for seed in range(runs):
        puzzle, milliseconds = timed(partial(first_puzzle, order, seed))
        check(engine.solve(puzzle).level == order.level, f"{order} with seed {seed}")
        times.append(milliseconds)
    return times


def renzoku() -> Iterator[Figure]:
    for level, target in RENZOKU_TARGETS.items():
        times = making_times(Order("renzoku", 9, level), runs=200)
        yield Figure(f"make a Renzoku, 9×9 {level}", "ms", times, target)
