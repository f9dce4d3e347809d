"""Small smooth pictures, measured in pixels. Each is drawn once and kept in a bounded cache."""

from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Surface, Vector2

from game.assets import Weight, font
from game.scenes.icons import ICON_SIDE, Icon
from game.theme import Colour

OVERSAMPLE = 4  # pygame's own shapes are jagged, so draw them larger and scale down


@lru_cache(maxsize=512)
def disc(diameter: int, colour: Colour, ring_width: int = 0) -> Surface:
    large = _blank(diameter, colour)
    radius = large.width / 2
    pygame.draw.circle(large, colour, (radius, radius), radius, ring_width * OVERSAMPLE)
    return pygame.transform.smoothscale(large, (diameter, diameter))


@lru_cache(maxsize=128)
def icon(shape: Icon, side: int, colour: Colour, thickness: float) -> Surface:
    large = _blank(side, colour)
    unit = large.width / ICON_SIDE
    radius = thickness * unit / 2
    for path in shape.paths:
        points = [Vector2(point) * unit for point in path]
        if shape.filled:
            pygame.draw.polygon(large, colour, points)
        for point in points:
            pygame.draw.circle(large, colour, point, radius)
        for start, end in pairwise(points):
            if start != end:
                out = (end - start).normalize().rotate(90) * radius
                pygame.draw.polygon(large, colour, (start + out, end + out, end - out, start - out))
    return pygame.transform.smoothscale(large, (side, side))


@lru_cache(maxsize=384)
def text(words: str, weight: Weight, pixels: int, colour: Colour) -> Surface:
    return font(weight, pixels).render(words, True, colour)


def forget() -> None:
    """Free them all, as after a resize, when their sizes are of no more use."""
    for cached in (disc, icon, text):
        cached.cache_clear()


def _blank(side: int, colour: Colour) -> Surface:
    surface = Surface((side * OVERSAMPLE,) * 2, pygame.SRCALPHA)
    surface.fill((*colour, 0))  # on transparent black, the edge would go dark
    return surface
