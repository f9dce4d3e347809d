"""Draws arrows between cells, outlines round them, and crossed digits."""

from collections.abc import Collection, Iterator
from functools import cache

from pygame import FRect, Vector2

from game.directions import SIDES, Direction
from game.puzzle.grid import Cell
from game.scenes.views.geometry import Geometry
from game.ui.assets import Weight
from game.ui.canvas import Canvas, Style
from game.ui.icons import ICON_SIDE, Icon
from game.ui.layout import Point, columns, inset, rows
from game.ui.theme import Colour

STRIKE = Icon((((4.5, 19.5), (19.5, 4.5)),))
ADVANCE = 0.82  # from one digit to the next, for a size of 1
DASHES = 4  # along the side of a cell


def line_width(geometry: Geometry) -> float:
    return max(1.8, geometry.side * 0.042)


def draw_digit(
    canvas: Canvas, digit: int, at: Point, size: float, colour: Colour, crossed: bool = False
) -> None:
    canvas.glyphs(
        str(digit), [at], Style(size, Weight.FREDOKA_MEDIUM if crossed else Weight.FREDOKA), colour
    )
    if crossed:
        canvas.icon(STRIKE, at, size * 1.1, colour, thickness=1.5)


def draw_gold_digit(canvas: Canvas, digit: int, at: Point, size: float) -> None:
    """Gold cannot be read on a light board, so there it goes behind the digit."""
    palette = canvas.palette
    if not palette.dark:
        canvas.discs([at], size * 0.5, palette.lantern)
    draw_digit(canvas, digit, at, size, palette.lantern if palette.dark else palette.on_lantern)


def draw_arrow(canvas: Canvas, start: Vector2, end: Vector2, width: float, colour: Colour) -> None:
    x, y = end - start
    if min(abs(x), abs(y)) < 1:
        shaft = FRect(min(start.x, end.x), min(start.y, end.y), abs(x), abs(y))
        canvas.box(shaft.inflate(width, width), colour, width / 2)
    else:
        draw_dotted(canvas, start, end, width / 2, 1, colour)
    canvas.discs([(start.x, start.y)], width * 0.5 + 1.2, colour)
    head = _arrowhead(round(Vector2(1, 0).angle_to(end - start) / 15) * 15)
    canvas.icon(head, (end.x, end.y), width * 2 + 9, colour, thickness=width)


def draw_dotted(
    canvas: Canvas, start: Vector2, end: Vector2, radius: float, spacing: float, colour: Colour
) -> None:
    count = max(1, round(start.distance_to(end) / spacing))
    spots = (start.lerp(end, step / count) for step in range(count + 1))
    canvas.discs([(spot.x, spot.y) for spot in spots], radius, colour)


def draw_outline(
    canvas: Canvas, geometry: Geometry, cells: Collection[Cell], colour: Colour, margin: float = 0
) -> None:
    """Draw a line round some cells, `margin` outside them."""
    width, areas = line_width(geometry), [geometry.cells[cell] for cell in cells]
    whole = areas[0].unionall(areas)
    if len(cells) == round(whole.w / geometry.pitch) * round(whole.h / geometry.pitch):
        canvas.box(inset(whole, -margin), colour, max(3, geometry.radius + margin), width)
        return
    for bar in _sides(geometry, cells, margin):
        canvas.box(bar, colour, width / 2)


def draw_dashed_outline(
    canvas: Canvas, geometry: Geometry, cells: Collection[Cell], colour: Colour, margin: float
) -> None:
    for bar in _sides(geometry, cells, margin):
        count = 2 * max(2, round(max(bar.size) / geometry.side * DASHES)) - 1
        for dash in (columns if bar.w > bar.h else rows)(bar, count, 0)[::2]:
            canvas.box(dash, colour, min(bar.size) / 2)


def _sides(geometry: Geometry, cells: Collection[Cell], margin: float) -> Iterator[FRect]:
    """The bars of an outline: one for each side of a cell that faces out."""
    width = line_width(geometry)
    reach, half = geometry.side / 2 + margin - width / 2, geometry.pitch / 2
    for cell in cells:
        for out in SIDES:
            if geometry.grid.step(cell, out) in cells:
                continue
            ends = []
            for sign in -1, 1:  # a side stops at a corner, runs straight on, or turns outward
                along = Direction(sign * abs(out.columns), sign * abs(out.rows))
                corner = Direction(along.rows + out.rows, along.columns + out.columns)
                goes_on, turns = (geometry.grid.step(cell, way) in cells for way in (along, corner))
                ends.append(reach if not goes_on else 2 * half - reach if turns else half)
            start, length = -ends[0] - width / 2, sum(ends) + width
            aside = (out.rows + out.columns) * reach - width / 2
            bar = (start, aside, length, width) if out.rows else (aside, start, width, length)
            yield FRect(bar).move(geometry.cells[cell].center)


@cache
def _arrowhead(degrees: int) -> Icon:
    middle = Vector2(ICON_SIDE / 2)
    corners = (middle + Vector2(point).rotate(degrees) for point in ((-5, -6), (4, 0), (-5, 6)))
    path = tuple((corner.x, corner.y) for corner in corners)
    return Icon(((*path, path[0]),), filled=True)
