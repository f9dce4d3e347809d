"""Draws side by side, in a callout, the failing places that overlap on the board."""

from collections.abc import Sequence
from math import ceil

from pygame import FRect

from game.puzzle.grid import Cell
from game.puzzle.teaching.evidence import KEYS, Point
from game.scenes.views.evidence.callouts import Callouts, draw_callout
from game.scenes.views.evidence.keys import draw_badge, key_colour
from game.scenes.views.evidence.strokes import draw_digit
from game.scenes.views.geometry import Geometry
from game.ui import icons
from game.ui.canvas import Canvas
from game.ui.layout import inset
from game.ui.theme import mix

TILES = 0.27, 0.22, 0.16  # in sides of a cell: the largest that has room is used
GAP, FOOT = 0.6, 1.4  # in tiles: round each shape, and under it for its cross and letters
LONGEST_ROW = 4


class Shapes:
    """Each place is a small map of the cells that they all cover, over a cross and its letters."""

    def __init__(self, geometry: Geometry, points: Sequence[Point], callouts: Callouts) -> None:
        self._geometry = geometry
        self._points: dict[frozenset[Cell], list[int]] = {}
        for index, point in enumerate(points):
            for shape in point.shapes:
                self._points.setdefault(shape, []).append(index)
        self._cells = frozenset[Cell]().union(*self._points)
        areas = [geometry.cells[cell] for cell in self._cells]
        self._home = areas[0].unionall(areas)
        self._slot = FRect()
        self.area = self._take_room(callouts)

    def _take_room(self, callouts: Callouts) -> FRect | None:
        count, side = len(self._points), self._geometry.side
        across = [n for n in range(1, LONGEST_ROW + 1) if n <= count <= n * LONGEST_ROW]
        for share in TILES:
            self._tile = tile = side * share
            width, height = (length * share for length in self._home.size)
            self._slot.size = max(width, 3.2 * tile) + GAP * tile, height + (GAP + FOOT) * tile
            sizes = [
                (n * self._slot.w + GAP * tile, ceil(count / n) * self._slot.h + GAP * tile)
                for n in across
                if n == ceil(count / ceil(count / n))  # rows as even as they can be
            ]
            if area := callouts.near_area(self._home, sizes):
                return area
        return None

    def draw(self, canvas: Canvas, digits: Sequence[int]) -> None:
        if not self.area:
            return
        draw_callout(canvas, self._geometry, self._home, self.area, canvas.palette.muted)
        inside = inset(self.area, GAP * self._tile / 2)
        for number, shape in enumerate(self._points):
            row, column = divmod(number, round(inside.w / self._slot.w))
            slot = self._slot.move(inside.topleft).move(column * self._slot.w, row * self._slot.h)
            self._draw_map(canvas, shape, slot, digits)
            self._draw_foot(canvas, self._points[shape], slot)

    def _draw_map(
        self, canvas: Canvas, shape: frozenset[Cell], slot: FRect, digits: Sequence[int]
    ) -> None:
        palette, home, tile = canvas.palette, self._home, self._tile
        share, colour = tile / self._geometry.side, key_colour(palette, self._points[shape][0])
        for cell in self._cells:
            x, y = self._geometry.cells[cell].topleft
            left, top = slot.centerx + (x - home.centerx) * share, slot.y + (y - home.y) * share
            area = inset(FRect(left, top + GAP * tile / 2, tile, tile), 0.6)
            canvas.box(area, colour if cell in shape else mix(palette.card, palette.muted, 0.2), 2)
            if digits[cell] and cell in shape:
                draw_digit(canvas, digits[cell], area.center, tile * 0.9, palette.card)

    def _draw_foot(self, canvas: Canvas, points: Sequence[int], slot: FRect) -> None:
        tile, palette = self._tile, canvas.palette
        x, y = slot.centerx - len(points) * tile / 2, slot.bottom - FOOT * tile * 0.66
        canvas.icon(icons.CROSS, (x, y), tile * 1.2, palette.coral, thickness=2.4)
        for step, point in enumerate(points, 1):
            colour = key_colour(palette, point)
            draw_badge(canvas, (x + step * tile, y), tile * 0.46, KEYS[point], colour)
