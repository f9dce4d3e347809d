"""Checkpoints: moving the log's commits into the database. A thread does it, as it is slow."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from threading import Lock, Thread

from game.storage.file.connection import log_of

LONGEST_LOG = 400  # commits
PASSES = 3


class Checkpointer:
    def __init__(self, path: Path) -> None:
        self.lock = Lock()  # held for each transaction, so that none finds the file locked by us
        self._path = path
        self._commits = 0  # since the last checkpoint began
        self._requested = False
        self._thread: Thread | None = None

    def count_commit(self) -> None:
        self._commits += 1
        if self._commits >= LONGEST_LOG:
            self.request()

    def request(self) -> None:
        self._requested = self._commits > 0
        self.poll()

    def poll(self) -> None:
        """Start a requested checkpoint, once the last one is over."""
        if self._requested and not (self._thread and self._thread.is_alive()):
            self._commits, self._requested = 0, False
            self._thread = Thread(target=self._run, name="checkpoint")
            self._thread.start()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def _run(self) -> None:
        if not (self._path.exists() and log_of(self._path).exists()):
            return  # connecting would create an empty file in the place of one that has gone
        # If it fails, the log still has everything.
        with suppress(sqlite3.Error), closing(sqlite3.connect(self._path, timeout=0)) as sql:
            for _ in range(PASSES):  # the slow part, which holds nobody up
                commits = self._commits
                sql.execute("PRAGMA wal_checkpoint(PASSIVE)")
                if commits == self._commits:
                    break
            with self.lock:  # a log that is kept could be replayed in part, over newer pages
                sql.execute("PRAGMA wal_checkpoint(TRUNCATE)")
