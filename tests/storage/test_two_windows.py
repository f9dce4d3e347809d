import pytest

from game.storage.settings import Settings
from tests.sampling import sampled
from tests.storage.samples import ORDER, contents, move, new_game, run_sql, start_process, stored

ROUNDS = sampled(50, 150)


@pytest.fixture
def windows(open_store):
    """Two stores, each with the same game open."""
    ours, theirs, game = open_store(), open_store(), new_game(moves=2)
    ours.games.save(game)
    return ours, game, theirs, *theirs.games.latest(1)


def test_moves_in_both_windows_make_two_games(windows):
    ours, our_game, theirs, their_game = windows
    for _ in range(3):
        ours.games.save(move(our_game, cell=2))
        theirs.games.save(move(their_game, cell=3))
    assert stored(ours) == [contents(their_game), contents(our_game)]
    assert their_game.token == our_game.token


def test_merely_opening_a_game_neither_forks_nor_overwrites_it(windows):
    ours, our_game, theirs, their_game = windows
    theirs.games.save(their_game)
    our_game.seconds = 60.0
    ours.games.save(move(our_game))
    theirs.games.save(their_game)
    theirs.games.save_time(their_game)
    assert stored(theirs) == [contents(our_game)]


def test_a_game_deleted_elsewhere_comes_back_only_with_a_move(windows):
    ours, our_game, theirs, their_game = windows
    theirs.games.delete(their_game)
    ours.games.save(our_game)
    ours.games.save_time(our_game)
    assert stored(ours) == []
    ours.games.save(move(our_game))
    assert stored(ours) == [contents(our_game)]


def test_finishing_keeps_the_other_windows_moves_and_counts_once(windows):
    ours, our_game, theirs, their_game = windows
    theirs.games.save(move(their_game))
    result = ours.records.finish(our_game)
    assert stored(ours) == [contents(their_game)]
    assert theirs.records.finish(their_game) == result
    assert ours.records.of(ORDER).solved == 1


def test_each_window_saves_only_the_settings_that_it_changed(open_store):
    open_store().settings.save(Settings(theme="dark"), "theme")
    open_store().settings.save(Settings(volume=10), "volume")
    assert open_store().settings.load() == Settings(theme="dark", volume=10)


@pytest.mark.soak
def test_two_processes_that_start_and_write_at_once_lose_nothing(home, path, open_store):
    writers = [start_process("writer", home, cell, ROUNDS) for cell in (1, 2)]
    for writer in writers:
        assert writer.stdout.readline() == "ready\n"
    for writer in writers:
        print("go", file=writer.stdin, flush=True)
    assert [(writer.communicate()[0], writer.returncode) for writer in writers] == [("", 0)] * 2
    store = open_store()
    cells = sorted([move[0].place for move in game["moves"]] for game in stored(store))
    assert cells == [[1] * ROUNDS, [2] * ROUNDS]
    assert store.records.of(ORDER).solved == store.lessons.done()["single"] == 2 * ROUNDS
    assert run_sql(path, "PRAGMA integrity_check") == [("ok",)]
