"""From scene to scene."""

import pygame
import pytest

from game.puzzle import engine
from game.puzzle.kinds import KINDS
from game.puzzle.model import DEALT_LEVELS, Level, PuzzleSpec
from game.puzzle.renzoku.daily import daily
from game.scenes.learn.help_scene import topics_by_tab
from game.scenes.views.kinds import KIND_VIEWS
from game.ui.assets import SoundPlayer
from tests.scenes.player import TODAY, WINDOWS, Player, fresh_game
from tests.scenes.solving import solve_by_keyboard
from tests.scenes.tour import LARGEST, SLOW, dealing, victory


@pytest.mark.sample(6)
@pytest.mark.parametrize("level", DEALT_LEVELS)
@pytest.mark.parametrize("size", range(4, 10))
def test_each_button_deals_its_size_and_level(size, level):
    player = Player()
    player.click("Play Renzoku", f"{size}×{size} · {level.title()}")
    player.wait(0.1)
    assert player.game.puzzle.size == size
    assert engine.solve(player.game.puzzle).level == level


def test_a_whole_game_by_keyboard_alone():
    player = Player()
    player.tab_to("Play Renzoku")
    player.press("down", "down", "right", "return")
    player.wait(0.1)
    assert player.game.spec == PuzzleSpec("renzoku", 5, Level.MEDIUM)
    solve_by_keyboard(player)
    player.wait(2)
    assert "Solved!" in player.reads()
    player.tab_to("Home")
    assert "Continue" not in player.buttons
    player.tab_to("More")
    player.tab_to("Quit")
    assert not player.manager.running


@pytest.mark.sample(1)
@pytest.mark.parametrize("window", WINDOWS)
def test_a_whole_daily_by_touch_alone(window):
    player = Player(window=window)
    player.click("Daily", "Today", "Start", touch=True)
    assert player.game.puzzle == daily(TODAY)
    player.wait(61.5)
    player.click("Hint", touch=True)
    for cell, digit in enumerate(engine.solve(player.game.puzzle).solutions[0].digits):
        player.tap(cell, touch=True)
        player.click(str(digit), touch=True)
    player.wait(2)
    assert "01:01 time 1 hint" in player.reads()


@pytest.mark.parametrize(("button", "level"), [("Next puzzle", "easy"), ("Next level", "medium")])
def test_victory_leads_on(button, level):
    player = victory()
    solved = player.game.puzzle
    player.click(button)
    player.wait(0.1)
    assert (player.at, player.game.spec) == ("Play", ("renzoku", 4, level))
    assert player.game.puzzle != solved


@pytest.mark.soak
def test_the_wait_for_a_puzzle_ends_with_it_or_with_cancel():
    player = dealing()
    player.click("Cancel")
    assert player.at == "Select"
    player = dealing()
    player.maker.held = False
    player.wait(0.1)
    assert player.game.spec == SLOW


def test_the_pointer_is_scaled_on_a_dense_screen():
    player = Player(fresh_game(LARGEST), window=(2560, 1600))
    player.manager.resize((2560, 1600), density=2)
    x, y = player.area("r7c8").center
    player.drag((x / 2, y / 2))
    assert player.game.selected == player.cell("r7c8")


def test_without_an_audio_device_the_game_is_silent(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    SoundPlayer().play("tap")
    assert pygame.mixer.get_init() is None


@pytest.mark.parametrize("kind", KINDS)
def test_pictures_show_coral_only_where_their_text_speaks_of_it(kind):
    topics = [topic for topics in topics_by_tab(kind).values() for topic in topics]
    for topic in (topic for topic in topics if topic.sketch):
        picture = KIND_VIEWS[kind].sketch(topic.sketch)
        assert bool(picture.view.conflicts) == (" red." in topic.text), topic.heading
