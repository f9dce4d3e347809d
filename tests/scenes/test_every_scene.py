"""What must hold in every scene and window shape."""

from itertools import combinations

import pytest

from game.ui.buttons import Button
from game.ui.layout import TOUCH
from game.ui.widgets import Modal
from tests.sampling import sampled
from tests.scenes.player import WINDOWS
from tests.scenes.tour import STOPS


def pages(player):
    """Shows each page of a scene that has several."""
    first = player.reads() if "next-page" in player.scene.buttons else None
    yield
    while "next-page" in player.scene.buttons:
        player.click("next-page")
        if player.reads() == first:
            break
        yield


@pytest.mark.sample(6)
@pytest.mark.parametrize("stop", STOPS)
def test_a_scene_can_be_used_by_keyboard_and_in_any_window(stop):
    player = STOPS[stop]()  # once for all three, as getting there takes longer than they do
    check_that_tab_reaches_every_button_both_ways(player)
    check_that_a_window_of_any_size_can_be_drawn(player)
    check_that_nothing_is_clipped_overlaps_or_is_too_small_to_touch(player)


def check_that_nothing_is_clipped_overlaps_or_is_too_small_to_touch(player):
    for window in sampled([(800, 600), (480, 800)], [*WINDOWS, (700, 700), (2400, 700)]):
        player.resize(window)
        for _ in pages(player):
            assert not [block for block in player.look().text_blocks if block.cut]
            buttons = player.scene.buttons.values()
            ids = []
            for widget in player.scene.widgets:
                if isinstance(widget, Modal):
                    ids.clear()
                elif isinstance(widget, Button):
                    ids.append(widget.id)
            assert len(ids) == len(set(ids)), "two buttons share an ID"
            for button in buttons:
                assert min(button.area.size) >= TOUCH - 0.01, button.id
                assert player.session.screen.area.contains(button.area), button.id
            for one, other in combinations(buttons, 2):
                assert not one.area.inflate(-0.1, -0.1).colliderect(other.area), one.id


def check_that_tab_reaches_every_button_both_ways(player):
    for chord in "tab", "shift+tab":
        reached = set()
        for _ in player.scene.buttons:
            player.press(chord)
            reached.add(player.scene.focus)
        assert reached == set(player.scene.buttons) != set()


def check_that_a_window_of_any_size_can_be_drawn(player):
    for window in sampled([(1, 1)], [(1, 1), (60, 900), (360, 400)]):
        player.resize(window)
        assert player.look().text_blocks
