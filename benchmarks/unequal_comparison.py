"""Making Renzoku, against the C program Unequal from Simon Tatham's Portable Puzzle Collection."""

import shutil
import time
from collections.abc import Iterator
from functools import partial
from itertools import islice

from benchmarks.measure import Figure, Row, Skipped, check, timed
from benchmarks.processes import FROM_SOURCE, run
from game.puzzle import engine
from game.puzzle.kinds import KINDS, id_of
from game.puzzle.model import Level, PuzzleSpec

BATCHES = 10
TARGET = 0.5  # of the peer's time
# For each level: the peer's letter for it, and the puzzles in a batch.
LEVELS = {Level.EASY: ("e", 200), Level.MEDIUM: ("k", 50), Level.HARD: ("x", 10)}


def against_unequal() -> Iterator[Row]:
    """Compare CPU times. Start-up is left out on both sides, and has rows of its own."""
    peer = shutil.which("sgt-unequal") or shutil.which("/usr/games/sgt-unequal")
    if peer is None:
        yield Skipped("make a 9×9, against the peer", "it needs sgt-unequal, from sgt-puzzles")
        return
    smallest_job = "generate", "--size", "4", "--seed", "1"
    our_start = [run(*FROM_SOURCE, *smallest_job).cpu for _ in range(BATCHES)]
    its_start = [run(peer, "--generate", "1", "4ade#1").cpu for _ in range(BATCHES)]
    yield Figure("start and make one 4×4, CPU", "ms", our_start)
    yield Figure("start and make one 4×4, the peer's CPU", "ms", its_start)
    for level, (letter, count) in LEVELS.items():
        its_times, ratios = [], []
        for seed in range(BATCHES):  # by turns, so that a busy machine slows both alike
            made = run(peer, "--generate", str(count), f"9ad{letter}#{seed}")
            check(len(set(map(KINDS["renzoku"].read, made.lines))) == count, "the peer's puzzles")
            its_time = made.cpu - max(its_start)  # any doubt is in its favour
            its_times.append(its_time / count)
            ratios.append(_our_time(PuzzleSpec("renzoku", 9, level), count, seed) / its_time)
        yield Figure(f"make a 9×9 {level}, the peer's CPU", "ms", its_times)
        yield Figure(f"make a 9×9 {level}, ours ÷ the peer's", "×", ratios, TARGET)


def _our_time(spec: PuzzleSpec, count: int, seed: int) -> float:
    ids = map(id_of, islice(engine.fresh_puzzles(spec, seed), count))
    made, milliseconds = timed(partial(list[str], ids), time.process_time)
    levels = [engine.solve(KINDS["renzoku"].read(puzzle_id)).level for puzzle_id in made]
    check(levels == [spec.level] * count, f"{spec} with seed {seed}")
    return milliseconds
