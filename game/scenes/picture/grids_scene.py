"""Shows the grids that were found in a picture, for the player to choose one."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.puzzle.model import PuzzleError
from game.scenes import routes
from game.scenes.common.wording import size_text
from game.scenes.picture.photo import Photo
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.ui.buttons import Button, titled_page
from game.ui.input import Phase, Pointer
from game.ui.layout import GAP, TOUCH, centred, inset, rows, square_in
from game.ui.paging import Pager
from game.ui.route import Route
from game.ui.widgets import BODY, Card, Label, Widget


class GridsScene(Scene):
    def __init__(self, session: Session, route: routes.ChooseGrid) -> None:
        super().__init__(session)
        self._grids, self._back, self.edits = route.batch.grids, route.back, route.to_edit
        self._pager = Pager()
        self._photos: list[tuple[FRect, Callable[[], Route]]] = []

    def default_button(self) -> str | None:
        return next((name for name in self.buttons if name.startswith("grid-")), None)

    def compose(self) -> Iterator[Widget]:
        screen, count = self.session.screen, len(self._grids)
        body = yield from titled_page(screen.page(), "Which grid?", self._back)
        long, short = (count, 1) if count <= 3 else (2, 2) if count == 4 else (3, 2)
        across, down = (short, long) if screen.portrait else (long, short)
        self._photos.clear()
        shown, page_buttons = self._pager.lay_out(range(count), body, across, down)
        for index, area in shown:
            yield from self._grid(index, area)
        yield from page_buttons

    def on_pointer(self, pointer: Pointer) -> Route | None:
        for area, go in self._photos:
            if pointer.phase is Phase.PRESS and area.collidepoint(pointer.at):
                return go()
        return super().on_pointer(pointer)

    def _grid(self, index: int, area: FRect) -> Iterator[Widget]:
        grid = self._grids[index]
        area = centred(area, area.w, min(area.h, area.w + TOUCH + GAP))
        yield Card(area)
        if isinstance(grid, PuzzleError):
            yield Label(inset(area, 14), str(grid), BODY, self.session.palette.muted)
        else:
            picture, foot = rows(inset(area, 10), [None, TOUCH])
            go = partial(routes.Confirm, grid, self.here(), self.edits)
            yield (photo := Photo(square_in(picture), grid))
            self._photos.append((photo.area, go))
            yield Button(foot, f"grid-{index + 1}", f"This {size_text(grid.size)}", go)
