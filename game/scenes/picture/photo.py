"""The widget that shows a grid as it was cut out of a picture."""

from dataclasses import dataclass
from functools import lru_cache

import pygame
from pygame import FRect, Surface

from game.puzzle.grid import Cell, Edge, grid_of
from game.reading.picture.reading import MARGIN, PITCH, Reading
from game.ui import sprites
from game.ui.canvas import Canvas
from game.ui.layout import Point, inset
from game.ui.theme import WHITE

FRAME = 4  # points
RADIUS = 10


@dataclass
class Photo:
    area: FRect  # a square, with the frame
    reading: Reading

    def cell(self, cell: Cell) -> FRect:
        """Where a cell of the picture is on the screen."""
        inside = inset(self.area, FRAME)
        unit = inside.w / self.reading.photo_side
        row, column = divmod(cell, self.reading.size)
        x, y = inside.x + (MARGIN + column * PITCH) * unit, inside.y + (MARGIN + row * PITCH) * unit
        return FRect(x, y, PITCH * unit, PITCH * unit)

    def cell_at(self, point: Point) -> Cell | None:
        cells = grid_of(self.reading.size).cells
        return next((cell for cell in cells if self.cell(cell).collidepoint(point)), None)

    def edge(self, edge: Edge) -> Point:
        a, b = map(self.cell, grid_of(self.reading.size).edges[edge])
        return a.union(b).center

    def draw(self, canvas: Canvas) -> None:
        inside, scale = inset(self.area, FRAME), canvas.scale
        canvas.box(self.area, canvas.palette.card_edge, RADIUS + FRAME)
        side, radius = max(1, round(inside.w * scale)), round(RADIUS * scale)
        sprite = _scaled(self.reading.photo, self.reading.photo_side, side, radius)
        canvas.blits.append((sprite, (round(inside.x * scale), round(inside.y * scale))))


@lru_cache(maxsize=6)  # a page of grids to choose from
def _scaled(rgb: bytes, own_side: int, side: int, radius: int) -> Surface:
    picture = pygame.image.frombytes(rgb, (own_side, own_side), "RGB")
    sprite = Surface((side, side), pygame.SRCALPHA)
    sprite.blit(pygame.transform.smoothscale(picture, (side, side)))
    disc, far = sprites.disc(2 * radius, WHITE), side - radius
    for x, y in (0, 0), (0, 1), (1, 0), (1, 1):
        corner = x * radius, y * radius, radius, radius
        sprite.blit(disc, (x * far, y * far), corner, pygame.BLEND_RGBA_MULT)
    return sprite
