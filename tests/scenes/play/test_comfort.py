"""Settings, note helpers, gentle hints and the bookmark."""

import pytest

from game.storage.settings import Settings
from game.ui.buttons import Look
from game.ui.skies import SKIES
from game.ui.theme import NIGHT
from tests.scenes.player import Player
from tests.scenes.solving import solution_of, solve_by_pointer


def choose(player, *names):
    player.click("Pause", "Settings", *names, "Back", "Resume")


def test_settings_are_kept(player):
    assert player.session.settings == Settings()
    player.click("Pause", "Settings")
    for name in "Day", "20%", "Gentle hints", "800×600":
        player.tab_to(name)
    player.press("f11")
    again = Player()
    changed = {"gentle_hints": True, "full_screen": True, "window_size": (800, 600)}
    assert again.session.settings == Settings(theme="light", volume=20, **changed)
    assert again.session.speaker.volume == 0.2
    assert again.colour_at((0, 0)) == SKIES[0].day.top


def test_a_hidden_timer_still_counts(player):
    choose(player, "Hide the timer")
    player.wait(2)
    before = player.pixels(player.session.screen.area)
    player.wait(2)
    assert player.pixels(player.session.screen.area) == before
    assert player.game.seconds == pytest.approx(4)


def test_with_reduced_motion_nothing_moves(player):
    choose(player, "Reduced motion")
    solve_by_pointer(player)
    at_once = player.pixels(player.session.screen.area)
    player.wait(1)
    assert player.pixels(player.session.screen.area) == at_once
    assert player.fill_of("r4c4") == NIGHT.teal


def test_hidden_conflicts_show_from_check_until_the_next_move(player):
    choose(player, "Hide broken rules")
    player.write(r1c3=1)
    assert player.fill_of("r1c1") != NIGHT.coral
    assert "twice" not in player.reads()
    assert "conflict" not in player.session.speaker.heard
    player.press("c")
    assert player.fill_of("r1c1") == NIGHT.coral
    player.write(r3c3=2)
    assert player.fill_of("r1c1") != NIGHT.coral


def test_a_gentle_hint_shows_the_place_and_then_the_digit(player):
    choose(player, "Gentle hints")
    player.press("h")
    cell = player.game.selected
    assert player.game.marks == player.game.puzzle.start
    assert "Press Hint again" in player.reads()
    assert player.scene.board.view.reason.cells
    player.press("h")
    assert player.game.marks.digits[cell] == solution_of(player).digits[cell]
    assert player.game.hints_used == 1


def test_a_bookmark_styles_later_digits_and_one_press_returns_to_it(player):
    player.write(r1c2=2)
    player.press("down", "shift+3", "shift+4", "b")
    marked = player.game.marks
    player.write(r2c2=3, r3c3=1)
    player.wait(1)
    assert bytes(NIGHT.trial) in player.pixels(player.area("r2c2"))
    assert bytes(NIGHT.trial) not in player.pixels(player.area("r1c2"))
    tried = player.game.marks
    player.click("Rewind")
    assert player.game.marks == marked
    player.press("u")
    assert player.game.marks == tried
    player.click("Keep")
    assert (player.game.marks, player.game.bookmark) == (tried, None)


def test_a_gentle_hint_names_its_cell_wherever_the_selection_goes(player):
    choose(player, "Gentle hints")
    player.press("h")
    name = player.game.puzzle.grid.name(player.game.selected)
    player.tap("r1c1")
    assert f"Start with {name}" in player.reads()


def test_a_volume_between_the_steps_shows_as_the_nearest(player):
    player.session.change(volume=35)
    player.click("Pause", "Settings")
    assert player.buttons["45%"].look is Look.CHOSEN
