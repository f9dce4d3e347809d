"""The daily puzzles, which depend on the date and the ladder alone.

Everybody must get the same ones in every release, so nothing here may be tuned, and nothing is
taken from the generator, from the hints or from `random`.
"""

import datetime
from hashlib import sha256
from itertools import count

from game.puzzle.grid import Cell, grid_of
from game.puzzle.model import Level
from game.puzzle.renzoku.daily_solver import solve_in_short_steps
from game.puzzle.renzoku.making.full_grid import FullGrid
from game.puzzle.renzoku.model import Renzoku

DAILIES = {Level.EASY: 5, Level.MEDIUM: 7, Level.HARD: 9}  # the size of each
EASY_GIVENS = 7
MIN_STALLS = {Level.MEDIUM: 3, Level.HARD: 2}  # of the level below, on the way to the end


def daily(date: datetime.date, level: Level = Level.EASY) -> Renzoku:
    """The daily puzzle of that date and level: the first attempt that suits the level."""
    size, attempts = DAILIES[level], count()
    name = "renzoku daily" if level is Level.EASY else f"renzoku {level.value} daily"
    while True:
        key = f"{name} {date.isoformat()} {next(attempts)}"
        full = FullGrid(size, hashed_square(size, (), key))
        cells = in_hash_order(range(size * size), f"{key} givens")
        if givens := _easy(full, cells) if level is Level.EASY else _harder(full, cells, level):
            return full.puzzle(givens)


def _easy(full: FullGrid, cells: list[Cell]) -> list[Cell] | None:
    givens = cells[:EASY_GIVENS]
    return givens if full.ladder.finishes(full.start(givens), Level.EASY) else None


def _harder(full: FullGrid, cells: list[Cell], level: Level) -> list[Cell] | None:
    """Add givens until short steps finish the grid, then drop those that are not needed."""
    givens: list[Cell] = []
    while unfilled := solve_in_short_steps(full, givens, level).unfilled:
        givens.append(next(cell for cell in cells if cell in unfilled))
    for cell in givens:
        others = [given for given in givens if given != cell]
        if not solve_in_short_steps(full, others, level).unfilled:
            givens = others
    stalls = solve_in_short_steps(full, givens, level).stalls
    return givens if len(givens) <= full.size and stalls >= MIN_STALLS[level] else None


def hashed_square(size: int, digits: tuple[int, ...], key: str) -> tuple[int, ...]:
    """The first Latin square that starts with `digits`, or () if there is none."""
    cell = len(digits)
    if cell == size * size:
        return digits
    taken = digits[cell - cell % size :] + digits[cell % size :: size]
    for digit in in_hash_order(grid_of(size).digits, f"{key} cell {cell}"):
        if digit not in taken and (square := hashed_square(size, (*digits, digit), key)):
            return square
    return ()


def in_hash_order(numbers: range, key: str) -> list[int]:
    return sorted(numbers, key=lambda number: sha256(f"{key} {number}".encode()).digest())
