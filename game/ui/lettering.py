"""Draws large words with a thick outline, which read on any background."""

from functools import lru_cache

import pygame
from pygame import FRect, Surface, Vector2

from game.ui import text_layout
from game.ui.assets import Weight, font
from game.ui.canvas import Canvas
from game.ui.theme import BLACK, Colour, mix

WEIGHT = Weight.FREDOKA_BOLD
OUTLINE = 0.075  # in sizes of the font
OUTLINE_COPIES = 16  # of the text, in a circle


def draw_lettering(
    canvas: Canvas, text: str, area: FRect, size: float, colour: Colour, tilt: float = 0
) -> None:
    """Draw one line in the middle of an area, shrunk to its width. `tilt` is in degrees."""
    scale, palette = canvas.scale, canvas.palette
    pixels = max(1, round(size * scale))
    width = text_layout.width_of(text, WEIGHT, pixels) + 2 * OUTLINE * pixels
    pixels = max(1, int(pixels * min(1, area.w * scale / width)))
    sprite = _outlined(text, pixels, colour, mix(palette.on_lantern, BLACK, 0.4), tilt)
    lowered = font(WEIGHT, pixels).get_height() / 2 - text_layout.cap_middle(WEIGHT, pixels)
    place = sprite.get_rect(center=(area.centerx * scale, area.centery * scale + lowered))
    canvas.blits.append((sprite, place.topleft))
    canvas.text_blocks.append(text_layout.fit(text, WEIGHT, pixels, pixels, *canvas.size))


@lru_cache(maxsize=24)
def _outlined(text: str, pixels: int, colour: Colour, edge: Colour, tilt: float) -> Surface:
    face, rim = (font(WEIGHT, pixels).render(text, True, ink) for ink in (colour, edge))
    reach = max(1, round(pixels * OUTLINE))
    sprite = Surface((face.width + 2 * reach, face.height + 2 * reach), pygame.SRCALPHA)
    sprite.fill((*edge, 1))  # a wholly clear pixel would take the face's colour, and leave a fringe
    for copy in range(OUTLINE_COPIES):
        x, y = Vector2(reach, 0).rotate(360 * copy / OUTLINE_COPIES)
        sprite.blit(rim, (reach + round(x), reach + round(y)))
    sprite.blit(face, (reach, reach))
    return pygame.transform.rotozoom(sprite, tilt, 1) if tilt else sprite
