"""Watches the store in every scene: warns of unsaved moves, and keeps a Rush run in one window."""

from pygame import FRect

from game.board.state import Game
from game.scenes import routes
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.ui.assets import Weight
from game.ui.canvas import Canvas, Style
from game.ui.route import Route

BANNER_DELAY = 0.6  # seconds that saving must fail before the banner shows
BANNER_STYLE = Style(12, Weight.FREDOKA_BOLD)
BANNER_HEIGHT = 18
TAKEN = "That run has moved to another window."
ENDED = "That run has ended in another window."


class SaveStatus:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._store = session.store
        self._last_seen: tuple[Scene, bool] | None = None  # the scene, and whether it is paused
        self._unsaved_for = 0.0
        self._banner = ""

    def update(self, seconds: float, scene: Scene) -> None:
        self._store.database.poll()
        seen = scene, scene.paused
        if seen != self._last_seen:
            self._last_seen = seen
            self._store.database.checkpoint()
        cause = self._store.unsaved
        self._unsaved_for = self._unsaved_for + seconds if cause else 0
        banner = f"Not saved: {cause}" if self._unsaved_for > BANNER_DELAY else ""
        if banner != self._banner:
            self._banner, scene.needs_drawing = banner, True
            if not banner:
                self._session.notices.append("Everything is saved again")

    def draw(self, canvas: Canvas) -> None:
        """Draw the "Not saved" banner at the top edge, where it hides nothing."""
        if self._banner:
            area = FRect(0, 0, canvas.width_of(self._banner, BANNER_STYLE) + 28, BANNER_HEIGHT)
            area.midtop = self._session.screen.area.midtop
            canvas.box(area.union(area.move(0, -BANNER_HEIGHT)), canvas.palette.coral, 8)
            canvas.text(self._banner, area, BANNER_STYLE, canvas.palette.on_coral)

    def redirect(self, route: Route, scene: Scene) -> Route:
        """Redirect a quit with unsaved moves, or a run that has changed in another window."""
        match route:
            case routes.Quit(anyway=False):
                self._store.database.catch_up()
                if self._store.unsaved:
                    return routes.Unsaved(scene.here())
            case routes.Play(Game(run=run) as game) if run:
                latest = self._store.games.claim_run(game)
                return routes.Play(latest) if latest else self._without_run(ENDED)
        return route

    def leave_taken_run(self, scene: Scene) -> Route | None:
        """The route out of a Rush run that another window has resumed, or else None."""
        game = getattr(scene, "game", None)
        taken = game and game.run and self._store.games.is_changed_elsewhere(game)
        return self._without_run(TAKEN) if taken else None

    def _without_run(self, why: str) -> Route:
        self._session.notices.append(why)
        return routes.Rush()
