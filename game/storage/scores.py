"""The high scores of Rush."""

from datetime import date
from sqlite3 import Row
from typing import NamedTuple

from game.board.state import Game
from game.storage.database import Database
from game.storage.encoding import whole
from game.storage.games import Games


class Score(NamedTuple):
    token: str  # of its run
    score: int
    boards: int
    day: date


class Scores:
    def __init__(self, database: Database, games: Games) -> None:
        self._database = database
        self._games = games

    def finish(self, game: Game) -> None:
        """Trade the last board of a run for its score. A run counts once."""
        if run := game.run:
            statement = "INSERT OR IGNORE INTO scores VALUES (NULL, ?, ?, ?, ?)"
            values = run.token, run.score, run.boards, date.today().isoformat()
            self._games.retire(game, lambda sql: sql.execute(statement, values))

    def top(self, limit: int) -> list[Score]:
        """The highest first, and of equals the earliest."""
        query = "SELECT * FROM scores ORDER BY score DESC, number LIMIT ?"
        rows = self._database.select(query, [limit])
        return list(self._database.readable(rows, _read_score, "high score"))


def _read_score(row: Row) -> Score:
    day = date.fromisoformat(row["day"])
    return Score(row["token"], whole(row["score"]), whole(row["boards"]), day)
