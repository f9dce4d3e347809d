"""What must hold in every scene and window shape."""

from itertools import combinations

import pytest

from game.ui.layout import TOUCH
from tests.scenes.player import WINDOWS
from tests.scenes.tour import STOPS


def pages(player):
    """Shows each page of a scene that has several."""
    first = player.reads()
    yield
    while "Next page" in player.scene.buttons:
        player.click("Next page")
        if player.reads() == first:
            break
        yield


@pytest.mark.parametrize("stop", STOPS)
def test_nothing_is_clipped_overlaps_or_is_too_small_to_touch(stop):
    player = STOPS[stop]()
    for window in [*WINDOWS, (700, 700), (2400, 700)]:
        player.resize(window)
        for _ in pages(player):
            assert not [block for block in player.look().written if block.cut]
            buttons = player.scene.buttons.values()
            for button in buttons:
                assert min(button.area.size) >= TOUCH - 0.01, button.name
                assert player.session.screen.area.contains(button.area), button.name
            for one, other in combinations(buttons, 2):
                assert not one.area.inflate(-0.1, -0.1).colliderect(other.area), one.name


@pytest.mark.parametrize("stop", STOPS)
def test_tab_reaches_every_button_both_ways(stop):
    player = STOPS[stop]()
    for chord in "tab", "shift+tab":
        reached = set()
        for _ in player.scene.buttons:
            player.press(chord)
            reached.add(player.scene.focus)
        assert reached == set(player.scene.buttons) != set()


@pytest.mark.parametrize("stop", STOPS)
def test_a_window_of_any_size_can_be_drawn(stop):
    player = STOPS[stop]()
    for window in (1, 1), (60, 900), (360, 400):
        player.resize(window)
        assert player.look().written
