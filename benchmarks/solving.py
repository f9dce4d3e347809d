"""The hardest searches, and whether the commands keep their pace over many puzzles."""

import json
import subprocess
import time
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random

from benchmarks.measure import WORST, Figure, Row, Skipped, check, timed
from benchmarks.processes import FROM_SOURCE, run
from game.puzzle import engine
from game.puzzle.grid import grid_of
from game.puzzle.kurodoku import stock
from game.puzzle.kurodoku.model import Arrow, Kurodoku
from game.puzzle.kurodoku.original import original
from game.puzzle.kurodoku.text import read_json
from game.puzzle.model import Level, Puzzle
from game.puzzle.renzoku.model import Renzoku

DOT_SHARES = (0.04, 0.08, 0.12, 0.16)  # of the edges; a dealt 9×9 has about 0.22
GRIDS = 5  # of each share
FEW, MANY = 200, 2000
# The slowest kind of Kurodoku that is known: a few arrows that all count large groups.
SLOW = {
    "kind": "kurodoku",
    "size": 9,
    "givens": [
        *("400000000", "000040000", "000000000", "000000004", "040000000"),
        *("000000000", "000000000", "000000040", "000400000"),
    ],
    "arrows": {
        **{"r1c1": ["SE"], "r2c5": ["S"], "r4c9": ["W"]},
        **{"r5c2": ["E"], "r8c8": ["NW"], "r9c4": ["N"]},
    },
}
SLOW_LIMIT = 60  # seconds


def searches() -> Iterator[Row]:
    yield Figure("solve kurodoku-original", "s", [_original() for _ in range(3)], target=4)
    for name, puzzle in ("the original", original()), ("its transpose", _transposed(original())):
        seconds = [_less_arrow(puzzle, arrow) for arrow in sorted(puzzle.arrows)]
        yield Figure(f"solve {name} less one arrow", "s", seconds, target=5)
        yield Figure("  the same runs", "s", seconds, 20, WORST)
    yield Figure("call an empty 9×9 Kurodoku unsound", "s", [_nearly_empty(0)], target=1)
    seconds = [_nearly_empty(count) for count in range(1, 4)]
    yield Figure("call a 9×9 Kurodoku with few clues unsound", "s", seconds, 5, WORST)
    yield _slow()
    seconds = [_sparse(share, seed) for share in DOT_SHARES for seed in range(GRIDS)]
    yield Figure("solve a 9×9 of random dots and no givens", "s", seconds)


def _original() -> float:
    solved = run(*FROM_SOURCE, "solve", "kurodoku-original", "--json")
    check(json.loads(solved.lines[0])["solutions"] == 1, "the original has one solution")
    return solved.cpu / 1000


def _transposed(puzzle: Kurodoku) -> Kurodoku:
    """With rows for columns. The puzzle has only givens and arrows."""
    size = puzzle.size
    mirror = [cell % size * size + cell // size for cell in puzzle.grid.cells]
    arrows = frozenset(Arrow(mirror[cell], mirror[target]) for cell, target in puzzle.arrows)
    return Kurodoku(size, tuple(puzzle.givens[cell] for cell in mirror), arrows)


def _less_arrow(puzzle: Kurodoku, arrow: Arrow) -> float:
    seconds, solved = _solve(replace(puzzle, arrows=puzzle.arrows - {arrow}))
    check(solved in ([True], [True, True]), f"the puzzle less {arrow}")
    return seconds


def _solve(puzzle: Puzzle) -> tuple[float, list[bool]]:
    """The CPU seconds to a verdict, and whether each solution in it keeps the rules."""
    verdict, milliseconds = timed(partial(engine.solve, puzzle), time.process_time)
    return milliseconds / 1000, [engine.is_solved(puzzle, marks) for marks in verdict.solutions]


def _slow() -> Row:
    name = "solve a 9×9 of six arrows that count four"
    try:
        solved = run(*FROM_SOURCE, "solve", "-", feed=json.dumps(SLOW), timeout=SLOW_LIMIT)
    except subprocess.TimeoutExpired:
        return Skipped(name, f"no verdict in {SLOW_LIMIT} s")
    return Figure(name, "s", [solved.cpu / 1000])


def _nearly_empty(count: int) -> float:
    """With so many givens, so many arrows and so many walls."""
    rng, full = Random(count), read_json(stock.ids(9, Level.EASY)[count])
    cells = rng.sample([cell for cell, digit in enumerate(full.givens) if digit], count)
    puzzle = Kurodoku(
        size=9,
        givens=tuple(digit if cell in cells else 0 for cell, digit in enumerate(full.givens)),
        arrows=frozenset(rng.sample(sorted(full.arrows), count)),
        walls=frozenset(rng.sample(sorted(full.walls), count)),
    )
    seconds, solved = _solve(puzzle)
    check(solved == [True, True], f"a Kurodoku with {count} clues of each sort")
    return seconds


def _sparse(share: float, seed: int) -> float:
    edges = range(len(grid_of(9).edges))
    puzzle = Renzoku(9, (0,) * 81, frozenset(Random(seed).sample(edges, round(share * len(edges)))))
    seconds, solved = _solve(puzzle)
    # Counting the digits from the top turns any solution into a second.
    check(solved in ([], [True, True]), f"random dots with seed {seed}")
    return seconds


def scaling() -> Iterator[Figure]:
    pairs = [(_make_and_solve(FEW, seed), _make_and_solve(MANY, seed)) for seed in range(3)]
    for command in "generate", "solve":
        ratios = [many[command] / few[command] for few, many in pairs]
        yield Figure(f"{command}, {MANY:,} puzzles ÷ {FEW}", "×", ratios, target=MANY / FEW)


def _make_and_solve(count: int, seed: int) -> dict[str, float]:
    """The CPU time of each command."""
    order = f"--size 9 --difficulty medium --count {count} --seed {seed}"
    made = run(*FROM_SOURCE, "generate", *order.split())
    solved = run(*FROM_SOURCE, "solve", "-", "--json", feed="\n".join(made.lines))
    levels = [json.loads(line)["difficulty"] for line in solved.lines]
    check(levels == ["medium"] * count, f"generate {order}")
    return {"generate": made.cpu, "solve": solved.cpu}
