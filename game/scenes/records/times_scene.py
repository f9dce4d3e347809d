"""The statistics and recent times for one kind, size and level."""

from collections.abc import Iterator, Sequence
from typing import Any

from pygame import FRect

from game.progress.stars import FEW_HINTS, par
from game.puzzle.kinds import KINDS
from game.puzzle.model import DEALT_LEVELS, Level, PuzzleSpec
from game.puzzle.teaching.phrases import counted
from game.scenes import routes
from game.scenes.common.shared_buttons import kind_switch
from game.scenes.common.wording import clock_text, record_text, size_text
from game.scenes.records.times_plot import TimesPlot, trend_text
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.storage.solves import Filter, SolvedGame
from game.ui.buttons import Button, Look, choices, titled_page
from game.ui.layout import TOUCH, columns, inset, rows
from game.ui.widgets import BODY, HEADING, SMALL, Card, Label, Widget, figures

RECENT = 50  # solves in the plot


class TimesScene(Scene):
    def __init__(self, session: Session, spec: PuzzleSpec) -> None:
        super().__init__(session)
        self._spec = spec
        self._show()

    def compose(self) -> Iterator[Widget]:
        screen, palette, spec = self.session.screen, self.session.palette, self._spec
        page = screen.page(840)
        body = yield from titled_page(page, "Times", routes.Records())
        if spec.level in DEALT_LEVELS:
            corner = FRect(page.right - 104, page.y, 104, TOUCH)
            yield Button(corner, "play", "Play", lambda: routes.Deal(spec), look=Look.PRIMARY)
        if screen.portrait:
            kinds, levels, sizes, card = rows(body, [TOUCH, TOUCH, TOUCH, None])
        else:
            first, sizes, card = rows(body, [TOUCH, TOUCH, None])
            kinds, levels = columns(first, [250, None], 32)
        yield from kind_switch(kinds, spec.kind, lambda kind: self._show(kind=kind))
        names = {level: level.title() for level in Level}
        yield from choices(
            levels, "level", names, spec.level, lambda level: self._show(level=level)
        )
        sides = {size: size_text(size) for size in KINDS[spec.kind].sizes}
        yield from choices(sizes, "size", sides, spec.size, lambda size: self._show(size=size))
        numbers, plot, rule = rows(inset(card, 20, 12), [70, None, 36], 10)
        record = self._record
        best, median = record_text(record.best), record_text(record.median)
        values = {"solved": record.solved, "best": best, "median": median, "stars": record.stars}
        yield Card(card)
        yield from figures(numbers, values, palette)
        yield from self._plot(plot, self._recent)
        stars = (
            f"One star for solving, two with at most {FEW_HINTS} hints, three with none and "
            f"within {clock_text(par(spec))}. Hints, repeats and the Journey set no best time."
        )
        yield Label(rule, stars, SMALL, palette.muted)

    def resume(self) -> None:
        self._show()
        super().resume()

    def _show(self, **changes: Any) -> None:
        spec = self._spec._replace(**changes)
        self._spec = spec._replace(size=max(spec.size, KINDS[spec.kind].sizes[0]))
        self._record = self.session.store.records.of(self._spec)
        self._recent = self.session.store.solves.latest(RECENT, only=Filter(*self._spec))[::-1]

    def _plot(self, area: FRect, recent: Sequence[SolvedGame]) -> Iterator[Widget]:
        muted = self.session.palette.muted
        if not recent:
            yield Label(area, "Your times will be plotted here.", BODY, muted)
            return
        trend, plot, legend = rows(area, [22, None, 18], 4)
        yield Label(trend, trend_text(recent), HEADING, self.session.palette.accent)
        yield TimesPlot(plot, recent)
        text = f"Your last {counted(len(recent), 'solve')}, oldest first."
        if any(solve.hints for solve in recent):
            text += " Hollow dots had hints."
        yield Label(legend, text, SMALL, muted)
