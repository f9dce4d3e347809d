"""Something that the player must read before going on."""

from collections.abc import Iterator

from game.scenes.scene import Scene
from game.scenes.session import Session
from game.ui.buttons import Button, Look
from game.ui.input import Action
from game.ui.layout import centred, inset, rows
from game.ui.route import Route
from game.ui.widgets import BODY, TITLE, Card, Label, Widget


class NoticeScene(Scene):
    def __init__(self, session: Session, title: str, text: str, back: Route) -> None:
        super().__init__(session)
        self._title, self._text, self._back = title, text, back

    def here(self) -> Route:
        return self._back

    def default_button(self) -> str:
        return "OK"

    def compose(self) -> Iterator[Widget]:
        card, foot = rows(self.session.screen.page(520, 330), [None, 52], 14)
        title, text = rows(inset(card, 22), [44, None])
        yield Card(card)
        yield Label(title, self._title, TITLE)
        yield Label(text, self._text, BODY._replace(size=16))
        ok = centred(foot, 200, foot.h)
        yield Button(ok, "OK", self.here, look=Look.PRIMARY, shortcut=Action.BACK)
