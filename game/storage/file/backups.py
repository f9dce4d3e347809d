"""Rolling backups of the database, each made just after it passed its check."""

import os
from pathlib import Path
from sqlite3 import Connection

from game.storage.file import connection

KEPT = 5
_HEADER = 100  # bytes; its counters differ between files that hold the same data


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
        if earlier and partial.read_bytes()[_HEADER:] == earlier[0].read_bytes()[_HEADER:]:
            return
        partial.replace(folder / f"{path.stem}-{number:06}{path.suffix}")
    finally:
        for file in folder.glob("partial-*"):  # a kill may have left others
            file.unlink(missing_ok=True)
    for old in earlier[KEPT - 1 :]:
        old.unlink(missing_ok=True)


def _folder(path: Path) -> Path:
    return path.with_name("backups")
