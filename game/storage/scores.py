"""Stores Rush's high scores. Those under earlier rules are ranked apart."""

import json
from datetime import date
from sqlite3 import Row
from typing import NamedTuple

from game.board.state import Game
from game.progress.rush import RULES
from game.storage.encoding import checked_int
from game.storage.file.database import Database
from game.storage.games import SavedGames

PLACES = 10  # in a table of high scores


class Score(NamedTuple):
    token: str  # of its run
    score: int
    boards: int
    day: date
    pace: list[int]  # as in Run


class Scores:
    def __init__(self, database: Database, games: SavedGames) -> None:
        self._database = database
        self._games = games

    def finish(self, game: Game) -> None:
        """Replace the last board of a run with its score. A run counts once, and practice never."""
        if (run := game.run) and run.practice:
            self._games.delete(game)
        elif run:
            statement = (
                "INSERT OR IGNORE INTO scores (token, score, boards, day, rules, pace, daily) "
                "VALUES (?, ?, ?, ?, ?, ?, ?)"
            )
            day, pace = date.today().isoformat(), json.dumps(run.pace)
            values = run.token, run.score, run.boards, day, RULES, pace, run.daily or None
            self._games.delete_with(game, lambda sql: sql.execute(statement, values))

    def daily(self, day: date) -> Score | None:
        """The result of that date's daily Rush, once its first run has ended."""
        rows = self._database.select("SELECT * FROM scores WHERE daily = ?", [day.isoformat()])
        return next(self._database.decode_rows(rows, _read_score, "high score"), None)

    def days_cleared(self) -> set[date]:
        """The dates whose daily Rush has had a board cleared, even if the run has not ended."""
        rows = self._database.select("SELECT daily FROM scores WHERE daily IS NOT NULL AND boards")
        days = self._database.decode_rows(rows, _read_daily, "high score")
        return {*days, *self._games.daily_rush_days(boards=1)}

    def top(self, limit: int, earlier: bool = False) -> list[Score]:
        """The best scores, highest first. Of two equal ones, the earlier comes first."""
        query = "SELECT * FROM scores WHERE (rules < ?) = ? ORDER BY score DESC, number LIMIT ?"
        rows = self._database.select(query, [RULES, earlier, limit])
        return list(self._database.decode_rows(rows, _read_score, "high score"))

    def best(self, earlier: bool = False) -> Score | None:
        """The highest score, or None if no run has scored."""
        return next((top for top in self.top(PLACES, earlier) if top.score), None)

    def count(self) -> int:
        """The number of finished runs, under any rules."""
        return int(self._database.select("SELECT count(*) FROM scores")[0][0])


def _read_score(row: Row) -> Score:
    day = date.fromisoformat(row["day"])
    pace = [checked_int(each) for each in json.loads(row["pace"])]
    return Score(row["token"], checked_int(row["score"]), checked_int(row["boards"]), day, pace)


def _read_daily(row: Row) -> date:
    return date.fromisoformat(row["daily"])
