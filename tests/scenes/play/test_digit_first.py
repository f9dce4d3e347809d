"""A digit that waits for a cell (C16), and the right button's notes (C20)."""

import pygame
import pytest

from game.progress.journey import ALL_PUZZLES
from game.puzzle.model import Level
from game.scenes import routes
from tests.scenes.gestures import digit, notes, press_long, selected, through
from tests.scenes.player import Player, stocked_game

RIGHT = {"button": pygame.BUTTON_RIGHT}


def captions(player):
    keys = (key for key in player.scene.buttons.values() if key.id.isdigit())
    return {key.id: key.caption for key in keys if key.caption in ("ready", "held")}


def test_a_short_tap_on_the_pad_writes_in_one_cell_only():
    second = ALL_PUZZLES[1]
    player = Player(routes.Open(second.puzzle, second.spec.level))
    player.click("4")
    assert captions(player) == {"4": "ready"}
    player.tap("r4c3")
    player.tap("r2c3")
    assert (digit(player, "r2c3"), selected(player), captions(player)) == (0, {"r2c3"}, {})
    player.click("1")
    assert (digit(player, "r4c3"), digit(player, "r2c3")) == (4, 1)


def test_digit_then_cell_twice_over_overwrites_nothing(player):
    for key, cell in ("2", "r1c2"), ("4", "r1c3"):
        player.click(key)
        player.tap(cell)
    assert (digit(player, "r1c2"), digit(player, "r1c3")) == (2, 4)


def test_a_waiting_digit_that_breaks_a_rule_stays_selected_to_be_mended(player):
    player.click("1")
    player.tap("r1c3")
    player.click("4")
    assert digit(player, "r1c3") == 4


def test_a_waiting_digit_is_changed_by_another_key_and_dropped_by_its_own_or_esc(player):
    player.click("2", "3")
    assert captions(player) == {"3": "ready"}
    player.click("3")
    assert captions(player) == {}
    player.click("3")
    player.press("escape")
    player.tap("r2c2")
    assert (player.at, digit(player, "r2c2")) == ("Play", 0)


def test_typing_in_a_cell_ends_the_wait(player):
    player.click("3")
    player.press("right", "right", "2")
    player.tap("r2c2")
    assert (digit(player, "r1c2"), digit(player, "r2c2")) == (2, 0)


def test_a_long_press_turns_a_waiting_digit_into_a_held_one(player):
    player.click("3")
    press_long(player, player.buttons["3"].area.center)
    player.tap("r1c4")
    player.tap("r2c2")
    assert (captions(player), digit(player, "r1c4"), digit(player, "r2c2")) == ({"3": "held"}, 3, 3)


@pytest.mark.parametrize("mode", ["rush", "colours", "narrow keys"])
def test_the_key_says_that_it_waits_or_is_held_whatever_the_card_shows(mode):
    player = Player(routes.Rush() if mode == "rush" else stocked_game(9, Level.EASY), (480, 800))
    player.session.worker.held = mode != "rush"
    if mode == "rush":
        player.click("Start")
        player.wait(4)
    player.press("ctrl+shift+a", "v" if mode == "colours" else "c")
    player.click("2")
    assert "ready" in player.reads().split()
    press_long(player, player.buttons["2"].area.center)
    assert "held" in player.reads().split()


def test_the_right_button_selects_a_cell_for_notes(player):
    player.tap("r1c2")
    player.tap("r2c3", **RIGHT)
    player.press("3")
    player.click("4")
    assert (digit(player, "r1c2"), digit(player, "r2c3"), notes(player, "r2c3")) == (0, 0, (3, 4))
    assert player.buttons["Notes"].look.name == "CHOSEN"


@pytest.mark.parametrize(
    "go_on",
    [
        lambda player: player.press("left", "right"),
        lambda player: player.tap("r2c3"),
        lambda player: player.click("Notes"),
    ],
)
def test_the_right_buttons_notes_end_when_a_cell_is_chosen_or_notes_is_tapped(player, go_on):
    player.tap("r2c3", **RIGHT)
    go_on(player)
    player.press("1")
    assert (digit(player, "r2c3"), player.game.noting) == (1, False)


def test_a_right_drag_selects_several_cells_for_notes(player):
    through(player, "r2c1", "r2c2", **RIGHT)
    player.press("3")
    assert notes(player, "r2c1") == notes(player, "r2c2") == (3,)


def test_the_right_button_notes_on_a_kurodoku_too():
    player = Player(stocked_game(6, Level.EASY))
    cell = player.game.marks.digits.index(0)
    player.tap(cell, **RIGHT)
    player.press("1")
    assert (player.game.marks.digits[cell], player.game.marks.notes[cell]) == (0, 1 << 1)
