"""The database as files: opening it, copying it to memory, and setting it aside."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from sqlite3 import Connection, Row
from urllib.parse import quote

from game.storage.schema import NewerFormatError, migrate, version_of

PATIENCE = 5.0  # seconds to wait for another window, which needs a millisecond
SMALLEST_PAGE = 512
_WITHOUT_LOCKS = "win32-none" if os.name == "nt" else "unix-none"


class DamageError(Exception):
    """The file is damaged in a way that SQLite would pass over."""


FAULTS = (sqlite3.Error, OSError, UnicodeDecodeError, NewerFormatError, DamageError)


def code_of(fault: Exception) -> int:
    """SQLite's primary result code, or 0 for a fault from elsewhere."""
    return getattr(fault, "sqlite_errorcode", 0) & 0xFF


def identity(path: Path) -> int | None:
    """Tells a file from another that takes its name."""
    try:
        return path.stat().st_ino
    except OSError:
        return None


def open_file(path: Path) -> Connection:
    """The database, made or migrated if need be. Raises any of FAULTS."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists():
        _inspect(path)
    sql = _connect(_uri(path, "mode=rwc"))
    try:
        _use_log(sql)
        # A commit is then with the system, which outlives us, and does not wait for the disk.
        sql.execute("PRAGMA synchronous = NORMAL")
        migrate(sql)
    except FAULTS:
        sql.close()
        raise
    return sql


def empty_memory() -> Connection:
    memory = _connect(":memory:")
    migrate(memory)
    return memory


def copy_to_memory(path: Path) -> Connection:
    """All that can be read of a database that cannot be written."""
    for options, locking in _ways_to_read(path):
        memory = _connect(":memory:")
        with suppress(*FAULTS), closing(_connect(_uri(path, options), patient=False)) as source:
            source.execute(f"PRAGMA locking_mode = {locking}")
            source.execute("BEGIN")
            version_of(source)  # takes the lock, for which `backup` would wait without end
            source.backup(memory)
            migrate(memory)
            return memory
        memory.close()
    return empty_memory()


def set_aside(path: Path) -> Path:
    """Move the database and its log to a name that is not in use, and return that."""
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists() and not _beside(name, "wal").exists())
    for ending in ("wal", "shm"):  # these first, or a new database might adopt them
        with suppress(FileNotFoundError):
            _beside(path, ending).rename(_beside(aside, ending))
    return path.rename(aside)


def _ways_to_read(path: Path) -> Iterator[tuple[str, str]]:
    """Options and locking modes, the best first. None of them makes a file."""
    if _size(_beside(path, "wal")):
        if _size(_beside(path, "shm")):
            yield "mode=ro", "NORMAL"
        yield f"mode=ro&vfs={_WITHOUT_LOCKS}", "EXCLUSIVE"  # keeps the log's index in memory
    yield "mode=ro&immutable=1", "NORMAL"  # does without the log


def _inspect(path: Path) -> None:
    """Look before touching: a connection that may write folds the log in when it closes."""
    logged, size = _size(_beside(path, "wal")), _size(path)
    if (logged and size < SMALLEST_PAGE) or (not logged and size % SMALLEST_PAGE):
        raise DamageError
    if not os.access(path, os.W_OK):
        raise PermissionError  # or SQLite would leave a log that stays read-only too
    if _size(_beside(path, "journal")):
        return  # its making was cut short, which only a connection that may write can undo
    with closing(_connect(_uri(path, "mode=ro"))) as sql:
        sql.execute("BEGIN")  # or another window might migrate it between one look and the next
        if not (_has_its_columns(sql) and _is_in_order(sql)):
            raise DamageError


def _has_its_columns(sql: Connection) -> bool:
    """SQLite takes any word for a type, and a column of the wrong type alters what is put in it."""
    with closing(_connect(":memory:")) as model:
        migrate(model, version_of(sql))
        return _columns(model) <= _columns(sql)


def _columns(sql: Connection) -> set[tuple[object, ...]]:
    query = "SELECT owner.name, info.* FROM sqlite_master owner, pragma_table_info(owner.name) info"
    return set(map(tuple, sql.execute(query)))


def _is_in_order(sql: Connection) -> bool:
    """Among keys that are out of order, a row is written without complaint and never found."""
    # Solves pile up without end, and checking them would slow every start.
    tables = sql.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'solves'")
    check = "SELECT * FROM pragma_integrity_check(?)"
    return all(sql.execute(check, table).fetchone()[0] == "ok" for table in tables.fetchall())


def _use_log(sql: Connection) -> None:
    """SQLite does not wait its turn for this, and two windows may start together."""
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            sql.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as fault:
            if code_of(fault) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.005)


def _connect(uri: str, patient: bool = True) -> Connection:
    timeout = PATIENCE if patient else 0
    sql = sqlite3.connect(uri, timeout=timeout, isolation_level=None, uri=True)
    sql.row_factory = Row
    sql.text_factory = lambda text: text.decode(errors="replace")  # spoils one row, not the query
    sql.execute("PRAGMA foreign_keys = ON")
    return sql


def _uri(path: Path, options: str) -> str:
    return f"file:{quote(os.fsencode(path.absolute()), safe='')}?{options}"


def _beside(path: Path, ending: str) -> Path:
    return path.with_name(f"{path.name}-{ending}")


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0
