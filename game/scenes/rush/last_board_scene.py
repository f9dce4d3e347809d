"""The board on which a run ended, with its next step."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from game.board.notes import cleared
from game.board.state import Game
from game.puzzle import engine
from game.puzzle.teaching.course import title_of
from game.puzzle.teaching.hints import Hint
from game.scenes import routes
from game.scenes.play.hint_card import Caption, hint_card
from game.scenes.play.message import Message, Tone, message_card
from game.scenes.play.walkthrough import Walkthrough
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.scenes.views.board import fitted
from game.scenes.views.painter import BoardView
from game.ui.buttons import Button, Look, titled_page
from game.ui.layout import centred, columns, inset, rows, square_in
from game.ui.route import Route
from game.ui.widgets import Widget
from game.worker import WorkerError


class LastBoardScene(Scene):
    def __init__(self, session: Session, game: Game, back: Route) -> None:
        super().__init__(session)
        self._game = game
        self._back = back
        self._view: BoardView[Any] = BoardView(game.puzzle, game.marks, numbered=True)
        self._why: Walkthrough | None = None  # once the worker has found the step
        self._failure = ""  # why it has not
        self._request_hint()

    def compose(self) -> Iterator[Widget]:
        screen = self.session.screen
        body = yield from titled_page(screen.page(860, 860), "The last board", self._back)
        if screen.portrait:
            picture, panel = rows(body, [None, 250], 10)
        else:
            picture, panel = columns(body, [None, 300], 24)
        board = square_in(inset(picture, 12))
        step, finish = rows(centred(panel, panel.w, min(panel.h, board.h)), [None, 58], 10)
        yield fitted(board, self._why.light(self._view) if self._why else self._view, screen.scale)
        if self._why:
            yield from hint_card(step, _caption(self._why), self.session)
        elif self._failure:
            yield from message_card(step, Message("No next step", self._failure), self.session)
        caption = "with no clock; counts as a hint"
        yield Button(
            finish, "finish-it", "Finish it", self._untimed, caption=caption, look=Look.PRIMARY
        )

    def default_button(self) -> str:
        return "finish-it"

    def update(self, seconds: float) -> Route | None:
        if self._job.done and not (self._why or self._failure):
            try:
                advice = self._job.result()
            except WorkerError as error:
                self._failure = str(error)
                self.refresh()
            else:
                assert isinstance(advice, Hint), "no wrong digit ever lands"
                self._show(advice)
        return super().update(seconds)

    def leave(self) -> None:
        self._job.abandon()

    def resume(self) -> None:
        self._request_hint()
        super().resume()

    def _request_hint(self) -> None:
        game, self._failure = self._game, ""
        self._job = self.session.worker.submit(
            engine.advise, game.puzzle, game.marks, game.selected
        )

    def _show(self, hint: Hint) -> None:
        game = self._game
        cell = game.puzzle.cell_of(hint.move[0])
        self._view = BoardView(
            game.puzzle, game.marks.after([*hint.move, *cleared([cell])]), cell, numbered=True
        )
        goal, title = f"Goal: {hint.result}", partial(title_of, game.puzzle.kind)
        self._why = Walkthrough(hint, hint.because, game.marks, cell, goal=goal, title_of=title)
        self.refresh()

    def _untimed(self) -> routes.Open:
        """Open the board as an ordinary game, with the shown step unless that would solve it."""
        puzzle, shown = self._game.puzzle, self._view.marks
        marks = shown if 0 in shown.digits else self._game.marks
        progress = tuple(puzzle.start.writes_to_reach(marks))
        return routes.Open(puzzle, self._game.level, progress=progress)


def _caption(why: Walkthrough) -> Caption:
    conclusion = Message("The next step", "", Tone.HINT, links=why.why_links)
    caption = why.message(why.step) if why.step else why.captioned(conclusion)
    assert isinstance(caption, Caption), "each step of a Renzoku hint has a picture"
    return caption
