"""Draws the application's icon: four tiles and their lanterns, under a night sky."""

import pygame

from game.ui.canvas import Canvas
from game.ui.festival import draw_dot, draw_tile
from game.ui.layout import inset, tiles
from game.ui.skies import SKIES
from game.ui.theme import NIGHT


def window_icon(pixels: int) -> pygame.Surface:
    surface = pygame.Surface((pixels, pixels), pygame.SRCALPHA)
    canvas = Canvas(surface.size, pixels / 100, NIGHT)
    area, sky = pygame.FRect(2, 2, 96, 96), SKIES[0].night
    canvas.gradient(area, sky.top, sky.horizon, 21)
    for cell, digit in zip(tiles(inset(area, 10), 2, 2, 6), "1243", strict=True):
        draw_tile(canvas, cell, digit, given=digit == "1")
    for centre in (50, 28), (70.5, 50), (50, 69):
        draw_dot(canvas, centre, 5)
    surface.fblits(canvas.blits)
    return surface
