"""Saves and loads games in progress.

Each change gives a game's row a new random stamp. A window finds the row by the stamp that it last
saw, so it never overwrites what another window has done.
"""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from itertools import islice
from os import urandom
from sqlite3 import Connection, Row
from typing import TypeVar
from weakref import WeakKeyDictionary

from game.board.log import Event, positions, untimed_log
from game.board.state import Game
from game.puzzle.kinds import id_of
from game.puzzle.model import Move, Puzzle
from game.storage import encoding, logs
from game.storage.file.database import Database

T = TypeVar("T")
Columns = dict[str, object]

# The SQL for the date of a game's daily Rush, unless that is practice.
_DAILY_RUSH = """CASE WHEN json_valid(run)
    THEN iif(json_extract(run, '$.practice'), NULL, json_extract(run, '$.daily')) END"""


@dataclass(frozen=True)
class _SavedState:
    """A game's state at one moment. After an error, it may be written much later."""

    stamp: int
    fixed: Columns
    progress: Columns
    transient: Columns
    moves: tuple[Move, ...]
    log: tuple[Event, ...]
    run: str | None  # its token, as it is written in the column
    is_log_stored: bool = True  # false if it was made from the moves, on loading

    @classmethod
    def of(cls, game: Game, stamp: int, earlier: "_SavedState | None" = None) -> "_SavedState":
        fixed = earlier.fixed if earlier else encoding.fixed_columns(game)
        progress, transient = encoding.progress_columns(game), encoding.transient_columns(game)
        run = json.dumps(game.run.token) if game.run else None
        return cls(
            stamp, fixed, progress, transient, tuple(game.history.moves), tuple(game.log), run
        )


@dataclass
class _SavedRow:
    """A game's row as this window last saw it."""

    id: int
    state: _SavedState
    generation: int  # of the database
    ours: bool  # whether this window gave it its stamp


class SavedGames:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._saved: WeakKeyDictionary[Game, _SavedRow] = WeakKeyDictionary()
        self._unreadable: set[int] = set()

    def save(self, game: Game) -> None:
        """Commit what has changed. If another window got there first, this becomes a new game."""
        old = self._saved[game].state if game in self._saved else None
        new = _SavedState.of(game, _new_stamp(), old)
        if old and _is_same_play(old, new):
            self._save_transient(game, as_latest=True)
        else:
            self._write(game, old, new)

    def save_time(self, game: Game) -> None:
        """Save the clock and the selection, if the game is stored and unchanged elsewhere."""
        if game in self._saved:
            self._save_transient(game, as_latest=False)

    def claim_run(self, game: Game) -> Game | None:
        """Take a Rush run from any other window. Returns its board, or None if it has ended."""
        saved = self._saved.get(game)
        if saved is None or (saved.ours and not self.is_changed_elsewhere(game)):
            return game
        assert game.run
        latest = next(self._games("instr(run, ?)", json.dumps(game.run.token)), None)
        if latest:
            old = self._saved[latest].state
            self._write(latest, old, _SavedState.of(latest, _new_stamp(), old))
        return latest

    def is_changed_elsewhere(self, game: Game) -> bool:
        """Whether another window has changed or removed it since this one last did."""
        saved = self._saved.get(game)
        if saved is None or self._database.read(lambda sql: _find(sql, saved.state)):
            return False
        return saved.generation == self._database.generation

    def count(self) -> int:
        """The number of games, without those that have turned out to be unreadable."""
        rows = self._database.select("SELECT id FROM games")
        return sum(row["id"] not in self._unreadable for row in rows)

    def latest(self, limit: int, offset: int = 0) -> list[Game]:
        """Load games, the most recently played first."""
        return list(islice(self._games("1", offset=offset), limit))

    def find(self, puzzle: Puzzle) -> Game | None:
        """The latest game of this puzzle, outside Rush."""
        return next(self._games("puzzle = ? AND run IS NULL", id_of(puzzle)), None)

    def running(self) -> Game | None:
        """The board of the latest Rush run in progress."""
        return next(self._games("run IS NOT NULL"), None)

    def daily_rush(self, day: date) -> Game | None:
        """The board of that date's daily Rush, if its first run is in progress."""
        return next(self._games(f"{_DAILY_RUSH} = ?", day.isoformat()), None)

    def daily_rush_days(self, boards: int = 0) -> set[date]:
        """The dates whose first daily Rush is in progress, with at least so many boards cleared."""
        runs = (game.run for game in self._games(f"{_DAILY_RUSH} != ''") if game.run)
        return {date.fromisoformat(run.daily) for run in runs if run.boards >= boards}

    def puzzle_ids(self) -> set[str]:
        """The IDs of the puzzles that have a game in progress."""
        return {row["puzzle"] for row in self._database.select("SELECT puzzle FROM games")}

    def delete(self, game: Game) -> None:
        if saved := self._saved.pop(game, None):
            self._database.execute("DELETE FROM games WHERE id = ?", [saved.id])

    def unrank(self, puzzle: Puzzle) -> None:
        """Add a puzzle to those that the player has seen before."""
        self._database.execute("INSERT OR IGNORE INTO unranked VALUES (?)", [id_of(puzzle)])

    def raise_hints(self, puzzle: Puzzle, minimum: int) -> bool:
        """Give the puzzle's games at least so many hints. Returns whether any had fewer."""
        fewer, values = "puzzle = ? AND run IS NULL AND hints < ?", [id_of(puzzle), minimum]
        if not self._database.select(f"SELECT 1 FROM games WHERE {fewer}", values):
            return False
        self._database.execute(f"UPDATE games SET hints = ? WHERE {fewer}", [minimum, *values])
        for game in self._saved:
            if game.puzzle == puzzle and not game.run:
                game.hints_used = max(minimum, game.hints_used)
        return True

    def replace(self, old: Game, new: Game) -> None:
        """Delete one game and save another, in one transaction."""
        state = _SavedState.of(new, _new_stamp())
        self._remember(new, self.delete_with(old, lambda sql: _store(sql, None, state)), state)

    def delete_with(self, game: Game, work: Callable[[Connection], T]) -> T:
        """Delete a game and run `work`, in one transaction. Another window's moves stay."""
        saved = self._saved.pop(game, None)

        def both(sql: Connection) -> T:
            if saved:
                sql.execute("DELETE FROM games WHERE stamp = ?", [saved.state.stamp])
            return work(sql)

        result = self._database.write(both)
        self._database.checkpoint()
        return result

    def _write(self, game: Game, old: _SavedState | None, new: _SavedState) -> None:
        self._remember(game, self._database.write(lambda sql: _store(sql, old, new)), new)

    def _save_transient(self, game: Game, as_latest: bool) -> None:
        saved, columns = self._saved[game], encoding.transient_columns(game)

        def update(sql: Connection) -> bool:
            played = {"played": _next_played(sql)} if as_latest else {}
            return _update(sql, saved.state, columns | played)

        if self._database.write(update):
            saved.generation = self._database.generation
        elif saved.generation != self._database.generation:
            del self._saved[game]  # its row was lost with a damaged file, not taken by a window
            self.save(game)

    def _games(self, condition: str, *values: object, offset: int = 0) -> Iterator[Game]:
        query = f"SELECT id FROM games WHERE {condition} ORDER BY played DESC"
        ids = [row["id"] for row in self._database.select(query, values)]
        for game_id in [each for each in ids if each not in self._unreadable][offset:]:
            if game := self._load(game_id):
                yield game

    def _load(self, game_id: int) -> Game | None:
        rows, moves, events = self._database.read(lambda sql: _fetch(sql, game_id))
        decode = partial(encoding.read_game, move_texts=moves)
        game = next(self._database.decode_rows(rows, decode, "saved game"), None)
        if game:
            stored_log = _read_log(game, events)
            game.log = stored_log or untimed_log(game.puzzle.start, game.history)
            state = replace(_SavedState.of(game, rows[0]["stamp"]), is_log_stored=bool(stored_log))
            self._remember(game, game_id, state, ours=False)
            if len(game.history.moves) < rows[0]["length"]:
                self._database.notify_once("A game goes on without some moves that cannot be read.")
        else:
            self._unreadable.add(game_id)
        return game

    def _remember(self, game: Game, game_id: int, state: _SavedState, ours: bool = True) -> None:
        self._saved[game] = _SavedRow(game_id, state, self._database.generation, ours)


def close_gaps(sql: Connection) -> None:
    """Renumber each game's moves after a salvage, so that it goes on with those that are left."""
    query = "SELECT writes, number < ? AS done FROM moves WHERE game = ? ORDER BY number"
    for game_id, length, place in sql.execute("SELECT id, length, place FROM games").fetchall():
        moves = sql.execute(query, [place, game_id]).fetchall()
        done = sum(move["done"] or place == length for move in moves)
        _rewrite_moves(sql, game_id, 0, [move["writes"] for move in moves])
        statement = "UPDATE games SET length = ?, place = ? WHERE id = ?"
        sql.execute(statement, [len(moves), done, game_id])


def _read_log(game: Game, texts: list[str]) -> list[Event]:
    """The stored log, up to the present board. Damage may have cost moves, or the log itself."""
    with suppress(*encoding.DECODE_ERRORS):
        log = logs.read_events(game.puzzle, texts)
        boards = positions(game.puzzle.start, log)
        return log[: len(log) - boards[::-1].index(game.marks)]
    return []


def _is_same_play(old: _SavedState, new: _SavedState) -> bool:
    same_moves = _common_length(old, new) == len(new.moves)
    return old.progress == new.progress and same_moves and len(old.log) == len(new.log)


def _common_length(old: _SavedState, new: _SavedState) -> int:
    """How many moves two states share. A history changes only at its end, so look from there."""
    length = min(len(old.moves), len(new.moves))
    while length and old.moves[length - 1] is not new.moves[length - 1]:
        length -= 1
    return length


def _fetch(sql: Connection, game_id: int) -> tuple[list[Row], list[str], list[str]]:
    rows = sql.execute("SELECT * FROM games WHERE id = ?", [game_id]).fetchall()
    moves = sql.execute("SELECT writes FROM moves WHERE game = ? ORDER BY number", [game_id])
    events = sql.execute("SELECT event FROM events WHERE game = ? ORDER BY number", [game_id])
    return rows, [text for (text,) in moves], [text for (text,) in events]


def _find(sql: Connection, state: _SavedState) -> Row | None:
    query = "SELECT id, length FROM games WHERE stamp = ?"
    row: Row | None = sql.execute(query, [state.stamp]).fetchone()
    return row


def _store(sql: Connection, old: _SavedState | None, new: _SavedState) -> int:
    """Write a game to the row that still holds `old`, or else to a new one. Returns its id."""
    columns = {**new.progress, **new.transient, "stamp": new.stamp, "played": _next_played(sql)}
    if old and (row := _find(sql, old)):
        _update(sql, old, columns)
        is_whole = row["length"] == len(old.moves)  # damage may have cost some moves
        game_id, kept = int(row["id"]), _common_length(old, new) if is_whole else 0
    else:
        # During a lock, two windows may each have gone on with a run. Only one of them keeps it.
        sql.execute("DELETE FROM games WHERE instr(run, ?)", [new.run])
        game_id, kept = new.stamp, 0
        columns |= {**new.fixed, "id": game_id}
        placeholders = ", ".join(f":{name}" for name in columns)
        sql.execute(f"INSERT INTO games ({', '.join(columns)}) VALUES ({placeholders})", columns)
    _rewrite_moves(sql, game_id, kept, [encoding.writes_text(move) for move in new.moves[kept:]])
    _extend_log(sql, game_id, old.log if old and old.is_log_stored else (), new.log)
    return game_id


def _update(sql: Connection, old: _SavedState, columns: Columns) -> bool:
    changes = ", ".join(f"{name} = ?" for name in columns)
    statement = f"UPDATE games SET {changes} WHERE stamp = ?"
    return sql.execute(statement, [*columns.values(), old.stamp]).rowcount > 0


def _rewrite_moves(sql: Connection, game_id: int, first: int, texts: list[str]) -> None:
    sql.execute("DELETE FROM moves WHERE game = ? AND number >= ?", [game_id, first])
    rows = ((game_id, number, text) for number, text in enumerate(texts, first))
    sql.executemany("INSERT INTO moves VALUES (?, ?, ?)", rows)


def _extend_log(
    sql: Connection, game_id: int, old: tuple[Event, ...], new: tuple[Event, ...]
) -> None:
    """Store the new events, or all of them if the table does not have the old ones."""
    (stored,) = sql.execute("SELECT count(*) FROM events WHERE game = ?", [game_id]).fetchone()
    first = stored if stored == len(old) else 0
    sql.execute("DELETE FROM events WHERE game = ? AND number >= ?", [game_id, first])
    rows = ((game_id, n, logs.event_text(event)) for n, event in enumerate(new[first:], first))
    sql.executemany("INSERT INTO events VALUES (?, ?, ?)", rows)


def _next_played(sql: Connection) -> int:
    """The next value of `played`. It is a count, not a time, as clocks get changed."""
    played: int = sql.execute("SELECT coalesce(max(played), 0) + 1 FROM games").fetchone()[0]
    return played


def _new_stamp() -> int:
    """A new stamp. It is random, so that none comes round again after a deletion."""
    return int.from_bytes(urandom(8), signed=True)
