"""Rush's three rules, each a short line and a small picture."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.progress.rush import DIGIT_POINTS, FEVER
from game.scenes.common.rush_pictures import draw_gauge, heat_colour
from game.ui import icons
from game.ui.assets import Weight
from game.ui.canvas import Canvas, Style
from game.ui.festival import draw_dot, draw_tile
from game.ui.layout import centred, columns, rows, square_in


class Rule(NamedTuple):
    title: str
    text: str
    draw_in: Callable[[FRect, Canvas], None]  # an area about twice as wide as it is high


def _draw_chain(area: FRect, canvas: Canvas) -> None:
    gap = area.w * 0.06
    side = (area.w - 2 * gap) / 3
    above, below = rows(centred(area, area.w, side + 18), [18, side], 0)
    tiles = columns(below, 3, gap)
    for link, (label, tile) in enumerate(zip(columns(above, 3, gap), tiles, strict=True), 1):
        draw_tile(canvas, tile, str(link + 1))
        style = Style(11 + link, Weight.FREDOKA)
        points = f"+{DIGIT_POINTS * link}"
        canvas.glyphs(points, [label.move(0, -2).center], style, canvas.palette.accent)
    for tile in tiles[:-1]:
        draw_dot(canvas, (tile.right + gap / 2, tile.centery), side * 0.13)


def _draw_heat(area: FRect, canvas: Canvas) -> None:
    steps, gauge = columns(area, [None, min(area.h, area.w * 0.55)], 4)
    for multiplier, bar in enumerate(columns(steps, 4, 4), 1):
        height = gauge.w * 0.18 * multiplier
        bar = FRect(bar.x, gauge.centery + gauge.w * 0.38 - height, bar.w, height)
        canvas.box(bar, heat_colour(2 * multiplier - 1), 3)
    draw_gauge(canvas, square_in(gauge), f"×{FEVER}", 0.8, FEVER)


def _draw_slip(area: FRect, canvas: Canvas) -> None:
    palette, side = canvas.palette, area.w * 0.36
    cell, cost = columns(centred(area, area.w * 0.9, side), [side, None], 6)
    canvas.box(cell, palette.socket, side * 0.18)
    canvas.box(cell, palette.coral, side * 0.18, width=2)
    canvas.glyphs("4", [cell.center], Style(side * 0.6, Weight.FREDOKA), palette.muted)
    canvas.icon(icons.SLASH, cell.center, side * 0.85, palette.coral)
    draw_gauge(canvas, square_in(cost.inflate(0, side * 0.4)), "×1", 0, 1)


RULES = (
    Rule("Chain", "Follow the dots:\neach link scores more.", _draw_chain),
    Rule("Heat up", f"Right digits\nbuild to a ×{FEVER} fever.", _draw_heat),
    Rule("Don't guess", "A slip costs your heat\nand stuns you.", _draw_slip),
)
