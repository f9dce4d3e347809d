"""Stores puzzles made ahead (the table `shelf`), and the IDs of those already dealt."""

from collections.abc import Container
from dataclasses import dataclass
from sqlite3 import Connection, Row

from game.puzzle.kinds import KINDS, id_of
from game.puzzle.model import Puzzle, PuzzleSpec
from game.storage.file.database import Database
from game.storage.schema import MATCHES_SPEC

MOST_KNOWN = 500  # more than the puzzles of any spec that can run out


@dataclass
class _DealtIds:
    """The IDs dealt for one spec, looked up one at a time."""

    database: Database
    spec: PuzzleSpec

    def __contains__(self, puzzle_id: object) -> bool:
        query = f"SELECT 1 FROM dealt WHERE {MATCHES_SPEC} AND puzzle = ?"
        return bool(self.database.select(query, [*self.spec, puzzle_id]))


class PuzzleQueue:
    def __init__(self, database: Database) -> None:
        self._database = database

    def dealt(self, spec: PuzzleSpec) -> Container[str]:
        return _DealtIds(self._database, spec)

    def known(self, spec: PuzzleSpec) -> set[str]:
        """The IDs that a worker should not make again: those queued, and some already dealt."""
        queued = self._database.select(f"SELECT puzzle FROM shelf WHERE {MATCHES_SPEC}", spec)
        query = f"SELECT puzzle FROM dealt WHERE {MATCHES_SPEC} LIMIT {MOST_KNOWN}"
        return {str(row["puzzle"]) for row in (*queued, *self._database.select(query, spec))}

    def mark_dealt(self, spec: PuzzleSpec, puzzle_id: str) -> None:
        self._database.execute("REPLACE INTO dealt VALUES (?, ?, ?, ?)", [*spec, puzzle_id])

    def forget_dealt(self, spec: PuzzleSpec) -> None:
        self._database.execute(f"DELETE FROM dealt WHERE {MATCHES_SPEC}", spec)

    def put(self, spec: PuzzleSpec, puzzle: Puzzle) -> None:
        values = [*spec, id_of(puzzle)]
        self._database.execute("INSERT INTO shelf VALUES (NULL, ?, ?, ?, ?)", values)

    def take(self, spec: PuzzleSpec) -> Puzzle | None:
        """Remove and return the oldest queued puzzle. No two windows get the same one."""

        def take_first(sql: Connection) -> Puzzle | None:
            for number, puzzle in self._queued(sql, spec):
                sql.execute("DELETE FROM shelf WHERE number = ?", [number])
                return puzzle
            return None

        return self._database.write(take_first)

    def count(self, spec: PuzzleSpec) -> int:
        return len(self._database.read(lambda sql: self._queued(sql, spec)))

    def _queued(self, sql: Connection, spec: PuzzleSpec) -> list[tuple[int, Puzzle]]:
        rows = sql.execute(f"SELECT * FROM shelf WHERE {MATCHES_SPEC} ORDER BY number", spec)
        return list(self._database.decode_rows(rows, _read_entry, "puzzle made earlier"))


def _read_entry(row: Row) -> tuple[int, Puzzle]:
    return row["number"], KINDS[row["kind"]].read(str(row["puzzle"]))
