"""The Records scene: totals, each mode's progress, and tables of best times."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.progress.journey import ALL_PUZZLES
from game.puzzle.kinds import KINDS
from game.puzzle.model import DEALT_LEVELS, Level, PuzzleSpec
from game.puzzle.teaching.course import LESSONS
from game.puzzle.teaching.phrases import counted
from game.scenes import routes
from game.scenes.common.wording import clock_text, size_text
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.storage.overview import overview_of
from game.ui import icons
from game.ui.assets import Weight
from game.ui.buttons import Button, Look, titled_page
from game.ui.canvas import Align, Canvas, Style
from game.ui.festival import draw_lantern
from game.ui.icons import Icon
from game.ui.layout import TOUCH, centred, columns, inset, rows, tiles
from game.ui.route import Route
from game.ui.widgets import HEADING, SMALL, Card, Drawing, Label, Widget

LEVEL_COLUMN_WIDTH = 54


class RecordsScene(Scene):
    shows_landmarks = False

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._overview = overview_of(session.store, session.today())
        beyond = any(spec.level is Level.BEYOND for spec in self._overview.records)
        self._levels = tuple(Level) if beyond else DEALT_LEVELS

    def compose(self) -> Iterator[Widget]:
        screen = self.session.screen
        page = screen.page(900, 860)
        body = yield from titled_page(page, "Records", routes.Home())
        corner = FRect(page.right - 112, page.y, 112, TOUCH)
        yield Button(
            corner, "history", "History", routes.History, icon=icons.LIST, look=Look.PRIMARY
        )
        if screen.portrait:
            totals, modes, *tables = rows(body, [64, 116, *[None] * len(KINDS)], 8)
        else:
            totals, modes, below = rows(body, [92, 68, None], 12)
            widths = [len(kind.sizes) for kind in KINDS.values()]
            unit = (below.w - (LEVEL_COLUMN_WIDTH + 32) * len(widths) + 12) / sum(widths)
            tables = columns(below, [LEVEL_COLUMN_WIDTH + 20 + unit * n for n in widths], 12)
        yield from self._totals(totals)
        yield from self._modes(tiles(modes, 2, 2) if screen.portrait else columns(modes, 4))
        for kind, area in zip(KINDS, tables, strict=True):
            yield Card(area)
            yield from self._table(kind, inset(area, 10, 6 if screen.portrait else 12))

    def _totals(self, area: FRect) -> Iterator[Widget]:
        overview, palette = self._overview, self.session.palette
        totals = {
            "solved": (overview.solved, icons.TICK),
            "stars": (overview.stars, icons.STAR),
            "best streak": (overview.streaks.best, icons.BOLT),
            "in progress": (overview.in_progress, icons.PENCIL),
        }
        size = min(36, area.h * 0.4)
        for (name, (figure, icon)), slot in zip(totals.items(), columns(area, 4), strict=True):
            yield Card(slot)
            if not self.session.screen.portrait:
                badge, slot = columns(inset(slot, 16, 0), [48, None], 4)
                yield Drawing(partial(_draw_badge, centred(badge, 44, 48), icon, figure > 0))
            above, below = rows(centred(slot, slot.w, size * 1.25 + 18), [None, 18], 0)
            yield Label(above, f"{figure:,}", Style(size, Weight.FREDOKA_BOLD))
            yield Label(below, name, SMALL, palette.muted)

    def _modes(self, slots: list[FRect]) -> Iterator[Button]:
        overview, journey = self._overview, self._overview.journey
        best = overview.rush_best or overview.earlier_rush_best
        runs = counted(overview.rush_runs, "run")
        if best:
            runs += f" · {'best' if overview.rush_best else 'earlier best'} {best.score:,}"
        modes: dict[str, tuple[str, Callable[[], Route]]] = {
            "Journey": (
                f"{journey.solved} of {len(ALL_PUZZLES)} · {counted(journey.stars, 'star')}",
                partial(routes.Journey, (journey.next or ALL_PUZZLES[-1]).chapter),
            ),
            "Dailies": (
                f"{overview.dailies:,} solved · streak {overview.streaks.current}",
                routes.Calendar,
            ),
            "Rush": (runs, routes.Rush),
            "Lessons": (f"{overview.lessons} of {len(LESSONS)} finished", routes.Learn),
        }
        for index, (name, (caption, go)) in enumerate(modes.items()):
            yield Button(slots[index], f"mode-{index}", name, go, caption=caption, size=18)

    def _table(self, kind: str, area: FRect) -> Iterator[Widget]:
        """A kind's table of best times and solve counts, by size and level."""
        muted, sizes = self.session.palette.muted, KINDS[kind].sizes
        line = min(84, max(TOUCH, (area.h - 42) / len(self._levels) - 4))
        title, heads, *lines = rows(area, [20, 16, *[line] * len(self._levels)], 4)
        widths = [LEVEL_COLUMN_WIDTH - 4, *[None] * len(sizes)]
        yield Label(title, KINDS[kind].title, HEADING, across=Align.START)
        yield Label(title, "Best time, and number solved", SMALL, muted, Align.END)
        for size, slot in zip(sizes, columns(heads, widths, 4)[1:], strict=True):
            yield Label(slot, size_text(size), SMALL, muted)
        for level, row in zip(self._levels, lines, strict=True):
            name, *slots = columns(row, widths, 4)
            yield Label(name, level.title(), SMALL, muted, Align.START)
            for size, slot in zip(sizes, slots, strict=True):
                yield self._cell(PuzzleSpec(kind, size, level), slot)

    def _cell(self, spec: PuzzleSpec, area: FRect) -> Button:
        button_id = f"{spec.kind}-{spec.size}-{spec.level.value}"
        button = partial(Button, area, button_id, act=partial(routes.Times, spec), size=14)
        if (record := self._overview.records.get(spec)) is None:
            return button(label="–", dim=True)
        solves = f"× {record.solved:,}"
        if record.best is None:
            return button(label=solves, icon=icons.TICK, stacked=True, look=Look.CHOSEN)
        return button(label=clock_text(record.best), caption=solves, look=Look.CHOSEN)


def _draw_badge(area: FRect, icon: Icon, lit: bool, canvas: Canvas) -> None:
    palette = canvas.palette
    fill, ink = (palette.lantern, palette.on_lantern) if lit else (palette.track, palette.muted)
    canvas.glow([area.center] * lit, area.w, palette.lantern)
    draw_lantern(canvas, area, fill, ink)
    canvas.icon(icon, area.center, area.w * 0.5, ink, thickness=2.6)
