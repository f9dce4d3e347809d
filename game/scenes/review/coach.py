"""The coach's card. It goes through the recent games in the worker, one at a time."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from pygame import FRect

from game.review.coach import RECENT_GAMES, GameMoment, Weakness, costliest
from game.review.moments import Moment, stalls
from game.scenes import routes
from game.scenes.session import Session
from game.storage.solves import SolvedGame
from game.ui.buttons import Button
from game.ui.canvas import Align, Style
from game.ui.layout import TOUCH, centred, columns, inset, rows
from game.ui.route import Route
from game.ui.widgets import TAG, Card, Label, Widget, paragraph
from game.worker import Job, WorkerError

TALL_CARD = 132  # a shorter one has its buttons beside the text
SHORT_CARD = 96  # with no buttons


class Coach:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._stalls: dict[SolvedGame, list[Moment]] = {}
        self._job: Job[list[Moment]] | None = None
        self._weakness: Weakness | None = None
        self.resume()

    def update(self) -> bool:
        """Go on with the next game. Returns whether there is something new to show."""
        if not self._unread or (self._job and not self._job.done):
            return False
        game = self._unread[0]
        if self._job is None and (log := self._session.store.solves.log_of(game)):
            self._job = self._session.worker.submit(stalls, game.puzzle, log)
            return False
        self._stalls[game] = []
        with suppress(WorkerError):  # the advice does without that game
            self._stalls[game] = self._job.result() if self._job else []
        self._job = None
        self._choose_weakness()
        return not self._unread

    def stop(self) -> None:
        """Free the worker, until `resume`."""
        if self._job:
            self._job.abandon()
            self._job = None

    def resume(self) -> None:
        """Take in the games that have been solved, and the positions practised, meanwhile."""
        recent = self._session.store.solves.latest(RECENT_GAMES)
        self._games = [game for game in recent if game.has_log]
        self._choose_weakness()

    def card(self, area: FRect, back: Route) -> Iterator[Widget]:
        palette, weakness = self._session.palette, self._weakness
        if not weakness and area.h > SHORT_CARD:
            area = rows(area, [None, SHORT_CARD], 0)[1]
        words = inset(area, 14, 10)
        yield Card(area)
        if weakness and area.h >= TALL_CARD:
            words, keys = rows(words, [None, TOUCH], 4)
            yield from _buttons(keys, weakness, back)
        elif weakness:
            words, keys = columns(words, [None, 176])
            yield from _buttons(centred(keys, keys.w, TOUCH), weakness, back)
        tag, text = rows(words, [16, None], 3)
        heading = f"Coach · your last {len(self._games)} games" if self._games[1:] else "Coach"
        yield Label(tag, heading.upper(), TAG, palette.accent, Align.START)
        yield paragraph(text, self._text(), Style(14))

    @property
    def _unread(self) -> list[SolvedGame]:
        return [game for game in self._games if game not in self._stalls]

    def _choose_weakness(self) -> None:
        """Choose the technique, once every game is read. Practised positions are left out."""
        practised = self._session.store.solves.practised
        self._weakness = costliest(
            GameMoment(game.token, game.puzzle, game.spec.level, stall)
            for game in ([] if self._unread else self._games)
            for stall in self._stalls[game]
            if stall.step not in practised(game)
        )

    def _text(self) -> str:
        if not self._games:
            return "Solve a puzzle, and the coach will show you which technique to work on."
        if self._unread:
            return "Looking through your games…"
        if self._weakness is None:
            return "Nothing to practise now. If a technique holds you up, it will be named here."
        return self._weakness.text


def _buttons(area: FRect, weakness: Weakness, back: Route) -> Iterator[Button]:
    practise = partial(routes.Retry, weakness.positions, back, is_practice=True)
    if weakness.lesson:
        area, right = columns(area, 2)
    yield Button(area, "practise", "Practise", practise)
    if weakness.lesson:
        yield Button(right, "lesson", "Lesson", partial(routes.OpenLesson, weakness.lesson, back))
