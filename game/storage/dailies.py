"""Reads the results of dailies. Only the first solve of each one counts."""

from collections import defaultdict
from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from game.puzzle.model import Level
from game.puzzle.renzoku.daily import DAILIES
from game.storage.file.database import Database
from game.storage.records import SolveRecords
from game.storage.scores import Score, Scores
from game.storage.solves import SolvedGame, dailies_between


class DayResults(NamedTuple):
    day: date
    solves: dict[Level, SolvedGame]
    begun: set[Level]  # the puzzles in progress
    rush: Score | None

    @property
    def has_crown(self) -> bool:
        return first_unsolved(self.solves) is None

    @property
    def can_be_shared(self) -> bool:
        return bool(self.solves or self.rush)


def first_unsolved(solved: Collection[Level]) -> Level | None:
    return next((level for level in DAILIES if level not in solved), None)


class Dailies:
    def __init__(self, database: Database, records: SolveRecords, scores: Scores) -> None:
        self._database = database
        self._records = records
        self._scores = scores

    def streak_days(self) -> frozenset[date]:
        """The dates with a daily puzzle solved, or a board of the daily Rush cleared."""
        return self._records.days() | self._scores.days_cleared()

    def results(self, day: date) -> DayResults:
        rows = self._database.select("SELECT level FROM games WHERE day = ?", [day.isoformat()])
        begun = set(self._database.decode_rows(rows, lambda row: Level(row[0]), "saved game"))
        return DayResults(day, self.between(day, day)[day], begun, self._scores.daily(day))

    def between(self, first: date, last: date) -> defaultdict[date, dict[Level, SolvedGame]]:
        """The solves by day and level, with both ends included."""
        days: defaultdict[date, dict[Level, SolvedGame]] = defaultdict(dict)
        for solve in dailies_between(self._database, first, last):
            assert solve.day
            days[solve.day].setdefault(solve.spec.level, solve)
        return days
