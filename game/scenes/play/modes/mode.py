"""The base class of modes. A mode decides what follows a move, and what surrounds the board."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from pygame import FRect

from game.board.state import Game
from game.puzzle import engine
from game.puzzle.grid import Cell
from game.puzzle.model import Marks, Move, Puzzle
from game.puzzle.teaching.hints import Hint, Mistake
from game.scenes.journey.sky_choice import sky_for
from game.scenes.opener import way_back
from game.scenes.play.message import Message
from game.scenes.session import Session
from game.scenes.views.geometry import Geometry
from game.scenes.views.painter import BoardView
from game.ui.buttons import Button
from game.ui.route import Route
from game.ui.widgets import Widget

Adviser = Callable[[Puzzle, Marks, Cell | None], Hint | Mistake]


class Mode(ABC):
    """Runs one board. To go on to another, return a route, which makes a new scene and mode."""

    actions: tuple[str, ...] = ()  # the buttons below the pad, by ID
    least_pad_digits = 0  # the pad is as large as for so many digits, on a smaller board too
    assisted = False  # whether colours, automatic notes and hidden conflicts apply
    one_cell = False  # whether the selection stays a single cell
    timed = False  # if so, losing the focus pauses, which hides the board
    opens_with_hint = False
    fades_in = True  # as in Scene
    here: Route  # the route back to this board; the scene sets it
    win_delay = 1.6  # seconds that a solved board stays in view

    def __init__(self, session: Session, game: Game) -> None:
        self.session = session
        self.game = game
        self.saved_at = game.seconds
        self._opener = session.opener

    def save_time(self) -> None:
        self.saved_at = self.game.seconds
        self.session.store.games.save_time(self.game)

    @abstractmethod
    def heading(self) -> tuple[str, str]:
        """The small and the large line of the title above the board."""

    def clock(self) -> str:
        """The clock's text, or empty for none. The scene is drawn again whenever it changes."""
        return ""

    def sky(self) -> int:
        """The index of the sky behind the board."""
        return sky_for(self.session, self.game)

    def back(self) -> Route:
        return way_back(self._opener, self.game)

    def exits(self) -> dict[str, Callable[[], Route]]:
        """The buttons in the last row of the pause card, by label."""
        return {"Leave": self.back}

    def shared(self) -> Puzzle | None:
        """The puzzle for Share and Print, or None if the mode does not offer them."""
        return None

    def adviser(self) -> Adviser | None:
        """The function that the worker calls for a hint, or None while none can be given."""
        return engine.advise

    def review(self) -> Route | None:
        """Where Undo leads once the board is solved."""
        return None

    def message(self) -> Message | None:
        """A message that replaces the scene's own on the card."""
        return None

    def idle_message(self) -> Message | None:
        """What the card says when there is nothing else, in place of the stars and the rules."""
        return None

    def buttons(self) -> list[Button]:
        """Extra buttons to follow `actions`. The scene places them."""
        return []

    def music(self) -> int:
        """The number of layers of music to play."""
        return 0

    def backdrop(self, panel: FRect) -> list[Widget]:
        """Widgets drawn behind everything, given the area that `panel` will get."""
        return []

    def banner(self, area: FRect) -> list[Widget]:
        """Widgets that replace the title and the clock."""
        return []

    def panel(self, area: FRect) -> list[Widget]:
        """Widgets that replace the card."""
        return []

    def overlay(self, geometry: Geometry) -> list[Widget]:
        """Widgets drawn on top of everything, except while paused."""
        return []

    def light(self, view: BoardView[Any]) -> BoardView[Any]:
        """Add the mode's highlights to the board."""
        return view

    def animate(self, seconds: float) -> bool:
        """Advance animations, unless paused. Returns whether there is something new to show."""
        return False

    def tick(self, seconds: float) -> Route | None:
        """Advance the playing time. Called only while the board is unsolved and in view."""
        return None

    def close(self) -> bool:
        """Close what the mode has open, for Esc. Returns whether there was anything."""
        return False

    def trim(self, move: Move) -> Move:
        """Remove the writes that the mode ignores from a new move, before `allows` sees it."""
        return move

    def sound(self, usual: str) -> str:
        """The sound for the move just made, given the usual one."""
        return usual

    def allows(self, move: Move) -> bool:
        """Whether a new move may be played."""
        return True

    def hinted(self) -> None:  # noqa: B027
        """Called when a hint arrives, just before the `changed` that it causes."""

    def changed(self, move: Move) -> None:  # noqa: B027
        """Called after a move, an undo or a redo. The move is empty for any other change."""

    def won(self) -> Route | None:
        """Where to go after the solved board has been shown."""
        return None

    def leave(self) -> None:  # noqa: B027
        """Called when the scene closes, or opens another that will return to it."""

    def resume(self) -> None:  # noqa: B027
        """Called on returning from another scene."""
