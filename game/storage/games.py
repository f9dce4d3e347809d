"""Games in progress."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from os import urandom
from sqlite3 import Connection, Row
from typing import NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from game.board.state import Game
from game.puzzle.kinds import id_of
from game.puzzle.model import Move, Puzzle
from game.storage import encoding
from game.storage.database import Database

T = TypeVar("T")


class _Version(NamedTuple):
    """A row as this window last saw it."""

    id: int
    stamp: int


@dataclass
class _Saved:
    version: _Version
    moves: list[Move]
    progress: dict[str, object]
    generation: int  # of the database


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._saved: WeakKeyDictionary[Game, _Saved] = WeakKeyDictionary()
        self._unreadable: set[int] = set()

    def save(self, game: Game) -> None:
        """Commit what has changed. If another window got there first, this becomes a new game."""
        saved = self._saved.get(game)
        if saved is None:
            self._remember(game, self._database.write(lambda sql: _insert(sql, game)))
            return
        moves, progress = game.history.moves, encoding.progress_columns(game)
        kept = _common_length(saved.moves, moves)
        if kept == len(moves) and progress == saved.progress:
            if not self._database.write(lambda sql: _touch(sql, game, saved.version)):
                self._rescue(game)
            return
        saved.version = self._database.write(
            lambda sql: _extend(sql, game, saved.version, kept, progress) or _insert(sql, game)
        )
        saved.moves[kept:] = moves[kept:]
        saved.progress, saved.generation = progress, self._database.generation

    def save_time(self, game: Game) -> None:
        """Save the clock and the like, unless the game is not stored or has moved on elsewhere."""
        if saved := self._saved.get(game):
            columns = encoding.passing_columns(game)
            if not self._database.write(lambda sql: _update(sql, saved.version, columns)):
                self._rescue(game)

    def count(self) -> int:
        """Leaves out those that have turned out to be unreadable."""
        rows = self._database.select("SELECT id FROM games")
        return sum(row["id"] not in self._unreadable for row in rows)

    def latest(self, limit: int, offset: int = 0) -> list[Game]:
        """The most recently played first."""
        return list(islice(self._games("1", offset=offset), limit))

    def find(self, puzzle: Puzzle) -> Game | None:
        return next(self._games("puzzle = ? AND run IS NULL", id_of(puzzle)), None)

    def running(self) -> Game | None:
        """The latest Rush board."""
        return next(self._games("run IS NOT NULL"), None)

    def delete(self, game: Game) -> None:
        """The player has studied its puzzle, so a fresh start on that sets no best time."""

        def forget(sql: Connection, game_id: int) -> None:
            sql.execute("DELETE FROM games WHERE id = ?", [game_id])
            sql.execute("INSERT OR IGNORE INTO unranked VALUES (?)", [id_of(game.puzzle)])

        if saved := self._saved.pop(game, None):
            self._database.write(partial(forget, game_id=saved.version.id))

    def replace(self, old: Game, new: Game) -> None:
        self._remember(new, self.retire(old, lambda sql: _insert(sql, new)))

    def retire(self, game: Game, work: Callable[[Connection], T]) -> T:
        """Remove a game and do the work, as one. Moves made in another window stay."""
        saved = self._saved.pop(game, None)

        def both(sql: Connection) -> T:
            if saved:
                sql.execute("DELETE FROM games WHERE id = ? AND stamp = ?", saved.version)
            return work(sql)

        return self._database.write(both)

    def _games(self, condition: str, *values: object, offset: int = 0) -> Iterator[Game]:
        query = f"SELECT id FROM games WHERE {condition} ORDER BY played DESC"
        ids = [row["id"] for row in self._database.select(query, values)]
        for game_id in [each for each in ids if each not in self._unreadable][offset:]:
            if game := self._load(game_id):
                yield game

    def _load(self, game_id: int) -> Game | None:
        rows, moves = self._database.read(lambda sql: _fetch(sql, game_id))
        decode = partial(encoding.read_game, move_texts=moves)
        game = next(self._database.readable(rows, decode, "saved game"), None)
        if game:
            self._remember(game, _Version(game_id, rows[0]["stamp"]))
        else:
            self._unreadable.add(game_id)
        return game

    def _remember(self, game: Game, version: _Version) -> None:
        moves, progress = list(game.history.moves), encoding.progress_columns(game)
        self._saved[game] = _Saved(version, moves, progress, self._database.generation)

    def _rescue(self, game: Game) -> None:
        """Save a game anew if its row went with a damaged file, and not by another's doing."""
        if self._saved[game].generation != self._database.generation:
            del self._saved[game]
            self.save(game)


def _common_length(saved: list[Move], moves: list[Move]) -> int:
    """A history changes only at its end, and each move is a new object, so look from the end."""
    length = min(len(saved), len(moves))
    while length and saved[length - 1] is not moves[length - 1]:
        length -= 1
    return length


def _fetch(sql: Connection, game_id: int) -> tuple[list[Row], list[str]]:
    rows = sql.execute("SELECT * FROM games WHERE id = ?", [game_id]).fetchall()
    moves = sql.execute("SELECT writes FROM moves WHERE game = ? ORDER BY number", [game_id])
    return rows, [text for (text,) in moves]


def _insert(sql: Connection, game: Game) -> _Version:
    version = _Version(_unique(), _unique())
    columns = {
        **version._asdict(),
        **encoding.fixed_columns(game),
        **encoding.progress_columns(game),
        **encoding.passing_columns(game),
        "played": _next_turn(sql),
    }
    places = ", ".join(f":{name}" for name in columns)
    sql.execute(f"INSERT INTO games ({', '.join(columns)}) VALUES ({places})", columns)
    _append_moves(sql, game, version.id, 0)
    return version


def _extend(
    sql: Connection, game: Game, version: _Version, kept: int, progress: dict[str, object]
) -> _Version | None:
    """Write the moves after the first `kept`. None if the row is no longer as we left it."""
    stamp = _unique()
    if not _touch(sql, game, version, **progress, stamp=stamp):
        return None
    sql.execute("DELETE FROM moves WHERE game = ? AND number >= ?", [version.id, kept])
    _append_moves(sql, game, version.id, kept)
    return _Version(version.id, stamp)


def _touch(sql: Connection, game: Game, version: _Version, **columns: object) -> bool:
    """Make it the game played last."""
    columns.update(encoding.passing_columns(game), played=_next_turn(sql))
    return _update(sql, version, columns)


def _update(sql: Connection, version: _Version, columns: dict[str, object]) -> bool:
    changes = ", ".join(f"{name} = ?" for name in columns)
    statement = f"UPDATE games SET {changes} WHERE id = ? AND stamp = ?"
    return sql.execute(statement, [*columns.values(), *version]).rowcount > 0


def _append_moves(sql: Connection, game: Game, game_id: int, first: int) -> None:
    moves = enumerate(game.history.moves[first:], first)
    rows = ((game_id, number, encoding.writes_text(move)) for number, move in moves)
    sql.executemany("INSERT INTO moves VALUES (?, ?, ?)", rows)


def _next_turn(sql: Connection) -> int:
    """A count, not a time: clocks get changed."""
    turn: int = sql.execute("SELECT coalesce(max(played), 0) + 1 FROM games").fetchone()[0]
    return turn


def _unique() -> int:
    """Random, so that no number comes round again after a deletion or in a new file."""
    return int.from_bytes(urandom(8), signed=True)
