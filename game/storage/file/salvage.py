"""Builds a sound database from the rows that SELECT still reads in a damaged one, and a backup.

It finds the tables in the schema, so a new table needs no code here.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from sqlite3 import Connection

from game.storage import schema
from game.storage.file import connection, row_checksums
from game.storage.file.losses import Losses
from game.storage.file.row_checksums import Table, checksum

Values = tuple[object, ...]
Checksums = dict[object, object]  # of a table's rows, by key; None for a row changed of late
_ERRORS = (*connection.ERRORS, OverflowError, MemoryError)


def salvage(damaged: Connection, backup: Connection) -> tuple[Connection, Losses]:
    """Build the new database in memory. If there is no backup, `backup` is empty."""
    damaged.execute("PRAGMA writable_schema = ON")  # one bad definition does not stop the rest
    new, version = connection.connect(), _likeliest_version(damaged)
    new.execute("PRAGMA foreign_keys = OFF")
    schema.migrate(new, version)
    losses = Losses(has_backup=schema.version_of(backup) > 0)
    for table in row_checksums.tables(new):
        _copy_rows(damaged, new, table)
    common = max(version, schema.version_of(backup))
    schema.migrate(new, common)
    schema.migrate(backup, common)
    checksums = _read_checksums(damaged, new) if version == common else None
    losses.is_exact = checksums is not None
    for table in row_checksums.tables(new):
        if checksums is not None:
            _restore_by_checksums(new, backup, table, checksums[table.name], losses)
        else:
            _restore_without_checksums(new, backup, table, damaged, losses)
    schema.migrate(new)
    if losses.unreadable and not losses.has_backup:
        losses.starts_afresh = row_checksums.is_empty(new)
    new.execute("PRAGMA foreign_keys = ON")
    return new, losses


def _likeliest_version(damaged: Connection) -> int:
    """The format that its tables are most like, since the version number may be what is damaged."""
    found = {row for query in schema.DEFINITIONS for row in _rows_until_error(damaged, query)}
    versions = range(1, len(schema.MIGRATIONS) + 1)
    return min(versions, key=lambda version: len(found - schema.expected_definitions(version)))


def _copy_rows(damaged: Connection, new: Connection, table: Table) -> None:
    """Copy a table from its start as far as the damage, and then from its end."""
    query = f"SELECT * FROM {table.name} NOT INDEXED"
    backwards = f"{query} ORDER BY {', '.join(f'{column} DESC' for column in table.key)}"
    rows = dict.fromkeys(
        [*_rows_until_error(damaged, query), *_rows_until_error(damaged, backwards)]
    )
    refused = [row for row in rows if not _insert(new, table, row)]
    for row in refused:  # a damaged row number may be another row's, so let SQLite choose one
        _insert(new, table, (None, *row[1:]))


def _read_checksums(damaged: Connection, new: Connection) -> dict[object, Checksums] | None:
    """The list of every row that there should be, by table. None if it cannot be trusted."""
    rows = _try(damaged, "SELECT owner, key, sum FROM seals")
    checksums: dict[object, Checksums] = defaultdict(dict)
    for name, key, value in rows:
        checksums[name][key] = value
    names = {table.name for table in row_checksums.tables(new)}
    is_plausible = checksums.keys() <= names and len(rows) == sum(map(len, checksums.values()))
    return checksums if rows and is_plausible and _is_intact(damaged, "seals") else None


def _restore_by_checksums(
    new: Connection, backup: Connection, table: Table, listed: Checksums, losses: Losses
) -> None:
    """Take listed rows that are missing or wrong from the backup. A deleted row stays deleted."""
    found, older = _rows_by_key(new, table), _rows_by_key(backup, table)
    sums = set(listed.values())
    good = {key for key, row in found.items() if checksum(row) in sums or row == older.get(key)}
    unlisted = found.keys() - listed.keys()
    missing = listed.keys() - found.keys() - older.keys()
    if losses.has_backup and not missing:  # otherwise they may be those rows, with a damaged key
        delete = f"DELETE FROM {table.name} WHERE {table.key_sql(table.name)} = ?"
        new.executemany(delete, ([key] for key in unlisted - good))
    for key in listed.keys() & older.keys() - good:
        if key not in found or listed[key] is not None:
            _insert(new, table, older[key], "REPLACE")
    rows = _rows_by_key(new, table)
    losses.missing[table.name] = max(0, len(listed) - len(rows))
    losses.doubtful[table.name] = sum(checksum(rows[key]) not in sums for key in rows.keys() - good)


def _restore_without_checksums(
    new: Connection, backup: Connection, table: Table, damaged: Connection, losses: Losses
) -> None:
    """If the table is damaged, add every row of the backup that it lacks."""
    found, older = _rows_by_key(new, table), _rows_by_key(backup, table)
    losses.doubtful[table.name] = sum(row != older.get(key) for key, row in found.items())
    if not _is_intact(damaged, table.name):
        restored = [row for row in older.values() if _insert(new, table, row)]
        if restored or not _try(damaged, f"SELECT count(*) FROM {table.name} NOT INDEXED"):
            losses.unreadable.append(table.name)


def _is_intact(damaged: Connection, name: str) -> bool:
    return _try(damaged, f"PRAGMA integrity_check({name})") == [("ok",)]


def _rows_by_key(sql: Connection, table: Table) -> dict[object, Values]:
    query = f"SELECT {table.key_sql(table.name)}, * FROM {table.name}"
    return {row[0]: row[1:] for row in sql.execute(query)}


def _rows_until_error(damaged: Connection, query: str) -> Iterator[Values]:
    count = 0
    try:
        for row in damaged.execute(query):
            count += 1
            yield tuple(row)
    except _ERRORS:  # Python reads one row ahead, and so withholds the last good one
        yield from _try(damaged, f"{query} LIMIT 1 OFFSET {count}")


def _insert(new: Connection, table: Table, row: Values, on_conflict: str = "IGNORE") -> bool:
    """Add a row, and return whether SQLite took it."""
    # We store no blobs, but one flipped bit makes a blob of a text.
    values = [each.decode(errors="replace") if isinstance(each, bytes) else each for each in row]
    statement = f"INSERT OR {on_conflict} INTO {table.name} VALUES ({', '.join('?' * len(row))})"
    return bool(_try(new, f"{statement} RETURNING 1", values))


def _try(sql: Connection, statement: str, values: Sequence[object] = ()) -> list[Values]:
    """Run a statement and return its rows, or none if it fails."""
    try:
        return [tuple(row) for row in sql.execute(statement, values)]
    except _ERRORS:
        return []
