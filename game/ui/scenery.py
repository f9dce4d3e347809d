"""Draws the scenery behind every scene: a sky, its stars and the land."""

from functools import lru_cache
from math import sin
from random import Random

import pygame
from pygame import Surface

from game.ui import sprites
from game.ui.skies import Sky
from game.ui.theme import WHITE, Palette, mix


@lru_cache(maxsize=1)
def backdrop(sky: Sky, palette: Palette, size: tuple[int, int]) -> Surface:
    """The whole window's scenery. Only the latest is kept, as it can take 33 MB."""
    width, height = size
    tints, chance = sky.tints(palette), Random(sky.name)
    surface = pygame.transform.scale(sprites.ramp(height, tints.top, tints.horizon), size)
    for _ in range(70 if palette.dark else 0):
        spot = chance.random() * width, chance.random() ** 1.5 * height * 0.6
        surface.blit(sprites.disc(chance.choice((2, 2, 3)), mix(tints.top, WHITE, 0.5)), spot)
    for colour, level, phase in (tints.far, 0.64, 1), (tints.near, 0.76, 4):
        ridge = [
            (x, height * (level + 0.04 * sin(x / height * 4 + phase)))
            for x in range(0, width + 8, 8)
        ]
        pygame.draw.polygon(surface, colour, [*ridge, size, (0, height)])
        pygame.draw.aalines(surface, colour, False, ridge)
    return surface
