"""A game whose solution has been within reach is not an unaided one."""

import pytest

from game.board.state import Game
from game.puzzle.kinds import KINDS
from game.puzzle.model import Level
from game.scenes import routes
from tests.ids import SOUND
from tests.scenes.conftest import EASY
from tests.scenes.player import Player, game_of, stocked_game
from tests.scenes.solving import solve_by_keyboard


def by_edit(player):
    player.click("Pause", "Share", "Edit", "Edit")
    player.wait(0.3)
    player.click("Change the clues")


def by_paste(player):
    player.manager.go(routes.Workshop())
    player.paste(SOUND)
    player.click("Clear")  # before any verdict


def by_print(player):
    player.click("Pause", "Share", "Print", "Solutions", "Save as PDF")
    player.wait(0.3)
    player.click("OK", "Resume")
    player.write(r1c2=2)


def by_printing_a_list(player):
    player.paste(f"{EASY}\n{SOUND}")
    player.click("Print", "Solutions", "Save as PDF")
    player.wait(0.3)
    assert "counts as a hint" in player.reads()
    assert [game.hints_used for game in player.store.games.latest(5)] == [1]


def not_after_all(player):
    player.click("Pause", "Share", "Edit")
    assert "counts as a hint" in player.reads()
    player.click("Cancel", "Print", "Save as PDF")


@pytest.mark.sample(2)
@pytest.mark.parametrize("peek", [by_edit, by_paste, by_print, by_printing_a_list, not_after_all])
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
    assert (player.store.records.of(game.spec).best is not None) == unaided


def test_a_game_that_has_had_a_hint_is_edited_without_a_question():
    player = Player(game_of(SOUND))
    player.press("h")
    player.click("Pause", "Share", "Edit")
    assert player.at == "Editor"


def test_the_original_sets_no_best_time_once_it_has_been_in_the_workshop():
    (original,) = KINDS["kurodoku"].published
    player = Player(routes.Edit(original.puzzle()))
    game = Game(original.puzzle(), original.level)
    assert not player.store.records.finish(game).is_record


@pytest.mark.parametrize(("choices", "hints"), [(["Solutions"], 1), ([], 0)])
def test_printing_a_file_counts_in_every_game_that_it_solves(choices, hints, tmp_path):
    player = Player(game_of(SOUND))
    player.open(game_of(EASY))
    player.open(stocked_game(6, Level.EASY))
    (file := tmp_path / "list.txt").write_text(f"{SOUND}\n4a:0,0,0,\n{EASY}\n")
    player.drop(file)
    player.click("Print", *choices, "Save as PDF")
    player.wait(0.3)
    assert "Your PDF is ready" in player.reads()
    assert [game.hints_used for game in player.store.games.latest(5)] == [0, hints, hints]
