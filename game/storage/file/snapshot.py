"""Copies the database's files, so that SQLite can examine them and leave the originals alone.

Opening the originals would need locks and new files, and would write the log into a file that may
be damaged.
"""

import os
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zlib import crc32

from game.storage.file import backups, connection

# In bytes. See https://sqlite.org/fileformat.html#the_write_ahead_log
_LOG_HEADER, _FRAME = 32, 24 + 4096


class Contents(NamedTuple):
    file: bytes
    log: bytes
    journal: bytes  # takes the log's place in a folder with no shared memory


@dataclass(frozen=True)
class Snapshot:
    path: Path
    contents: Contents
    has_backups: bool

    @classmethod
    def of(cls, path: Path) -> "Snapshot":
        """Read the files. Close all connections first: on Unix, reading drops their locks."""
        has_backups = bool(backups.newest_first(path))  # first, as another window may be starting
        while True:
            first, second = _read(path), _read(path)
            if first == second._replace(log=second.log[: len(first.log)]):
                return cls(path, first, has_backups)  # at most, the log has grown meanwhile

    @property
    def may_be_blank(self) -> bool:
        """Whether nothing, such as a backup or a log with no file, shows that there were games."""
        return not self.has_backups and bool(self.contents.file or not self.contents.log)

    @contextmanager
    def open_copy(self) -> Iterator[Connection]:
        """Connect to a temporary copy: on the disk or, if there is no room, in memory."""
        with ExitStack() as stack:
            try:
                folder = stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
                copy = connection.connect(self._write(Path(folder, self.path.name))[0])
                copy.execute("PRAGMA locking_mode = EXCLUSIVE")  # needs no shared memory
            except OSError:
                copy = connection.read_into_memory(self.path)
            yield stack.enter_context(closing(copy))

    def has_lost_commits(self, copy: Connection) -> bool:
        """Whether the log has a commit that SQLite skipped, as it silently does after damage."""
        log = self.contents.log
        with suppress(*connection.ERRORS):
            frames_read = copy.execute("PRAGMA wal_checkpoint").fetchone()[1]
            skipped = range(_LOG_HEADER + frames_read * _FRAME, len(log) - _FRAME + 1, _FRAME)
            # A commit's frame has a size. With another salt, it is left from an earlier log.
            return frames_read >= 0 and any(
                any(log[at + 4 : at + 8]) and log[at + 8 : at + 16] == log[16:24] for at in skipped
            )
        return False

    def keep_as_damaged(self) -> Path:
        """Save the files for good. They are named by their contents, so a retry adds no more."""
        kept = self.path.with_stem(f"{self.path.stem}-damaged-{crc32(b''.join(self.contents)):08x}")
        for path in self._write(kept):
            with path.open("ab") as file:
                os.fsync(file.fileno())
        return kept

    def _write(self, target: Path) -> list[Path]:
        files = zip(connection.data_files(target), self.contents, strict=True)
        wanted = {path: data for path, data in files if data or path == target}
        for path, data in wanted.items():
            path.write_bytes(data)
        return list(wanted)


def _read(path: Path) -> Contents:
    return Contents(*map(_bytes_of, connection.data_files(path)))


def _bytes_of(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return b""
