"""Home's card for the dailies."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.progress.streaks import streaks
from game.puzzle.renzoku.daily import DAILIES
from game.scenes import routes
from game.scenes.common.stars import star_row
from game.scenes.common.wording import clock_text, size_text
from game.scenes.session import Session
from game.ui import icons
from game.ui.assets import Weight
from game.ui.canvas import Align, Style
from game.ui.layout import TOUCH, centred, columns, inset, rows
from game.ui.theme import mix
from game.ui.tiles import Tile
from game.ui.widgets import SMALL, Card, Label, Symbol, Widget

NAME = Style(20, Weight.EXTRABOLD)


class TodayCard:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._read()

    def widgets(self, area: FRect) -> Iterator[Widget]:
        if self._day != self._session.today():
            self._read()
        palette = self._session.palette
        head, keys = rows(inset(area, 10), [TOUCH, None], 4)
        yield Card(area)
        yield Tile(head, "daily", routes.Calendar, radius=11, dim=True)
        words, arrow = columns(inset(head, 8, 0), [None, 14], 4)
        yield Label(words, "Today", NAME, across=Align.START)
        streak = f"{self._streak}-day streak" if self._streak else "Start a streak"
        colour = palette.accent if self._streak else palette.muted
        yield Label(words, streak, Style(13.5, Weight.SEMIBOLD), colour, Align.END)
        yield Symbol(arrow, icons.NEXT, colour)
        keys = centred(inset(keys, 4), keys.w - 8, min(keys.h - 8, 92))
        for (level, size), key in zip(DAILIES.items(), columns(keys, 3, 7), strict=True):
            solve = self._solves.get(level)
            fill, ink = (
                (palette.accent, palette.on_accent) if solve else (palette.background, palette.ink)
            )
            play = partial(routes.Daily, self._day, level)
            yield Tile(key, f"daily-{level}", play, fill=fill, radius=12)
            name, below, stars = rows(centred(key, key.w, 53 if solve else 41), [23, 17, 13], 0)
            yield Label(name, size_text(size), Style(19, Weight.BOLD), ink)
            unsolved = "begun" if level in self._begun else level
            yield Label(below, clock_text(solve.seconds) if solve else unsolved, SMALL, ink)
            if solve:
                yield from star_row(stars, solve.stars, ink, mix(fill, ink, 0.25))

    def _read(self) -> None:
        store, self._day = self._session.store, self._session.today()
        self._solves, self._begun = store.dailies.on(self._day), store.dailies.begun(self._day)
        self._streak = streaks(store.records.days(), self._day).current
