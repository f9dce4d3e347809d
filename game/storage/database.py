"""Transactions that always succeed: on the file if they can, else on a new one, else in memory."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from sqlite3 import Connection, Row
from typing import TypeVar

from game.storage import files
from game.storage.schema import NewerFormatError, version_of

T = TypeVar("T")

_DAMAGE = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,  # a table or a column is not there
)
_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_BUSY: "another program has locked your saved games",
}
_UNREADABLE = (ValueError, TypeError, LookupError, OverflowError, RecursionError)


class Database:
    def __init__(self, path: Path, tell: Callable[[str], None]) -> None:
        self._path = path
        self._tell = tell
        self._told: set[str] = set()
        self._sql: Connection | None = None
        self._file: int | None = None  # the identity of the one that we opened
        self._in_memory = False
        self.generation = 0  # rises when another database takes the place of this one
        self.read(version_of)  # so that the player hears of any trouble at the start

    def read(self, work: Callable[[Connection], T]) -> T:
        return self._surely(work, "BEGIN")

    def write(self, work: Callable[[Connection], T]) -> T:
        """Commit all of the work or none. After a fault it is run again, so it must only do SQL."""
        return self._surely(work, "BEGIN IMMEDIATE")

    def select(self, query: str, values: Sequence[object] = ()) -> list[Row]:
        return self.read(lambda sql: sql.execute(query, values).fetchall())

    def change(self, statement: str, values: Sequence[object] = ()) -> None:
        self.write(lambda sql: sql.execute(statement, values))

    def readable(self, rows: Iterable[Row], decode: Callable[[Row], T], what: str) -> Iterator[T]:
        """Decode rows, passing over any that make no sense."""
        for row in rows:
            try:
                yield decode(row)
            except _UNREADABLE:
                self._tell_once(f"A {what} cannot be read. It is kept, but not shown.")

    def close(self) -> None:
        if self._sql:
            self._sql.close()
            self.generation += 1
        self._sql, self._in_memory = None, False

    def _surely(self, work: Callable[[Connection], T], begin: str) -> T:
        for remedy in (self._recover, self._recover, self._start_afresh):
            try:
                return self._transact(work, begin)
            except files.FAULTS as fault:
                remedy(fault)
        return self._transact(work, begin)

    def _transact(self, work: Callable[[Connection], T], begin: str) -> T:
        with self._connection() as sql:
            sql.execute(begin)
            version_of(sql)  # a newer game may have migrated the file while we had it open
            return work(sql)

    def _connection(self) -> Connection:
        if not self._in_memory and self._file != files.identity(self._path):
            self.close()  # another window has set it aside
        if self._sql is None:
            self._file = files.identity(self._path)
            self._sql = files.open_file(self._path)
            self._file = files.identity(self._path)
        return self._sql

    def _recover(self, fault: Exception) -> None:
        if self._in_memory:
            self._start_afresh(fault)
        elif isinstance(fault, NewerFormatError):
            self._use_memory(files.empty_memory())
            self._tell_once(
                "Your saved games are from a newer Renzoku, so they are left untouched. "
                "You can play, but this version cannot save."
            )
        elif _is_damage(fault):
            self._set_aside()
        else:
            self._use_memory(files.copy_to_memory(self._path))
            self._cannot_save(fault)

    def _set_aside(self) -> None:
        self.close()
        if self._file != files.identity(self._path):
            return  # another window has seen to it
        try:
            aside = files.set_aside(self._path)
        except OSError:
            self._use_memory(files.empty_memory())
            self._tell_once(
                f"Your saved games in {self._path} are damaged and cannot be moved. "
                "You can play, but Renzoku cannot save."
            )
        else:
            self._tell_once(
                f"Your saved games were damaged, so a new file is in use. The old one is {aside}"
            )

    def _start_afresh(self, fault: Exception) -> None:
        if not self._in_memory:
            self._cannot_save(fault)
        self._use_memory(files.empty_memory())

    def _use_memory(self, memory: Connection) -> None:
        self.close()
        self._sql, self._in_memory = memory, True

    def _cannot_save(self, fault: Exception) -> None:
        cause = _CAUSES.get(files.code_of(fault), f"it may not write in {self._path.parent}")
        self._tell_once(f"Renzoku cannot save, because {cause}. You can play on.")

    def _tell_once(self, sentence: str) -> None:
        if sentence not in self._told:
            self._told.add(sentence)
            self._tell(sentence)


def _is_damage(fault: Exception) -> bool:
    # SQLite quotes a spoilt table's name in its message, which Python then fails to decode.
    unreadable = isinstance(fault, files.DamageError | UnicodeDecodeError)
    return unreadable or files.code_of(fault) in _DAMAGE
