"""Puzzles made ahead, and the IDs of those that have been dealt."""

from collections.abc import Container
from dataclasses import dataclass
from sqlite3 import Connection, Row

from game.puzzle.kinds import KINDS, id_of
from game.puzzle.model import Puzzle, PuzzleSpec
from game.storage.file.database import Database
from game.storage.schema import OF_ORDER

MOST_KNOWN = 500  # more than the puzzles of any order that can run out


@dataclass
class _Dealt:
    database: Database
    order: PuzzleSpec

    def __contains__(self, puzzle_id: object) -> bool:
        query = f"SELECT 1 FROM dealt WHERE {OF_ORDER} AND puzzle = ?"
        return bool(self.database.select(query, [*self.order, puzzle_id]))


class PuzzleQueue:
    def __init__(self, database: Database) -> None:
        self._database = database

    def dealt(self, order: PuzzleSpec) -> Container[str]:
        return _Dealt(self._database, order)

    def known(self, order: PuzzleSpec) -> set[str]:
        """The IDs that are waiting, and of those dealt as many as are worth sending to a worker."""
        waiting = self._database.select(f"SELECT puzzle FROM shelf WHERE {OF_ORDER}", order)
        query = f"SELECT puzzle FROM dealt WHERE {OF_ORDER} LIMIT {MOST_KNOWN}"
        return {str(row["puzzle"]) for row in (*waiting, *self._database.select(query, order))}

    def mark_dealt(self, order: PuzzleSpec, puzzle_id: str) -> None:
        self._database.change("REPLACE INTO dealt VALUES (?, ?, ?, ?)", [*order, puzzle_id])

    def forget_dealt(self, order: PuzzleSpec) -> None:
        self._database.change(f"DELETE FROM dealt WHERE {OF_ORDER}", order)

    def put(self, order: PuzzleSpec, puzzle: Puzzle) -> None:
        values = [*order, id_of(puzzle)]
        self._database.change("INSERT INTO shelf VALUES (NULL, ?, ?, ?, ?)", values)

    def take(self, order: PuzzleSpec) -> Puzzle | None:
        """The one that has waited longest. No two windows get the same."""

        def take_first(sql: Connection) -> Puzzle | None:
            for number, puzzle in self._waiting(sql, order):
                sql.execute("DELETE FROM shelf WHERE number = ?", [number])
                return puzzle
            return None

        return self._database.write(take_first)

    def count(self, order: PuzzleSpec) -> int:
        return len(self._database.read(lambda sql: self._waiting(sql, order)))

    def _waiting(self, sql: Connection, order: PuzzleSpec) -> list[tuple[int, Puzzle]]:
        rows = sql.execute(f"SELECT * FROM shelf WHERE {OF_ORDER} ORDER BY number", order)
        return list(self._database.readable(rows, _read_entry, "puzzle made earlier"))


def _read_entry(row: Row) -> tuple[int, Puzzle]:
    return row["number"], KINDS[row["kind"]].read(str(row["puzzle"]))
