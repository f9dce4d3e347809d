"""Draws the application's icon: four cells and their dots."""

import pygame

from game.ui.assets import Weight
from game.ui.canvas import Canvas, Style
from game.ui.layout import inset, tiles
from game.ui.theme import DAY


def window_icon(pixels: int) -> pygame.Surface:
    surface = pygame.Surface((pixels, pixels), pygame.SRCALPHA)
    canvas = Canvas(surface.size, pixels / 100, DAY)
    area = pygame.FRect(2, 2, 96, 96)
    canvas.box(area, DAY.frame, 20)
    fills = DAY.card, DAY.card, DAY.teal, DAY.accent
    inks = DAY.ink, DAY.ink, DAY.on_teal, DAY.on_accent
    for cell, digit, fill, ink in zip(
        tiles(inset(area, 9), 2, 2, 5), "1243", fills, inks, strict=True
    ):
        canvas.box(cell, fill, 10)
        canvas.glyphs(digit, [cell.center], Style(25, Weight.EXTRABOLD), ink)
    canvas.discs([(50, 29), (71, 50), (50, 71)], 6.5, DAY.frame)
    surface.fblits(canvas.blits)
    return surface
