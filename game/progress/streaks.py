"""Runs of solved dailies. They go by the puzzles' dates, so no change of clock can break one."""

from collections.abc import Set
from datetime import date
from functools import lru_cache
from typing import NamedTuple


class Streaks(NamedTuple):
    current: int
    best: int


def streaks(solved: Set[date], today: date) -> Streaks:
    """A streak is current until a whole day has passed unsolved."""
    return _streaks(frozenset(solved), today)


@lru_cache(maxsize=4)  # several scenes ask, and years of days take a while
def _streaks(solved: frozenset[date], today: date) -> Streaks:
    length: dict[int, int] = {}  # of the run that ends on each day
    for day in sorted(map(date.toordinal, solved)):
        length[day] = length.get(day - 1, 0) + 1
    # A run may end after today, if the player has flown west or put the clock back.
    now = today.toordinal()
    alive = (run for day, run in length.items() if day >= now - 1 and day - run <= now)
    return Streaks(max(alive, default=0), max(length.values(), default=0))
