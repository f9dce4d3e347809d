"""The board on which a run ended, with its next step."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from pygame import FRect

from game.board.notes import cleared
from game.board.state import Game
from game.puzzle import engine
from game.puzzle.teaching.hints import Hint
from game.puzzle.teaching.phrases import counted
from game.scenes import routes
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.scenes.views.board import fitted
from game.scenes.views.painter import BoardView
from game.ui.buttons import Button, Look, titled_page
from game.ui.layout import centred, columns, inset, rows, square_in
from game.ui.route import Route
from game.ui.widgets import Card, Explanation, Tag, Widget
from game.worker import WorkerError


class LastBoardScene(Scene):
    def __init__(self, session: Session, game: Game, back: Route) -> None:
        super().__init__(session)
        self._game = game
        self._back = back
        self._hint: Hint | None = None
        self._request_hint()

    def compose(self) -> Iterator[Widget]:
        screen = self.session.screen
        body = yield from titled_page(screen.page(860, 860), "The last board", self._back)
        if screen.portrait:
            picture, panel = rows(body, [None, 230], 10)
        else:
            picture, panel = columns(body, [None, 300], 24)
        step, finish = rows(centred(panel, panel.w, min(panel.h, 270)), [None, 58], 10)
        yield fitted(square_in(inset(picture, 12)), self._view(), screen.scale)
        yield from self._next_step(step)
        caption = "with no clock; counts as a hint"
        yield Button(
            finish, "finish-it", "Finish it", self._untimed, caption=caption, look=Look.PRIMARY
        )

    def default_button(self) -> str:
        return "finish-it"

    def update(self, seconds: float) -> Route | None:
        if self._job.done and not self._hint:
            with suppress(WorkerError):
                advice = self._job.result()
                assert isinstance(advice, Hint), "no wrong digit ever lands"
                self._hint = advice
                self.refresh()
        return super().update(seconds)

    def leave(self) -> None:
        self._job.abandon()

    def resume(self) -> None:
        self._request_hint()
        super().resume()

    def _request_hint(self) -> None:
        game = self._game
        self._job = self.session.worker.submit(
            engine.advise, game.puzzle, game.marks, game.selected
        )

    def _untimed(self) -> routes.Open:
        """Open the board as an ordinary game, with the shown step unless that would solve it."""
        puzzle, shown = self._game.puzzle, self._view().marks
        marks = shown if 0 in shown.digits else self._game.marks
        progress = tuple(puzzle.start.writes_to_reach(marks))
        return routes.Open(puzzle, self._game.level, progress=progress)

    def _view(self) -> BoardView[Any]:
        game, hint = self._game, self._hint
        if hint is None:
            return BoardView(game.puzzle, game.marks, numbered=True)
        cell = game.puzzle.cell_of(hint.move[0])
        marks = game.marks.after([*hint.move, *cleared([cell])])
        return BoardView(game.puzzle, marks, cell, reason=hint, numbered=True)

    def _next_step(self, area: FRect) -> Iterator[Widget]:
        palette, hint = self.session.palette, self._hint
        tag, words = rows(inset(area, 14, 8), [24, None], 4)
        title = short_title = "The next step"
        if hint and hint.because:
            title += f" · after {counted(len(hint.because), 'elimination')}"
        yield Card(area)
        yield Tag(tag, title.upper(), palette.evidence, palette.ink, short_title.upper())
        if hint:
            yield Explanation(words, hint.text, hint.conclusion, 15)
