"""What is written while the file is locked waits in memory, and is then written in its turn."""

import pytest

from game.progress.rush import Run
from game.storage.file import database
from game.storage.settings import Settings
from tests.storage.samples import ORDER, contents, locked, move, new_game, run_sql, stored


def test_everything_written_under_a_lock_is_saved_after_it(store, open_store, path, notices):
    game, doomed = new_game(moves=1), new_game(moves=1)
    store.games.save(doomed)
    store.games.save(game)
    with locked(path):
        for _ in range(21):
            store.games.save(move(game))
        game.undo(), game.undo()
        store.games.save(move(game, cell=2))
        store.games.delete(doomed)
        store.records.finish(new_game())
        store.scores.finish(new_game(run=Run(score=70)))
        store.lessons.add("single")
        store.settings.save(Settings(volume=5), "volume")
        store.database.catch_up()
        assert "locked" in store.unsaved
        assert stored(store) == [contents(game)]
    store.database.catch_up()
    store.games.save(move(game))
    assert (store.unsaved, notices) == (None, [])
    other = open_store()
    assert stored(other) == [contents(game)]
    assert (other.records.of(ORDER).solved, other.scores.top(9)[0].score) == (1, 70)
    assert (other.lessons.done(), other.settings.load().volume) == ({"single": 1}, 5)


def test_a_lock_is_waited_for_no_longer_than_a_frame(store):
    assert store.database.select("PRAGMA busy_timeout")[0][0] < 1000 / 60


def test_saving_resumes_by_itself(store, open_store, path, monkeypatch):
    game = new_game(moves=2)
    with locked(path):
        store.games.save(game)
    later = database.monotonic() + 3600
    monkeypatch.setattr(database, "monotonic", lambda: later)
    store.database.poll()
    assert stored(open_store()) == [contents(game)]


def test_closing_saves_what_was_waiting(store, open_store, path):
    game = new_game(moves=2)
    with locked(path):
        store.games.save(game)
    store.close()
    assert stored(open_store()) == [contents(game)]


def test_closing_gives_up_on_a_lock_that_stays(store, path, monkeypatch):
    monkeypatch.setattr(database, "CLOSE_TIMEOUT", 0.02)
    with locked(path):
        store.games.save(new_game(moves=2))
        store.close()
    assert run_sql(path, "SELECT count(*) FROM games") == [(0,)]


def test_a_start_under_a_lock_shows_the_games_and_saves_later(store, open_store, path):
    store.games.save(new_game(moves=2))
    with locked(path):
        second = open_store()
        [game] = second.games.latest(9)
        second.games.save(move(game))
    second.database.catch_up()
    assert stored(store) == [contents(game)]


@pytest.mark.parametrize("moves", [1, 3])
def test_catching_up_overwrites_nothing_that_another_window_did(store, open_store, path, moves):
    ours, other = new_game(moves=2), open_store()
    store.games.save(ours)
    [theirs] = other.games.latest(1)
    with locked(path):
        for _ in range(moves):
            store.games.save(move(ours, cell=2))
        store.records.finish(new_game())
    other.games.save(move(theirs, cell=3))
    other.records.finish(new_game())
    store.database.catch_up()
    store.games.save(move(ours))
    assert stored(other) == [contents(ours), contents(theirs)]
    assert other.records.of(ORDER).solved == 2


def test_a_run_that_two_windows_play_during_a_lock_stays_one(open_store, path):
    ours, theirs, game = open_store(), open_store(), new_game(moves=1, run=Run())
    ours.games.save(game)
    with locked(path):
        ours.games.save(move(game))
        taken = theirs.games.claim_run(theirs.games.running())
        theirs.games.save(move(taken, cell=2))
    ours.database.catch_up()
    theirs.database.catch_up()
    assert stored(open_store()) == [contents(taken)]
    assert (ours.games.is_changed_elsewhere(game), theirs.games.is_changed_elsewhere(taken)) == (
        True,
        False,
    )
