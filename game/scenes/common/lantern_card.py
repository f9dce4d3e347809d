"""A message on a card that hangs under a lantern."""

from collections.abc import Generator
from functools import partial

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.festival import draw_lantern
from game.ui.layout import Screen, inset, rows
from game.ui.widgets import BODY, TITLE, Card, Drawing, Label, Widget


def lantern_card(screen: Screen, title: str, text: str) -> Generator[Widget, None, FRect]:
    """Yield the card. Returns the area at its foot, for buttons."""
    card = screen.page(540, 290 if len(text) < 120 else 380).move(0, 20)
    _, heading, words, foot = rows(inset(card, 22), [16, 44, None, 52])
    yield Card(card)
    yield Drawing(partial(_draw_lantern, FRect(card.centerx - 24, card.y - 28, 48, 52)))
    yield Label(heading, title, TITLE)
    yield Label(words, text, BODY._replace(size=16))
    return foot


def _draw_lantern(area: FRect, canvas: Canvas) -> None:
    palette = canvas.palette
    canvas.box(FRect(area.centerx - 1, 0, 2, area.y), palette.given)
    canvas.glow([area.center], 64, palette.lantern)
    draw_lantern(canvas, area, palette.lantern, palette.on_lantern, "i")
