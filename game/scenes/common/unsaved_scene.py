"""The warning on quitting while changes are unsaved."""

from collections.abc import Iterator

from game.scenes import routes
from game.scenes.common.lantern_card import lantern_card
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.ui.buttons import Button, Look
from game.ui.input import Action
from game.ui.layout import columns
from game.ui.route import Route
from game.ui.widgets import Widget


class UnsavedScene(Scene):
    def __init__(self, session: Session, back: Route) -> None:
        super().__init__(session)
        self._back = back
        self._cause = session.store.unsaved

    def here(self) -> Route:
        return self._back

    def default_button(self) -> str:
        return "keep-playing"

    def update(self, seconds: float) -> Route | None:
        return super().update(seconds) if self.session.store.unsaved else routes.Quit()

    def compose(self) -> Iterator[Widget]:
        words = (
            f"Your latest moves and changes are not saved, because {self._cause}. "
            "If that is put right, Renzoku will save them and close."
        )
        foot = yield from lantern_card(self.session.screen, "Quit without saving?", words)
        stay, leave = columns(foot, 2)
        yield Button(
            stay, "keep-playing", "Keep playing", self.here, look=Look.PRIMARY, shortcut=Action.BACK
        )
        yield Button(leave, "quit-anyway", "Quit anyway", lambda: routes.Quit(anyway=True))
