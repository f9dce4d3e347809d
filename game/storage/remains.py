"""Reads whatever is left in a damaged database."""

import json
import struct
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from sqlite3 import Connection, Row

from game.storage import schema
from game.storage.files import FAULTS
from game.storage.image import HEADER, PAGE, VERSION, in_memory
from game.storage.seals import Table

_INTERIOR_PAGE, _LEAF_PAGES = 5, (10, 13)  # by their first byte
_PAGE_COUNT = slice(28, 32)  # in the header; at zero, SQLite goes by the length
_TYPES = {"INTEGER": int, "REAL": float, "TEXT": str}


def forced_open(pages: bytes, backup_pages: bytes) -> Connection:
    """With a sound header and whole pages, and a borrowed list of tables if its own is spoilt."""
    with closing(in_memory(b"")) as first_format:
        schema.migrate(first_format, 1)
        model = first_format.serialize()
    forced = bytearray(pages + bytes(-len(pages) % PAGE)).ljust(PAGE, b"\0")
    forced[:HEADER] = model[:HEADER]
    forced[_PAGE_COUNT] = bytes(4)
    with closing(in_memory(bytes(forced))) as trial:
        version, listed = likeliest_version(trial), _definitions(trial)
        roots = ask(trial, "SELECT rootpage, name FROM sqlite_master")
    if not listed >= schema.expected_definitions(version):
        # A table stays where it was made, and a file never shrinks.
        if 0 < len(backup_pages) <= len(pages):
            _borrow_list(forced, backup_pages)
        elif pages[VERSION] in (bytes(4), model[VERSION]):
            _borrow_list(forced, model)
            forced = _with_roots(forced, roots)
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


def _with_roots(forced: bytearray, roots: list[Row]) -> bytearray:
    """Where the file's own list still says where a table begins, it knows better than a model."""
    with suppress(*FAULTS), closing(in_memory(bytes(forced))) as sql:
        sql.execute("PRAGMA writable_schema = ON")
        sql.executemany("UPDATE sqlite_master SET rootpage = ? WHERE name = ?", map(tuple, roots))
        return bytearray(sql.serialize())
    return forced


def _definitions(damaged: Connection) -> set[tuple[object, ...]]:
    found: set[tuple[object, ...]] = set()
    with suppress(*FAULTS):
        damaged.execute("PRAGMA writable_schema = ON")
        found.update(schema.definitions(damaged))
    return found


def likeliest_version(damaged: Connection) -> int:
    """By its definitions, since the number may be what is damaged."""
    found, versions = _definitions(damaged), range(1, len(schema.MIGRATIONS) + 1)
    return max(versions, key=lambda version: len(found & schema.expected_definitions(version)))


def readable_rows(damaged: Connection, table: Table, sealed: Iterable[str]) -> Iterator[Row]:
    """From each end as far as the damage, and beyond it by whatever keys are known."""
    everything, columns = f"SELECT * FROM {table.name} NOT INDEXED", ", ".join(table.key)
    if rows := ask(damaged, everything):
        yield from rows
        return
    backwards = ", ".join(f"{column} DESC" for column in table.key)
    yield from _scan(damaged, everything)
    yield from _scan(damaged, f"{everything} ORDER BY {backwards}")
    keys = set(map(tuple, _scan(damaged, f"SELECT {columns} FROM {table.name}")))  # in an index
    for text in sealed:
        with suppress(ValueError, TypeError):
            keys.add(tuple(json.loads(text)))
    one = f"SELECT * FROM {table.name} WHERE ({columns}) = ({places(table.key)}) LIMIT 1"
    found = {key: ask(damaged, one, key) for key in keys}
    yield from (row for rows in found.values() for row in rows)
    if wanted := {key for key, rows in found.items() if not rows}:
        stranded = _rows_of_any_leaf(damaged, table)
        yield from (row for row in stranded if tuple(row[name] for name in table.key) in wanted)


def _rows_of_any_leaf(damaged: Connection, table: Table) -> Iterator[Row]:
    """For when the page that points to a table's others is lost: try each page as the table."""
    query = "SELECT sql FROM sqlite_master WHERE name = ?"
    with suppress(*FAULTS, LookupError), closing(in_memory(b"")) as lone:
        lone.execute(ask(damaged, query, [table.name])[0][0])  # so its root is the second page
        types = [_TYPES[row["type"]] for row in lone.execute(f"PRAGMA table_info({table.name})")]
        model, pages = lone.serialize(), damaged.serialize()
        for page in (pages[at : at + PAGE] for at in range(PAGE, len(pages), PAGE)):
            if page[0] in _LEAF_PAGES:
                with closing(in_memory(model[:PAGE] + page + model[2 * PAGE :])) as trial:
                    rows = ask(trial, f"SELECT * FROM {table.name} NOT INDEXED")
                yield from (row for row in rows if all(map(_is_of_type, row, types)))


def _is_of_type(value: object, declared: type) -> bool:
    return value is None or isinstance(value, declared)


def _scan(damaged: Connection, query: str) -> Iterator[Row]:
    count = 0
    try:
        for row in damaged.execute(query):
            count += 1
            yield row
    except FAULTS:  # Python looks one row ahead, and so keeps the last from us
        yield from ask(damaged, f"{query} LIMIT 1 OFFSET {count}")


def places(values: Sequence[object]) -> str:
    return ", ".join("?" * len(values))


def ask(sql: Connection, statement: str, values: Sequence[object] = ()) -> list[Row]:
    """No rows, if it fails."""
    try:
        return sql.execute(statement, values).fetchall()
    except (*FAULTS, OverflowError, MemoryError):
        return []
