"""Runs transactions that always succeed: on the file, or in memory until the file can catch up."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection, Row
from time import monotonic, sleep
from typing import TypeVar

from game.storage import schema
from game.storage.encoding import DECODE_ERRORS
from game.storage.file import connection
from game.storage.file.checkpoint import Checkpointer
from game.storage.file.recovery import Recovery
from game.storage.schema import NewerFormatError

T = TypeVar("T")
Transaction = Callable[[Connection], T]

RETRY_INTERVAL = 0.5  # seconds between tries of a file that has failed
RETRY_SHARE = 0.03  # of the time, at most, if the tries are slow
CLOSE_TIMEOUT = 2.0  # seconds that closing waits for a lock


class Database:
    def __init__(
        self,
        path: Path,
        notify: Callable[[str], None],
        on_recovery: Callable[[str, str], None],
        reconcile: Transaction[None],
    ) -> None:
        self.generation = 0  # rises whenever the file may have been repaired or replaced
        self._path = path
        self._notify = notify
        self._notified: set[str] = set()
        self._recovery = Recovery(path, on_recovery, reconcile)
        self._checkpointer = Checkpointer(path)
        self._checked = False  # whether the file has passed its check, with no odd error since
        self._inode: int | None = None  # of the file whose history we hold
        self._log_inode: int | None = None
        self._error: Exception | None = None  # while there is one, `_sql` is in memory
        self._backlog: list[Transaction[object]] = []  # what has been written only there
        self._next_try = 0.0
        self._load_failed = False
        self._sql: Connection | None = None
        self._connection()  # so that the player hears of any trouble at the start

    @property
    def unsaved(self) -> str | None:
        """Why the latest changes are not on the disk, if they are not."""
        return connection.cause_of(self._error) if self._error and self._backlog else None

    @property
    def was_unreadable(self) -> bool:
        """Whether it began empty because nothing of the saved games could be read."""
        return self._load_failed or self._recovery.lost_everything

    def read(self, transaction: Transaction[T]) -> T:
        return self._run(transaction, "BEGIN")

    def write(self, transaction: Transaction[T]) -> T:
        """Commit all of the transaction or none.

        After an error it is run again, perhaps much later. So it must only do SQL, with values that
        will not have changed by then.
        """
        result = self._run(transaction, "BEGIN IMMEDIATE")
        if self._error:
            self._backlog.append(transaction)
            self.poll()
        else:
            self._checkpointer.count_commit()
        return result

    def select(self, query: str, values: Sequence[object] = ()) -> list[Row]:
        return self.read(lambda sql: sql.execute(query, values).fetchall())

    def execute(self, statement: str, values: Sequence[object] = ()) -> None:
        self.write(lambda sql: sql.execute(statement, values))

    def decode_rows(
        self, rows: Iterable[Row], decode: Callable[[Row], T], noun: str
    ) -> Iterator[T]:
        """Decode rows. Skip any that make no sense, and tell the player."""
        for row in rows:
            try:
                yield decode(row)
            except DECODE_ERRORS:
                self.notify_once(f"A {noun} cannot be read. It is kept, but not shown.")

    def notify_once(self, sentence: str) -> None:
        if sentence not in self._notified:
            self._notified.add(sentence)
            self._notify(sentence)

    def checkpoint(self) -> None:
        """Move the log's commits into the file, in the background."""
        if not self._error:
            self._checkpointer.request()

    def poll(self) -> None:
        """Retry saving after an error, and start a due checkpoint. Call it every frame."""
        if not self._error:
            self._checkpointer.poll()
        elif monotonic() >= self._next_try:
            self.catch_up()

    def catch_up(self) -> None:
        """Go back to the file, if it will now take the backlog."""
        if not self._error:
            return
        began = monotonic()
        try:
            sql = self._open()
        except connection.ERRORS as error:
            self._record_error(error)
            self._next_try = began + max(RETRY_INTERVAL, (monotonic() - began) / RETRY_SHARE)
        else:
            self._disconnect()
            self._sql, self._error, self._next_try = sql, None, 0
            self._backlog.clear()
            self._checkpointer.count_commit()
            self._checkpointer.request()

    def close(self) -> str | None:
        """Save and back up what can be. Returns why the latest changes are lost, if they are."""
        deadline = monotonic() + CLOSE_TIMEOUT
        if self._sql:
            self.read(schema.version_of)  # notices a file that has gone
        self.catch_up()
        while self._is_waiting_for_lock() and monotonic() < deadline:
            sleep(connection.LOCK_TIMEOUT)
            self.catch_up()
        lost, changed = self.unsaved, self._sql and not self._error and self._sql.total_changes
        self._disconnect()
        self._error, self._checked, self._inode, self._backlog = None, False, None, []
        if changed:
            self._recovery.back_up_if_sound()
        return lost

    def _run(self, transaction: Transaction[T], begin: str) -> T:
        sql = self._connection()
        if not self._error:
            try:
                if self._is_moved() or self._is_log_moved():
                    raise FileNotFoundError
                with self._checkpointer.lock:
                    return _commit(sql, transaction, begin)
            except connection.ERRORS as error:
                sql = self._fall_back_to_memory(error)
        return _commit(sql, transaction, begin)

    def _is_waiting_for_lock(self) -> bool:
        return bool(self._backlog and self._error and connection.is_locked(self._error))

    def _is_moved(self) -> bool:
        """Whether the file has been deleted, renamed or replaced since we opened it."""
        return self._inode not in (None, connection.inode(self._path))

    def _is_log_moved(self) -> bool:
        return self._log_inode != connection.inode(connection.log_of(self._path))

    def _connection(self) -> Connection:
        if self._sql is None:
            try:
                self._sql = self._open()
            except connection.ERRORS as error:
                return self._fall_back_to_memory(error)
        return self._sql

    def _open(self) -> Connection:
        """Open the file, checked and with the backlog written to it. Raises any of ERRORS."""
        if self._sql and self._is_moved():
            if self._recovery.write_back(self._sql):
                self._backlog.clear()
            self._checked, self._inode = False, connection.inode(self._path)
        if not self._checked:
            self._recovery.prepare()
            self._checked, self._inode = True, connection.inode(self._path)
            self.generation += 1
        sql = connection.open_file(self._path)
        try:
            _commit(sql, self._replay_backlog, "BEGIN IMMEDIATE" if self._backlog else "BEGIN")
        except connection.ERRORS:
            sql.close()
            raise
        self._log_inode = connection.inode(connection.log_of(self._path))
        return sql

    def _replay_backlog(self, sql: Connection) -> None:
        for transaction in self._backlog:
            with suppress(sqlite3.IntegrityError):  # another window has stored the same meanwhile
                transaction(sql)

    def _fall_back_to_memory(self, error: Exception) -> Connection:
        self._record_error(error)
        memory = None
        # An open connection still reads files that have been deleted.
        if self._sql and (self._checked or isinstance(error, FileNotFoundError)):
            with suppress(sqlite3.Error):
                memory = connection.copy_to_memory(self._sql)
        self._disconnect()
        self._sql = memory or self._load_into_memory()
        return self._sql

    def _load_into_memory(self) -> Connection:
        """Read the file into memory or, failing that, tell the player and start empty."""
        if self._is_moved():
            self._inode = None  # we hold no history to write back
        try:
            return self._recovery.load_into_memory()
        except connection.ERRORS as error:
            if not isinstance(error, NewerFormatError):
                news = f"Your saved games cannot be read: {getattr(error, 'strerror', error)}."
                self._recovery.report(news, f"Their file is {self._path}")
        self._inode, self._load_failed, memory = None, True, connection.connect()
        schema.migrate(memory)
        return memory

    def _record_error(self, error: Exception) -> None:
        self._error = error
        self._checked &= connection.is_temporary(error)
        if isinstance(error, NewerFormatError):
            self.notify_once(
                "Your saved games are from a newer Renzoku, so they are left untouched. "
                "You can play, but this version cannot save."
            )

    def _disconnect(self) -> None:
        self._checkpointer.wait()
        if self._sql:
            self._sql.close()
        self._sql = None


def _commit(sql: Connection, transaction: Transaction[T], begin: str) -> T:
    with sql:
        sql.execute(begin)
        schema.version_of(sql)  # a newer game may have migrated the file while we had it open
        return transaction(sql)
