"""Choosing a size and a level."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.assets import Weight
from game.puzzle.kinds import KINDS
from game.puzzle.model import DEALT_LEVELS, Level, Order
from game.scenes import routes
from game.scenes.buttons import Button, titled_page
from game.scenes.canvas import Align, Canvas, Style
from game.scenes.layout import columns, inset, rows
from game.scenes.manual.guides import GUIDES
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.scenes.widgets import BODY, Card, Drawing, Label, Widget
from game.scenes.wording import order_text, size_text


class SelectScene(Scene):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._kind = "renzoku"
        sizes = KINDS[self._kind].sizes
        session.dealer.prepare(
            Order(self._kind, size, level) for level in DEALT_LEVELS for size in sizes
        )

    def compose(self) -> Iterator[Widget]:
        page = self.session.screen.page(800, 720)
        header, body = titled_page(page, "Choose a puzzle", routes.Menu())
        yield from header
        for level, area in zip(DEALT_LEVELS, rows(body, 3, 12), strict=True):
            yield from self._level(level, area)

    def default_button(self) -> str:
        return order_text(Order(self._kind, KINDS[self._kind].sizes[0], Level.EASY))

    def _level(self, level: Level, area: FRect) -> Iterator[Widget]:
        palette, portrait = self.session.palette, self.session.screen.portrait
        yield Card(area, palette.gap)
        words, keys = rows(inset(area, 12), [None, 72 if portrait else 64])
        words = inset(words, 8, 0)
        name, asks = rows(words, [36, None], 0) if portrait else columns(words, [170, None])
        rank = DEALT_LEVELS.index(level)
        pips, name = columns(name, [46, None])
        yield Drawing(partial(_draw_pips, pips, rank))
        yield Label(name, level.title(), Style(22, Weight.BOLD), across=Align.START)
        yield Label(asks, GUIDES[self._kind].levels[level], BODY, across=Align.START)
        sizes = KINDS[self._kind].sizes
        for size, key in zip(sizes, columns(keys, len(sizes)), strict=True):
            order = Order(self._kind, size, level)
            yield Button(
                key, size_text(size), partial(routes.Deal, order), name=order_text(order), size=19
            )


def _draw_pips(area: FRect, rank: int, canvas: Canvas) -> None:
    centres = [slot.center for slot in columns(area, len(DEALT_LEVELS), 0)]
    canvas.discs(centres, 5.5, canvas.palette.card)
    canvas.discs(centres[: rank + 1], 5.5, canvas.palette.accent)
