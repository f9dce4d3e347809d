"""Lists the solved games, and loads the logs that were kept of them."""

import csv
from collections.abc import Iterable
from datetime import date, datetime
from sqlite3 import Row
from typing import NamedTuple, TextIO

from game.board.log import Event
from game.progress.stars import MOST_STARS
from game.puzzle.kinds import KINDS
from game.puzzle.model import Level, Puzzle, PuzzleSpec
from game.storage import logs
from game.storage.encoding import checked_int, checked_seconds, checked_spec
from game.storage.file.database import Database

FIELDS = ("finished", "kind", "size", "difficulty", "seconds", "hints", "stars", "id")
_SELECT = "SELECT *, token IN (SELECT token FROM replays) AS has_log FROM solves"


class SolvedGame(NamedTuple):
    token: str
    spec: PuzzleSpec
    puzzle_id: str
    day: date | None  # its date, if it is a daily
    finished: datetime | None  # not known of a solve from before format 3
    seconds: float
    hints: int
    stars: int
    has_log: bool

    @property
    def puzzle(self) -> Puzzle:
        puzzle: Puzzle = KINDS[self.spec.kind].read(self.puzzle_id)
        return puzzle

    def exported(self) -> dict[str, object]:
        """The values of FIELDS."""
        finished, seconds = self.finished and self.finished.isoformat(), round(self.seconds, 1)
        values = finished, *self.spec, seconds, self.hints, self.stars, self.puzzle_id
        return dict(zip(FIELDS, values, strict=True))


class Filter(NamedTuple):
    """Which solves to list. None stands for any."""

    kind: str | None = None
    size: int | None = None
    level: Level | None = None

    def sql(self) -> tuple[str, list[object]]:
        chosen = {name: value for name, value in self._asdict().items() if value}
        return " AND ".join(["1", *(f"{name} = ?" for name in chosen)]), list(chosen.values())


EVERY_GAME = Filter()


class SolvedGames:
    def __init__(self, database: Database) -> None:
        self._database = database

    def count(self, only: Filter = EVERY_GAME) -> int:
        condition, values = only.sql()
        query = f"SELECT total(solved) FROM summaries WHERE {condition}"
        return sum(int(row[0]) for row in self._database.select(query, values))

    def latest(
        self, limit: int = -1, offset: int = 0, only: Filter = EVERY_GAME
    ) -> list[SolvedGame]:
        """Solves, the latest first; by default all of them."""
        condition, values = only.sql()
        query = f"{_SELECT} WHERE {condition} ORDER BY number DESC LIMIT ? OFFSET ?"
        return self._solves(query, *values, limit, offset)

    def find(self, token: str) -> SolvedGame | None:
        return next(iter(self._solves(f"{_SELECT} WHERE token = ?", token)), None)

    def log_of(self, solve: SolvedGame) -> tuple[Event, ...]:
        """The game as it was played. Empty if that was not kept, or cannot be read."""
        rows = self._database.select("SELECT log FROM replays WHERE token = ?", [solve.token])
        found = self._database.decode_rows(
            rows, lambda row: logs.unpacked(solve.puzzle, row[0]), "replay"
        )
        return tuple(next(found, ()))

    def practised(self, solve: SolvedGame) -> set[int]:
        """The steps of its log at which the player has since found the move unaided."""
        rows = self._database.select("SELECT step FROM practised WHERE token = ?", [solve.token])
        return {row[0] for row in rows}

    def add_practised(self, token: str, step: int) -> None:
        self._database.execute("INSERT OR IGNORE INTO practised VALUES (?, ?)", [token, step])

    def _solves(self, query: str, *values: object) -> list[SolvedGame]:
        rows = self._database.select(query, values)
        return list(self._database.decode_rows(rows, _read, "record"))


def dailies_between(database: Database, first: date, last: date) -> Iterable[SolvedGame]:
    """The solves of the dailies from one date to another, in the order in which they were made."""
    query = f"{_SELECT} WHERE day BETWEEN ? AND ? ORDER BY number"
    rows = database.select(query, [first.isoformat(), last.isoformat()])
    return database.decode_rows(rows, _read, "record")


def write_csv(solves: Iterable[SolvedGame], stream: TextIO) -> None:
    writer = csv.DictWriter(stream, FIELDS, lineterminator="\n")
    writer.writeheader()
    writer.writerows(solve.exported() for solve in solves)


def _read(row: Row) -> SolvedGame:
    return SolvedGame(
        str(row["token"]),
        checked_spec(row),
        str(row["puzzle"]),
        None if row["day"] is None else date.fromisoformat(row["day"]),
        None if row["finished"] is None else datetime.fromisoformat(row["finished"]),
        checked_seconds(row["seconds"]),
        checked_int(row["hints"]),
        checked_int(row["stars"], below=MOST_STARS + 1),
        bool(row["has_log"]),
    )
