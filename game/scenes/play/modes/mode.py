"""A mode says what follows a move, and what the play scene shows round the board."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from pygame import FRect

from game.board.state import Game
from game.puzzle.model import Move, Puzzle
from game.scenes import routes
from game.scenes.play.message import Message
from game.scenes.session import Session
from game.scenes.views.geometry import Geometry
from game.scenes.views.painter import BoardView
from game.ui.buttons import Button
from game.ui.route import Route
from game.ui.widgets import Widget


class Mode(ABC):
    """One board. To go on to another, return a route, which makes a new scene and mode."""

    actions: tuple[str, ...] = ()  # the buttons below the pad, by ID
    assisted = False  # whether colours, the note helpers and hidden conflicts apply
    one_cell = False  # whether the selection stays a single cell
    against_the_clock = False  # if so, losing the focus pauses, which hides the board
    here: Route  # the way back to this board after a detour; the scene sets it
    linger = 1.6  # seconds that a solved board stays in view

    def __init__(self, session: Session, game: Game) -> None:
        self.session = session
        self.game = game
        self.saved_at = game.seconds

    def save_time(self) -> None:
        self.saved_at = self.game.seconds
        self.session.store.games.save_time(self.game)

    @abstractmethod
    def heading(self) -> tuple[str, str]:
        """The small line and the large one above the board."""

    def clock(self) -> str:
        """Empty for none. The scene is drawn again whenever it changes."""
        return ""

    def back(self) -> Route:
        return routes.Home()

    def ways_out(self) -> dict[str, Callable[[], Route]]:
        """The last row of the pause card."""
        return {"Leave": self.back}

    def shared(self) -> Puzzle | None:
        """What Share and Print give out, if the mode offers them."""
        return None

    def message(self) -> Message | None:
        """For the card, in place of all that the scene would put there."""
        return None

    def buttons(self) -> list[Button]:
        """Its own, to follow `actions`. The layout gives them their places."""
        return []

    def banner(self, area: FRect) -> list[Widget]:
        """In place of the heading and the clock."""
        return []

    def panel(self, area: FRect) -> list[Widget]:
        """In place of the card."""
        return []

    def overlay(self, geometry: Geometry) -> list[Widget]:
        """Over all but the pause card."""
        return []

    def light(self, view: BoardView[Any]) -> BoardView[Any]:
        return view

    def animate(self, seconds: float) -> bool:
        """Called on every frame but a paused one. Whether the mode has something new to show."""
        return False

    def tick(self, seconds: float) -> Route | None:
        """Playing time has passed: the board is unsolved and in view."""
        return None

    def close(self) -> bool:
        """For Esc: close what the mode has open, and say whether there was anything."""
        return False

    def trim(self, move: Move) -> Move:
        """The part of a new move that it will be asked to allow."""
        return move

    def sound(self, usual: str) -> str:
        """For the move that has just been made."""
        return usual

    def allows(self, move: Move) -> bool:
        """Asked before each new move. One that is refused never reaches the board."""
        return True

    def hinted(self) -> None:  # noqa: B027
        """A hint has come, and the next change is its doing."""

    def changed(self, move: Move) -> None:  # noqa: B027
        """The move was made, undone or redone. If it is empty, something else has changed."""

    def won(self) -> Route | None:
        """Where to go once the solved board has been seen."""
        return None

    def leave(self) -> None:  # noqa: B027
        """The scene is closing, or making a detour."""

    def resume(self) -> None:  # noqa: B027
        """The detour is over."""
