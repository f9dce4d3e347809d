"""The statistics and recent times for one kind, size and level."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.progress.stars import FEW_HINTS, par
from game.puzzle.kinds import KINDS
from game.puzzle.model import Level, PuzzleSpec
from game.scenes import routes
from game.scenes.common.shared_buttons import kind_switch
from game.scenes.common.wording import clock_text, size_text
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.storage.records import RECENT, Solve
from game.ui.buttons import choices, titled_page
from game.ui.canvas import Align
from game.ui.layout import TOUCH, columns, inset, rows
from game.ui.widgets import SMALL, Card, Label, Widget, figures


class TimesScene(Scene):
    def __init__(self, session: Session, spec: PuzzleSpec) -> None:
        super().__init__(session)
        self._spec = spec
        self._show()

    def compose(self) -> Iterator[Widget]:
        screen, palette, spec = self.session.screen, self.session.palette, self._spec
        body = yield from titled_page(screen.page(840), "Times", routes.Records())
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
        best, median = (
            clock_text(t) if t is not None else "–" for t in (record.best, record.median)
        )
        values = {"solved": record.solved, "best": best, "median": median, "stars": record.stars}
        yield Card(card)
        yield from figures(numbers, values, palette)
        yield from self._plot(plot, record.recent)
        stars = (
            f"One star for solving, two with at most {FEW_HINTS} hints, three with none and "
            f"within {clock_text(par(spec))}. Hints, replays and the Journey set no best time."
        )
        yield Label(rule, stars, SMALL, palette.muted)

    def _show(self, **changes: Any) -> None:
        spec = self._spec._replace(**changes)
        self._spec = spec._replace(size=max(spec.size, KINDS[spec.kind].sizes[0]))
        self._record = self.session.store.records.of(self._spec)

    def _plot(self, area: FRect, recent: Sequence[Solve]) -> Iterator[Widget]:
        """A bar chart of the recent times, with an empty bar for each unused slot."""
        palette = self.session.palette
        legend, bars = rows(area, [20, None], 6)
        longest = max((solve.seconds for solve in recent), default=0)
        note = partial(Label, legend, style=SMALL, colour=palette.muted)
        yield note(text=f"The last {RECENT} times; amber had hints", across=Align.START)
        yield note(text=f"longest {clock_text(longest)}", across=Align.END)
        for index, track in enumerate(columns(bars, RECENT, 6)):
            share, colour = 1.0, palette.line
            if index < len(recent):
                share = recent[index].seconds / max(longest, 1)
                colour = palette.evidence_edge if recent[index].hints else palette.accent
            yield Card(rows(track, [None, max(4, track.h * share)], 0)[1], colour, 4)
