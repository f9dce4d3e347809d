from datetime import date
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.board.state import Game
from game.progress.rush import Run
from game.puzzle.kinds import kind_of
from game.puzzle.kurodoku.original import original
from game.puzzle.layers import Layer
from game.puzzle.model import Level, Write
from game.storage.store import Store
from tests.storage.samples import PUZZLE, contents, move, new_game, run_sql, stored

STEPS = st.one_of(
    st.sampled_from(["undo", "redo", "bookmark", "hint", "save", "reopen"]),
    st.lists(st.tuples(st.sampled_from(Layer), st.integers(0, 15), st.integers(0, 2)), max_size=4),
)


def test_a_game_comes_back_whole_whenever_it_is_saved(tmp_path):
    folders = count()

    @given(
        puzzle=st.sampled_from([PUZZLE, original()]),
        level=st.sampled_from(Level),
        day=st.none() | st.dates(),
        run=st.none() | st.builds(Run, score=st.integers(0), seconds_left=st.floats(0, 999)),
        steps=st.lists(STEPS, min_size=10, max_size=40),
        seconds=st.floats(0, 1e7),
    )
    def round_trip(puzzle, level, day, run, steps, seconds):
        store = Store(tmp_path / str(next(folders)), pytest.fail)
        game = Game(puzzle, level, day, run)
        for step in [*steps, "reopen"]:
            if step in ("undo", "redo"):
                getattr(game, step)()
            elif step == "bookmark":
                game.bookmark = None if game.bookmark else game.marks
            elif step == "hint":
                game.hints_used += 1
                game.seconds, game.noting, game.tool = seconds, not game.noting, 2
            elif step in ("save", "reopen"):
                store.games.save(game)
                assert stored(store) == [contents(game)]
            else:
                game.play(
                    Write(layer, place, min(value, layer.highest(puzzle.grid)))
                    for layer, place, value in step
                    if layer in kind_of(puzzle).layers
                )
            if step == "reopen":
                store.close()
                store = Store(store.folder, pytest.fail)
                assert stored(store) == [contents(game)]
                [game] = store.games.latest(1)
        store.close()

    round_trip()


def test_saving_a_move_leaves_the_earlier_ones_alone(store, path):
    game = new_game(moves=50)
    store.games.save(game)
    run_sql(path, "UPDATE moves SET writes = writes || ' '")
    store.games.save(move(game))
    assert run_sql(path, "SELECT number FROM moves WHERE writes NOT LIKE '% '") == [(50,)]


def test_games_are_listed_as_last_played(store):
    first, second, third = games = [new_game() for _ in range(3)]
    for game in [*games, first]:
        store.games.save(game)
    store.games.save_time(second)
    assert stored(store) == [contents(game) for game in (first, third, second)]
    assert [game.token for game in store.games.latest(1, offset=1)] == [third.token]
    assert store.games.count() == 3


def test_a_rush_board_is_found_only_as_a_run(store):
    board, game = new_game(run=Run()), new_game()
    store.games.save(board)
    assert store.games.find(PUZZLE) is None
    store.games.save(game)
    assert store.games.find(PUZZLE).token == game.token
    assert store.games.find(original()) is None
    assert store.games.running().token == board.token


def test_the_next_board_replaces_the_last(store):
    old = new_game(moves=2, run=Run())
    store.games.save(old)
    new = new_game(run=old.run)
    store.games.replace(old, new)
    store.games.save(move(new))
    assert stored(store) == [contents(new)]


def test_a_game_that_becomes_the_daily_keeps_its_day(store):
    game = new_game(moves=1)
    store.games.save(game)
    game.day = date(2026, 3, 1)
    store.games.save(game)
    assert stored(store) == [contents(game)]


def test_the_time_is_saved_only_for_a_stored_game(store, path):
    game = new_game(moves=2, run=Run())
    store.games.save_time(game)
    assert store.games.count() == 0
    store.games.save(game)
    game.seconds, game.run.seconds_left, game.selected = 12.5, 7.5, 3
    store.games.save_time(game)
    assert stored(store) == [contents(game)]
    store.games.delete(game)
    store.games.save_time(game)
    assert stored(store) == run_sql(path, "SELECT * FROM moves") == []


def test_a_run_from_a_version_with_other_fields_opens(store, path):
    store.games.save(new_game(run=Run()))
    run_sql(path, "UPDATE games SET run = ?", '{"token": "a", "score": 70, "lives": 3}')
    assert store.games.running().run == Run(token="a", score=70)


@pytest.mark.sample(4)
@pytest.mark.parametrize(
    "spoiling",
    [
        "UPDATE games SET puzzle = 'nonsense' WHERE id = ?",
        "UPDATE games SET puzzle = CAST(x'fffe' AS TEXT) WHERE id = ?",
        "UPDATE games SET kind = 'chess' WHERE id = ?",
        "UPDATE games SET place = 99 WHERE id = ?",
        "UPDATE games SET selected = 16 WHERE id = ?",
        "UPDATE games SET seconds = 'soon' WHERE id = ?",
        "UPDATE games SET day = '2026-13-01' WHERE id = ?",
        """UPDATE games SET run = '{"score": "high"}' WHERE id = ?""",
    ],
)
def test_an_unreadable_game_is_skipped_kept_and_reported_once(store, path, notices, spoiling):
    sound, damaged = new_game(moves=1), new_game(moves=2)
    store.games.save(sound)
    store.games.save(damaged)
    [(row,)] = run_sql(path, "SELECT id FROM games WHERE token = ?", damaged.token)
    run_sql(path, spoiling, row)
    assert contents(*store.games.latest(1)) == contents(sound)
    assert stored(store) == [contents(sound)]
    assert store.games.count() == 1
    assert notices == ["A saved game cannot be read. It is kept, but not shown."]
    assert run_sql(path, "SELECT count(*) FROM games") == [(2,)]


@pytest.mark.sample(2)
@pytest.mark.parametrize(
    "spoiling",
    [
        "UPDATE moves SET writes = '[['",
        "UPDATE moves SET writes = '[]'",
        "UPDATE moves SET writes = CAST(zeroblob(9) AS TEXT)",
        """UPDATE moves SET writes = '[["digits",1,5]]'""",
        """UPDATE moves SET writes = '[["digits",-1,1]]'""",
        "DELETE FROM moves",
    ],
)
def test_a_game_goes_on_without_an_unreadable_move(open_store, path, notices, spoiling):
    store, game = open_store(), new_game(moves=3)
    store.games.save(game)
    run_sql(path, f"{spoiling} WHERE number = 1")
    [left] = store.games.latest(1)
    assert (left.history.moves, left.marks) == (game.history.moves[::2], game.marks)
    store.games.save(move(left))
    assert stored(open_store()) == [contents(left)]
    assert notices == ["A game goes on without some moves that cannot be read."]


def test_undone_moves_stay_undone_when_an_earlier_one_is_unreadable(store, path):
    game = new_game(moves=3)
    game.undo()
    store.games.save(game)
    run_sql(path, "UPDATE moves SET writes = '[[' WHERE number = 0")
    [left] = store.games.latest(1)
    assert (left.marks, left.history.place, len(left.history.moves)) == (game.marks, 1, 2)
