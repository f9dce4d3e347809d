"""A hint is counted once, however the player leaves the game and comes back."""

from datetime import date

import pytest

from game.board.state import Game
from game.progress import ranking
from game.puzzle.layers import Layer
from game.puzzle.model import Level, PuzzleSpec, Write
from game.puzzle.renzoku.daily import DAILIES, daily
from tests.ids import SOUND
from tests.scenes.player import Player, fresh_game, game_of, stocked_game
from tests.scenes.solving import solution_of


def through_home(player):
    player.click("Pause", "Leave", "Continue")
    return player


def through_a_restart(player):
    player.click("Pause", "Leave")
    player.store.close()
    again = Player()
    again.click("Continue")
    return again


def gentle_hint(player):
    player.session.change(gentle_hints=True)
    player.press("h")


def undone_hint(player):
    player.press("h", "ctrl+z")


def mistake_pointed_out(player):
    cell = player.game.puzzle.givens.index(0)
    player.tap(cell)
    player.press(str(solution_of(player).digits[cell] % player.game.puzzle.size + 1), "h")


@pytest.mark.parametrize("come_back", [through_home, through_a_restart])
@pytest.mark.parametrize("ask", [gentle_hint, undone_hint, mistake_pointed_out])
def test_the_same_hint_is_free_after_leaving(ask, come_back):
    player = Player(game_of(SOUND))
    ask(player)
    player = come_back(player)
    player.press("h")
    assert player.game.hints_used == 1


def test_a_hint_in_a_new_position_counts_after_leaving():
    player = Player(game_of(SOUND))
    player.press("h")
    through_home(player).press("h")
    assert player.game.hints_used == 2


def test_a_position_with_shading_is_the_same_once_it_is_stored():
    game = stocked_game(6, Level.EASY)
    game.play(Write(Layer.SHADING, cell, True) for cell in game.puzzle.grid.cells)
    ranking.on_hint(game)
    store = Player().store
    store.games.save(game)
    loaded = store.games.find(game.puzzle)
    ranking.on_hint(loaded)
    assert loaded.hints_used == 1


def test_a_gentle_hint_that_was_applied_to_the_notes_is_still_one_hint():
    player = Player(fresh_game(PuzzleSpec("renzoku", 5, Level.MEDIUM)))
    player.session.change(gentle_hints=True)
    for _ in player.game.puzzle.grid.cells:
        player.press("h", "w")
        if "Update notes" in player.reads():
            break
        player.press("h")
    hints, marks = player.game.hints_used, player.game.marks
    player.click("Update notes")
    assert player.game.marks != marks
    through_home(player).press("h", "h")
    assert player.game.hints_used == hints


@pytest.mark.parametrize(
    ("seconds", "hints", "seen_before", "is_record", "is_unranked_best"),
    [
        (59, 0, False, True, False),
        (60, 0, False, False, False),
        (59, 1, False, False, False),
        (59, 0, True, False, True),
        (59, 1, True, False, False),
    ],
)
def test_a_best_time_is_faster_unhinted_and_on_a_new_puzzle(
    seconds, hints, seen_before, is_record, is_unranked_best
):
    game = game_of(SOUND)
    game.seconds, game.hints_used = seconds, hints
    result = ranking.result_of(game, 60, seen_before)
    assert (result.is_record, result.is_unranked_best) == (is_record, is_unranked_best)
    assert result.best == (seconds if is_record else 60)


@pytest.mark.sample(3)
@pytest.mark.parametrize("level", DAILIES)
@pytest.mark.parametrize("printed", [False, True])
def test_a_daily_whose_solution_was_printed_before_it_was_begun_sets_no_best_time(level, printed):
    store, day = Player().session.store, date(2026, 3, 1)
    puzzle = daily(day, level)
    for shown in ranking.puzzles_with_ids([puzzle] * printed, ranking.ids_at_stake(store.games)):
        ranking.on_solution_shown(store.games, shown)
    ranking.on_open(store.games, puzzle, day)
    assert store.records.finish(Game(puzzle, level, day)).is_record is not printed
