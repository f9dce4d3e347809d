"""Stores finished games, and works out the records for each kind, size and level."""

from collections import Counter
from copy import copy
from dataclasses import astuple, dataclass
from datetime import date, datetime
from sqlite3 import Connection, Row

from game.board.state import Game
from game.progress.journey import JourneyPuzzle, Progress, journey_puzzles_by_id
from game.progress.ranking import Result, result_of
from game.progress.stars import MOST_STARS
from game.puzzle.kinds import id_of
from game.puzzle.model import Puzzle, PuzzleSpec
from game.puzzle.renzoku.daily import DAILIES
from game.storage import logs
from game.storage.encoding import checked_int, checked_seconds, checked_spec, day_text
from game.storage.file.database import Database
from game.storage.games import SavedGames
from game.storage.schema import ID_START, MATCHES_SPEC

# A damaged row must not change the figures of the others.
_VALID_TIME = "typeof(seconds) = 'real' AND seconds >= 0"
_VALID = f"{MATCHES_SPEC} AND {_VALID_TIME}"
_VALID_STARS = f"stars BETWEEN 1 AND {MOST_STARS}"


@dataclass(frozen=True)
class Record:
    solved: int = 0
    best: float | None = None  # without hints
    median: float | None = None
    stars: int = 0  # of all the solves together
    most_stars: int = 0  # of one solve


class SolveRecords:
    def __init__(self, database: Database, games: SavedGames) -> None:
        self._database = database
        self._games = games
        self._dailies: dict[object, Counter[date]] = {}

    def finish(self, game: Game) -> Result:
        """Replace the saved game with a solve. One that was counted before keeps its result."""
        won = copy(game)  # the work may be done again later, when its clock has run on
        won.log, now = list(game.log), datetime.now().astimezone()
        row = self._games.delete_with(game, lambda sql: _count_once(sql, won, now))
        stored = self._database.decode_rows([row], _read_result, "record")
        return next(stored, result_of(game, None, seen_before=False))

    def of(self, spec: PuzzleSpec) -> Record:
        return self.summaries().get(spec, Record())

    def summaries(self) -> dict[PuzzleSpec, Record]:
        """The record of each spec that has been solved."""
        same = "kind = s.kind AND size = s.size AND level = s.level"
        most = f"SELECT max(stars) FROM solves WHERE {same} AND {_VALID_STARS}"
        rows = self._database.select(f"SELECT *, ({most}) AS most FROM summaries AS s")
        return dict(self._database.decode_rows(rows, _read_summary, "record"))

    def stars(self) -> int:
        """The stars of all solves together."""
        return sum(record.stars for record in self.summaries().values())

    def most_stars_on(self, puzzle: Puzzle) -> int:
        query = f"SELECT max(stars) FROM solves WHERE {_is_puzzle('?')} AND {_VALID_STARS}"
        rows = self._database.select(query, [id_of(puzzle)] * 2)
        return max((stars or 0 for (stars,) in rows), default=0)

    def journey(self) -> Progress:
        ids = list(journey_puzzles_by_id())
        query = f"""WITH journey (id) AS (VALUES {", ".join(["(?)"] * len(ids))})
            SELECT puzzle, max(stars) FROM journey CROSS JOIN solves ON {_is_puzzle("id")}
            WHERE {_VALID_STARS} GROUP BY puzzle ORDER BY max(number)"""
        rows = self._database.select(query, ids)
        return Progress(dict(self._database.decode_rows(rows, _read_journey_stars, "record")))

    def days(self) -> frozenset[date]:
        """The days on which a daily has been solved."""
        return frozenset(self._read_dailies())

    def crowns(self) -> frozenset[date]:
        """The days with every daily solved."""
        solved = self._read_dailies()
        return frozenset(day for day in solved if solved[day] >= len(DAILIES))

    def dailies_solved(self) -> int:
        return self._read_dailies().total()

    def _read_dailies(self) -> Counter[date]:
        """How many dailies of each date are solved. Cached until a solve."""
        database = self._database
        newest = database.select("SELECT max(number) FROM solves")[0][0], database.generation
        if newest not in self._dailies:
            rows = database.select("SELECT DISTINCT day, level FROM solves WHERE day IS NOT NULL")
            days = Counter(
                database.decode_rows(rows, lambda row: date.fromisoformat(row[0]), "record")
            )
            self._dailies = {newest: days}
        return self._dailies[newest]


def summarise_all(sql: Connection) -> None:
    """Rebuild every summary after a salvage, which may have lost solves or summaries."""
    specs = f"SELECT DISTINCT kind, size, level FROM solves WHERE {_VALID_TIME}"
    sql.execute("DELETE FROM summaries")
    for spec in sql.execute(specs).fetchall():
        _summarise(sql, PuzzleSpec(*spec))


def _is_puzzle(puzzle_id: str) -> str:
    """The SQL condition that a solve is of a puzzle, in a form that can use the index."""
    return f"{ID_START.format('puzzle')} = {ID_START.format(puzzle_id)} AND puzzle = {puzzle_id}"


def _count_once(sql: Connection, game: Game, finished: datetime) -> Row:
    """Add a solve and its log, unless its token has one already. Returns its row."""
    query = "SELECT * FROM solves WHERE token = ?"
    if not sql.execute(query, [game.token]).fetchone():
        known = f"""SELECT 1 FROM unranked WHERE puzzle = :id
            UNION ALL SELECT 1 FROM solves WHERE {_is_puzzle(":id")}"""
        seen = sql.execute(known, {"id": id_of(game.puzzle)}).fetchone()
        result = result_of(game, _best(sql, game.spec), seen_before=bool(seen))
        values = [game.token, *game.spec, id_of(game.puzzle), day_text(game), *astuple(result)]
        sql.execute(
            "INSERT INTO solves VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [*values, finished.isoformat(timespec="seconds")],
        )
        if game.log:
            sql.execute("REPLACE INTO replays VALUES (?, ?)", [game.token, logs.packed(game.log)])
        _summarise(sql, game.spec)
    row: Row = sql.execute(query, [game.token]).fetchone()
    return row


def _best(sql: Connection, spec: PuzzleSpec) -> float | None:
    query = f"SELECT min(seconds) FROM solves WHERE {_VALID} AND is_record"
    best: float | None = sql.execute(query, spec).fetchone()[0]
    return best


def _summarise(sql: Connection, spec: PuzzleSpec) -> None:
    """Store a spec's figures, so that showing them takes no longer as solves pile up."""
    query = f"SELECT count(*), total(stars) FROM solves WHERE {_VALID}"
    solved, all_stars = sql.execute(query, spec).fetchone()
    middle = f"SELECT seconds FROM solves WHERE {_VALID} ORDER BY seconds LIMIT ? OFFSET ?"
    (median,) = sql.execute(
        f"SELECT avg(seconds) FROM ({middle})", [*spec, 2 - solved % 2, (solved - 1) // 2]
    ).fetchone()
    sql.execute(
        "REPLACE INTO summaries VALUES (?, ?, ?, ?, ?, ?, ?)",
        [*spec, solved, _best(sql, spec), median, all_stars],
    )


def _read_best(row: Row) -> float | None:
    return None if row["best"] is None else checked_seconds(row["best"])


def _read_summary(row: Row) -> tuple[PuzzleSpec, Record]:
    solved, median = checked_int(row["solved"]), checked_seconds(row["median"])
    stars, most = checked_int(row["stars"]), checked_int(row["most"] or 0)
    return checked_spec(row), Record(solved, _read_best(row), median, stars, most)


def _read_journey_stars(row: Row) -> tuple[JourneyPuzzle, int]:
    return journey_puzzles_by_id()[row[0]], checked_int(row[1])


def _read_result(row: Row) -> Result:
    earned = checked_int(row["stars"], below=MOST_STARS + 1)
    seconds, hints = checked_seconds(row["seconds"]), checked_int(row["hints"])
    return Result(earned, seconds, hints, _read_best(row), bool(row["is_record"]))
