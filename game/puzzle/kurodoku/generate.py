"""New puzzles: make a full grid, give every clue, and take clues away while the techniques finish.

That the techniques finish a puzzle also proves that it has one solution.
"""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from game.puzzle.grid import Grid, grid_of
from game.puzzle.kurodoku import ladder
from game.puzzle.kurodoku.making.annealing import random_layout
from game.puzzle.kurodoku.making.clues import Clue, Sort, every_clue, puzzle_of
from game.puzzle.kurodoku.making.filling import random_digits
from game.puzzle.kurodoku.model import Kurodoku
from game.puzzle.model import Level


class Cut(NamedTuple):
    """One round of taking away. The shares are of the clues of that sort in the full grid."""

    sort: Sort
    aim: float  # stop here, even if more could go
    limit: float = 1  # give the grid up if more than this must stay


# Arrows go last and never far: they are what sets Kurodoku apart, so they should do the work.
RECIPES = {
    Level.EASY: (Cut(Sort.SHADING, aim=0, limit=0), Cut(Sort.DIGIT, aim=3 / 10, limit=1 / 3)),
    Level.MEDIUM: (
        Cut(Sort.WALL, aim=1 / 2, limit=1 / 2),
        Cut(Sort.SHADING, aim=0, limit=1 / 8),
        Cut(Sort.DIGIT, aim=1 / 5, limit=1 / 3),
        Cut(Sort.ARROW, aim=5 / 6),
    ),
    Level.HARD: (
        Cut(Sort.WALL, aim=0, limit=0),
        Cut(Sort.SHADING, aim=0, limit=0),
        Cut(Sort.DIGIT, aim=1 / 8, limit=1 / 3),
        Cut(Sort.ARROW, aim=3 / 4),
    ),
}


def puzzles(size: int, level: Level, rng: Random) -> Iterator[Kurodoku]:
    """Endless puzzles, each exactly at the level."""
    grid = grid_of(size)
    # Otherwise one seed would give every level the same solution.
    rng = Random(f"{level} {rng.getrandbits(64)}")
    while True:
        layout = random_layout(grid, rng)
        if digits := random_digits(grid, layout, rng):
            puzzle = _carve(grid, every_clue(grid, layout, digits), level, rng)
            if puzzle and ladder.level_of(puzzle) is level:
                yield puzzle


def _carve(grid: Grid, clues: list[Clue], level: Level, rng: Random) -> Kurodoku | None:
    """What the level's recipe leaves of a full grid, or None if too many clues must stay."""

    def suffice(clues: list[Clue]) -> bool:
        return ladder.finishes(puzzle_of(grid, clues), advanced=level is Level.HARD)

    for cut in RECIPES[level]:
        loose = [clue for clue in clues if clue.sort is cut.sort]
        fixed = [clue for clue in clues if clue.sort is not cut.sort]
        rng.shuffle(loose)
        if (kept := _thin(fixed, loose, cut, suffice)) is None:
            return None
        clues = fixed + kept
    return puzzle_of(grid, clues)


def _thin(
    fixed: list[Clue], loose: list[Clue], cut: Cut, suffice: Callable[[list[Clue]], bool]
) -> list[Clue] | None:
    """The loose clues that stay. They go in batches, which halve whenever one is missed."""
    aim, limit = (int(len(loose) * share) for share in (cut.aim, cut.limit))
    needed: list[Clue] = []
    batch = len(loose)
    while batch := min(batch, len(loose), len(needed) + len(loose) - aim):
        if suffice(fixed + needed + loose[batch:]):
            loose = loose[batch:]
        elif len(needed) == limit and (batch == 1 or limit == 0):
            return None
        elif batch == 1:
            needed, loose = [*needed, loose[0]], loose[1:]
        else:
            batch //= 2
    return needed + loose
