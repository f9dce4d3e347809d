"""The print options: puzzles per page, paper size, solutions and the player's marks."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.printing.export import save_new
from game.printing.sheet import PAGE_SIZES, PAPERS, PER_PAGE, Sheet
from game.puzzle.model import PuzzleError
from game.scenes import routes
from game.scenes.common.wording import spec_text
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.storage.folders import print_folder
from game.ui import icons
from game.ui.buttons import Button, Look, Switch, choices, titled_page
from game.ui.canvas import Align, Canvas
from game.ui.layout import TOUCH, centred, columns, inset, rows, square_in, tiles
from game.ui.route import Route
from game.ui.theme import DAY
from game.ui.widgets import BODY, HEADING, Card, Drawing, Label, Widget


class PrintScene(Scene):
    def __init__(self, session: Session, route: routes.Print) -> None:
        super().__init__(session)
        self._puzzles, self._fill_spec, self._back = route.puzzles, route.more, route.back
        paper = session.settings.paper
        self._sheet = replace(route.sheet, paper=paper) if paper in PAPERS else route.sheet
        self._progress = route.progress
        first = next(iter(route.puzzles), None)
        model = first or route.more
        self._size = 4 if model is None or isinstance(model, PuzzleError) else model.size

    def default_button(self) -> str:
        return "save-as-pdf"

    def compose(self) -> Iterator[Widget]:
        sheet = self._sheet
        screen = self.session.screen
        switches = [64] * (2 if self._progress else 1)
        extra = 76 * (len(switches) - 1)
        page = screen.page(760, 768 if screen.portrait else 480 + extra)
        body = yield from titled_page(page, "Print", self._back)
        inside = inset(body, 18)
        preview, options = (
            rows(inside, [None, 310 + extra], 18)
            if screen.portrait
            else columns(inside, [250, None], 24)
        )
        first, second, solutions, *marks, remark, save = rows(
            options, [TOUCH, TOUCH, *switches, None, 54], 12
        )
        yield Card(body)
        yield Drawing(partial(_draw_page, preview, sheet, self._size))
        (count, counts), (paper, papers) = (columns(line, [92, None]) for line in (first, second))
        yield Label(count, "Per page", HEADING, across=Align.START)
        numbers = {number: str(number) for number in PER_PAGE}
        yield from choices(
            counts, "per-page", numbers, sheet.per_page, lambda n: self._set(per_page=n)
        )
        yield Label(paper, "Paper", HEADING, across=Align.START)
        names = {name: name.title() for name in PAPERS}
        yield from choices(papers, "paper", names, sheet.paper, self._set_paper)
        toggle = partial(self._set, solutions=not sheet.solutions)
        yield Switch(
            solutions,
            "solutions",
            "Solutions",
            toggle,
            caption="Add them on pages of their own",
            on=sheet.solutions,
        )
        if marks:
            yield Switch(
                marks[0],
                "my-marks",
                "My marks",
                partial(self._set, progress={} if sheet.progress else self._progress),
                caption="Print them in blue",
                on=bool(sheet.progress),
            )
        if self._fill_spec and sheet.per_page > 1:
            text = f"New puzzles ({spec_text(self._fill_spec)}) fill the rest of the page."
            yield Label(remark, text, BODY, self.session.palette.muted)
        yield Button(
            save,
            "save-as-pdf",
            "Save as PDF",
            self._save,
            icon=icons.PRINTER,
            look=Look.PRIMARY,
            size=17,
        )

    def _save(self) -> Route:
        seed = self.session.chance.getrandbits(64)
        job = partial(save_new, self._puzzles, self._sheet, print_folder(), self._fill_spec, seed)
        save = routes.SaveFile(job, self._back)
        return routes.PrintSolutions(self._puzzles, save) if self._sheet.solutions else save

    def _set_paper(self, paper: str) -> None:
        self._set(paper=paper)
        self.session.change(paper=paper)

    def _set(self, **changes: Any) -> None:
        self._sheet = replace(self._sheet, **changes)


def _draw_page(area: FRect, sheet: Sheet, size: int, canvas: Canvas) -> None:
    """Sketch the page, with any page of solutions behind it."""
    width, height = PAGE_SIZES[sheet.paper]
    scale = min((area.w - 12) / width, (area.h - 12) / height)
    page = centred(area, width * scale, height * scale)
    for leaf in [page.move(8, 8)] * sheet.solutions + [page]:
        canvas.box(leaf, DAY.card, 4)
        canvas.box(leaf, DAY.shadow, 4, width=1.5)
    across = 2 if sheet.per_page > 2 else 1
    for slot in tiles(inset(page, 18), across, sheet.per_page // across, 12):
        board = square_in(slot)
        canvas.box(board, DAY.ink, width=1.5)
        for cell in tiles(inset(board, 4), size, size, 1.5):
            canvas.box(cell, DAY.track, 2)
