"""The ways to pass a puzzle on: its ID, a link, a PDF, or a copy in the workshop."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.progress import ranking
from game.puzzle.kinds import kind_of
from game.puzzle.model import DEALT_LEVELS, Puzzle
from game.scenes import routes
from game.scenes.exchange.sharing import copy, put_on_clipboard
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.ui import icons
from game.ui.buttons import Button, Look, titled_page
from game.ui.canvas import Align
from game.ui.input import Action
from game.ui.layout import columns, inset, rows
from game.ui.route import Route
from game.ui.widgets import BODY, Card, Label, Widget

ROW_HEIGHT = 76
EDIT_WARNING = (
    "The workshop can show the solution, so this counts as a hint. "
    "You can still finish the game, but it will not be flawless or set a best time."
)

_button = partial(Button, FRect())


class ShareScene(Scene):
    def __init__(self, session: Session, route: routes.Share) -> None:
        super().__init__(session)
        self._puzzle, self._game, self._back = route.puzzle, route.game, route.back

    def default_button(self) -> str:
        return "copy-id"

    def compose(self) -> Iterator[Widget]:
        ways = list(self._ways())
        page = self.session.screen.page(540, 58 + len(ways) * (ROW_HEIGHT + 8))
        body = yield from titled_page(page, "Share", self._back)
        for (button, text), row in zip(ways, rows(body, len(ways)), strict=True):
            button.area, words = columns(inset(row, 12), [156, None], 16)
            yield Card(row)
            yield button
            yield Label(words, text, BODY, across=Align.START)

    def _ways(self) -> Iterator[tuple[Button, str]]:
        """Each button, with what it is for."""
        puzzle, kind, game = self._puzzle, kind_of(self._puzzle), self._game
        copy_id = partial(copy, self.session, puzzle)
        yield (
            _button("copy-id", "Copy the ID", copy_id, look=Look.PRIMARY, shortcut=Action.COPY),
            "A friend can paste it into this game to play the same puzzle.",
        )
        if link := kind.link:
            yield (
                _button("copy-link", "Copy a link", partial(self._copy_link, link.address)),
                f"For a friend without the game. It opens in {link.site}.",
            )
        more = game.spec if game and game.level in DEALT_LEVELS else None
        to_print = partial(routes.Print, [puzzle], more, self._back)
        yield _button("print", "Print", to_print, icon=icons.PRINTER), "Save it as a PDF."
        if game and kind.drafting:
            edit = _button("edit", "Edit", self._edit, icon=icons.PENCIL)
            yield edit, "Change a copy of it in the workshop."

    def _copy_link(self, address: Callable[[Puzzle], str]) -> None:
        put_on_clipboard(self.session, address(self._puzzle), "The link is on the clipboard")

    def _edit(self) -> Route:
        """Open the workshop, asking first if that would cost the game a hint."""
        edit = partial(routes.Edit, self._puzzle)
        if self._game and ranking.solution_costs_a_hint(self._game):
            offers = {"Edit": edit}
            title = "Edit this puzzle?"
            return routes.Notice(title, EDIT_WARNING, self.here(), offers, dismiss="Cancel")
        return edit()
