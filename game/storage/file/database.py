"""Transactions that always succeed: on the file, or else in memory until the file can catch up."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection, Row
from time import monotonic, sleep
from typing import TypeVar

from game.storage.encoding import UNREADABLE
from game.storage.file import connection
from game.storage.file.checkpoint import Checkpointer
from game.storage.file.recovery import Recovery
from game.storage.schema import NewerFormatError, version_of

T = TypeVar("T")
Work = Callable[[Connection], T]

RETRY = 0.5  # seconds between tries of a file that has failed
RETRY_SHARE = 0.03  # of the time, at most, if the tries are slow
LAST_CHANCE = 2.0  # seconds that closing waits for a lock


class Database:
    def __init__(
        self,
        path: Path,
        tell: Callable[[str], None],
        on_recovery: Callable[[str, str], None],
        reconcile: Work[None],
    ) -> None:
        self.generation = 0  # rises whenever the file may have been mended or replaced
        self._path = path
        self._tell = tell
        self._told: set[str] = set()
        self._recovery = Recovery(path, on_recovery, reconcile)
        self._log = Checkpointer(path)
        self._trusted = False  # whether the file has passed its check, and done nothing odd since
        self._file: int | None = None  # the identity of the one that we opened
        self._fault: Exception | None = None  # while there is one, `_sql` is in memory
        self._backlog: list[Work[object]] = []  # what has been written only there
        self._next_try = 0.0
        self._sql: Connection | None = None
        self._connection()  # so that the player hears of any trouble at the start

    @property
    def unsaved(self) -> str | None:
        """Why the latest changes are not on the disk, if they are not."""
        return connection.cause_of(self._fault) if self._fault and self._backlog else None

    def read(self, work: Work[T]) -> T:
        return self._transact(work, "BEGIN")

    def write(self, work: Work[T]) -> T:
        """Commit all of the work or none.

        After a fault it is run again, perhaps much later. So it must only do SQL, with values that
        will not have changed by then.
        """
        result = self._transact(work, "BEGIN IMMEDIATE")
        if self._fault:
            self._backlog.append(work)
            self.poll()
        else:
            self._log.committed()
        return result

    def select(self, query: str, values: Sequence[object] = ()) -> list[Row]:
        return self.read(lambda sql: sql.execute(query, values).fetchall())

    def change(self, statement: str, values: Sequence[object] = ()) -> None:
        self.write(lambda sql: sql.execute(statement, values))

    def readable(self, rows: Iterable[Row], decode: Callable[[Row], T], what: str) -> Iterator[T]:
        """Decode rows, passing over any that make no sense."""
        for row in rows:
            try:
                yield decode(row)
            except UNREADABLE:
                self.tell_once(f"A {what} cannot be read. It is kept, but not shown.")

    def tell_once(self, sentence: str) -> None:
        if sentence not in self._told:
            self._told.add(sentence)
            self._tell(sentence)

    def fold(self) -> None:
        if not self._fault:
            self._log.ask()

    def poll(self) -> None:
        if not self._fault:
            self._log.poll()
        elif monotonic() >= self._next_try:
            self.catch_up()

    def catch_up(self) -> None:
        """Go back to the file, if it will now take the backlog."""
        if not self._fault:
            return
        began = monotonic()
        try:
            sql = self._open()
        except connection.FAULTS as fault:
            self._note(fault)
            self._next_try = began + max(RETRY, (monotonic() - began) / RETRY_SHARE)
        else:
            self._disconnect()
            self._sql, self._fault, self._next_try = sql, None, 0
            self._backlog.clear()
            self._log.committed()
            self._log.ask()

    def close(self) -> str | None:
        """Why the latest changes are lost, if they are."""
        deadline = monotonic() + LAST_CHANCE
        self.catch_up()
        while self.unsaved == connection.LOCKED and monotonic() < deadline:
            sleep(connection.PATIENCE)
            self.catch_up()
        lost, was_on_file = self.unsaved, self._sql and not self._fault
        self._disconnect()
        self._fault, self._trusted, self._backlog = None, False, []
        if was_on_file:
            self._recovery.back_up_news()
        return lost

    def _transact(self, work: Work[T], begin: str) -> T:
        sql = self._connection()
        if not self._fault:
            try:
                if self._file != connection.identity(self._path):
                    raise FileNotFoundError
                with self._log.turn:
                    return _commit(sql, work, begin)
            except connection.FAULTS as fault:
                sql = self._fall_back(fault)
        return _commit(sql, work, begin)

    def _connection(self) -> Connection:
        if self._sql is None:
            try:
                self._sql = self._open()
            except connection.FAULTS as fault:
                return self._fall_back(fault)
        return self._sql

    def _open(self) -> Connection:
        """The file, sound and with the backlog in it. Raises any of FAULTS."""
        if not self._trusted or self._file != connection.identity(self._path):
            self._recovery.make_sound()
            self._trusted, self._file = True, connection.identity(self._path)
            self.generation += 1
        sql = connection.open_file(self._path)
        try:
            _commit(sql, self._replay, "BEGIN IMMEDIATE" if self._backlog else "BEGIN")
        except connection.FAULTS:
            sql.close()
            raise
        return sql

    def _replay(self, sql: Connection) -> None:
        for work in self._backlog:
            with suppress(sqlite3.IntegrityError):  # another window has stored the same meanwhile
                work(sql)

    def _fall_back(self, fault: Exception) -> Connection:
        self._note(fault)
        memory = connection.copy_to_memory(self._sql) if self._sql and self._trusted else None
        self._disconnect()
        self._sql = memory or self._recovery.stand_in()
        return self._sql

    def _note(self, fault: Exception) -> None:
        self._fault = fault
        self._trusted &= connection.code_of(fault) in connection.PASSING
        if isinstance(fault, NewerFormatError):
            self.tell_once(
                "Your saved games are from a newer Renzoku, so they are left untouched. "
                "You can play, but this version cannot save."
            )

    def _disconnect(self) -> None:
        self._log.wait()
        if self._sql:
            self._sql.close()
        self._sql = None


def _commit(sql: Connection, work: Work[T], begin: str) -> T:
    with sql:
        sql.execute(begin)
        version_of(sql)  # a newer game may have migrated the file while we had it open
        return work(sql)
