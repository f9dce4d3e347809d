"""Shows the grids that were found in a picture, for the player to choose one."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.puzzle.model import PuzzleError
from game.scenes import routes
from game.scenes.common.wording import size_text
from game.scenes.picture.photo import Photo
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.ui.buttons import Button, titled_page
from game.ui.layout import TOUCH, inset, rows, square_in
from game.ui.paging import Pager
from game.ui.widgets import SMALL, Card, Label, Widget


class GridsScene(Scene):
    def __init__(self, session: Session, route: routes.ChooseGrid) -> None:
        super().__init__(session)
        self._grids, self._back, self.edits = route.batch.grids, route.back, route.to_edit
        self._pager = Pager()

    def default_button(self) -> str | None:
        return next((name for name in self.buttons if name.startswith("grid-")), None)

    def compose(self) -> Iterator[Widget]:
        screen, count = self.session.screen, len(self._grids)
        body = yield from titled_page(screen.page(), "Which grid?", self._back)
        long, short = (2, 1) if count == 2 else (2, 2) if count <= 4 else (3, 2)
        across, down = (short, long) if screen.portrait else (long, short)
        shown, page_buttons = self._pager.lay_out(range(count), body, across, down)
        for index, area in shown:
            yield from self._grid(index, area)
        yield from page_buttons

    def _grid(self, index: int, area: FRect) -> Iterator[Widget]:
        grid = self._grids[index]
        yield Card(area)
        if isinstance(grid, PuzzleError):
            yield Label(inset(area, 14), str(grid), SMALL, self.session.palette.muted)
        else:
            picture, foot = rows(inset(area, 10), [None, TOUCH])
            go = partial(routes.Confirm, grid, self.here(), self.edits)
            yield Photo(square_in(picture), grid)
            yield Button(foot, f"grid-{index + 1}", f"{index + 1} · {size_text(grid.size)}", go)
