"""A database with a past, ways to harm it, and a plain look at what it holds."""

import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import date, timedelta
from pathlib import Path
from random import Random

from pytest import MonkeyPatch

from game.board import state
from game.storage import games
from game.storage.store import FILE_NAME, Store
from tests.shared_data import DATA
from tests.storage import specimen
from tests.storage.samples import move, new_game, run_sql

PAGE = 4096
LONG_HISTORY = DATA / "history-format-1.sqlite3"
DERIVED = ("seals", "summaries")


def write_history(folder, solves=90):
    """Enough that the larger tables take several pages. Closing leaves a backup."""
    random = Random(1)
    with MonkeyPatch.context() as patch:
        for module in games, state:
            patch.setattr(module, "urandom", random.randbytes)
        specimen.write(folder / FILE_NAME)
        _play(folder, solves, random)


def _play(folder, solves, random):
    with closing(Store(folder, print)) as store:
        for day in range(solves):
            solved = new_game(day=date(2026, 1, 1) - timedelta(day))
            for _ in range(8 if day else 1200):  # the longest log overflows its page
                solved.seconds += random.uniform(0, 30)
                move(solved, random.randrange(1, 16))
            solved.token = random.randbytes(8).hex()
            store.records.finish(solved)
        for moves in (3, 40, 300):
            store.games.save(new_game(moves))


def zeroed(data, page):
    return data[: page * PAGE] + bytes(PAGE) + data[(page + 1) * PAGE :]


def flipped(data, place, bit=0):
    return data[:place] + bytes([data[place] ^ (1 << bit)]) + data[place + 1 :]


def page_of(path, name):
    """The root of a table or an index, counted from 0."""
    return run_sql(path, "SELECT rootpage FROM sqlite_master WHERE name = ?", name)[0][0] - 1


def selectable(path):
    """By table, the rows that `SELECT *` gives before it fails."""
    found = {}
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as sql:
        sql.text_factory = lambda text: text.decode(errors="replace")
        with suppress(sqlite3.Error, UnicodeDecodeError):
            names = sql.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
            found = {name: set() for (name,) in names if name not in DERIVED}
        for name, rows in found.items():
            with suppress(sqlite3.Error, UnicodeDecodeError):
                rows.update(sql.execute(f'SELECT * FROM "{name}"'))
    return found


def start_on(data, folder, backups=None):
    """Open a store on these bytes, alone in a folder. Returns what the player is notices."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    (folder / FILE_NAME).write_bytes(data)
    if backups:
        shutil.copytree(backups, folder / "backups")
    notices = []
    Store(folder, notices.append).close()
    return notices


def damaged_copies(folder):
    return sorted(Path(folder).glob("renzoku-damaged-*.sqlite3"))
