"""Lists the puzzles of a file or a paste, for the player to pick one."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.puzzle.model import PuzzleError
from game.reading.batch import Batch, PuzzlesOf
from game.scenes import routes
from game.scenes.common.wording import size_text
from game.scenes.exchange.sharing import CANNOT_PLAY, route_to
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.scenes.views.board import thumbnail
from game.ui import icons
from game.ui.buttons import Button, Look, titled_page
from game.ui.layout import TOUCH, inset, rows
from game.ui.paging import Pager
from game.ui.route import Route
from game.ui.widgets import HEADING, SMALL, Card, Label, Widget


class PickScene(Scene):
    def __init__(self, session: Session, batch: Batch, back: Route, to_edit: bool) -> None:
        super().__init__(session)
        self._batch, self._back = batch, back
        self.edits = to_edit
        self._pager = Pager()

    def default_button(self) -> str:
        return f"puzzle-{self._pager.first + 1}"

    def compose(self) -> Iterator[Widget]:
        screen, count = self.session.screen, len(self._batch)
        page = screen.page()
        body = yield from titled_page(page, f"{count:,} puzzles", self._back)
        to_print = partial(routes.Print, PuzzlesOf(self._batch), None, self.here())
        yield Button(
            FRect(page.right - 92, page.y, 92, TOUCH),
            "print",
            "Print",
            to_print,
            icon=icons.PRINTER,
        )
        shown, page_buttons = self._pager.lay_out(
            range(count), body, *((2, 3) if screen.portrait else (3, 2))
        )
        for index, area in shown:
            yield from self._entry(index, area)
        yield from page_buttons

    def _entry(self, index: int, area: FRect) -> Iterator[Widget]:
        entry = self._batch[index]
        picture, foot = rows(inset(area, 10), [None, TOUCH])
        go = partial(route_to, entry, CANNOT_PLAY, self.here(), self.edits)
        yield Card(area)
        if isinstance(entry.puzzle, PuzzleError):
            line, fault = rows(picture, [24, None], 0)
            yield Label(line, f"Line {entry.line} is broken", HEADING)
            yield Label(fault, str(entry.puzzle), SMALL, self.session.palette.muted)
            yield Button(foot, f"puzzle-{index + 1}", "Read why", go, look=Look.LINK)
        else:
            marks = entry.puzzle.start.after(entry.progress)
            label = f"{index + 1} · {size_text(entry.puzzle.size)}"
            yield thumbnail(picture, entry.puzzle, marks, self.session.screen.scale)
            yield Button(foot, f"puzzle-{index + 1}", label, go)
