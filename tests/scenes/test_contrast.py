"""The text of every scene, against the pixels that it is really drawn on."""

import pygame
import pytest

from game.ui import scenery, sprites
from game.ui.skies import SKIES
from game.ui.theme import THEMES
from tests.scenes.tour import STOPS
from tests.ui.test_theme import AA, contrast


@pytest.fixture
def inks(monkeypatch):
    """The words and colour of each text sprite that is drawn."""
    render, inks = sprites.text, {}

    def text(words, weight, pixels, colour):
        sprite = render(words, weight, pixels, colour)
        inks[sprite] = words, colour
        return sprite

    monkeypatch.setattr(sprites, "text", text)
    return inks


def faint_text(canvas, inks):
    surface, faint = pygame.Surface(canvas.size), {}
    surface.fill(canvas.palette.background)
    if not canvas.palette.outlined:
        surface.blit(scenery.backdrop(canvas.sky, canvas.palette.dark, canvas.size))
    for sprite, at in canvas.blits:
        if sprite in inks:
            words, colour = inks[sprite]
            box = sprite.get_bounding_rect().move(at).clip(surface.get_rect())
            for left in range(box.left, box.right - 8, 16):
                behind = pygame.transform.average_color(surface, box.clip(left, 0, 16, box.bottom))
                if (ratio := contrast(colour, behind[:3])) < AA:
                    faint[words] = round(ratio, 2), colour, behind[:3]
        surface.blit(sprite, at)
    return faint


@pytest.mark.sample(2)
@pytest.mark.parametrize("stop", STOPS)
def test_every_text_has_a_contrast_of_4_5(stop, inks):
    """The scenes take the skies in turn. tests/ui/test_scenery.py covers all of each sky."""
    player = STOPS[stop]()
    player.scene.sky = lambda: list(STOPS).index(stop) % len(SKIES)
    faint = {}
    for theme in THEMES:
        player.session.change(theme=theme)
        player.scene.refresh()
        faint[theme] = faint_text(player.look(), inks)
    assert inks
    assert faint == {theme: {} for theme in THEMES}
