"""The solved board, how it went, and what to play next."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.assets import Weight
from game.board.state import Game
from game.puzzle.kinds import KINDS, code_of
from game.puzzle.model import DEALT_LEVELS, Level, Order
from game.scenes import routes
from game.scenes.buttons import Button, Look
from game.scenes.canvas import Style
from game.scenes.grid.board import Board
from game.scenes.grid.geometry import Geometry
from game.scenes.grid.painter import BoardView
from game.scenes.input import Action
from game.scenes.layout import columns, picture_and_panel, rows
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.scenes.widgets import BODY, HEADING, SMALL, TITLE, Label, Widget
from game.scenes.wording import clock_text, game_name, order_text


class VictoryScene(Scene):
    def __init__(self, session: Session, game: Game) -> None:
        super().__init__(session)
        self.game = game
        self._same = (
            game.order._replace(level=Level.HARD) if game.level is Level.BEYOND else game.order
        )
        self._harder = next_level(self._same)

    def compose(self) -> Iterator[Widget]:
        game, screen, palette = self.game, self.session.screen, self.session.palette
        picture, panel = picture_and_panel(screen, 330)
        title, name, figures, again, foot = rows(panel, [62, 22, None, 54, 52], 10)
        view = BoardView(game.puzzle, game.marks, solved=True)
        yield Board(Geometry(picture, game.puzzle.size, screen.scale), view)
        yield Label(title, "Solved!", Style(52, Weight.EXTRABOLD), palette.triumph)
        yield Label(name, f"{game_name(game)} · {order_text(game.order)}", BODY, palette.muted)
        if code := code_of(game.puzzle, game.marks):
            figures, below = rows(figures, [None, 24], 0)
            yield Label(below, f"Solution code {code}", HEADING, palette.triumph)
        yield from self._figures(figures)
        yield Button(
            again, "Next puzzle", partial(routes.Deal, self._same), look=Look.PRIMARY, size=17
        )
        if self._harder:
            harder, foot = columns(foot, 2, 10)
            deal = partial(routes.Deal, self._harder)
            yield Button(harder, "Next level", deal, caption=order_text(self._harder))
        yield Button(foot, "Menu", routes.Menu, shortcut=Action.BACK)

    def default_button(self) -> str:
        return "Next puzzle"

    def _figures(self, area: FRect) -> Iterator[Widget]:
        hints = self.game.hints_used
        figures = {
            "time": clock_text(self.game.seconds),
            "hint" if hints == 1 else "hints": str(hints),
        }
        for (name, figure), slot in zip(figures.items(), columns(area, len(figures)), strict=True):
            _, above, below, _ = rows(slot, [None, 32, 18, None], 0)
            yield Label(above, figure, TITLE)
            yield Label(below, name, SMALL, self.session.palette.muted)


def next_level(order: Order) -> Order | None:
    """The level above; after hard, the next size up."""
    if order.level is not Level.HARD:
        return order._replace(level=DEALT_LEVELS[DEALT_LEVELS.index(order.level) + 1])
    return (
        order._replace(size=order.size + 1) if order.size + 1 in KINDS[order.kind].sizes else None
    )
