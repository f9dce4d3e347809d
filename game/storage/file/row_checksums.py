"""A checksum for each row, since SQLite notices a damaged structure but not a damaged value.

Triggers keep the key of every row in the table `seals`, and clear its checksum when anybody changes
it through SQL. So a row that is missing, or does not match its checksum, has been damaged.
"""

from collections.abc import Iterable
from sqlite3 import Connection
from typing import NamedTuple
from zlib import crc32


class Table(NamedTuple):
    name: str
    key: tuple[str, ...]  # the columns of its primary key

    def key_sql(self, row: str) -> str:
        """The SQL for a row's key, as `seals` has it."""
        return f"json_array({', '.join(f'{row}.{column}' for column in self.key)})"

    def entry_sql(self, row: str) -> str:
        """The SQL condition that finds a row's entry in `seals`."""
        return f"seals.owner = '{self.name}' AND seals.key = {self.key_sql(row)}"


def tables(sql: Connection) -> list[Table]:
    """The tables that hold the player's data."""
    names = """SELECT name FROM sqlite_master
        WHERE type = 'table' AND name != 'seals' AND name NOT LIKE 'sqlite%'"""
    key = "SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk"
    return [
        Table(name, tuple(column for (column,) in sql.execute(key, [name])))
        for (name,) in sql.execute(names).fetchall()
    ]


def checksum(values: Iterable[object]) -> int:
    return crc32(ascii(tuple(values)).encode())


def is_empty(sql: Connection) -> bool:
    """Whether no table has a row."""
    return not sql.execute("SELECT 1 FROM seals").fetchone()


def remove_triggers(sql: Connection) -> None:
    for (name,) in sql.execute("SELECT name FROM sqlite_master WHERE type = 'trigger'").fetchall():
        sql.execute(f"DROP TRIGGER {name}")


def install(sql: Connection) -> None:
    """List every row afresh, with no checksum yet, and add the triggers that keep the list."""
    sql.execute("DELETE FROM seals")
    for table in tables(sql):
        name = table.name
        sql.execute(f"INSERT INTO seals SELECT '{name}', {table.key_sql(name)}, NULL FROM {name}")
        old, new = (f"DELETE FROM seals WHERE {table.entry_sql(row)};" for row in ("old", "new"))
        add = f"INSERT INTO seals VALUES ('{name}', {table.key_sql('new')}, NULL);"
        for event, steps in {"insert": new + add, "update": old + add, "delete": old}.items():
            sql.execute(f"CREATE TRIGGER {name}_{event} AFTER {event} ON {name} BEGIN {steps} END")


def fill_in(sql: Connection) -> None:
    """Give a checksum to each row that has none."""
    with sql:
        sql.execute("BEGIN IMMEDIATE")
        for table in tables(sql):
            name = table.name
            found = (
                f"{name}.{column} = json_extract(seals.key, '$[{at}]')"
                for at, column in enumerate(table.key)
            )
            query = f"""SELECT seals.key, {name}.* FROM seals CROSS JOIN {name}
                WHERE seals.owner = ? AND seals.sum IS NULL AND {" AND ".join(found)}"""
            sums = [(checksum(row[1:]), name, row[0]) for row in sql.execute(query, [name])]
            sql.executemany("UPDATE seals SET sum = ? WHERE owner = ? AND key = ?", sums)


def all_match(sql: Connection) -> bool:
    """Whether the rows are just those that are listed, and each matches its checksum."""
    count = 0
    for table in tables(sql):
        query = f"""SELECT seals.key, seals.sum, {table.name}.*
            FROM {table.name} LEFT JOIN seals ON {table.entry_sql(table.name)}"""
        for row in sql.execute(query):
            if row[0] is None or row[1] not in (None, checksum(row[2:])):
                return False
            count += 1
    return bool(count == sql.execute("SELECT count(*) FROM seals").fetchone()[0])
