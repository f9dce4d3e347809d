"""A message on a card, which the player must dismiss."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.scenes import routes
from game.scenes.common.lantern_card import lantern_card
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.ui import desktop
from game.ui.buttons import Button, Look
from game.ui.input import Action
from game.ui.layout import centred, columns
from game.ui.route import Route
from game.ui.widgets import Widget


class NoticeScene(Scene):
    def __init__(self, session: Session, notice: routes.Notice) -> None:
        super().__init__(session)
        self._notice = notice

    def here(self) -> Route:
        return self._notice.back

    def default_button(self) -> str:
        return "dismiss"

    def compose(self) -> Iterator[Widget]:
        notice, offers = self._notice, dict(self._notice.offers)
        if notice.folder:  # the font may lack the letters of its name
            offers["Open folder"] = partial(self._open, notice.folder)
        foot = yield from lantern_card(self.session.screen, notice.title, notice.text)
        count = len(offers) + 1
        *slots, ok = columns(centred(foot, min(foot.w, 200 * count), foot.h), count)
        for index, (label, act) in enumerate(offers.items()):
            yield Button(slots[index], f"offer-{index}", label, act)
        yield Button(
            ok, "dismiss", notice.dismiss, self.here, look=Look.PRIMARY, shortcut=Action.BACK
        )

    def _open(self, folder: Path) -> None:
        try:
            desktop.open_folder(folder)
        except OSError:  # its "No such file or directory" would seem to mean the folder
            self.session.notices.append("No file manager could be started.")
