"""Easy and medium puzzles: from every clue, take some away while the basic techniques finish."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from game.puzzle.grid import Grid
from game.puzzle.kurodoku import ladder
from game.puzzle.kurodoku.making.clues import Clue, Sort, only, puzzle_of
from game.puzzle.model import Level


class Cut(NamedTuple):
    """One round of taking away. The shares are of the clues of that sort in the full grid."""

    sort: Sort
    aim: float  # stop here, even if more could go
    limit: float = 1  # give the grid up if more than this must stay


# Arrows go last and never far: they are what sets Kurodoku apart, so they should do the work.
RECIPES = {
    Level.EASY: (
        Cut(Sort.SHADING, aim=0, limit=0),
        Cut(Sort.DIGIT, aim=3 / 10, limit=1 / 3),
        Cut(Sort.ARROW, aim=3 / 4),
    ),
    Level.MEDIUM: (
        Cut(Sort.WALL, aim=1 / 2, limit=1 / 2),
        Cut(Sort.SHADING, aim=0, limit=1 / 8),
        Cut(Sort.DIGIT, aim=1 / 5, limit=1 / 3),
        Cut(Sort.ARROW, aim=3 / 4),
    ),
}


def thinned(
    grid: Grid, every: list[Clue], withheld: list[Clue], level: Level, rng: Random
) -> list[Clue] | None:
    """What the level's recipe leaves of the clues, or None if too many must stay."""

    def suffice(clues: list[Clue]) -> bool:
        return ladder.finishes(puzzle_of(grid, clues), advanced=False)

    clues = [clue for clue in every if clue not in withheld]
    if not suffice(clues):
        return None
    for cut in RECIPES[level]:
        loose = only(cut.sort, clues)
        fixed = [clue for clue in clues if clue.sort is not cut.sort]
        rng.shuffle(loose)
        aim, limit = (int(len(only(cut.sort, every)) * share) for share in (cut.aim, cut.limit))
        if (kept := thin(fixed, loose, suffice, aim, limit)) is None:
            return None
        clues = fixed + kept
    return clues


def thin(
    fixed: list[Clue],
    loose: list[Clue],
    suffice: Callable[[list[Clue]], bool],
    aim: int,
    limit: int,
) -> list[Clue] | None:
    """The loose clues that stay. They go in order, in batches that halve whenever one is missed."""
    needed: list[Clue] = []
    batch = len(loose)
    while batch := min(batch, len(loose), max(0, len(needed) + len(loose) - aim)):
        if suffice(fixed + needed + loose[batch:]):
            loose = loose[batch:]
        elif len(needed) == limit and (batch == 1 or limit == 0):
            return None
        elif batch == 1:
            needed, loose = [*needed, loose[0]], loose[1:]
        else:
            batch //= 2
    return needed + loose
