"""The hardest searches, and whether the commands keep their pace over many puzzles."""

import json
from collections.abc import Iterator
from functools import partial
from random import Random

from benchmarks.measure import WORST, Figure, check, timed
from benchmarks.processes import FROM_SOURCE, run
from game.puzzle import engine
from game.puzzle.grid import grid_of
from game.puzzle.kurodoku import stock
from game.puzzle.kurodoku.model import Kurodoku
from game.puzzle.kurodoku.text import read_json
from game.puzzle.model import Level
from game.puzzle.renzoku.model import Renzoku

DOT_SHARES = (0.04, 0.08, 0.12, 0.16)  # of the edges; a dealt 9×9 has about 0.22
GRIDS = 5  # of each share
FEW, MANY = 200, 2000


def searches() -> Iterator[Figure]:
    yield Figure("solve kurodoku-original", "s", [_original() for _ in range(3)], target=10)
    seconds = [_nearly_empty(count) for count in range(4)]
    yield Figure("call a 9×9 Kurodoku with few or no clues unsound", "s", seconds, 5, WORST)
    seconds = [_sparse(share, seed) for share in DOT_SHARES for seed in range(GRIDS)]
    yield Figure("solve a 9×9 of random dots and no givens", "s", seconds)


def _original() -> float:
    solved, milliseconds = timed(partial(run, *FROM_SOURCE, "solve", "kurodoku-original", "--json"))
    check(json.loads(solved.lines[0])["solutions"] == 1, "the original has one solution")
    return milliseconds / 1000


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
    verdict, milliseconds = timed(partial(engine.solve, puzzle))
    solved = [engine.is_solved(puzzle, marks) for marks in verdict.solutions]
    check(solved == [True, True], f"a Kurodoku with {count} clues of each sort")
    return milliseconds / 1000


def _sparse(share: float, seed: int) -> float:
    edges = range(len(grid_of(9).edges))
    puzzle = Renzoku(9, (0,) * 81, frozenset(Random(seed).sample(edges, round(share * len(edges)))))
    verdict, milliseconds = timed(partial(engine.solve, puzzle))
    solved = [engine.is_solved(puzzle, marks) for marks in verdict.solutions]
    # Counting the digits from the top turns any solution into a second.
    check(solved in ([], [True, True]), f"random dots with seed {seed}")
    return milliseconds / 1000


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
