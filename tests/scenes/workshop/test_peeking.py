"""A game whose solution has been within reach is not an unaided one."""

import pytest

from game.board.state import Game
from game.puzzle.kinds import KINDS
from game.scenes import routes
from tests.ids import SOUND
from tests.scenes.player import Player, game_of
from tests.scenes.solving import solve_by_keyboard


def by_edit(player):
    player.click("Pause", "Edit", "Edit")
    player.wait(0.3)
    player.click("Rework")


def by_paste(player):
    player.manager.go(routes.Workshop())
    player.paste(SOUND)
    player.click("Clear")  # before any verdict


def by_print(player):
    player.click("Pause", "Print", "Solutions", "Save as PDF")
    player.wait(0.3)
    player.click("OK", "Resume")
    player.write(r1c2=2)


def not_after_all(player):
    player.click("Pause", "Edit")
    assert "counts as a hint" in player.reads()
    player.click("Cancel", "Print", "Save as PDF")


@pytest.mark.parametrize("peek", [by_edit, by_paste, by_print, not_after_all])
def test_a_look_at_the_solution_costs_the_best_time_and_flawless(peek):
    player = Player(game_of(SOUND))
    peek(player)
    (game,) = player.store.games.latest(5)
    player.open(game)
    solve_by_keyboard(player)
    player.wait(5)
    unaided = peek is not_after_all
    assert player.at == "Victory"
    assert ("Flawless" in player.reads()) == unaided
    assert (player.store.records.of(game.order).best is not None) == unaided


def test_a_game_that_has_had_a_hint_is_edited_without_a_question():
    player = Player(game_of(SOUND))
    player.press("h")
    player.click("Pause", "Edit")
    assert player.at == "Editor"


def test_the_original_sets_no_best_time_once_it_has_been_in_the_workshop():
    (original,) = KINDS["kurodoku"].published
    player = Player(routes.Edit(original.puzzle()))
    game = Game(original.puzzle(), original.level)
    assert not player.store.records.finish(game).is_record
