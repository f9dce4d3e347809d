"""Streaks of solved dailies. They use the puzzles' dates, so changing the clock breaks none."""

from collections.abc import Set
from datetime import date
from typing import NamedTuple


class Streaks(NamedTuple):
    current: int
    best: int


def streaks(solved: Set[date], today: date) -> Streaks:
    """The current and the longest streak. A streak ends once a whole day passes unsolved."""
    length: dict[int, int] = {}  # of the run that ends on each day
    for day in sorted(map(date.toordinal, solved)):
        length[day] = length.get(day - 1, 0) + 1
    # A run may end after today, if the player has flown west or put the clock back.
    now = today.toordinal()
    alive = (run for day, run in length.items() if day >= now - 1 and day - run <= now)
    return Streaks(max(alive, default=0), max(length.values(), default=0))
