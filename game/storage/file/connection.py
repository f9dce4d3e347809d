"""Connections to the database's file, and the ways in which they fail."""

import errno
import os
import sqlite3
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection, Row

from game.storage.schema import NewerFormatError

PATIENCE = 0.01  # seconds to wait for another window, which needs a tenth of that
# SQLite may quote a spoilt name in its message, which Python then fails to decode.
FAULTS = (sqlite3.Error, OSError, UnicodeDecodeError, NewerFormatError)
PASSING = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
LOCKED = "another program has locked your games"


def code_of(fault: Exception) -> int:
    """SQLite's primary result code, or 0 for a fault from elsewhere."""
    return getattr(fault, "sqlite_errorcode", 0) & 0xFF


def cause_of(fault: Exception) -> str:
    """In the player's words."""
    if isinstance(fault, NewerFormatError):
        return "your games are from a newer Renzoku"
    if code_of(fault) == sqlite3.SQLITE_BUSY:
        return LOCKED
    if code_of(fault) == sqlite3.SQLITE_FULL or getattr(fault, "errno", 0) == errno.ENOSPC:
        return "the disk is full"
    if code_of(fault) == sqlite3.SQLITE_IOERR:
        return "the disk is full or failing"
    return "Renzoku cannot write in its folder"


def identity(path: Path) -> int | None:
    """Tells a file from another that takes its name."""
    try:
        return path.stat().st_ino
    except OSError:
        return None


def log_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def connect(path: Path | str) -> Connection:
    sql = sqlite3.connect(path, timeout=PATIENCE, isolation_level=None)
    sql.row_factory = Row
    sql.text_factory = lambda text: text.decode(errors="replace")  # spoils one row, not the query
    sql.execute("PRAGMA foreign_keys = ON")
    sql.execute("PRAGMA recursive_triggers = ON")  # or a row that REPLACE removes keeps its seal
    return sql


def open_file(path: Path) -> Connection:
    """The database, made if need be. Raises any of FAULTS."""
    _make_way(path)
    sql = connect(path)
    try:
        sql.execute("PRAGMA journal_mode = WAL")
        # A commit is then with the system, which outlives us, and does not wait for the disk.
        sql.execute("PRAGMA synchronous = NORMAL")
        sql.execute("PRAGMA wal_autocheckpoint = 0")  # that does wait, so a thread sees to it
    except FAULTS:
        sql.close()
        raise
    return sql


def overwrite(path: Path, source: Connection) -> None:
    """In place, under SQLite's locks, so that another window may have the file open."""
    _make_way(path)
    try:
        copy(source, path)
    except sqlite3.Error as fault:
        if code_of(fault) in PASSING:
            raise
        for file in path, log_of(path), path.with_name(f"{path.name}-shm"):
            file.unlink(missing_ok=True)  # it is no database at all, so nobody can be using it
        copy(source, path)


def copy(source: Connection, path: Path) -> None:
    with closing(connect(path)) as target:
        source.backup(target, progress=_give_up_if_locked)


def copy_to_memory(source: Connection) -> Connection | None:
    memory = connect(":memory:")
    try:
        source.backup(memory, progress=_give_up_if_locked)
    except sqlite3.Error:
        memory.close()
        return None
    return memory


def _give_up_if_locked(status: int, remaining: int, total: int) -> None:
    """`backup` would wait without end."""
    if status == sqlite3.SQLITE_BUSY:
        fault = sqlite3.OperationalError("database is locked")
        fault.sqlite_errorcode = status
        raise fault


def _make_way(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError  # or SQLite would leave a log that stays read-only too
