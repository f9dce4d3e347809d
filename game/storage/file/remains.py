"""Reads whatever is left in a damaged database."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from sqlite3 import Connection, Row

from game.storage import schema
from game.storage.file.connection import FAULTS
from game.storage.file.image import HEADER, PAGE, VERSION, in_memory
from game.storage.file.row_checksums import Table

_LEAF_PAGES = 10, 13  # by their first byte
_PAGE_COUNT = slice(28, 32)  # in the header; at zero, SQLite goes by the length
_TYPES = {"INTEGER": int, "REAL": float, "TEXT": str}


def likeliest_version(pages: bytes) -> int:
    """The latest of which there is any sign, since the number itself may be what is damaged."""
    for version in range(len(schema.MIGRATIONS), 1, -1):
        new = _texts(_model(version)) - _texts(_model(version - 1))
        if version == int.from_bytes(pages[VERSION]) or any(text in pages for text in new):
            return version
    return 1


def forced_open(pages: bytes, version: int, backup_pages: bytes) -> Connection:
    """With a sound header and whole pages, and a new list of tables if its own is spoilt."""
    whole = (pages + bytes(-len(pages) % PAGE)).ljust(PAGE, b"\0")
    header = bytearray(_model(1)[:HEADER])  # which lists no free pages
    header[_PAGE_COUNT] = bytes(4)
    forced = bytes(header) + whole[HEADER:]
    if not _is_listed(forced, version):
        # A table stays where it was made, and only the first ones are made in a known place.
        roots = dict(_roots(_model(1)).items() & _roots(_model(version)).items())
        if len(backup_pages) <= len(pages):  # or it is another file's: one never shrinks
            roots |= _roots(backup_pages)
        forced = _relisted(forced, _model(version), roots | _roots(forced))
    return _lenient(forced)


def _is_listed(pages: bytes, version: int) -> bool:
    with suppress(*FAULTS), closing(_lenient(pages)) as sql:
        return set(schema.definitions(sql)) >= schema.expected_definitions(version)
    return False


def _relisted(pages: bytes, model: bytes, roots: Mapping[str, int]) -> bytes:
    """With the model's tables, beginning at these pages, or else at a blank one."""
    blank = len(pages) // PAGE + 1
    room = bytes(len(pages) + len(model))  # so that the list takes no number of a page cut off
    with closing(_lenient(pages[:HEADER] + _model(0)[HEADER:] + pages[PAGE:] + room)) as sql:
        for kind, name, table, _, text in _entries(model):
            entry = kind, name, table, roots.get(name, blank), text
            if kind != "trigger":
                ask(sql, f"INSERT INTO sqlite_master VALUES ({places(entry)})", entry)
        return sql.serialize()


def _entries(pages: bytes) -> Iterable[Row]:
    """What can be read of the list of tables, indexes and triggers, each once and in order."""
    with closing(_lenient(pages)) as sql:
        return dict.fromkeys(_from_both_ends(sql, Table("sqlite_master", ("rowid",))))


def _roots(pages: bytes) -> dict[str, int]:
    return {entry["name"]: entry["rootpage"] for entry in _entries(pages)}


def _texts(pages: bytes) -> set[bytes]:
    return {entry["sql"].encode() for entry in _entries(pages) if entry["sql"]}


def _model(version: int) -> bytes:
    """A database with no rows."""
    with closing(in_memory(b"")) as sql:
        sql.execute("PRAGMA user_version = 0")  # until it is written to, it has no first page
        schema.migrate(sql, version)
        return sql.serialize()


def _lenient(pages: bytes) -> Connection:
    sql = in_memory(pages)
    sql.execute("PRAGMA writable_schema = ON")  # one spoilt definition does not stop the rest
    return sql


def readable_rows(damaged: Connection, table: Table, sealed: Iterable[str]) -> Iterator[Row]:
    """From each end as far as the damage, and beyond it by whatever keys are known."""
    if rows := ask(damaged, f"SELECT * FROM {table.name} NOT INDEXED"):
        yield from rows
        return
    yield from _from_both_ends(damaged, table)
    columns = ", ".join(table.key)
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


def indexed_rows(damaged: Connection, model: Connection, name: str) -> list[dict[str, object]]:
    """As much of each row as the table's indexes hold between them, by column."""
    rows: dict[object, dict[str, object]] = {}
    for (index,) in ask(model, "SELECT name FROM pragma_index_list(?)", [name]):
        columns = [row[0] for row in ask(model, "SELECT name FROM pragma_index_info(?)", [index])]
        query = f"SELECT rowid, {', '.join(columns)} FROM {name} INDEXED BY {index}"
        # A partial index answers only for the rows that it covers.
        for number, *values in _scan(damaged, f"{query} WHERE {columns[0]} IS NOT NULL"):
            rows.setdefault(number, {"rowid": number}).update(zip(columns, values, strict=True))
    return list(rows.values())


def _is_of_type(value: object, declared: type) -> bool:
    return value is None or isinstance(value, declared)


def _from_both_ends(damaged: Connection, table: Table) -> Iterator[Row]:
    everything = f"SELECT * FROM {table.name} NOT INDEXED"
    backwards = ", ".join(f"{column} DESC" for column in table.key)
    yield from _scan(damaged, everything)
    yield from _scan(damaged, f"{everything} ORDER BY {backwards}")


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
