"""A day's three puzzles. The chosen one is hidden until its clock starts."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from pygame import FRect

from game.progress.stars import MOST_STARS, par
from game.progress.streaks import streaks
from game.puzzle.kinds import DEFAULT_KIND
from game.puzzle.model import Level, PuzzleSpec
from game.puzzle.renzoku.daily import DAILIES, daily
from game.puzzle.teaching.phrases import counted
from game.scenes import routes
from game.scenes.common.wording import clock_text
from game.scenes.daily.buttons import daily_buttons
from game.scenes.daily.pictures import Week
from game.scenes.daily.share_day import share_day_button
from game.scenes.daily.wording import date_text, goal_text, streak_text
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.ui.buttons import Button, Look, titled_page
from game.ui.canvas import Canvas
from game.ui.festival import draw_star
from game.ui.layout import TOUCH, centred, columns, inset, rows, square_in, tiles
from game.ui.route import Route
from game.ui.widgets import BODY, HEADING, SMALL, Card, Drawing, Label, Widget
from game.worker import WorkerError


class DailyScene(Scene):
    def __init__(self, session: Session, day: date, level: Level, back: Route) -> None:
        super().__init__(session)
        self._day, self._back = day, back
        self._results = session.store.dailies.results(day)
        self._ready = self._in_progress = self._starting = False
        self._request_puzzle(level)

    def here(self) -> Route:
        return routes.Daily(self._day, self._level, self._back)

    def compose(self) -> Iterator[Widget]:
        screen, day = self.session.screen, self._day
        title = date_text(day) + f" {day.year}" * (day.year != self.session.today().year)
        body = yield from titled_page(screen.page(860, 860), title, self._back)
        if screen.portrait:
            picture, panel = rows(body, [None, 336], 14)
        else:
            picture, panel = columns(body, [None, 290], 24)
            panel = centred(panel, panel.w, min(panel.h, picture.w, 430))
        levels, card, foot = rows(panel, [76, None, TOUCH + 6], 10)
        yield from self._hidden_board(square_in(picture))
        yield from daily_buttons(levels, self._results, self._choose, self._level)
        yield Card(card)
        result, week = rows(inset(card, 14, 10), 2, 0)
        yield from self._result(centred(result, result.w, min(result.h, 112)))
        yield from self._week(centred(week, min(week.w, 300), min(week.h, 104)))
        if self._results.can_be_shared:
            foot, share = columns(foot, 2)
            yield share_day_button(share, self.session, day)
        yield Button(foot, "calendar", "Calendar", partial(routes.Calendar, day))

    def default_button(self) -> str:
        return "start"

    def update(self, seconds: float) -> Route | None:
        if self._job.done:
            try:
                puzzle = self._job.result()
            except WorkerError as error:
                return routes.Notice("The daily", str(error), routes.Home())
            if self._starting:
                return routes.Open(puzzle, self._level, self._day)
            if not self._ready:
                self._ready, self._in_progress = True, bool(self.session.store.games.find(puzzle))
                self.refresh()
        return super().update(seconds)

    def leave(self) -> None:
        self._job.abandon()

    def _request_puzzle(self, level: Level) -> None:
        self._level = level
        self._job = self.session.worker.submit(daily, self._day, level)  # it can take a second

    def _choose(self, level: Level) -> None:
        self._job.abandon()
        self._ready = self._in_progress = self._starting = False
        self._request_puzzle(level)

    def _start(self) -> None:
        self._starting = True

    def _hidden_board(self, area: FRect) -> Iterator[Widget]:
        yield Drawing(partial(_draw_empty_board, area, DAILIES[self._level]))
        start = "Play again" if self._level in self._results.solves else "Start"
        yield Button(
            centred(area, 230, 84),
            "start",
            "Resume" if self._in_progress else start,
            self._start,
            caption="One moment…" if self._starting else "This starts the clock",
            size=26,
            look=Look.PRIMARY,
        )

    def _result(self, area: FRect) -> Iterator[Widget]:
        """The stars that the chosen puzzle has earned, or what earns all three."""
        solve = self._results.solves.get(self._level)
        stars, words = rows(area, 2, 0)
        for index, slot in enumerate(columns(centred(stars, 150, stars.h), MOST_STARS)):
            earned, side = solve is not None and index < solve.stars, min(slot.size)
            yield Drawing(partial(draw_star, centre=slot.center, side=side, earned=earned))
        if solve:
            hints = f" with {counted(solve.hints, 'hint')}" if solve.hints else ""
            yield Label(words, f"Solved in {clock_text(solve.seconds)}{hints}", HEADING)
        else:
            limit = clock_text(par(PuzzleSpec(DEFAULT_KIND, DAILIES[self._level], self._level)))
            yield Label(words, f"For three stars,\nfinish in {limit} with no hints", BODY)

    def _week(self, area: FRect) -> Iterator[Widget]:
        session, today = self.session, self.session.today()
        days = session.store.dailies.streak_days()
        lanterns, streak, goal = rows(area, [None, 24, 18], 2)
        yield Week.of(lanterns, session, self._day)
        if current := streaks(days, today).current:
            yield Label(streak, streak_text(current), HEADING, session.palette.accent)
        else:
            goal = goal.union(streak)
        yield Label(goal, goal_text(self._results, days, today), SMALL, session.palette.muted)


def _draw_empty_board(area: FRect, size: int, canvas: Canvas) -> None:
    palette, gap = canvas.palette, area.w / size * 0.09
    canvas.box(area, palette.gap, 20)
    canvas.box(area, palette.frame, 20, width=5)
    for cell in tiles(inset(area, 13), size, size, gap):
        canvas.box(cell, palette.socket, 1.8 * gap)
