"""The daily puzzle: an easy 5×5 that depends on the date and the ladder alone.

Everybody must get the same one in every release, so nothing here may be tuned, and nothing is
taken from the generator or from `random`.
"""

import datetime
from functools import lru_cache
from itertools import count

from game.puzzle.grid import grid_of
from game.puzzle.model import Level
from game.puzzle.renzoku.making.full_grid import FullGrid
from game.puzzle.renzoku.model import Renzoku

SIZE = 5
GIVENS = 7


@lru_cache(maxsize=1)  # the calendar shows today's each time that it is drawn
def daily(date: datetime.date) -> Renzoku:
    """The first of the date's attempts that easy techniques finish."""
    attempts = count()
    while True:
        key = f"renzoku daily {date.isoformat()} {next(attempts)}"
        full = FullGrid(SIZE, _completed((), key))
        givens = _in_hash_order(range(SIZE * SIZE), f"{key} givens")[:GIVENS]
        if full.ladder.finishes(full.start(givens), Level.EASY):
            return full.puzzle(givens)


def _completed(digits: tuple[int, ...], key: str) -> tuple[int, ...]:
    """The first Latin square that starts with `digits`, or () if there is none."""
    cell = len(digits)
    if cell == SIZE * SIZE:
        return digits
    taken = digits[cell - cell % SIZE :] + digits[cell % SIZE :: SIZE]
    for digit in _in_hash_order(grid_of(SIZE).digits, f"{key} cell {cell}"):
        if digit not in taken and (square := _completed((*digits, digit), key)):
            return square
    return ()


def _in_hash_order(numbers: range, key: str) -> list[int]:
    from hashlib import sha256  # it brings OpenSSL, which would cost every worker 4 MB

    return sorted(numbers, key=lambda number: sha256(f"{key} {number}".encode()).digest())
