"""The window's part in losing nothing, whichever scene is showing."""

from pygame import FRect

from game.board.state import Game
from game.scenes import routes
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.ui.assets import Weight
from game.ui.canvas import Canvas, Style
from game.ui.route import Route

GRACE = 0.6  # seconds; a fault that passes sooner is not worth a sign
SIGN_STYLE = Style(12, Weight.EXTRABOLD)
SIGN_HEIGHT = 18
TAKEN = "That run has moved to another window."
ENDED = "That run has ended in another window."


class SaveStatus:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._store = session.store
        self._stage: tuple[Scene, bool] | None = None  # the scene, and whether it is paused
        self._unsaved_for = 0.0
        self._sign = ""

    def update(self, seconds: float, scene: Scene) -> None:
        self._store.poll()
        stage = scene, scene.paused
        if stage != self._stage:
            self._stage = stage
            self._store.fold()
        cause = self._store.unsaved
        self._unsaved_for = self._unsaved_for + seconds if cause else 0
        sign = f"Not saved: {cause}" if self._unsaved_for > GRACE else ""
        if sign != self._sign:
            self._sign, scene.needs_drawing = sign, True
            if not sign:
                self._session.notices.append("Everything is saved again")

    def draw(self, canvas: Canvas) -> None:
        """The sign, hanging from the top edge, where it hides nothing."""
        if self._sign:
            area = FRect(0, 0, canvas.width_of(self._sign, SIGN_STYLE) + 28, SIGN_HEIGHT)
            area.midtop = self._session.screen.area.midtop
            canvas.box(area.union(area.move(0, -SIGN_HEIGHT)), canvas.palette.coral, 8)
            canvas.text(self._sign, area, SIGN_STYLE, canvas.palette.on_coral)

    def diverted(self, route: Route, scene: Scene) -> Route:
        """Where a route really leads, given the state of what is stored."""
        match route:
            case routes.Quit(anyway=False):
                self._store.catch_up()
                if self._store.unsaved:
                    return routes.Unsaved(scene.here())
            case routes.Play(Game(run=run) as game) if run:
                latest = self._store.games.take_up(game)
                return routes.Play(latest) if latest else self._without_run(ENDED)
        return route

    def eviction(self, scene: Scene) -> Route | None:
        """A run lives in one window, which is the last to have resumed it."""
        game = getattr(scene, "game", None)
        taken = game and game.run and self._store.games.is_taken(game)
        return self._without_run(TAKEN) if taken else None

    def _without_run(self, why: str) -> Route:
        self._session.notices.append(why)
        return routes.Rush()
