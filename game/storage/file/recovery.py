"""Checks the database, repairs it if it is damaged, and backs it up."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from os import urandom
from pathlib import Path
from sqlite3 import Connection

from game.storage import schema
from game.storage.file import backups, connection, row_checksums
from game.storage.file.losses import Losses
from game.storage.file.salvage import salvage
from game.storage.file.snapshot import Snapshot


@dataclass
class Recovery:
    """The checks and repairs of one file, to which this process must have no connection open."""

    path: Path
    report: Callable[[str, str], None]  # gets what happened, and where the files are
    reconcile: Callable[[Connection], None]  # makes salvaged rows agree with each other
    lost_everything: bool = False  # a salvage found nothing, and no backup

    def prepare(self) -> None:
        """Leave the file sound, in the latest format and, if that can be done, backed up."""
        if backups.is_unchanged_since_check(self.path):
            return
        snapshot = Snapshot.of(self.path)
        if any(snapshot.contents) or snapshot.has_backups:
            self._repair_if_damaged(snapshot)
        with closing(connection.open_file(self.path)) as sql:
            if 0 < schema.version_of(sql) < len(schema.MIGRATIONS):
                backups.make(self.path, sql)
            schema.migrate(sql)
        self._back_up()

    def back_up_if_sound(self) -> None:
        """Check the file and back it up. Damage waits for the next start, to be reported there."""
        with suppress(*connection.ERRORS):
            with Snapshot.of(self.path).open_copy() as copy:
                sound = _is_sound(copy) and schema.version_of(copy) > 0
            if sound:
                self._back_up()

    def load_into_memory(self) -> Connection:
        """Read what the file holds, without changing it. Raises any of ERRORS."""
        snapshot = Snapshot.of(self.path)
        with snapshot.open_copy() as copy:
            salvaged = self._salvage_if_damaged(snapshot, copy)
            memory = salvaged[0] if salvaged else connection.copy_to_memory(copy)
        if salvaged and self.lost_everything:
            memory.close()
            raise sqlite3.DatabaseError("the file is damaged, and has no backup")
        schema.migrate(memory)
        return memory

    def write_back(self, memory: Connection) -> bool:
        """Save the open history, as its file has gone. Returns whether it took the file's place.

        If a file with other games has taken that place, the history is kept beside it.
        """
        if self.path.exists() and self._has_games():
            kept = self.path.with_stem(f"{self.path.stem}-replaced-{urandom(4).hex()}")
            connection.copy_to_file(memory, kept)
            self.report(
                "Your saved games were replaced by another file during play, and Renzoku goes on "
                "with that.",
                f"The earlier ones are kept as {kept}",
            )
            return False
        connection.overwrite(self.path, memory)
        self.report(
            "Your saved games were deleted or moved during play, so Renzoku has written them back.",
            f"Their folder is {self.path.parent}",
        )
        return True

    def _has_games(self) -> bool:
        """Whether the file may hold anything. Only a sound and empty one is known not to."""
        with suppress(*connection.ERRORS), Snapshot.of(self.path).open_copy() as copy:
            return not (_is_sound(copy) and row_checksums.is_empty(copy))
        return True

    def _salvage_if_damaged(
        self, snapshot: Snapshot, copy: Connection
    ) -> tuple[Connection, Losses] | None:
        """A repaired database in memory and what was lost, or None if the copy is sound."""
        lost_commits = snapshot.has_lost_commits(copy)
        sound = _is_sound(copy) and (schema.version_of(copy) > 0 or snapshot.may_be_blank)
        if sound and not lost_commits:
            return None
        with closing(self._latest_sound_backup()) as backup:
            memory, losses = salvage(copy, backup)
        losses.lost_commits, self.lost_everything = lost_commits, losses.starts_afresh
        with suppress(*connection.ERRORS), memory:  # the rows matter more than their agreeing
            memory.execute("BEGIN")
            self.reconcile(memory)
        return memory, losses

    def _repair_if_damaged(self, snapshot: Snapshot) -> None:
        with snapshot.open_copy() as copy:
            if not (salvaged := self._salvage_if_damaged(snapshot, copy)):
                return
        memory, losses = salvaged
        if any(snapshot.contents):
            kept = snapshot.keep_as_damaged()
            news, where = losses.report(), f"The damaged file is kept as {kept}"
        else:
            news, where = losses.report_missing_file(), f"Their folder is {self.path.parent}"
        with closing(memory):
            connection.overwrite(self.path, memory)
        self.report(news, where)

    def _back_up(self) -> None:
        """Back up a file that has passed its check. If that fails, play goes on without."""
        with suppress(*connection.ERRORS), closing(connection.open_file(self.path)) as sql:
            row_checksums.fill_in(sql)
            backups.make(self.path, sql)
        backups.mark_as_checked(self.path)

    def _latest_sound_backup(self) -> Connection:
        """A copy of it in memory, which is empty if there is none."""
        for path in backups.newest_first(self.path):
            with suppress(*connection.ERRORS):
                memory = connection.read_into_memory(path)
                if schema.version_of(memory) and _is_sound(memory):
                    return memory
        return connection.connect()


def _is_sound(copy: Connection) -> bool:
    """Whether it passes every check. Raises NewerFormatError: we cannot judge such a file."""
    lenient, copy.text_factory = copy.text_factory, str  # stricter, and quicker
    try:
        version = schema.version_of(copy)
        definitions = schema.definitions(copy)
        copy.execute(f"PRAGMA user_version = {version}")  # one bit of the header can forbid writing
        return (
            version in range(len(schema.MIGRATIONS) + 1)
            and definitions >= schema.expected_definitions(version)
            and (version > 0 or not definitions)
            and copy.execute("PRAGMA integrity_check").fetchone()[0] == "ok"
            and (version < schema.CHECKSUMS_SINCE or row_checksums.all_match(copy))
        )
    except (*connection.ERRORS, MemoryError) as error:  # a damaged length can ask for gigabytes
        if isinstance(error, schema.NewerFormatError) or connection.is_temporary(error):
            raise
        return False
    finally:
        copy.text_factory = lenient
