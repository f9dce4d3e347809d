"""The calendar of dailies."""

from calendar import Calendar, day_abbr, monthrange
from collections.abc import Collection, Iterator
from datetime import date
from functools import partial

from pygame import FRect

from game.progress.streaks import streaks
from game.puzzle.model import Level
from game.puzzle.renzoku.daily import DAILIES
from game.scenes import routes
from game.scenes.common.wording import clock_text, size_text
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.ui import icons
from game.ui.buttons import Button, Look, titled_page
from game.ui.layout import TOUCH, centred, columns, rows, tiles
from game.ui.widgets import BODY, HEADING, SMALL, Card, Label, Widget, figures

ABOUT = (
    "Three puzzles a day, the same for everyone. Any one of them keeps your streak. "
    "A day that you missed can be solved later."
)


class CalendarScene(Scene):
    def __init__(self, session: Session, month_of: date | None = None) -> None:
        super().__init__(session)
        self._solved = session.store.records.days()
        self._count = session.store.records.dailies_solved()
        today = session.today()
        shown = min(month_of or today, today)
        self._months_back = 12 * (today.year - shown.year) + today.month - shown.month

    def compose(self) -> Iterator[Widget]:
        screen = self.session.screen
        body = yield from titled_page(screen.page(840), "Daily", routes.Home())
        if screen.portrait:
            month, panel = rows(body, [None, 250], 16)
        else:
            month, panel = columns(body, [None, 260], 24)
        yield from self._panel(panel)
        yield from self._month(month)

    def default_button(self) -> str:
        return "today"

    def _panel(self, area: FRect) -> Iterator[Widget]:
        today, palette = self.session.today(), self.session.palette
        solves = self.session.store.dailies.on(today)
        card, levels, play = rows(area, [None, 52, 56], 8)
        inside = centred(card, card.w - 32, min(card.h - 12, 210))
        numbers, about = rows(inside, [56, None], 0)
        current, best = streaks(self._solved, today)
        yield Card(card)
        values = {"streak": current, "best": best, "solved": self._count}
        yield from figures(numbers, values, palette)
        yield Label(about, ABOUT, BODY, palette.muted)
        for (level, size), slot in zip(DAILIES.items(), columns(levels, len(DAILIES)), strict=True):
            solve, go = solves.get(level), partial(routes.Daily, today, level)
            caption = clock_text(solve.seconds) if solve else level.value
            look = Look.SOLVED if solve else Look.PLAIN
            yield Button(slot, f"daily-{level}", size_text(size), go, caption=caption, look=look)
        caption = f"{today:%A} {today.day} {today:%B}"
        next_one = partial(_first_unsolved, today, solves.keys())
        yield Button(play, "today", "Today", next_one, caption=caption, look=Look.PRIMARY)

    def _month(self, area: FRect) -> Iterator[Widget]:
        today, palette = self.session.today(), self.session.palette
        year, month = divmod(today.year * 12 + today.month - 1 - self._months_back, 12)
        first = date(year, month + 1, 1)
        header, weekdays, weeks = rows(area, [TOUCH, 22, None], 6)
        earlier, name, later = columns(header, [60, None, 60])
        turn = partial(Button, label="", repeats=True)
        yield turn(earlier, act=partial(self._go_back, 1), id="earlier", icon=icons.PREVIOUS)
        yield Label(name, f"{first:%B} {year}", HEADING._replace(size=19))
        forward = partial(self._go_back, -1)
        yield turn(later, act=forward, id="later", icon=icons.NEXT, dim=not self._months_back)
        for weekday, slot in zip(day_abbr, columns(weekdays, 7, 6), strict=True):
            yield Label(slot, weekday, SMALL, palette.muted)
        numbers = list(Calendar().itermonthdays(first.year, first.month))
        last = first.replace(day=monthrange(first.year, first.month)[1])
        solves = self.session.store.dailies.between(first, last)
        for number, slot in zip(numbers, tiles(weeks, 7, len(numbers) // 7, 6), strict=True):
            if number:
                day = first.replace(day=number)
                yield from self._day(day, solves[day].keys(), slot)

    def _day(self, day: date, solved: Collection[Level], area: FRect) -> Iterator[Widget]:
        """A day's button, with a dot for each of its puzzles that is solved."""
        today, palette, number = self.session.today(), self.session.palette, str(day.day)
        if not solved and day > today:
            yield Label(area, number, BODY, palette.muted)
            return
        look = Look.SOLVED if solved else Look.PRIMARY if day == today else Look.PLAIN
        yield Button(
            area, f"day-{number}", number, partial(_first_unsolved, day, solved), look=look
        )
        pips = FRect(area.centerx - 14, area.centery + 10, 28, 6)
        for level, pip in zip(DAILIES, columns(pips, len(DAILIES), 5), strict=True):
            if solved:
                yield Card(pip, palette.on_teal if level in solved else palette.teal_gap, 3)

    def _go_back(self, months: int) -> None:
        a_century = 1200
        self._months_back = min(max(0, self._months_back + months), a_century)


def _first_unsolved(day: date, solved: Collection[Level]) -> routes.Daily:
    return routes.Daily(day, next((level for level in DAILIES if level not in solved), Level.EASY))
