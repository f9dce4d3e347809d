"""The wait for a new puzzle. Nearly always one is ready, and this scene is never seen."""

from collections.abc import Iterator
from math import pi, sin

from pygame import FRect

from game.board.state import Game
from game.puzzle.model import Order
from game.scenes import routes
from game.scenes.buttons import Button
from game.scenes.canvas import Canvas
from game.scenes.input import Action
from game.scenes.layout import TOUCH, centred, columns, rows
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.scenes.widgets import BODY, TITLE, Drawing, Label, Widget
from game.scenes.wording import clock_text, order_text

UNNOTICED = 0.15  # seconds; for a shorter wait, words would only flash


class DealingScene(Scene):
    def __init__(self, session: Session, order: Order) -> None:
        super().__init__(session)
        self._order = order
        self._waited = 0.0

    def compose(self) -> Iterator[Widget]:
        if self._waited < UNNOTICED:
            return
        area = centred(self.session.screen.area, 400, 220)
        dots, title, detail, cancel = rows(area, [50, 40, None, TOUCH])
        yield Drawing(lambda canvas: self._draw_dots(canvas, dots))
        yield Label(title, "Making your puzzle", TITLE)
        waited = f"{order_text(self._order)} · {clock_text(self._waited)}"
        yield Label(detail, waited, BODY, self.session.palette.muted)
        yield Button(
            centred(cancel, 160, TOUCH),
            "Cancel",
            lambda: routes.Select(self._order.kind),
            shortcut=Action.BACK,
        )

    def update(self, seconds: float) -> routes.Route | None:
        self._waited += seconds
        self.refresh()
        puzzle = self.session.dealer.take(self._order)
        return routes.Play(Game(puzzle, self._order.level)) if puzzle else None

    def _draw_dots(self, canvas: Canvas, area: FRect) -> None:
        moment = 0 if self.session.settings.reduced_motion else self._waited
        for index, slot in enumerate(columns(centred(area, 110, area.h), 4)):
            lift = max(0, sin(2 * pi * (moment - index / 8))) * 12 if moment else 0
            canvas.discs([(slot.centerx, slot.centery - lift)], 8, canvas.palette.accent)
