"""The calendar of dailies."""

from calendar import Calendar, day_abbr
from collections.abc import Iterator
from datetime import date
from functools import partial

from pygame import FRect

from game.board.streaks import streaks
from game.puzzle.model import Level
from game.puzzle.renzoku.daily import daily
from game.scenes import routes
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.scenes.views.board import thumbnail
from game.ui import icons
from game.ui.buttons import Button, Look, titled_page
from game.ui.layout import TOUCH, columns, inset, rows, tiles
from game.ui.widgets import BODY, HEADING, SMALL, Card, Label, Symbol, Widget, figures

ABOUT = (
    "A 5×5 easy puzzle, the same for everyone. "
    "A day that you missed can be solved later, and still joins your streak."
)


class CalendarScene(Scene):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._solved = session.store.records.days()
        self._months_back = 0

    def compose(self) -> Iterator[Widget]:
        screen = self.session.screen
        header, body = titled_page(screen.page(840), "Daily", routes.Menu())
        if screen.portrait:
            month, panel = rows(body, [None, 236], 16)
        else:
            month, panel = columns(body, [None, 250], 24)
        yield from header
        yield from self._panel(panel)
        yield from self._month(month)

    def default_button(self) -> str:
        return "Today"

    def _panel(self, area: FRect) -> Iterator[Widget]:
        today, palette = self.session.today(), self.session.palette
        card, play = rows(area, [None, 56], 12)
        inside, screen = inset(card, 16, 12), self.session.screen
        yield Card(card)
        if not screen.portrait:
            picture, inside = rows(inside, [inside.w, None], 4)
            puzzle = daily(today)
            yield thumbnail(picture, puzzle, puzzle.start, screen.scale)
        numbers, about = rows(inside, [70, None], 0)
        current, best = streaks(self._solved, today)
        yield from figures(
            numbers, {"streak": current, "best": best, "solved": len(self._solved)}, palette
        )
        yield Label(about, ABOUT, BODY, palette.muted)
        label = "Play today's again" if today in self._solved else "Play today's"
        caption = f"{today:%A} {today.day} {today:%B}"
        yield Button(
            play, label, partial(_open, today), name="Today", caption=caption, look=Look.PRIMARY
        )

    def _month(self, area: FRect) -> Iterator[Widget]:
        today, palette = self.session.today(), self.session.palette
        year, month = divmod(today.year * 12 + today.month - 1 - self._months_back, 12)
        first = date(year, month + 1, 1)
        header, weekdays, weeks = rows(area, [TOUCH, 22, None], 6)
        earlier, name, later = columns(header, [60, None, 60])
        turn = partial(Button, label="", repeats=True)
        yield turn(earlier, act=partial(self._turn, 1), name="Earlier", icon=icons.PREVIOUS)
        yield Label(name, f"{first:%B} {year}", HEADING._replace(size=19))
        forward = partial(self._turn, -1)
        yield turn(later, act=forward, name="Later", icon=icons.NEXT, dim=not self._months_back)
        for weekday, slot in zip(day_abbr, columns(weekdays, 7, 6), strict=True):
            yield Label(slot, weekday, SMALL, palette.muted)
        numbers = list(Calendar().itermonthdays(first.year, first.month))
        for number, slot in zip(numbers, tiles(weeks, 7, len(numbers) // 7, 6), strict=True):
            if number:
                yield from self._day(first.replace(day=number), slot)

    def _day(self, day: date, area: FRect) -> Iterator[Widget]:
        today, palette, number = self.session.today(), self.session.palette, str(day.day)
        if day in self._solved:
            yield Button(area, number, partial(_open, day), look=Look.SOLVED)
            yield Symbol(FRect(area.right - 20, area.y + 5, 14, 14), icons.TICK, palette.on_teal)
        elif day <= today:
            look = Look.PRIMARY if day == today else Look.PLAIN
            yield Button(area, number, partial(_open, day), look=look)
        else:
            yield Label(area, number, BODY, palette.muted)

    def _turn(self, months: int) -> None:
        a_century = 1200
        self._months_back = min(max(0, self._months_back + months), a_century)


def _open(day: date) -> routes.Open:
    return routes.Open(daily(day), Level.EASY, day)
