"""The high scores of Rush. Those under earlier rules do not compare, so they are ranked apart."""

import json
from datetime import date
from sqlite3 import Row
from typing import NamedTuple

from game.board.state import Game
from game.progress.rush import RULES
from game.storage.encoding import whole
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
        """Trade the last board of a run for its score. A run counts once."""
        if run := game.run:
            statement = (
                "INSERT OR IGNORE INTO scores (token, score, boards, day, rules, pace) "
                "VALUES (?, ?, ?, ?, ?, ?)"
            )
            day, pace = date.today().isoformat(), json.dumps(run.pace)
            values = run.token, run.score, run.boards, day, run.rules, pace
            self._games.retire(game, lambda sql: sql.execute(statement, values))

    def top(self, limit: int, earlier: bool = False) -> list[Score]:
        """The highest first, and of equals the earliest."""
        query = "SELECT * FROM scores WHERE (rules < ?) = ? ORDER BY score DESC, number LIMIT ?"
        rows = self._database.select(query, [RULES, earlier, limit])
        return list(self._database.readable(rows, _read_score, "high score"))

    def best(self, earlier: bool = False) -> Score | None:
        """A run that scored nothing is not one to beat."""
        return next((top for top in self.top(1, earlier) if top.score), None)

    def count(self) -> int:
        """The runs that have finished, under any rules."""
        return sum(row[0] for row in self._database.select("SELECT count(*) FROM scores"))


def _read_score(row: Row) -> Score:
    day, pace = date.fromisoformat(row["day"]), [whole(each) for each in json.loads(row["pace"])]
    return Score(row["token"], whole(row["score"]), whole(row["boards"]), day, pace)
