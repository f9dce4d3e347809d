"""A toast covers nothing, and ends with its scene."""

import pygame
import pytest

from tests.sampling import sampled
from tests.scenes.player import WINDOWS
from tests.scenes.tour import STOPS

SCENES = ["menu", "journey", "learn", "pause", "settings", "kurodoku", "rushing", "copying"]
LONG = " ".join(f"word{number}" for number in range(24))


def is_clear_of_all_sprites(player):
    """Shows a toast, which must cover no button. Sprites include glows, which it may touch."""
    scale, width = player.session.screen.scale, player.surface.width
    bare = [
        pygame.FRect([side / scale for side in pygame.Rect(at, sprite.size)])
        for sprite, at in player.look().blits
        if sprite.width < width
    ]
    player.session.notices.append("Sound off")
    player.wait(1 / 60)
    assert "Sound off" in player.reads()
    area = player.manager.toast.area
    assert player.session.screen.area.contains(area.inflate(-0.1, -0.1))
    assert area.collidelist([button.area for button in player.scene.buttons.values()]) < 0
    player.manager.toast.clear()
    return area.collidelist(bare) < 0


@pytest.mark.parametrize("stop", sampled(["pause", "settings"], SCENES))
def test_a_toast_covers_no_button(stop):
    player = STOPS[stop]()
    for window in WINDOWS[1:]:
        player.resize(window)
        is_clear_of_all_sprites(player)


@pytest.mark.parametrize("window", WINDOWS)
def test_a_toast_covers_no_part_of_a_why(window):
    player = STOPS["play"]()
    player.resize(window)
    player.press("w")
    assert is_clear_of_all_sprites(player)


def test_a_toast_ends_with_its_scene(player):
    player.click("Pause", "Share", "Copy the ID")
    assert "is on the clipboard" in player.reads()
    player.click("Back")
    assert "clipboard" not in player.reads()


def test_a_long_toast_with_no_room_is_shown_line_by_line(player):
    player.resize((480, 800))
    player.session.notices.append(LONG)
    lines = []
    for _ in range(10):
        player.wait(1)
        lines += player.look().text_blocks[-1].lines
    assert " ".join(dict.fromkeys(lines)) == LONG
