"""Folds the log into the database. That waits for the disk, so a thread does it."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from threading import Lock, Thread

LONGEST_LOG = 400  # commits
PASSES = 3


class Checkpointer:
    def __init__(self, path: Path) -> None:
        self.turn = Lock()  # held for each transaction, so that none finds the file locked by us
        self._path = path
        self._commits = 0  # since the last fold began
        self._asked = False
        self._thread: Thread | None = None

    def committed(self) -> None:
        self._commits += 1
        if self._commits >= LONGEST_LOG:
            self.ask()

    def ask(self) -> None:
        self._asked = self._commits > 0
        self.poll()

    def poll(self) -> None:
        """Begin a fold that was asked for, once the last is over."""
        if self._asked and not (self._thread and self._thread.is_alive()):
            self._commits, self._asked = 0, False
            self._thread = Thread(target=self._fold, name="fold")
            self._thread.start()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def _fold(self) -> None:
        # If it fails, the log still has everything.
        with suppress(sqlite3.Error), closing(sqlite3.connect(self._path, timeout=0)) as sql:
            for _ in range(PASSES):  # the slow part, which holds nobody up
                commits = self._commits
                sql.execute("PRAGMA wal_checkpoint(PASSIVE)")
                if commits == self._commits:
                    break
            with self.turn:  # a log that is kept could be replayed in part, over newer pages
                sql.execute("PRAGMA wal_checkpoint(TRUNCATE)")
