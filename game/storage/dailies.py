"""Reads the results of dailies. Only the first solve of each one counts."""

from collections import defaultdict
from datetime import date
from sqlite3 import Row
from typing import NamedTuple

from game.progress.stars import MOST_STARS
from game.puzzle.model import Level
from game.storage.encoding import checked_int, checked_seconds
from game.storage.file.database import Database


class DailySolve(NamedTuple):
    seconds: float
    stars: int
    hints: int


class Dailies:
    def __init__(self, database: Database) -> None:
        self._database = database

    def on(self, day: date) -> dict[Level, DailySolve]:
        return self.between(day, day)[day]

    def begun(self, day: date) -> set[Level]:
        """The levels of that day's dailies that are in progress."""
        rows = self._database.select("SELECT level FROM games WHERE day = ?", [day.isoformat()])
        return set(self._database.decode_rows(rows, lambda row: Level(row[0]), "saved game"))

    def between(self, first: date, last: date) -> defaultdict[date, dict[Level, DailySolve]]:
        """The solves by day and level, with both ends included."""
        query = "SELECT * FROM solves WHERE day BETWEEN ? AND ? ORDER BY number"
        rows = self._database.select(query, [first.isoformat(), last.isoformat()])
        days: defaultdict[date, dict[Level, DailySolve]] = defaultdict(dict)
        for day, level, solve in self._database.decode_rows(rows, _read, "record"):
            days[day].setdefault(level, solve)
        return days


def _read(row: Row) -> tuple[date, Level, DailySolve]:
    stars = checked_int(row["stars"], below=MOST_STARS + 1)
    solve = DailySolve(checked_seconds(row["seconds"]), stars, checked_int(row["hints"]))
    return date.fromisoformat(row["day"]), Level(row["level"]), solve
