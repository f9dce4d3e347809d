"""The game's name, spelled in tiles with lanterns between them."""

import pygame
from pygame import FRect, Surface

from game.ui import sprites
from game.ui.canvas import Canvas
from game.ui.festival import draw_dot, draw_tile
from game.ui.theme import Palette

NAME = "RENZOKU"
TILTS = (3, -2, 1.5, -3.5, 2, -1.5, 3)  # degrees
GIVEN = NAME.index("Z")
PITCH = 1.12  # from one tile to the next, in tiles


def draw_logo(area: FRect, canvas: Canvas) -> None:
    """Draw the name at the left of the area, as large as fits."""
    side = min(area.h, area.w / (len(NAME) * PITCH))
    xs = [area.x + side * (0.5 + PITCH * index) for index in range(len(NAME))]
    for index, x in enumerate(xs):
        canvas.image(
            _letter(index, max(1, round(side * canvas.scale)), canvas.palette), (x, area.centery)
        )
    for index, x in enumerate(xs[:-1]):
        if GIVEN not in (index, index + 1):
            draw_dot(canvas, (x + side * PITCH / 2, area.centery - 1), side * 0.11)


@sprites.cache_sprite
def _letter(index: int, pixels: int, palette: Palette) -> Surface:
    large = Surface((2 * pixels + 8,) * 2, pygame.SRCALPHA)  # doubled, so that it turns smoothly
    large.fill((*palette.tile_edge, 0))
    canvas = Canvas(large.size, 1, palette)
    draw_tile(canvas, FRect(4, 4, 2 * pixels, 2 * pixels), NAME[index], given=index == GIVEN)
    large.fblits(canvas.blits)
    return pygame.transform.smoothscale_by(pygame.transform.rotozoom(large, TILTS[index], 1), 0.5)
