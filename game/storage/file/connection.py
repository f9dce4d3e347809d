"""Opens and copies SQLite databases, and explains their errors."""

import errno
import os
import sqlite3
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection, Row

from game.storage.schema import NewerFormatError

LOCK_TIMEOUT = 0.01  # seconds to wait for another window, which needs a tenth of that
# SQLite may quote a damaged name in its message, which Python then fails to decode.
ERRORS = (sqlite3.Error, OSError, UnicodeDecodeError, NewerFormatError)


def error_code(error: Exception) -> int:
    """SQLite's primary result code, or 0 for an error from elsewhere."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_locked(error: Exception) -> bool:
    return error_code(error) == sqlite3.SQLITE_BUSY


def is_temporary(error: Exception) -> bool:
    """Whether it comes from a lock or the disk, and so says nothing about the file's contents."""
    return error_code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)


def cause_of(error: Exception) -> str:
    """Why saving failed, in words for the player."""
    if isinstance(error, NewerFormatError):
        return "your games are from a newer Renzoku"
    if is_locked(error):
        return "another program has locked your games"
    if error_code(error) == sqlite3.SQLITE_FULL or getattr(error, "errno", 0) == errno.ENOSPC:
        return "the disk is full"
    if is_temporary(error) or getattr(error, "errno", 0) in (errno.EFBIG, errno.EIO):
        return "the disk is full or failing"
    return "Renzoku cannot write in its folder"


def inode(path: Path) -> int | None:
    """A number that tells a file from another that takes its name. None if there is no file."""
    try:
        return path.stat().st_ino
    except OSError:
        return None


def log_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def data_files(path: Path) -> tuple[Path, Path, Path]:
    """The database, its write-ahead log and its rollback journal."""
    return path, log_of(path), path.with_name(f"{path.name}-journal")


def connect(path: Path | str = ":memory:") -> Connection:
    """Open a connection with the game's settings."""
    sql = sqlite3.connect(path, timeout=LOCK_TIMEOUT, isolation_level=None)
    sql.row_factory = Row
    sql.text_factory = lambda text: text.decode(errors="replace")  # costs one row, not the query
    sql.execute("PRAGMA foreign_keys = ON")
    sql.execute("PRAGMA recursive_triggers = ON")  # or a replaced row keeps its old checksum
    return sql


def open_file(path: Path) -> Connection:
    """Open the database for writing, and create it if need be. Raises any of ERRORS."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError  # or SQLite would leave a log that stays read-only too
    try:
        # A commit is then with the system, which outlives us, and does not wait for the disk.
        # A checkpoint does wait, so it is left to a thread.
        return _open_with(
            path, "journal_mode = WAL", "synchronous = NORMAL", "wal_autocheckpoint = 0"
        )
    except sqlite3.OperationalError as error:
        if error_code(error) not in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN):
            raise
    # The log needs shared memory, which a network drive may lack. Under an exclusive lock, SQLite
    # can do without for long enough to empty the log and change to a rollback journal.
    return _open_with(
        path, "locking_mode = EXCLUSIVE", "journal_mode = DELETE", "locking_mode = NORMAL"
    )


def read_into_memory(path: Path) -> Connection:
    """Copy a database in a way that writes nothing to the disk, not even shared memory."""
    if not path.exists():
        return connect()
    options = "mode=ro&readonly_shm=1" if log_of(path).exists() else "immutable=1"
    with closing(sqlite3.connect(f"{path.absolute().as_uri()}?{options}", uri=True)) as sql:
        return copy_to_memory(sql)


def overwrite(path: Path, source: Connection) -> None:
    """Replace the database's contents under SQLite's locks, as another window may have it open."""
    try:
        if not path.exists():
            _delete(path)  # a log that is left belongs to the file that has gone
        with closing(open_file(path)) as target:
            _copy(source, target)
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if is_temporary(error):
            raise
        _delete(path)  # SQLite cannot open it, so nobody can be using it
        copy_to_file(source, path)


def copy_to_file(source: Connection, path: Path) -> None:
    with closing(connect(path)) as target:
        _copy(source, target)


def copy_to_memory(source: Connection) -> Connection:
    memory = connect()
    try:
        _copy(source, memory)
    except sqlite3.Error:
        memory.close()
        raise
    return memory


def _open_with(path: Path, *pragmas: str) -> Connection:
    sql = connect(path)
    try:
        for pragma in *pragmas, "user_version":  # only a read shows whether the mode works
            sql.execute(f"PRAGMA {pragma}").fetchall()
    except ERRORS:
        sql.close()
        raise
    return sql


def _delete(path: Path) -> None:
    for file in *data_files(path), path.with_name(f"{path.name}-shm"):
        file.unlink(missing_ok=True)


def _copy(source: Connection, target: Connection) -> None:
    source.backup(target, progress=_give_up_if_locked)


def _give_up_if_locked(status: int, remaining: int, total: int) -> None:
    """Stop a `backup` that meets a lock, as it would wait without end."""
    if status == sqlite3.SQLITE_BUSY:
        error = sqlite3.OperationalError("database is locked")
        error.sqlite_errorcode = status
        raise error
