"""The solved board, how it went, and what to play next."""

import math
from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.board.stars import FEW_HINTS, MOST_STARS, par
from game.board.state import Game
from game.puzzle.kinds import KINDS, code_of
from game.puzzle.model import DEALT_LEVELS, Level, Order
from game.scenes import routes
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.scenes.sharing import sharing_buttons
from game.scenes.views.board import fitted
from game.scenes.views.painter import BoardView
from game.scenes.wording import clock_text, game_name, order_text
from game.storage.records import Result
from game.ui import icons
from game.ui.assets import Weight
from game.ui.buttons import Button, Look
from game.ui.canvas import Style
from game.ui.input import Action
from game.ui.layout import TOUCH, centred, columns, picture_and_panel, rows
from game.ui.route import Route
from game.ui.widgets import BODY, HEADING, SMALL, Label, Symbol, Widget, figures

STAR_INTERVAL = 0.22  # seconds


class VictoryScene(Scene):
    def __init__(self, session: Session, game: Game, result: Result) -> None:
        super().__init__(session)
        self.game = game
        self._result = result
        self._shown = math.inf if session.settings.reduced_motion else 0.0
        self._same = (
            game.order._replace(level=Level.HARD) if game.level is Level.BEYOND else game.order
        )
        self._harder = next_level(self._same)

    def compose(self) -> Iterator[Widget]:
        game, screen, palette = self.game, self.session.screen, self.session.palette
        code = code_of(game.puzzle, game.marks)
        picture, panel = picture_and_panel(screen, 456 if code else 432)
        title, name, stars, remark, numbers, again, foot, sharing = rows(
            panel, [60, 20, 50, 22, None, 52, 52, TOUCH]
        )
        view = BoardView(game.puzzle, game.marks, solved=True)
        yield fitted(picture, view, screen.scale)
        yield Label(title, "Solved!", Style(50, Weight.EXTRABOLD), palette.triumph)
        yield Label(name, f"{game_name(game)} · {order_text(game.order)}", BODY, palette.muted)
        yield from self._stars(stars)
        yield self._remark(remark)
        if code:
            numbers, below = rows(numbers, [None, 28], 0)
            yield Label(below, f"Solution code {code}", HEADING, palette.triumph)
        hints, best = self._result.hints, self._result.best
        told = {
            "time": clock_text(self._result.seconds),
            "hint" if hints == 1 else "hints": hints,
            "best": "–" if best is None else clock_text(best),
        }
        yield from figures(numbers, told, palette)
        yield Button(
            again, "Next puzzle", partial(routes.Deal, self._same), look=Look.PRIMARY, size=17
        )
        if self._harder:
            harder, foot = columns(foot, 2)
            deal = partial(routes.Deal, self._harder)
            yield Button(harder, "Next level", deal, caption=order_text(self._harder))
        yield Button(foot, "Menu", routes.Menu, shortcut=Action.BACK)
        yield from sharing_buttons(sharing, self.session, game.puzzle, game.order, self.here())

    def default_button(self) -> str:
        return "Next puzzle"

    def update(self, seconds: float) -> Route | None:
        if self._shown < STAR_INTERVAL * MOST_STARS:
            self._shown += seconds
            self.refresh()
        return super().update(seconds)

    def _stars(self, area: FRect) -> Iterator[Widget]:
        palette = self.session.palette
        for index, slot in enumerate(columns(centred(area, 174, area.h), MOST_STARS)):
            yield Symbol(centred(slot, 46, 46), icons.STAR, palette.track)
            grown = min(1, self._shown / STAR_INTERVAL - index)
            if index < self._result.stars and grown > 0:
                side = 48 * (1 - (1 - grown) ** 2)
                yield Symbol(centred(slot, side, side), icons.STAR, palette.star)

    def _remark(self, area: FRect) -> Label:
        """A new record, or else what the next star takes."""
        palette = self.session.palette
        if self._result.is_record:
            return Label(area, "A new best time!", HEADING, palette.accent)
        next_star = {
            1: f"For two stars: at most {FEW_HINTS} hints",
            2: f"For three stars: no hints, within {clock_text(par(self.game.order))}",
        }
        return Label(area, next_star.get(self._result.stars, "Flawless"), SMALL, palette.muted)


def next_level(order: Order) -> Order | None:
    """The level above; after hard, the next size up."""
    if order.level is not Level.HARD:
        return order._replace(level=DEALT_LEVELS[DEALT_LEVELS.index(order.level) + 1])
    return (
        order._replace(size=order.size + 1) if order.size + 1 in KINDS[order.kind].sizes else None
    )
