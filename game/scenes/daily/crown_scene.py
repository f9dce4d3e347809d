"""The celebration of a day with all three dailies solved: a crown rises, under fireworks."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from math import inf, pi, sin

from pygame import FRect

from game.progress.streaks import streaks
from game.puzzle.teaching.phrases import counted
from game.scenes import routes
from game.scenes.daily.buttons import daily_buttons
from game.scenes.daily.pictures import Week, draw_crown
from game.scenes.daily.share_day import share_day_button
from game.scenes.daily.wording import date_text, streak_text
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.ui.assets import Weight
from game.ui.buttons import Button, Look
from game.ui.canvas import Canvas, Style
from game.ui.fireworks import Fireworks
from game.ui.input import Action
from game.ui.layout import centred, columns, inset, rows
from game.ui.route import Route
from game.ui.widgets import HEADING, Card, Drawing, Label, Widget

ROCKETS = 14
GROWING = 0.5  # seconds
GROWING_STEPS = 10  # few sizes, few sprites


class CrownScene(Scene):
    def __init__(self, session: Session, day: date) -> None:
        super().__init__(session)
        self._day = day
        self._fireworks = Fireworks(ROCKETS, session.chance)
        self._seconds = inf if session.settings.reduced_motion else 0.0
        session.speaker.play("chapter")

    def default_button(self) -> str:
        return "home"

    def update(self, seconds: float) -> Route | None:
        before, self._seconds = self._seconds, self._seconds + seconds
        self.needs_drawing |= before < self._fireworks.duration
        if self._fireworks.bursts_by(self._seconds) > self._fireworks.bursts_by(before):
            self.session.speaker.play("firework")
        return super().update(seconds)

    def compose(self) -> Iterator[Widget]:
        session, day = self.session, self._day
        screen, palette, store = session.screen, session.palette, session.store
        title, below, sky, card, foot = rows(screen.page(420, 720), [54, 26, None, 190, 56], 8)
        crown = centred(sky, min(sky.h, 220), min(sky.h, 220))
        self._fireworks.place(screen.area, [crown, card], [title.union(below)])
        yield Drawing(lambda canvas: self._fireworks.draw(canvas, self._seconds))
        yield Drawing(partial(self._draw_crown, crown))
        yield Label(title, "You won a crown!", Style(44, Weight.FREDOKA_BOLD), palette.accent)
        yield Label(below, f"All three dailies of {date_text(day)}", HEADING)
        yield Card(card)
        puzzles, week, totals = rows(inset(card, 16, 14), [76, None, 24], 8)
        again = partial(routes.Daily, day, back=self.here())
        yield from daily_buttons(puzzles, store.dailies.results(day), again)
        yield Week.of(week, session, day)
        yield Label(totals, self._totals(), HEADING._replace(size=16), palette.muted)
        share, calendar, home = columns(foot, 3)
        yield share_day_button(share, session, day)
        yield Button(calendar, "calendar", "Calendar", partial(routes.Calendar, day))
        yield Button(
            home, "home", "Home", routes.Home, size=19, look=Look.PRIMARY, shortcut=Action.BACK
        )

    def _totals(self) -> str:
        store = self.session.store
        crowns = f"{counted(len(store.records.crowns()), 'crown')} so far"
        streak = streaks(store.dailies.streak_days(), self.session.today()).current
        return f"{crowns} · {streak_text(streak)}" if streak else crowns

    def _draw_crown(self, area: FRect, canvas: Canvas) -> None:
        grown = round(GROWING_STEPS * min(1, self._seconds / GROWING)) / GROWING_STEPS
        canvas.glow([area.center], area.w * 0.8, canvas.palette.lantern, 0.55 * grown)
        draw_crown(canvas, area.center, area.w * (0.3 + 0.7 * grown + 0.3 * sin(pi * grown)))
