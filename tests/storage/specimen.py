"""Stores something of every sort that the latest format holds.

`python -m tests.storage.specimen` writes it to formats/. Once that format is released, its file
never changes.
"""

import shutil
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from game.board.draft import Draft, DraftMethod
from game.board.log import Act, Event
from game.board.state import Game
from game.progress.rush import Run
from game.puzzle.byline import Byline
from game.puzzle.kinds import KINDS, kind_of
from game.puzzle.kurodoku.original import original
from game.puzzle.model import Level, Write
from game.storage.schema import MIGRATIONS
from game.storage.settings import Settings
from game.storage.store import FILE_NAME, Store
from tests.ids import SOUND
from tests.storage.samples import ORDER, PUZZLE

FORMATS = Path(__file__).with_name("formats")


def marked(game, token):
    """The game with the highest value of each of its layers in an open place, a move for each."""
    game.token, game.seconds = token, 61.5
    grid, place = game.puzzle.grid, game.puzzle.givens.index(0)
    for layer in kind_of(game.puzzle).layers:
        move = (Write(layer, place, layer.highest(grid)),)
        game.history.record(move)
        game.log.append(Event(len(game.log) * 1.5, Act.MOVE, move))
    game.log_hint()
    return game


def store_games(store):
    store.games.save(marked(Game(PUZZLE, Level.EASY, date(2026, 3, 1)), "daily"))
    store.games.save(marked(Game(original(), Level.BEYOND), "kurodoku"))


def store_records(store):
    store.records.finish(marked(Game(PUZZLE, Level.EASY, date(2026, 2, 28)), "solved"))
    store.games.unrank(original())
    store.solves.add_practised("solved", 2)


def store_rush(store):
    store.games.save(marked(Game(PUZZLE, Level.EASY, run=Run(token="running", score=340)), "rush"))
    store.scores.finish(
        Game(
            PUZZLE,
            Level.EASY,
            run=Run(token="ended", score=1250, boards=3, pace=[0, 30], daily="2026-02-28"),
        )
    )


def store_the_rest(store):
    store.lessons.add("single")
    store.settings.save(Settings(theme="dark", volume=35), "theme", "volume")
    store.queue.mark_dealt(ORDER, SOUND)
    store.queue.put(ORDER, PUZZLE)


def store_drafts(store):
    for kind in KINDS:
        for way in DraftMethod:
            draft = marked(Draft(kind, 6, way), "draft")
            draft.byline = Byline("Night's “end”", "A setter")
            store.drafts.save(draft)


def write(path):
    with TemporaryDirectory() as folder:
        store = Store(Path(folder), print)
        store_games(store)
        store_records(store)
        store_rush(store)
        store_the_rest(store)
        store_drafts(store)
        store.close()
        shutil.copyfile(Path(folder, FILE_NAME), path)


if __name__ == "__main__":
    write(FORMATS / f"{len(MIGRATIONS)}.sqlite3")
