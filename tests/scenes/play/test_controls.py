"""Every control, by real events."""

import pygame
import pytest

from game.puzzle.grid import digits_in
from game.ui.theme import NIGHT
from tests.ids import SOLUTION
from tests.scenes.player import key_event


def holds(player, name):
    cell = player.cell(name)
    return player.game.marks.digits[cell], digits_in(player.game.marks.notes[cell])


@pytest.mark.parametrize("touch", [False, True])
def test_a_tap_selects_a_cell_and_a_given_too(player, touch):
    for cell in "r2c3", "r1c1":
        player.tap(cell, touch=touch)
        assert player.game.selected == player.cell(cell)


def test_the_wheel_and_other_buttons_select_nothing(player):
    for button in 2, 4, 5:
        player.tap("r2c3", button=button)
    assert player.game.selected is None


def test_arrows_start_at_the_corner_cross_givens_and_stop_at_the_edge(player):
    trail = []
    for arrow in "down", "up", "left", "right", "left", "down":
        player.press(arrow)
        trail.append(player.game.selected)
    assert trail == [0, 0, 0, 1, 0, 4]


def test_a_held_arrow_repeats_until_it_is_let_go(player):
    player.tap("r1c1")
    player.hold("right", 0.2)
    player.wait(1)
    assert player.game.selected == player.cell("r1c2")
    player.hold("down", 1)
    assert player.game.selected == player.cell("r4c2")


def test_pad_top_row_and_numpad_write_over_digits_and_notes(player):
    player.tap("r2c2")
    player.press("shift+1")
    player.click("2")
    assert holds(player, "r2c2") == (2, ())
    player.press("3")
    assert holds(player, "r2c2") == (3, ())
    player.press("num+kp_4")
    assert holds(player, "r2c2") == (4, ())


def test_the_same_digit_a_digit_too_large_and_a_given_change_nothing(player):
    player.press("2")
    player.write(r2c2=3)
    player.press("3", "5", "shift+9")
    player.write(r1c1=4)
    player.press("shift+2")
    assert (holds(player, "r2c2"), holds(player, "r1c1")) == ((3, ()), (1, ()))
    assert len(player.game.history.moves) == 1


def test_note_mode_shows_and_makes_digits_toggle_notes(player):
    def notes_button_colour():
        area = player.buttons["Notes"].area
        return player.colour_at((area.x + 6, area.centery))

    player.tap("r2c2")
    player.press("n", "1", "2", "1")
    assert holds(player, "r2c2") == (0, (2,))
    assert notes_button_colour() != NIGHT.button
    player.click("Notes", "3")
    assert holds(player, "r2c2") == (3, ())
    assert notes_button_colour() == NIGHT.button


@pytest.mark.parametrize("modifier", ["shift", "ctrl"])
def test_a_modifier_makes_a_note_in_either_mode(player, modifier):
    player.tap("r2c2")
    player.press(f"{modifier}+1", "n", f"{modifier}+kp_4")
    player.hold(f"{modifier}+2", 0.45)
    assert holds(player, "r2c2") == (0, (1, 2, 4))


def test_a_note_replaces_a_digit_in_one_move(player):
    player.write(r2c2=3)
    player.press("shift+4")
    assert holds(player, "r2c2") == (0, (4,))
    player.press("u")
    assert holds(player, "r2c2") == (3, ())


@pytest.mark.parametrize("eraser", ["backspace", "delete", "0", "kp_0", "Erase"])
def test_erasing_clears_digit_and_notes_but_no_given(player, eraser):
    erase = player.click if eraser == "Erase" else player.press
    for mark in "3", "shift+3":
        player.tap("r2c2")
        player.press(mark)
        erase(eraser)
        assert holds(player, "r2c2") == (0, ())
    for cell in "r2c2", "r1c1":
        player.tap(cell)
        erase(eraser)
        assert player.game.selected == player.cell(cell)
    assert holds(player, "r1c1") == (1, ())
    assert len(player.game.history.moves) == 4


@pytest.mark.parametrize(
    ("undo", "redo"),
    [("u", "ctrl+y"), ("ctrl+z", "ctrl+shift+z"), ("cmd+z", "cmd+y"), ("Undo", "Redo")],
)
def test_undo_and_redo_select_the_cell_and_stop_at_the_ends(player, undo, redo):
    use = player.click if undo == "Undo" else player.press
    player.write(r1c2=2, r3c3=4)
    use(undo, undo, undo)
    assert (player.game.marks, player.game.selected) == (player.game.puzzle.start, 1)
    use(redo, redo, redo)
    assert (holds(player, "r1c2"), holds(player, "r3c3")) == ((2, ()), (4, ()))
    assert player.game.selected == player.cell("r3c3")


def test_held_keys_and_buttons_repeat_without_limit(player):
    player.tap("r2c2")
    player.press(*"34" * 150)
    player.hold("ctrl+z", 30)
    assert player.game.history.place == 0
    redo = player.buttons["Redo"].area.center
    player.pointer(pygame.MOUSEBUTTONDOWN, redo)
    player.wait(1)
    player.pointer(pygame.MOUSEBUTTONUP, redo)
    place = player.game.history.place
    player.wait(1)
    assert 5 < place == player.game.history.place


def test_only_a_real_move_drops_the_redo_branch(player):
    player.write(r1c2=2, r1c3=4)
    player.press("u", "delete", "9")
    player.write(r1c2=2, r1c1=3)
    assert player.game.history.can_redo
    player.write(r2c1=2)
    player.press("ctrl+y")
    assert holds(player, "r1c3") == (0, ())


def test_letters_work_on_german_and_russian_keyboards(player):
    player.write(r1c2=2, r1c3=4)
    for key, scancode in (pygame.K_z, pygame.KSCAN_Y), (0x44F, pygame.KSCAN_Z):
        player.send(pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=pygame.KMOD_CTRL))
    assert player.game.history.place == 0


def test_reset_is_one_move(player):
    player.write(r1c2=2, r1c3=4)
    player.press("down", "shift+1")
    before = player.game.marks
    player.click("Reset", "Reset")
    assert player.game.marks == player.game.puzzle.start
    player.press("u")
    assert player.game.marks == before


def test_hint_by_key_and_by_button(player):
    player.press("h")
    player.click("Hint")
    written = [(cell, digit) for cell, digit in enumerate(player.game.marks.digits) if digit]
    assert len(written) == 4
    assert all(str(digit) == "".join(SOLUTION)[cell] for cell, digit in written)
    assert player.game.hints_used == 2


def test_check_counts_cells_and_does_not_know_the_solution(player):
    player.write(r2c3=4)  # wrong, but it breaks no rule yet
    player.press("c")
    assert "No rule is broken so far. 13 cells left to fill." in player.reads()


def test_check_goes_through_every_conflict(player):
    player.write(r1c3=1, r2c1=4)
    player.click("Check")
    assert "CONFLICT 1 OF 2 Next Row 1 has the digit 1 twice." in player.reads()
    player.click("Next")
    assert "A dot joins the 1 in r1c1 and the 4 in r2c1, but they" in player.reads()


@pytest.mark.parametrize("way", ["escape", "Back"])
def test_leaving_keeps_the_game_for_continue(player, way):
    player.write(r1c2=2, r1c3=4)
    player.press("u")
    (player.click if way == "Back" else player.press)(way)
    assert player.at == "Home"
    player.click("Continue")
    player.press("ctrl+y")
    assert (holds(player, "r1c2"), holds(player, "r1c3")) == ((2, ()), (4, ()))


def test_the_pad_counts_down_dims_at_zero_and_still_works(player):
    keys = {name: key.caption for name, key in player.buttons.items() if name.isdigit()}
    assert keys == {"1": "3 left", "2": "3 left", "3": "4 left", "4": "4 left"}
    player.write(r2c3=1, r3c4=1, r4c2=1)
    player.tap("r2c2")
    assert player.buttons["1"].dim
    player.click("1")
    assert holds(player, "r2c2") == (1, ())
    assert player.buttons["1"].caption == "0 left"


@pytest.mark.parametrize(
    ("stop", "go_on"),
    [
        (key_event(pygame.KEYDOWN, "p"), key_event(pygame.KEYDOWN, "p")),
        (pygame.Event(pygame.WINDOWFOCUSLOST), pygame.Event(pygame.WINDOWFOCUSGAINED)),
        (key_event(pygame.KEYDOWN, "escape"), key_event(pygame.KEYDOWN, "return")),
        (key_event(pygame.KEYDOWN, "f1"), key_event(pygame.KEYDOWN, "escape")),
    ],
)
def test_the_timer_runs_only_while_the_game_is_in_view(player, stop, go_on):
    player.wait(2)
    player.send(stop)
    player.wait(5)
    player.send(go_on)
    player.wait(1)
    assert player.game.seconds == pytest.approx(3)


def test_a_paused_board_takes_no_input(player):
    player.tap("r2c2")
    player.click("Pause")
    player.press("3", "h", "right")
    player.tap("r4c1")
    player.click("Resume")
    assert (player.game.marks, player.game.selected) == (player.game.puzzle.start, 5)


def test_a_press_that_slides_off_a_button_does_nothing(player):
    player.tap("r2c2")
    buttons = player.buttons
    player.drag(buttons["1"].area.center, buttons["2"].area.center)
    assert holds(player, "r2c2") == (0, ())


def test_m_mutes_and_unmutes(player):
    player.press("m")
    assert "Sound off" in player.reads()
    player.write(r1c2=2)
    player.press("m")
    player.write(r1c3=1)
    assert player.session.speaker.heard == ["conflict"]


def test_a_pause_lasts_through_the_settings(player):
    player.click("Pause", "Settings", "Back")
    player.wait(2)
    assert (player.scene.paused, player.game.seconds) == (True, 0)


def test_a_button_held_into_a_detour_is_let_go(player):
    player.write(r1c2=2, r1c3=4, r1c4=3)
    undo = player.buttons["Undo"].area.center
    player.pointer(pygame.MOUSEBUTTONDOWN, undo)
    player.press("f1")
    player.pointer(pygame.MOUSEBUTTONUP, undo)
    player.press("escape")
    player.pointer(pygame.MOUSEMOTION, undo)
    player.wait(1)
    assert player.game.history.place == 2


def test_a_digit_with_no_selection_asks_for_one(player):
    player.press("9")
    assert "Select a cell first" not in player.reads()
    player.press("2")
    assert "Select a cell first" in player.reads()
    assert not player.game.history.moves


def test_keys_that_a_mac_leaves_alone_give_full_screen_colours_and_the_rules(player):
    player.tap("r2c2")
    player.press("alt+return", "ctrl+shift+3", "ctrl+shift+5")
    assert player.session.settings.full_screen
    assert player.game.marks.colours[player.cell("r2c2")] == 1 << 3 | 1 << 5
    player.press("shift+slash")
    assert player.at == "Help"
