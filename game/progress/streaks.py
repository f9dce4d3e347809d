"""Streaks of solved dailies. They use the puzzles' dates, so changing the clock breaks none."""

from collections.abc import Set
from datetime import date, timedelta
from typing import NamedTuple

DAY = timedelta(days=1)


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


def days_in_a_row(solved: Set[date], day: date) -> int:
    """The length of the run of solved days that `day` is in; 0 if it is not solved."""
    if day not in solved:
        return 0
    return (_first_gap(solved, day, DAY) - _first_gap(solved, day, -DAY)).days - 1


def next_missed_day(solved: Set[date], day: date, today: date) -> date:
    """The missed day to play after `day`: the next one before today, or else the one before it."""
    later = _first_gap(solved, day, DAY)
    return later if later < today else _first_gap(solved, min(day, today - DAY), -DAY)


def _first_gap(solved: Set[date], day: date, step: timedelta) -> date:
    while day in solved:
        day += step
    return day
