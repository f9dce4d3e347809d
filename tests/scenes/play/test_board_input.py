"""Selecting several cells, and what then acts on them all."""

import pygame
import pytest

from game.scenes import routes
from game.ui.theme import NIGHT
from tests.scenes.gestures import digit, notes, press_long, selected, tap_with, through
from tests.scenes.player import Player


def test_a_fast_drag_selects_every_cell_on_its_way_and_a_tap_starts_afresh(player):
    through(player, "r2c1", "r2c4", "r3c4")
    assert selected(player) == {"r2c1", "r2c2", "r2c3", "r2c4", "r3c4"}
    fills = player.fills_of(["r2c1", "r3c4", "r3c1"])
    assert list(fills.values()) == [NIGHT.selected, NIGHT.selected, NIGHT.socket]
    player.tap("r2c2")
    assert selected(player) == {"r2c2"}


def test_a_diagonal_drag_cuts_corners_and_a_slipping_tap_takes_one_cell(player):
    through(player, "r1c1", "r3c3")
    assert selected(player) == {"r1c1", "r2c2", "r3c3"}
    x, y = player.area("r2c2").midright
    player.drag((x - 1, y), (x + player.area("r2c2").w / 2, y), touch=True)
    assert selected(player) == {"r2c2"}


@pytest.mark.parametrize("modifier", ["lctrl", "rctrl", "lgui", "lshift"])
def test_a_click_with_a_modifier_adds_a_cell_or_lets_it_go(player, modifier):
    player.tap("r1c2")
    tap_with(player, modifier, "r3c3")
    tap_with(player, modifier, "r4c1", "r4c2")
    tap_with(player, modifier, "r1c2")
    assert selected(player) == {"r3c3", "r4c1", "r4c2"}
    player.tap("r2c2")
    assert selected(player) == {"r2c2"}


def test_a_modifier_that_is_let_go_in_another_window_does_not_stick(player):
    player.tap("r1c2")
    player.send(pygame.Event(pygame.KEYDOWN, key=pygame.K_LCTRL, scancode=0, mod=0))
    player.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    player.tap("r3c3")
    assert selected(player) == {"r3c3"}


def test_a_slow_tap_selects_its_cell_alone(player):
    player.write(r1c2=2)
    press_long(player, player.area("r3c3").center)
    player.click("4")
    assert (selected(player), digit(player, "r1c2"), digit(player, "r3c3")) == ({"r3c3"}, 2, 4)


def test_a_long_press_adds_to_a_selection_of_several(player):
    through(player, "r2c1", "r2c2")
    press_long(player, player.area("r4c1").center)
    assert selected(player) == {"r2c1", "r2c2", "r4c1"}


@pytest.mark.parametrize("switch", ["Notes", "Colour"])
def test_for_jottings_a_long_press_adds_a_cell_or_lets_it_go(player, switch):
    player.tap("r1c2", touch=True)
    player.click("More", switch)
    for cell in "r3c3", "r4c1", "r1c2":
        press_long(player, player.area(cell).center)
    assert selected(player) == {"r3c3", "r4c1"}


def test_shift_and_an_arrow_extend_and_repeat_and_a_plain_arrow_starts_afresh(player):
    player.tap("r2c1")
    player.hold("shift+right", 1)
    player.press("shift+down")
    assert selected(player) == {"r2c1", "r2c2", "r2c3", "r2c4", "r3c4"}
    player.press("left")
    assert selected(player) == {"r3c3"}


def test_alt_and_an_arrow_carry_the_last_cell_away_from_the_rest(player):
    player.tap("r2c2")
    player.press("shift+right", "alt+left", "alt+left", "alt+down")
    assert selected(player) == {"r2c2", "r3c1"}


@pytest.mark.parametrize("chord", ["ctrl+a", "cmd+a"])
def test_everything_can_be_selected_and_noted_in_one_move(player, chord):
    player.write(r1c2=2)
    player.press(chord, "shift+3")
    assert len(selected(player)) == 16
    assert player.game.marks.notes.count(1 << 3) == 13  # not in the givens, nor over the digit
    assert (digit(player, "r1c2"), len(player.game.history.moves)) == (2, 2)


@pytest.mark.parametrize("way", ["ground", "escape", "ctrl+shift+a"])
def test_the_selection_can_be_dropped(player, way):
    through(player, "r2c1", "r2c2")
    player.drag((3, 3)) if way == "ground" else player.press(way)
    assert (player.at, selected(player)) == ("Play", set())


def test_a_tap_between_two_keys_keeps_the_selection(player):
    player.tap("r2c2")
    keys = player.buttons
    player.drag(keys["1"].area.union(keys["2"].area).center)
    assert selected(player) == {"r2c2"}


def test_a_digit_and_erase_act_on_the_whole_selection_as_one_move_each(player):
    through(player, "r1c1", "r3c3")
    player.click("4")
    assert [digit(player, cell) for cell in ("r1c1", "r2c2", "r3c3")] == [1, 4, 4]
    player.click("Erase")
    assert (player.game.marks, len(player.game.history.moves)) == (player.game.puzzle.start, 2)


def test_a_note_goes_into_all_unless_all_have_it(player):
    player.tap("r2c2")
    player.press("shift+3", "shift+right", "shift+3")
    assert notes(player, "r2c2") == notes(player, "r2c3") == (3,)
    player.press("shift+3")
    assert notes(player, "r2c2") == notes(player, "r2c3") == ()


def test_a_lesson_takes_one_cell_at_a_time():
    player = Player(routes.OpenLesson("single", routes.Home()))
    through(player, "r1c1", "r1c3")
    player.press("shift+down", "ctrl+a")
    assert len(selected(player)) == 1
