"""Paints a sky and its landscape: behind a whole scene, or as a small picture."""

from functools import lru_cache
from math import ceil

import pygame
from pygame import Surface

from game.ui import sprites
from game.ui.brush import Brush
from game.ui.skies import Sky
from game.ui.theme import WHITE


@lru_cache(maxsize=1)
def backdrop(sky: Sky, night: bool, size: tuple[int, int]) -> Surface:
    """The whole window's scenery. Only the latest is kept, as it can take 33 MB."""
    return _painted(sky, night, size)


@sprites.cache_sprite
def postcard(sky: Sky, night: bool, size: tuple[int, int], radius: int) -> Surface:
    """A small picture of the scenery, with round corners."""
    large = _painted(sky, night, (size[0] * 2, size[1] * 2))
    card = sprites.small_box(size, WHITE, radius).copy()
    card.blit(pygame.transform.smoothscale(large, size), special_flags=pygame.BLEND_RGB_MULT)
    return card


def _painted(sky: Sky, night: bool, size: tuple[int, int]) -> Surface:
    surface = Surface(size)
    view = surface.subsurface(0, 0, surface.width, ceil(surface.height * sky.height))
    brush = Brush(view, sky.night if night else sky.day, night, sky.name)
    brush.sky()
    sky.landscape(brush)
    surface.fill(view.get_at((0, view.height - 1)), (0, view.height, *size))
    return surface
