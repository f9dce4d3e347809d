"""The print options: puzzles per page, paper size and solutions."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from game.printing.export import save_new
from game.printing.sheet import PAPERS, PER_PAGE, Sheet
from game.scenes import routes
from game.scenes.common.wording import spec_text
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.storage.folders import print_folder
from game.ui import icons
from game.ui.buttons import Button, Look, Switch, choices, titled_page
from game.ui.canvas import Align
from game.ui.layout import TOUCH, columns, rows
from game.ui.route import Route
from game.ui.widgets import BODY, HEADING, Label, Widget


class PrintScene(Scene):
    def __init__(self, session: Session, route: routes.Print) -> None:
        super().__init__(session)
        self._puzzles, self._fill_spec, self._back = route.puzzles, route.more, route.back
        paper = session.settings.paper
        self._sheet = Sheet(paper=paper) if paper in PAPERS else Sheet()

    def default_button(self) -> str:
        return "save-as-pdf"

    def compose(self) -> Iterator[Widget]:
        sheet = self._sheet
        body = yield from titled_page(self.session.screen.page(520, 440), "Print", self._back)
        first, second, solutions, remark, save = rows(body, [TOUCH, TOUCH, 64, None, 54], 12)
        (count, counts), (paper, papers) = (columns(line, [92, None]) for line in (first, second))
        yield Label(count, "On a page", HEADING, across=Align.START)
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
            caption="On later pages",
            on=sheet.solutions,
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
        save = routes.SavePdf(job, self._back)
        return routes.PrintSolutions(self._puzzles, save) if self._sheet.solutions else save

    def _set_paper(self, paper: str) -> None:
        self._set(paper=paper)
        self.session.change(paper=paper)

    def _set(self, **changes: Any) -> None:
        self._sheet = replace(self._sheet, **changes)
