"""Choosing a size and a level."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.puzzle.kinds import KINDS
from game.puzzle.model import DEALT_LEVELS, Level, Order
from game.scenes import routes
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.scenes.switches import kind_switch
from game.scenes.wording import order_text, size_text
from game.ui.assets import Weight
from game.ui.buttons import Button, titled_page
from game.ui.canvas import Align, Canvas, Style
from game.ui.layout import TOUCH, columns, inset, rows
from game.ui.widgets import BODY, Card, Drawing, Label, Widget


class SelectScene(Scene):
    def __init__(self, session: Session, kind: str) -> None:
        super().__init__(session)
        self._switch(kind)

    def compose(self) -> Iterator[Widget]:
        page = self.session.screen.page(800, 768)
        header, body = titled_page(page, "Choose a puzzle", routes.Menu())
        kinds, body = rows(body, [TOUCH, None], 12)
        yield from header
        yield from kind_switch(kinds, self._kind, self._switch)
        for level, area in zip(DEALT_LEVELS, rows(body, 3, 12), strict=True):
            yield from self._level(level, area)

    def default_button(self) -> str:
        return order_text(Order(self._kind, KINDS[self._kind].sizes[0], Level.EASY))

    def _switch(self, kind: str) -> None:
        self._kind = kind

    def _level(self, level: Level, area: FRect) -> Iterator[Widget]:
        palette, portrait = self.session.palette, self.session.screen.portrait
        yield Card(area, palette.gap)
        words, keys = rows(inset(area, 12), [None, 64 if portrait else 58])
        words = inset(words, 8, 0)
        name, asks = rows(words, [36, None], 0) if portrait else columns(words, [170, None])
        rank = DEALT_LEVELS.index(level)
        pips, name = columns(name, [46, None])
        yield Drawing(partial(_draw_pips, pips, rank))
        yield Label(name, level.title(), Style(22, Weight.BOLD), across=Align.START)
        yield Label(asks, KINDS[self._kind].guide.levels[level], BODY, across=Align.START)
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
