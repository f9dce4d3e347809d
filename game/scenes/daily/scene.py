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
from game.scenes import routes
from game.scenes.common.wording import clock_text, size_text
from game.scenes.daily.share_result import share_result_button
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.scenes.views.geometry import Geometry
from game.ui import icons
from game.ui.buttons import Button, Look, titled_page
from game.ui.layout import TOUCH, centred, columns, inset, rows, square_in
from game.ui.route import Route
from game.ui.widgets import BODY, HEADING, Card, Label, Symbol, Widget, figures
from game.worker import WorkerError


class DailyScene(Scene):
    def __init__(self, session: Session, day: date, level: Level) -> None:
        super().__init__(session)
        self._day = day
        self._solves = session.store.dailies.on(day)
        self._days = session.store.records.days()
        self._ready = self._in_progress = self._starting = False
        self._request_puzzle(level)

    def here(self) -> Route:
        return routes.Daily(self._day, self._level)

    def compose(self) -> Iterator[Widget]:
        screen, day = self.session.screen, self._day
        body = yield from titled_page(screen.page(840), f"{day.day} {day:%B %Y}", routes.Home())
        if screen.portrait:
            picture, panel = rows(body, [None, 270], 16)
        else:
            picture, panel = columns(body, [None, 280], 28)
            panel = centred(panel, panel.w, min(panel.h, picture.w, 360))
        levels, card, foot = rows(panel, [64, None, TOUCH + 4], 12)
        yield from self._hidden_board(square_in(picture))
        for level, slot in zip(DAILIES, columns(levels, len(DAILIES)), strict=True):
            yield self._level_button(slot, level)
        yield from self._result_card(card)
        if self._level in self._solves:
            foot, share = columns(foot, 2)
            yield share_result_button(share, self.session, day, self._level)
        yield Button(foot, "calendar", "Calendar", routes.Calendar)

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
        palette = self.session.palette
        board = Geometry(area, DAILIES[self._level], self.session.screen.scale)
        yield Card(board.frame, palette.frame, board.radius + 2 * board.border)
        yield Card(inset(board.frame, board.border), palette.gap, board.radius + board.border)
        yield from (Card(cell, palette.line, board.radius) for cell in board.cells.values())
        label = (
            "Resume"
            if self._in_progress
            else "Play again"
            if self._level in self._solves
            else "Start"
        )
        yield Button(
            centred(board.frame, 230, 84),
            "start",
            label,
            self._start,
            caption="One moment…" if self._starting else "This starts the clock",
            size=26,
            look=Look.PRIMARY,
        )

    def _level_button(self, area: FRect, level: Level) -> Button:
        solve = self._solves.get(level)
        look = Look.PRIMARY if level is self._level else Look.SOLVED if solve else Look.PLAIN
        return Button(
            area,
            f"daily-{level}",
            size_text(DAILIES[level]),
            partial(self._choose, level),
            caption=clock_text(solve.seconds) if solve else level.value,
            size=19,
            look=look,
        )

    def _result_card(self, area: FRect) -> Iterator[Widget]:
        """The card with the stars earned, or the par time, and the streaks."""
        palette, solve = self.session.palette, self._solves.get(self._level)
        inside = centred(area, area.w - 28, min(area.h - 12, 170))
        stars, words, numbers = rows(inside, [inside.h * 0.26, None, 52], 2)
        yield Card(area)
        for index, slot in enumerate(columns(centred(stars, 140, stars.h), MOST_STARS)):
            won = solve and index < solve.stars
            yield Symbol(slot, icons.STAR, palette.star if won else palette.track)
        if solve:
            yield Label(words, f"Solved in {clock_text(solve.seconds)}", HEADING)
        else:
            limit = clock_text(par(PuzzleSpec(DEFAULT_KIND, DAILIES[self._level], self._level)))
            yield Label(words, f"For three stars: no hints, within {limit}", BODY, palette.muted)
        current, best = streaks(self._days, self.session.today())
        yield from figures(numbers, {"day streak": current, "best streak": best}, palette)
