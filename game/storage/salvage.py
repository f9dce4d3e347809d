"""Builds a sound database from what is left of a damaged one, and a backup. It names no table."""

import json
import struct
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from sqlite3 import Connection, Row

from game.storage import schema, seals
from game.storage.files import FAULTS
from game.storage.image import HEADER, PAGE, in_memory
from game.storage.seals import Table

_INTERIOR_PAGE = 5
_VERSION = slice(60, 64)
_PAGE_COUNT = slice(28, 32)  # in the header; at zero, SQLite goes by the length

Sums = dict[str, int | None]  # of a table's rows, by key


@dataclass
class Losses:
    """Numbers of rows, by table."""

    exact: bool  # whether the seals were there to go by
    missing: dict[str, int | None] = field(default_factory=dict)  # None if they cannot be counted
    altered: dict[str, int] = field(default_factory=dict)  # out of date, or perhaps wrong


def salvage(pages: bytes, backup_pages: bytes) -> tuple[Connection, Losses]:
    """The new database is in memory. With no backup, `backup_pages` is empty."""
    mended = in_memory(b"")
    mended.execute("PRAGMA foreign_keys = OFF")
    with (
        closing(_forced_open(pages, backup_pages)) as damaged,
        closing(in_memory(backup_pages)) as backup,
    ):
        schema.migrate(mended, _likeliest_version(damaged))
        sums = _read_seals(damaged) if schema.is_current(mended) else None
        losses = Losses(exact=sums is not None)
        for table in seals.tables(mended):
            keys = (sums or {}).get(table.name, ())
            _add(mended, "INSERT OR IGNORE", table, _readable_rows(damaged, table, keys))
        names = [table.name for table in seals.tables(mended)]
        unharmed = [name for name in names if not _is_harmed(damaged, name)]
        schema.migrate(mended)
        schema.migrate(backup)
        for table in seals.tables(mended):
            if sums is not None:
                _restore_by_seals(mended, backup, table, sums.get(table.name, {}), losses)
            elif table.name not in unharmed:
                _add(mended, "INSERT OR IGNORE", table, _by_key(backup, table).values())
                if table.name in names:
                    losses.missing[table.name] = _shortfall(mended, damaged, table.name)
    mended.execute("PRAGMA foreign_keys = ON")
    return mended, losses


def _forced_open(pages: bytes, backup_pages: bytes) -> Connection:
    """With a sound header and whole pages, and a borrowed list of tables if its own is spoilt."""
    with closing(in_memory(b"")) as first_format:
        schema.migrate(first_format, 1)
        model = first_format.serialize()
    forced = bytearray(pages + bytes(-len(pages) % PAGE)).ljust(PAGE, b"\0")
    forced[:HEADER] = model[:HEADER]
    forced[_PAGE_COUNT] = bytes(4)
    with closing(in_memory(bytes(forced))) as trial:
        version, listed = _likeliest_version(trial), _definitions(trial)
    if not listed >= schema.expected_definitions(version):
        # A table stays where it was made, and a file never shrinks.
        if 0 < len(backup_pages) <= len(pages):
            _borrow_list(forced, backup_pages)
        elif pages[_VERSION] in (bytes(4), model[_VERSION]):
            _borrow_list(forced, model)
    damaged = in_memory(bytes(forced))
    damaged.execute("PRAGMA writable_schema = ON")  # one spoilt definition does not stop the rest
    return damaged


def _borrow_list(forced: bytearray, donor: bytes) -> None:
    """The list of tables is in the first page, or in the pages that the first points to."""
    forced[HEADER:PAGE] = donor[HEADER:PAGE]
    kind, count, last = struct.unpack_from(">B2xH3xI", donor, HEADER)
    if kind == _INTERIOR_PAGE:
        cells = struct.unpack_from(f">{count}H", donor, HEADER + 12)
        for number in last, *(int.from_bytes(donor[cell : cell + 4]) for cell in cells):
            page = slice((number - 1) * PAGE, number * PAGE)
            if page.stop <= len(forced):
                forced[page] = donor[page]


def _definitions(damaged: Connection) -> set[tuple[object, ...]]:
    found: set[tuple[object, ...]] = set()
    with suppress(*FAULTS):
        damaged.execute("PRAGMA writable_schema = ON")
        found.update(schema.definitions(damaged))
    return found


def _likeliest_version(damaged: Connection) -> int:
    """By its definitions, since the number may be what is damaged."""
    found, versions = _definitions(damaged), range(1, len(schema.MIGRATIONS) + 1)
    return max(versions, key=lambda version: len(found & schema.expected_definitions(version)))


def _read_seals(damaged: Connection) -> dict[str, Sums] | None:
    if _is_harmed(damaged, "seals"):
        return None
    sums: dict[str, Sums] = {}
    for owner, key, checksum in _ask(damaged, "SELECT * FROM seals"):
        sums.setdefault(owner, {})[key] = checksum
    return sums or None


def _readable_rows(damaged: Connection, table: Table, keys: Iterable[str]) -> Iterator[Row]:
    """From each end as far as the damage, and between two holes by any keys that are known."""
    everything, columns = f"SELECT * FROM {table.name} NOT INDEXED", ", ".join(table.key)
    if rows := _ask(damaged, everything):
        yield from rows
        return
    backwards = ", ".join(f"{column} DESC" for column in table.key)
    yield from _scan(damaged, everything)
    yield from _scan(damaged, f"{everything} ORDER BY {backwards}")
    known: list[Sequence[object]] = [*_scan(damaged, f"SELECT {columns} FROM {table.name}")]
    for key in keys:
        with suppress(ValueError, TypeError):
            known.append(list(json.loads(key)))
    one = f"SELECT * FROM {table.name} WHERE ({columns}) = ({_places(table.key)}) LIMIT 1"
    for values in known:
        yield from _ask(damaged, one, values)


def _scan(damaged: Connection, query: str) -> Iterator[Row]:
    count = 0
    try:
        for row in damaged.execute(query):
            count += 1
            yield row
    except FAULTS:  # Python looks one row ahead, and so keeps the last from us
        yield from _ask(damaged, f"{query} LIMIT 1 OFFSET {count}")


def _restore_by_seals(
    mended: Connection, backup: Connection, table: Table, sums: Sums, losses: Losses
) -> None:
    """Only rows that are listed come back, so that a finished game stays finished."""
    rows, older = _by_key(mended, table), _by_key(backup, table)
    present = set(map(seals.checksum, rows.values()))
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
    return seals.checksum(restored) == checksum or restored == found


def _shortfall(mended: Connection, damaged: Connection, name: str) -> int | None:
    count = f"SELECT count(*) FROM {name}"  # SQLite counts in an index, if there is one
    before = _ask(damaged, count) or _ask(damaged, f"{count} NOT INDEXED")
    return max(0, int(before[0][0] - _ask(mended, count)[0][0])) if before else None


def _is_harmed(damaged: Connection, name: str) -> bool:
    verdicts = _ask(damaged, f"PRAGMA integrity_check({name})")
    return [verdict for (verdict,) in verdicts] != ["ok"]


def _by_key(sql: Connection, table: Table) -> dict[str, Row]:
    query = f"SELECT {table.key_of(table.name)}, * FROM {table.name}"
    return {row[0]: row[1:] for row in sql.execute(query)}


def _add(mended: Connection, verb: str, table: Table, rows: Iterable[Row]) -> None:
    for row in rows:
        _ask(mended, f"{verb} INTO {table.name} VALUES ({_places(row)})", row)


def _places(values: Sequence[object]) -> str:
    return ", ".join("?" * len(values))


def _ask(sql: Connection, statement: str, values: Sequence[object] = ()) -> list[Row]:
    """No rows, if it fails."""
    try:
        return sql.execute(statement, values).fetchall()
    except (*FAULTS, OverflowError, MemoryError):
        return []
