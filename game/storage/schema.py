"""The database's tables and migrations. Its version is the number of migrations applied."""

from contextlib import closing
from functools import cache
from sqlite3 import Connection, connect

from game.storage.file import row_checksums

_FIRST_TABLES = """
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    stamp INTEGER NOT NULL,  -- new at every change, so that another window can notice
    played INTEGER NOT NULL,  -- highest for the game played last
    token TEXT NOT NULL,
    kind TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    level TEXT NOT NULL,
    day TEXT,
    run TEXT,
    length INTEGER NOT NULL,  -- of its history, in moves
    place INTEGER NOT NULL,
    bookmark TEXT,
    selected INTEGER,
    noting INTEGER NOT NULL,
    tool INTEGER NOT NULL,
    seconds REAL NOT NULL,
    hints INTEGER NOT NULL
);
CREATE INDEX games_by_played ON games (played);
CREATE INDEX games_by_puzzle ON games (puzzle);
CREATE TABLE moves (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    writes TEXT NOT NULL,
    PRIMARY KEY (game, number)
) WITHOUT ROWID;
CREATE TABLE solves (
    number INTEGER PRIMARY KEY,
    token TEXT NOT NULL UNIQUE,
    kind TEXT NOT NULL,
    size INTEGER NOT NULL,
    level TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    day TEXT,
    stars INTEGER NOT NULL,
    seconds REAL NOT NULL,
    hints INTEGER NOT NULL,
    best REAL,
    is_record INTEGER NOT NULL
);
CREATE INDEX solves_in_turn ON solves (kind, size, level, number);
CREATE INDEX solves_by_time ON solves (kind, size, level, seconds, hints, stars);
CREATE INDEX solves_by_day ON solves (day) WHERE day IS NOT NULL;
CREATE TABLE summaries (
    kind TEXT NOT NULL,
    size INTEGER NOT NULL,
    level TEXT NOT NULL,
    solved INTEGER NOT NULL,
    best REAL,
    median REAL NOT NULL,
    stars INTEGER NOT NULL,
    PRIMARY KEY (kind, size, level)
) WITHOUT ROWID;
CREATE TABLE scores (
    number INTEGER PRIMARY KEY,
    token TEXT NOT NULL UNIQUE,
    score INTEGER NOT NULL,
    boards INTEGER NOT NULL,
    day TEXT NOT NULL
);
CREATE INDEX scores_by_rank ON scores (score DESC, number);
CREATE TABLE drafts (
    number INTEGER PRIMARY KEY,  -- highest for the one saved last
    size INTEGER NOT NULL UNIQUE,
    moves TEXT NOT NULL,  -- one a line
    place INTEGER NOT NULL
);
CREATE TABLE lessons (name TEXT PRIMARY KEY, solved INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE dealt (
    kind TEXT NOT NULL,
    size INTEGER NOT NULL,
    level TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    PRIMARY KEY (kind, size, level, puzzle)
) WITHOUT ROWID;
CREATE TABLE shelf (
    number INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    size INTEGER NOT NULL,
    level TEXT NOT NULL,
    puzzle TEXT NOT NULL
)
"""
# Format 2 also allows values, such as new layers, that format 1 would find unreadable.
_SECOND_CHANGES = """
CREATE TABLE seals (
    owner TEXT NOT NULL,  -- a table
    key TEXT NOT NULL,  -- of a row in it
    sum INTEGER,
    PRIMARY KEY (owner, key)
) WITHOUT ROWID;
ALTER TABLE scores ADD COLUMN rules INTEGER NOT NULL DEFAULT 1;
ALTER TABLE scores ADD COLUMN pace TEXT NOT NULL DEFAULT '[]';
ALTER TABLE games ADD COLUMN faultless INTEGER NOT NULL DEFAULT 0;
CREATE TABLE unranked (puzzle TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE INDEX solves_by_puzzle ON solves (puzzle, stars);
CREATE INDEX solves_by_stars ON solves (kind, size, level, stars);
ALTER TABLE drafts RENAME TO old_drafts;
CREATE TABLE drafts (
    number INTEGER PRIMARY KEY,  -- highest for the one saved last
    kind TEXT NOT NULL,
    size INTEGER NOT NULL,
    way TEXT NOT NULL,
    moves TEXT NOT NULL,  -- one a line
    place INTEGER NOT NULL,
    UNIQUE (kind, size, way)
);
INSERT INTO drafts SELECT number, 'renzoku', size, 'copy', moves, place FROM old_drafts;
DROP TABLE old_drafts;
DELETE FROM shelf;
"""
_THIRD_CHANGES = """
ALTER TABLE games ADD COLUMN hinted_position INTEGER NOT NULL DEFAULT 0;
ALTER TABLE solves ADD COLUMN finished TEXT;
ALTER TABLE drafts ADD COLUMN bylines TEXT NOT NULL DEFAULT '[]';
DROP INDEX solves_by_puzzle;
CREATE INDEX solves_by_puzzle ON solves (substr(puzzle, 1, 200));
CREATE TABLE events (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (game, number)
) WITHOUT ROWID;
CREATE TABLE replays (token TEXT NOT NULL PRIMARY KEY, log TEXT NOT NULL);
CREATE TABLE practised (
    token TEXT NOT NULL,
    step INTEGER NOT NULL,
    PRIMARY KEY (token, step)
) WITHOUT ROWID;
ALTER TABLE scores ADD COLUMN daily TEXT;  -- its date, for a daily Rush
CREATE UNIQUE INDEX scores_by_daily ON scores (daily) WHERE daily IS NOT NULL;
-- Rush has new rules. A run in progress ends with its score, and its board becomes an ordinary
-- game. That can set no best time, as its digits were checked.
INSERT OR IGNORE INTO scores (token, score, boards, day, rules, pace)
SELECT
    json_extract(run, '$.token'),
    coalesce(json_extract(run, '$.score'), 0),
    coalesce(json_extract(run, '$.boards'), 0),
    date('now', 'localtime'),
    coalesce(json_extract(run, '$.rules'), 1),
    coalesce(json_extract(run, '$.pace'), '[]')
FROM games WHERE json_valid(run) ORDER BY played;
INSERT OR IGNORE INTO unranked SELECT puzzle FROM games WHERE run IS NOT NULL;
UPDATE games SET run = NULL;
"""
# What `solves_by_puzzle` indexes. A whole Kurodoku ID would often take a page of its own.
ID_START = "substr({}, 1, 200)"
MATCHES_SPEC = "kind = ? AND size = ? AND level = ?"


class NewerFormatError(Exception):
    """The database was written by a later version of the game."""


# Only ever add to the end: players' files have been through these as they stand.
MIGRATIONS = [_FIRST_TABLES, _SECOND_CHANGES, _THIRD_CHANGES]
CHECKSUMS_SINCE = 2
HIGHEST_VERSION = 255  # of any release, so a higher number is damage
# These list the schema. Column types are included, as SQLite takes any word for a type, and a
# column of the wrong type alters what is put in it.
DEFINITIONS = (
    "SELECT type, name, tbl_name, iif(type = 'table', NULL, sql) FROM sqlite_master",
    "SELECT owner.name, info.* FROM sqlite_master owner, pragma_table_info(owner.name) info",
)


def version_of(sql: Connection) -> int:
    """The format's version number. Raises NewerFormatError for that of a later release."""
    version: int = sql.execute("PRAGMA user_version").fetchone()[0]
    if len(MIGRATIONS) < version <= HIGHEST_VERSION:
        raise NewerFormatError
    return version


def migrate(sql: Connection, version: int | None = None) -> None:
    """Bring a database up to a version, by default the latest, in one transaction."""
    version = len(MIGRATIONS) if version is None else version
    if version_of(sql) == version:
        return
    with sql:
        sql.execute("BEGIN IMMEDIATE")
        row_checksums.remove_triggers(sql)
        for script in MIGRATIONS[version_of(sql) : version]:  # another window may have been first
            for statement in script.split(";"):  # executescript would end the transaction
                sql.execute(statement)
        if version >= CHECKSUMS_SINCE:
            row_checksums.install(sql)
        sql.execute(f"PRAGMA user_version = {version}")


def definitions(sql: Connection) -> set[tuple[object, ...]]:
    """The tables, columns, indexes and triggers of a database."""
    return {tuple(row) for query in DEFINITIONS for row in sql.execute(query)}


def expected_definitions(version: int) -> frozenset[tuple[object, ...]]:
    """The `definitions` of a sound database in that format."""
    return _definitions_after(tuple(MIGRATIONS[:version]))


@cache
def _definitions_after(migrations: tuple[str, ...]) -> frozenset[tuple[object, ...]]:
    with closing(connect(":memory:", isolation_level=None)) as model:
        migrate(model, len(migrations))
        return frozenset(definitions(model))
