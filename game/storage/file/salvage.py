"""Builds a sound database from what is left of a damaged one, and a backup."""

import re
from collections.abc import Iterable
from contextlib import closing
from sqlite3 import Connection, Row

from game.storage import schema
from game.storage.file import row_checksums
from game.storage.file.image import in_memory
from game.storage.file.losses import Losses
from game.storage.file.remains import (
    ask,
    forced_open,
    indexed_rows,
    likeliest_version,
    places,
    readable_rows,
)
from game.storage.file.row_checksums import Table

Sums = dict[str, int | None]  # of a table's rows, by key
# The indexes of `solves` hold all that stars, times and streaks need. These fill in the rest.
SPARE_VALUES = {"solves": {"puzzle": "", "is_record": 0}}


def salvage(pages: bytes, backup_pages: bytes) -> tuple[Connection, Losses]:
    """The new database is in memory. With no backup, `backup_pages` is empty."""
    mended, version = in_memory(b""), likeliest_version(pages)
    mended.execute("PRAGMA foreign_keys = OFF")
    with (
        closing(forced_open(pages, version, backup_pages)) as damaged,
        closing(in_memory(backup_pages)) as backup,
    ):
        schema.migrate(mended, version)
        sums = _read_seals(damaged) if schema.is_current(mended) else None
        losses = Losses(exact=sums is not None, had_backup=bool(backup_pages))
        for table in row_checksums.tables(mended):
            keys = (sums or {}).get(table.name, ())
            _carry_over(mended, table, readable_rows(damaged, table, keys))
        names = [table.name for table in row_checksums.tables(mended)]
        unharmed = [name for name in names if not _is_harmed(damaged, name)]
        schema.migrate(mended)
        schema.migrate(backup)
        for table in row_checksums.tables(mended):
            if sums is not None:
                _restore_by_seals(mended, backup, table, sums.get(table.name, {}), losses)
            elif table.name not in unharmed:
                _add(mended, "INSERT OR IGNORE", table, _by_key(backup, table).values())
                if table.name in names:
                    losses.missing[table.name] = _shortfall(mended, damaged, table.name)
                    losses.altered[table.name] = _at_odds(damaged, table.name)
        for name in SPARE_VALUES.keys() - unharmed:
            _rebuild_from_indexes(mended, damaged, name, losses)
    losses.nothing_left = not ask(mended, "SELECT 1 FROM seals LIMIT 1")
    mended.execute("PRAGMA foreign_keys = ON")
    return mended, losses


def _carry_over(mended: Connection, table: Table, rows: Iterable[Row]) -> None:
    """A spoilt row number may be another row's. SQLite then gives the later a new one."""
    insert, displaced = f"INSERT OR IGNORE INTO {table.name} VALUES", []
    for row in dict.fromkeys(tuple(map(_as_stored, row)) for row in rows):
        if not ask(mended, f"{insert} ({places(row)}) RETURNING 1", row):
            displaced.append((None, *row[1:]))
    for row in displaced:
        ask(mended, f"{insert} ({places(row)})", row)


def _as_stored(value: object) -> object:
    """We store no blobs, but one bit makes one of a text."""
    return value.decode(errors="replace") if isinstance(value, bytes) else value


def _read_seals(damaged: Connection) -> dict[str, Sums] | None:
    if _is_harmed(damaged, "seals"):
        return None
    sums: dict[str, Sums] = {}
    for owner, key, checksum in ask(damaged, "SELECT * FROM seals"):
        sums.setdefault(owner, {})[key] = checksum
    return sums or None


def _restore_by_seals(
    mended: Connection, backup: Connection, table: Table, sums: Sums, losses: Losses
) -> None:
    """Only rows that are listed come back, so that a finished game stays finished."""
    rows, older = _by_key(mended, table), _by_key(backup, table)
    present = set(map(row_checksums.checksum, rows.values()))
    spoilt = [key for key, its in sums.items() if its not in present and (its or key not in rows)]
    restored = {key: older[key] for key in spoilt if key in older}
    if restored.keys() - rows.keys():  # then a row that is not listed is one of them, astray
        astray = f"DELETE FROM {table.name} WHERE {table.key_of(table.name)} = ?"
        mended.executemany(astray, ([key] for key in rows.keys() - sums.keys()))
    _add(mended, "REPLACE", table, restored.values())
    missing = [key for key in spoilt if key not in rows and key not in older]
    recovered = sum(_is_as_it_was(older[key], rows.get(key), sums[key]) for key in restored)
    losses.missing[table.name] = len(missing)
    losses.altered[table.name] = len(spoilt) - len(missing) - recovered


def _is_as_it_was(restored: Row, found: Row | None, checksum: int | None) -> bool:
    """If the two copies agree, it was the seal that was spoilt."""
    return row_checksums.checksum(restored) == checksum or restored == found


def _shortfall(mended: Connection, damaged: Connection, name: str) -> int | None:
    count = f"SELECT count(*) FROM {name}"  # SQLite counts in an index, if there is one
    before = ask(damaged, count) or ask(damaged, f"{count} NOT INDEXED")
    return max(0, int(before[0][0] - ask(mended, count)[0][0])) if before else None


def _rebuild_from_indexes(
    mended: Connection, damaged: Connection, name: str, losses: Losses
) -> None:
    """SQLite refuses a row that is there already, or of which too little is known."""
    for known in indexed_rows(damaged, mended, name):
        row = SPARE_VALUES[name] | known
        values = [*map(_as_stored, row.values())]
        insert = f"INSERT OR IGNORE INTO {name} ({', '.join(row)}) VALUES ({places(values)})"
        if ask(mended, f"{insert} RETURNING 1", values):
            losses.rebuilt(name)


def _at_odds(damaged: Connection, name: str) -> int:
    """The rows that differ from what an index says of them. Either may be the spoilt one."""
    found = (re.match(r"row (\d+) missing from index", text) for text in _verdicts(damaged, name))
    return len({match[1] for match in found if match})


def _is_harmed(damaged: Connection, name: str) -> bool:
    return _verdicts(damaged, name) != ["ok"]


def _verdicts(damaged: Connection, name: str) -> list[str]:
    return [verdict for (verdict,) in ask(damaged, f"PRAGMA integrity_check({name})")]


def _by_key(sql: Connection, table: Table) -> dict[str, Row]:
    query = f"SELECT {table.key_of(table.name)}, * FROM {table.name}"
    return {row[0]: row[1:] for row in sql.execute(query)}


def _add(mended: Connection, verb: str, table: Table, rows: Iterable[Row]) -> None:
    for row in rows:
        ask(mended, f"{verb} INTO {table.name} VALUES ({places(row)})", row)
