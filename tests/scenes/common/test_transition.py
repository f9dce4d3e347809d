import pygame

from game.scenes import routes
from game.scenes.common.transition import DURATION
from tests.scenes.player import Player


def frame(player):
    player.manager.draw(player.surface)
    return pygame.image.tobytes(player.surface, "RGB")


def at_rest(player):
    player.look()
    return frame(player)


def test_a_new_scene_comes_into_view_and_then_the_window_rests():
    player = Player(window=(800, 600))
    player.manager.go(routes.Calendar())
    first = frame(player)
    player.wait(DURATION / 2)
    assert player.scene.needs_drawing
    second = frame(player)
    player.wait(DURATION)
    last = frame(player)
    assert first != second != last == at_rest(player)
    player.wait(0.1)
    assert not player.scene.needs_drawing


def test_input_acts_at_once_and_ends_it():
    player = Player(window=(800, 600))
    player.manager.go(routes.Calendar())
    player.click("Earlier")
    assert frame(player) == at_rest(player)
    assert "July 2026" in player.reads()


def test_reduced_motion_turns_it_off():
    player = Player(window=(800, 600))
    player.session.change(reduced_motion=True)
    player.manager.go(routes.Calendar())
    assert frame(player) == at_rest(player)
