"""Rolling backups of the database, each made just after it passed its check."""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import zip_longest
from pathlib import Path
from sqlite3 import Connection
from zlib import crc32

from game.storage import schema
from game.storage.file import connection

KEPT = 5
_HEADER = 100  # bytes; its counters differ between files that hold the same data
_CHUNK = 1 << 18  # bytes read at a time


def newest_first(path: Path) -> list[Path]:
    found = _folder(path).glob(f"{path.stem}-{'[0-9]' * 6}{path.suffix}")
    return sorted(found, reverse=True)


def make(path: Path, sql: Connection) -> None:
    """Add a backup, unless it equals the latest. The oldest goes only once the new one is whole."""
    folder, earlier = _folder(path), newest_first(path)
    number = int(earlier[0].stem[-6:]) + 1 if earlier else 1
    partial = folder / f"partial-{os.getpid()}"
    folder.mkdir(exist_ok=True)
    try:
        connection.copy_to_file(sql, partial)
        if earlier and _have_same_data(partial, earlier[0]):
            return
        partial.replace(folder / f"{path.stem}-{number:06}{path.suffix}")
    finally:
        for file in folder.glob("partial-*"):  # a kill may have left others
            file.unlink(missing_ok=True)
    for old in earlier[KEPT - 1 :]:
        old.unlink(missing_ok=True)


def mark_as_checked(path: Path) -> None:
    """Store the fingerprint of a file that has just been checked, backed up and closed."""
    with suppress(OSError):  # the next start then checks it again
        _fingerprint_file(path).write_bytes(_fingerprint(path))


def is_unchanged_since_check(path: Path) -> bool:
    """Whether the file and its latest backup are still as they were after the last check.

    Close all connections first: on Unix, reading the file drops their locks.
    """
    with suppress(OSError):
        stored = _fingerprint_file(path).read_bytes()
        return bool(stored) and stored == _fingerprint(path)
    return False


def _fingerprint(path: Path) -> bytes:
    """Our format's version, and the size and CRC of the file and of its latest backup.

    It is empty if there is data, in the file or its log, that the backup does not have.
    """
    _, *logs = connection.data_files(path)
    latest = next(iter(newest_first(path)), None)
    has_log = any(log.exists() and log.stat().st_size for log in logs)
    if has_log or not latest or not _have_same_data(path, latest):
        return b""
    with latest.open("rb") as file:
        crc = crc32(file.read(_HEADER))  # the rest equals the file's
    for chunk in _chunks(path):
        crc = crc32(chunk, crc)
    return f"{len(schema.MIGRATIONS)} {path.stat().st_size} {crc:08x}\n".encode()


def _have_same_data(first: Path, second: Path) -> bool:
    return all(a == b for a, b in zip_longest(_chunks(first, _HEADER), _chunks(second, _HEADER)))


def _chunks(path: Path, start: int = 0) -> Iterator[bytes]:
    with path.open("rb") as file:
        file.seek(start)
        while chunk := file.read(_CHUNK):
            yield chunk


def _fingerprint_file(path: Path) -> Path:
    return _folder(path) / "fingerprint"


def _folder(path: Path) -> Path:
    return path.with_name("backups")
