"""The workshop's first screen: choose a kind and size, and whether to copy or compose."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.board.draft import DraftMethod
from game.puzzle.kinds import DEFAULT_KIND, KINDS
from game.scenes import routes
from game.scenes.common.wording import size_text
from game.scenes.exchange.sharing import paste
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.scenes.views.board import thumbnail
from game.ui import icons
from game.ui.buttons import Button, Look, choices, titled_page
from game.ui.canvas import Canvas
from game.ui.festival import draw_tile
from game.ui.icons import Icon
from game.ui.layout import TOUCH, centred, columns, inset, rows
from game.ui.widgets import BODY, Card, Drawing, Label, Widget

FIRST_SIZE = 6
METHODS = {
    DraftMethod.COPY: (
        "Copy a puzzle",
        "Enter a puzzle from paper or a website. The game checks it.",
        icons.PENCIL,
    ),
    DraftMethod.COMPOSE: (
        "Compose one",
        "Start from a full solution, then choose which clues to show.",
        icons.DIE,
    ),
}


class WorkshopStartScene(Scene):
    edits = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        last = session.store.drafts.latest()
        self._method = last.method if last else DraftMethod.COPY
        self._show(*((last.puzzle.kind, last.puzzle.size) if last else (DEFAULT_KIND, FIRST_SIZE)))

    def default_button(self) -> str:
        return self._method.name

    def compose(self) -> Iterator[Widget]:
        screen = self.session.screen
        page = screen.page(760, 768 if screen.portrait else 600)
        body = yield from titled_page(page, "Workshop", routes.Home())
        kinds, sizes, cards = rows(body, [TOUCH, TOUCH, None], 10)
        to_paste = partial(paste, self.here(), self.edits)
        yield Button(FRect(page.right - 92, page.y, 92, TOUCH), "paste", "Paste", to_paste)
        titles = {name: kind.title for name, kind in KINDS.items() if kind.drafting}
        yield from choices(
            kinds, "kind", titles, self._kind, lambda kind: self._show(kind, self._size)
        )
        labels = {size: size_text(size) for size in KINDS[self._kind].sizes}
        yield from choices(
            sizes, "size", labels, self._size, partial(self._show, self._kind), gap=6
        )
        split = rows if screen.portrait else columns
        for method, area in zip(DraftMethod, split(cards, 2, 10), strict=True):
            yield from self._card(method, area)

    def _show(self, kind: str, size: int) -> None:
        self._kind, self._size = kind, min(KINDS[kind].sizes, key=lambda each: abs(each - size))
        load = self.session.store.drafts.load
        self._drafts = {method: load(kind, self._size, method) for method in DraftMethod}

    def _card(self, method: DraftMethod, area: FRect) -> Iterator[Widget]:
        screen, draft, inside = self.session.screen, self._drafts[method], inset(area, 14)
        if screen.portrait:
            picture, words = columns(inside, [inside.w * 0.54, None], 14)
        else:
            picture, words = rows(inside, [None, 112], 10)
        text, foot = rows(words, [None, 52])
        label, about, icon = METHODS[method]
        yield Card(area)
        yield thumbnail(picture, draft.frozen, draft.marks, screen.scale)
        if draft.blank:
            yield Drawing(partial(_draw_badge, centred(picture, 76, 76), icon))
        yield Label(text, about, BODY)
        go = partial(routes.EditDraft, self._kind, self._size, method)
        look = Look.PRIMARY if method is self._method else Look.PLAIN
        caption = "" if draft.blank else "Continue your draft"
        yield Button(foot, method.name, label, go, caption=caption, size=18, look=look)


def _draw_badge(area: FRect, icon: Icon, canvas: Canvas) -> None:
    canvas.glow([area.center], area.w * 1.2, canvas.palette.lantern, 0.4)
    draw_tile(canvas, area)
    canvas.icon(icon, (area.centerx, area.centery - 3), area.w * 0.56, canvas.palette.on_tile)
