"""Rush's boards, which depend on the run's seed and the ladder alone.

The daily Rush's seed is its date. As with the dailies, everybody must get the same boards in every
release, so nothing here may be tuned.
"""

from itertools import count
from typing import NamedTuple

from game.puzzle.grid import Cell
from game.puzzle.model import Level, Puzzle
from game.puzzle.renzoku.daily import hashed_square, in_hash_order
from game.puzzle.renzoku.daily_solver import solve_in_short_steps
from game.puzzle.renzoku.making.full_grid import FullGrid
from game.puzzle.renzoku.model import Renzoku


class Stage(NamedTuple):
    """What one board of a run is like."""

    size: int
    level: Level
    givens: int
    dots: int  # at least, so that there are chains to find


# The givens are few, so that the dots must be read: rows and columns alone leave too much to guess.
STAGES = (
    Stage(4, Level.EASY, 2, 12),
    Stage(4, Level.EASY, 1, 12),
    Stage(5, Level.EASY, 2, 16),
    Stage(5, Level.MEDIUM, 3, 16),
    Stage(6, Level.MEDIUM, 5, 20),  # and every board after it
)
MOST_STALLS = 2  # places on a medium board where the easy techniques are not enough


def stage_of(number: int) -> Stage:
    """The stage of a run's board, counted from 1."""
    return STAGES[min(number, len(STAGES)) - 1]


def rush_board(seed: str, number: int) -> Renzoku:
    """A run's board, counted from 1: the first attempt that suits its stage."""
    stage, attempts = stage_of(number), count()
    while True:
        key = f"renzoku rush {seed} {number} {next(attempts)}"
        full = FullGrid(stage.size, hashed_square(stage.size, (), key))
        givens = in_hash_order(range(stage.size**2), f"{key} givens")[: stage.givens]
        if len(full.dots) >= stage.dots and _is_of_level(full, givens, stage.level):
            return full.puzzle(givens)


def across_dots(puzzle: Puzzle, cell: Cell) -> list[Cell]:
    """The neighbours that a dot joins to a cell."""
    assert isinstance(puzzle, Renzoku)
    return [other for other in puzzle.grid.neighbours[cell] if puzzle.has_dot(cell, other)]


def _is_of_level(full: FullGrid, givens: list[Cell], level: Level) -> bool:
    is_easy = full.ladder.finishes(full.start(givens), Level.EASY)
    if level is Level.EASY or is_easy:
        return level is Level.EASY and is_easy
    unfilled, stalls = solve_in_short_steps(full, givens, level)
    return not unfilled and stalls <= MOST_STALLS
