"""Spells a word in tiles, each a little askew: the game's name, or a headline."""

from itertools import pairwise
from math import inf

import pygame
from pygame import FRect, Surface

from game.ui import sprites, text_layout
from game.ui.canvas import Align, Canvas
from game.ui.festival import draw_dot, draw_tile
from game.ui.theme import Palette

TILTS = (3, -2, 1.5, -3.5, 2, -1.5, 3)  # degrees
PITCH = 1.12  # from one tile to the next, in tiles
INTERVAL, FALL = 0.06, 0.16  # seconds between two tiles that drop in, and for each


def draw_tile_word(
    word: str, given: str, area: FRect, across: Align, canvas: Canvas, seconds: float = inf
) -> None:
    """Draw the word as large as fits, `seconds` after its tiles began to drop in.

    The letter `given` is on a given's tile, and lanterns join the others.
    """
    side = min(area.h, area.w / (len(word) * PITCH))
    left = area.x + (area.w - side * (PITCH * (len(word) - 1) + 1)) * across
    pixels = max(1, round(side * canvas.scale))
    fallen = [min(1, (seconds - index * INTERVAL) / FALL) for index in range(len(word))]
    for index, (letter, share) in enumerate(zip(word, fallen, strict=True)):
        if share > 0:
            tilt = TILTS[index % len(TILTS)]
            sprite = _tile(letter.upper(), letter == given, tilt, pixels, canvas.palette)
            centre = left + side * (0.5 + PITCH * index), area.centery - side * (1 - share**2)
            canvas.image(sprite, centre)
    for index, pair in enumerate(pairwise(word), 1):
        if given not in pair and fallen[index] == 1:
            x = left + side * (PITCH * index - (PITCH - 1) / 2)
            draw_dot(canvas, (x, area.centery - 1), side * 0.1)
    canvas.text_blocks.append(text_layout.Block((word,), pixels))


@sprites.cache_sprite
def _tile(letter: str, given: bool, tilt: float, pixels: int, palette: Palette) -> Surface:
    large = Surface((2 * pixels + 8,) * 2, pygame.SRCALPHA)  # doubled, so that it turns smoothly
    large.fill((*palette.tile_edge, 0))
    canvas = Canvas(large.size, 1, palette)
    draw_tile(canvas, FRect(4, 4, 2 * pixels, 2 * pixels), letter, given)
    large.fblits(canvas.blits)
    return pygame.transform.smoothscale_by(pygame.transform.rotozoom(large, tilt, 1), 0.5)
