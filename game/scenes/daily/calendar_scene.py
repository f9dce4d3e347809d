"""The calendar of dailies: a month of lanterns, the totals, and today's puzzles."""

from calendar import Calendar, day_abbr, monthrange
from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from datetime import date
from functools import partial

from pygame import FRect

from game.progress.streaks import streaks
from game.puzzle.model import Level
from game.puzzle.renzoku.daily import DAILIES
from game.scenes import routes
from game.scenes.daily.buttons import DailyButton, daily_buttons
from game.scenes.daily.pictures import draw_crown, draw_day
from game.scenes.daily.share_day import share_day_button
from game.scenes.daily.wording import date_text
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.storage.dailies import first_unsolved
from game.ui import icons
from game.ui.buttons import Button, Look, titled_page
from game.ui.canvas import Align, Canvas
from game.ui.layout import TOUCH, centred, columns, inset, rows, tiles
from game.ui.theme import mix
from game.ui.widgets import BODY, HEADING, SMALL, Card, Drawing, Label, Widget, figures

MOST_MONTHS_BACK = 1200
LEGEND = (
    (
        "A puzzle or a daily Rush board keeps your streak.",
        lambda area, canvas: draw_day(canvas, area, "", lit=True),
    ),
    (
        "All three puzzles win a crown.",
        lambda area, canvas: draw_crown(canvas, area.center, 26),
    ),
    (
        "Missed a day? Play it now, and it still counts.",
        lambda area, canvas: draw_day(canvas, area, "", lit=False),
    ),
)


@dataclass
class DayButton(Button):
    """A day as a lantern, with a dot below it for each of its puzzles that is solved."""

    _: KW_ONLY
    solved: frozenset[Level]
    lit: bool
    crowned: bool
    is_today: bool

    def draw(self, canvas: Canvas) -> None:
        palette, area = canvas.palette, self.area
        side = min(area.w * 0.66, area.h * 0.58)
        body = centred(area, side, side * 1.04).move(0, 1 + self.pressed)
        if self.hovered:
            canvas.box(inset(area, 2), mix(palette.card, palette.ink, 0.1), 12)
        if self.focused:
            canvas.box(inset(area, 1), palette.ink, 12, width=2.5)
        canvas.box(FRect(area.x - 0.5, body.y - 2, area.w + 1, 1.5), palette.track)
        draw_day(canvas, body, self.label, self.lit, self.crowned, self.is_today)
        if self.solved and not self.crowned:
            for index, level in enumerate(DAILIES):
                dot = body.centerx + 8 * (index - 1), body.bottom + side * 0.09 + 4
                canvas.discs([dot], 2.6, palette.accent if level in self.solved else palette.track)


class CalendarScene(Scene):
    def __init__(self, session: Session, month_of: date | None = None) -> None:
        super().__init__(session)
        self._days = session.store.dailies.streak_days()
        self._crowns = session.store.records.crowns()
        today = session.today()
        shown = min(month_of or today, today)
        self._months_back = 12 * (today.year - shown.year) + today.month - shown.month

    def compose(self) -> Iterator[Widget]:
        screen = self.session.screen
        body = yield from titled_page(screen.page(860, 860), "Daily puzzles", routes.Home())
        if screen.portrait:
            month, totals, today = rows(body, [None, 152, 124], 8)
        else:
            month, panel = columns(body, [None, 290], 16)
            totals, today = rows(panel, [None, 146], 12)
        yield from self._totals(totals)
        yield from self._today(today)
        yield from self._month(month)

    def default_button(self) -> str:
        return "today"

    def _totals(self, area: FRect) -> Iterator[Widget]:
        """The card with the streaks and totals, and what the pictures mean."""
        palette, portrait = self.session.palette, self.session.screen.portrait
        current, best = streaks(self._days, self.session.today())
        upper = {"day streak": current, "best streak": best}
        crowns = len(self._crowns)
        lower = {
            "solved": self.session.store.records.dailies_solved(),
            "crown" if crowns == 1 else "crowns": crowns,
        }
        groups = [upper | lower] if portrait else [upper, lower]
        numbers, legend = rows(inset(area, 14, 8 if portrait else 16), [None, area.h / 2], 4)
        yield Card(area)
        for group, row in zip(groups, rows(numbers, len(groups)), strict=True):
            yield from figures(row, group, palette)
        for (text, draw), row in zip(LEGEND, rows(legend, len(LEGEND), 0), strict=True):
            picture, words = columns(row, [26, None], 8)
            yield Drawing(partial(draw, centred(picture, 17, 18)))
            yield Label(
                words,
                text,
                SMALL._replace(size=12.5 if portrait else 13.5),
                palette.muted,
                Align.START,
            )

    def _today(self, area: FRect) -> Iterator[Widget]:
        today = self.session.today()
        results = self.session.store.dailies.results(today)
        keys, play = rows(area, [None, 56], 8)
        puzzles, rush = columns(keys, [None, (keys.w - 21) / 4], 7)
        yield from daily_buttons(puzzles, results, partial(self._open, today))
        yield DailyButton(
            rush,
            "daily-rush",
            "Rush",
            routes.Rush,
            caption=f"{results.rush.score:,}" if results.rush else "3 min",
            size=20 if keys.h > 64 else 17,
            look=Look.SOLVED if results.rush else Look.PLAIN,
        )
        if results.can_be_shared:
            play, share = columns(play, [None, 104], 7)
            yield share_day_button(share, self.session, today)
        start = partial(self._open, today, first_unsolved(results.solves))
        yield Button(
            play, "today", "Play today", start, caption=date_text(today), size=19, look=Look.PRIMARY
        )

    def _month(self, area: FRect) -> Iterator[Widget]:
        today, palette = self.session.today(), self.session.palette
        year, month = divmod(today.year * 12 + today.month - 1 - self._months_back, 12)
        first = date(year, month + 1, 1)
        header, weekdays, weeks = rows(inset(area, 10), [TOUCH, 20, None], 2)
        earlier, name, later = columns(header, [56, None, 56])
        turn = partial(Button, label="", repeats=True)
        yield Card(area)
        yield turn(earlier, act=partial(self._go_back, 1), id="earlier", icon=icons.PREVIOUS)
        yield Label(name, f"{first:%B} {year}", HEADING._replace(size=22))
        forward = partial(self._go_back, -1)
        yield turn(later, act=forward, id="later", icon=icons.NEXT, dim=not self._months_back)
        for weekday, slot in zip(day_abbr, columns(weekdays, 7, 0), strict=True):
            yield Label(slot, weekday, SMALL, palette.muted)
        numbers = list(Calendar().itermonthdays(first.year, first.month))
        last = first.replace(day=monthrange(first.year, first.month)[1])
        solves = self.session.store.dailies.between(first, last)
        for number, slot in zip(numbers, tiles(weeks, 7, len(numbers) // 7, 0), strict=True):
            if number:
                day = first.replace(day=number)
                yield self._day(day, frozenset(solves[day]), slot)

    def _day(self, day: date, solved: frozenset[Level], area: FRect) -> Widget:
        today, number = self.session.today(), str(day.day)
        if day > today and day not in self._days:
            return Label(area, number, BODY, self.session.palette.muted)
        return DayButton(
            inset(area, 0.5),
            f"day-{number}",
            number,
            partial(self._open, day, first_unsolved(solved)),
            solved=solved,
            lit=day in self._days,
            crowned=day in self._crowns,
            is_today=day == today,
        )

    def _open(self, day: date, level: Level | None) -> routes.Daily:
        return routes.Daily(day, level or Level.EASY, routes.Calendar(day))

    def _go_back(self, months: int) -> None:
        self._months_back = min(max(0, self._months_back + months), MOST_MONTHS_BACK)
