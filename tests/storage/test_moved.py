"""The data folder, or a file in it, goes away during play."""

import shutil
import sys

import pytest

from game.storage.store import FILE_NAME
from tests.storage.history import selectable
from tests.storage.samples import (
    ORDER,
    contents,
    locked,
    move,
    new_game,
    stored,
    wait_for_checkpoints,
)
from tests.storage.specimen import FORMATS

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be moved")

REMOVALS = {
    "folder deleted": shutil.rmtree,
    "folder renamed": lambda home: home.rename(home.with_name("renamed")),
    "file deleted": lambda home: (home / FILE_NAME).unlink(),
}


@pytest.fixture
def game(store):
    """A saved game, beside a solve that no backup has."""
    game = new_game(moves=3)
    store.records.finish(new_game())
    wait_for_checkpoints()
    store.games.save(game)
    return game


def assert_whole(store, game):
    assert (stored(store), store.records.of(ORDER).solved) == ([contents(game)], 1)


@pytest.mark.parametrize("removal", REMOVALS)
@pytest.mark.parametrize("then", ["move", "quit"])
def test_the_open_history_is_written_back(home, store, game, open_store, notices, removal, then):
    REMOVALS[removal](home)
    if then == "move":
        store.database.checkpoint()
        store.games.save(move(game))
        assert store.unsaved is None
    else:
        assert store.close() is None
    assert_whole(open_store(), game)
    assert ["written them back" in sentence for sentence in notices] == [True]


def test_a_backlog_is_written_back_once(home, path, store, game, open_store):
    with locked(path):
        store.lessons.add("single")
    shutil.rmtree(home)
    store.database.catch_up()
    assert_whole(open_store(), game)
    assert open_store().lessons.done() == {"single": 1}


def test_a_deleted_log_loses_nothing(home, store, game, open_store):
    (home / f"{FILE_NAME}-wal").unlink()
    store.games.save(move(game))
    assert_whole(open_store(), game)


def test_an_empty_history_started_meanwhile_gives_way(home, store, game, open_store):
    shutil.rmtree(home)
    open_store().close()
    store.games.save(move(game))
    assert_whole(open_store(), game)


def test_other_games_put_in_its_place_are_not_overwritten(home, path, store, game, notices):
    shutil.rmtree(home)
    home.mkdir()
    shutil.copyfile(FORMATS / "1.sqlite3", path)
    store.games.save(move(game))
    assert (len(stored(store)), stored(store)[0]) == (4, contents(game))
    [kept] = home.glob("renzoku-replaced-*")
    assert len(selectable(kept)["solves"]) == 1
    assert str(kept) in notices[0]
