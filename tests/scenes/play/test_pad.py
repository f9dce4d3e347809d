"""A held digit, colours, and the numpad's Shift."""

from itertools import combinations

import pygame
import pytest

from game.puzzle import engine
from game.scenes import routes
from game.ui.theme import NIGHT, THEMES
from tests.sampling import sampled
from tests.scenes.gestures import digit, notes, on, press_long, through
from tests.scenes.player import Player, key_event


def held(player):
    keys = player.buttons.items()
    return [name for name, key in keys if name.isdigit() and key.look.name == "CHOSEN"]


def in_a_rush():
    player = Player(routes.Rush())
    player.click("Start")
    player.wait(5)
    return player


def test_each_tap_writes_a_held_digit_until_its_key_lets_go(player):
    press_long(player, player.buttons["3"].area.center)
    player.tap("r1c4")
    player.tap("r2c2")
    assert (held(player), digit(player, "r1c4"), digit(player, "r2c2")) == (["3"], 3, 3)
    player.click("Notes")
    through(player, "r3c1", "r3c2")
    assert notes(player, "r3c1") == notes(player, "r3c2") == (3,)
    player.click("3")
    player.tap("r4c1")
    assert (held(player), len(player.game.history.moves)) == ([], 3)


@pytest.mark.parametrize("by_key", [False, True])
def test_a_long_press_holds_a_digit_and_leaves_the_selected_cell_as_it_was(player, by_key):
    player.write(r1c2=2)
    player.hold("4", 1) if by_key else press_long(player, player.buttons["4"].area.center)
    assert (held(player), digit(player, "r1c2")) == (["4"], 2)
    player.press("right", "space")
    assert digit(player, "r1c3") == 4
    player.press("down")
    player.hold("4", 1)
    assert (held(player), digit(player, "r2c3")) == ([], 0)


def test_an_unhurried_beginner_holds_nothing(player):
    player.tap("r1c2")
    player.hold("2", 0.8)
    player.tap("r1c3")
    key = player.buttons["4"].area.center
    player.pointer(pygame.MOUSEBUTTONDOWN, key)
    player.wait(0.8)
    player.pointer(pygame.MOUSEBUTTONUP, key)
    player.wait(1)
    assert (held(player), digit(player, "r1c2"), digit(player, "r1c3")) == ([], 2, 4)


def test_taking_hold_of_a_digit_breaks_no_rule_and_keeps_what_was_undone(player):
    player.write(r1c2=2)
    player.press("u")
    player.hold("1", 1)  # the row has its 1
    assert (held(player), player.game.faultless) == (["1"], True)
    player.press("ctrl+y")
    assert digit(player, "r1c2") == 2


@pytest.mark.parametrize("right", [False, True])
def test_in_a_timed_game_taking_hold_of_a_digit_is_no_answer(right):
    player = in_a_rush()
    cell = player.game.marks.digits.index(0)
    number = engine.solve(player.game.puzzle).solutions[0].digits[cell]
    number = str(number if right else number % 4 + 1)
    player.tap(cell)
    player.hold(number, 1)
    run = player.game.run
    assert (held(player), run.mistakes, run.score) == ([number], 0, 0)
    assert player.game.marks == player.game.puzzle.start
    player.press("escape", number)
    assert (run.mistakes, len(run.chain)) == (not right, right)


def test_a_digit_shows_as_its_key_goes_down(player):
    player.tap("r2c2")
    player.send(key_event(pygame.KEYDOWN, "3"))
    assert player.scene.board.view.marks.digits[player.cell("r2c2")] == 3


def test_keys_that_overlap_write_in_the_order_that_they_went_down(player):
    player.tap("r2c1")
    for chord in "2", "right", "3":
        player.send(key_event(pygame.KEYDOWN, chord))
    for chord in "2", "right", "3":
        player.send(key_event(pygame.KEYUP, chord))
    assert (digit(player, "r2c1"), digit(player, "r2c2"), held(player)) == (2, 3, [])


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda player: player.tap("r3c3"),
        lambda player: player.click("Notes"),
        lambda player: player.send(pygame.Event(pygame.WINDOWFOCUSLOST)),
        lambda player: player.send(pygame.Event(pygame.QUIT)),
    ],
)
def test_a_digit_whose_key_is_still_down_is_not_lost(player, interrupt):
    player.tap("r2c2")
    player.send(key_event(pygame.KEYDOWN, "3"))
    interrupt(player)
    assert digit(player, "r2c2") == 3


def test_another_key_takes_the_place_of_the_held_one_and_writes_nothing(player):
    player.hold("2", 1)
    player.tap("r1c2")
    player.press("4")
    assert (held(player), digit(player, "r1c2")) == (["4"], 2)


@pytest.mark.parametrize("by_holding", [False, True])
def test_a_digit_is_lit_wherever_it_is_placed_or_noted(player, by_holding):
    for cell, note in ("r3c2", "shift+1"), ("r3c3", "shift+4"):
        player.tap(cell)
        player.press(note)
    player.write(r2c3=1)
    if by_holding:
        player.tap("r4c1")
        player.hold("1", 1)
    player.wait(1)
    assert player.fill_of("r1c1") == NIGHT.lit_given
    lit = [bytes(NIGHT.outline) in player.pixels(player.area(cell)) for cell in ("r3c2", "r3c3")]
    assert lit == [True, False]


def test_in_a_timed_game_a_held_digit_is_not_written_by_a_drag():
    player = in_a_rush()
    player.press("ctrl+shift+a")
    player.click("1")
    left = player.game.run.seconds_left
    through(player, "r1c1", "r4c1", "r4c4")
    assert (held(player), player.game.marks) == (["1"], player.game.puzzle.start)
    assert player.game.run.seconds_left == left


def test_a_colour_goes_into_all_unless_all_have_it_givens_too(player):
    player.tap("r1c2")
    player.click("More", "Colour", "6")
    through(player, "r1c1", "r1c2")
    player.click("6", "2")
    assert on(player, "colours", "r1c1") == on(player, "colours", "r1c2") == (2, 6)
    player.press("6", "7")
    assert on(player, "colours", "r1c1") == on(player, "colours", "r1c2") == (2,)


def test_erase_clears_colours_only_while_the_pad_has_them(player):
    player.write(r1c2=2)
    player.press("ctrl+shift+3", "backspace")
    assert (digit(player, "r1c2"), on(player, "colours", "r1c2")) == (0, (3,))
    player.press("2", "v", "backspace")
    assert (digit(player, "r1c2"), on(player, "colours", "r1c2")) == (2, ())


def test_colours_are_saved_undone_and_never_count(player):
    player.press("ctrl+a", "v", "5", "v")
    later = Player()
    later.click("Continue")
    assert later.game.marks == player.game.marks != player.game.puzzle.start
    later.press("u")
    assert later.game.marks == player.game.puzzle.start
    later.press("ctrl+y")
    later.finish_by_hints()
    assert later.at == "Victory"


@pytest.mark.parametrize("theme", sampled(["light"], THEMES))
def test_the_six_colours_stay_apart_in_grey(player, theme):
    player.session.change(theme=theme)
    player.resize((480, 800))
    player.press("v")
    shapes = []
    for colour in "123456":
        player.tap("r2c2")
        player.press("backspace", colour, "ctrl+shift+a")
        pixels = player.pixels(player.area("r2c2").inflate(-20, -20))
        greys = [3 * r + 6 * g + b for r, g, b in zip(*[iter(pixels)] * 3, strict=True)]
        ground = sorted(greys)[len(greys) // 2]
        shapes.append({place for place, grey in enumerate(greys) if abs(grey - ground) > 120})
    for one, other in combinations(shapes, 2):
        assert len(one ^ other) > 0.4 * len(one | other) > 0


@pytest.mark.parametrize(("pause", "expected"), [(0, (0, (3,))), (0.04, (0, (3,))), (0.2, (3, ()))])
def test_shift_let_go_just_before_a_numpad_digit_still_makes_a_note(player, pause, expected):
    player.tap("r2c2")
    player.send(key_event(pygame.KEYDOWN, "shift+num+lshift"))
    player.send(key_event(pygame.KEYUP, "num+lshift"))
    player.wait(pause)
    player.press("num+kp_3")
    assert (digit(player, "r2c2"), notes(player, "r2c2")) == expected


def test_shift_let_go_before_a_digit_of_the_top_row_is_let_go(player):
    player.tap("r2c2")
    player.press("lshift", "3")
    assert digit(player, "r2c2") == 3
