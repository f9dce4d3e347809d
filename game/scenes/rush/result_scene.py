"""The end of a run: its score, and the board on which time ran out, with its next step."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from pygame import FRect

from game.board.notes import cleared
from game.board.state import Game
from game.progress.rush import RULES, Run
from game.puzzle import engine
from game.puzzle.teaching.hints import Hint
from game.puzzle.teaching.phrases import counted
from game.scenes import routes
from game.scenes.common import card_colours
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.scenes.views.board import fitted
from game.scenes.views.painter import BoardView
from game.storage.scores import PLACES
from game.ui.assets import Weight
from game.ui.buttons import Button, Look, titled_page
from game.ui.canvas import Style
from game.ui.input import Action, Key, Phase, Pointer
from game.ui.layout import TOUCH, centred, columns, inset, rows, square_in
from game.ui.route import Route
from game.ui.widgets import HEADING, SMALL, TITLE, Card, Explanation, Label, Tag, Widget
from game.worker import WorkerError

COUNT_UP_SECONDS = 0.8
INPUT_DELAY = 0.6  # seconds without a press before the buttons work, as they replace the pad


class RushOverScene(Scene):
    def __init__(self, session: Session, game: Game) -> None:
        super().__init__(session)
        assert game.run
        self._game, self._run = game, game.run
        scores = session.store.scores.top(PLACES, earlier=game.run.rules < RULES)
        tokens = [score.token for score in scores]
        self._place = tokens.index(game.run.token) + 1 if game.run.token in tokens else None
        self._best_other_score = next((s.score for s in scores if s.token != game.run.token), None)
        self._age = COUNT_UP_SECONDS if session.settings.reduced_motion else 0.0
        self._delay_left = INPUT_DELAY
        self._hint: Hint | None = None
        self._request_hint()
        if self._is_record:
            session.speaker.play("record")

    def compose(self) -> Iterator[Widget]:
        screen = self.session.screen
        body = yield from titled_page(screen.page(860, 860), "Rush", routes.Home())
        if screen.portrait:
            result, picture, step, keys = rows(body, [176, None, 122, 56], 10)
            again, scores, finish = columns(keys, [None, 110, 120])
        else:
            picture, panel = columns(body, [None, 320], 24)
            panel = centred(panel, panel.w, min(panel.h, max(picture.w, 500)))
            result, step, again, keys = rows(panel, [216, None, 56, TOUCH], 10)
            scores, finish = columns(keys, 2)
        yield from self._result(result)
        yield fitted(square_in(inset(picture, 6)), self._view(), screen.scale)
        yield from self._next_step(step)
        anew = partial(routes.RushBoard, Run())
        yield Button(again, "start", "Play again", anew, size=18, look=Look.PRIMARY)
        yield Button(scores, "high-scores", "High scores", partial(routes.Rush, self._run))
        yield Button(finish, "finish-it", "Finish it", self._untimed, caption="counts as a hint")

    def default_button(self) -> str:
        return "start"

    def on_pointer(self, pointer: Pointer) -> Route | None:
        if pointer.phase is Phase.PRESS and self._is_too_soon():
            return None
        return super().on_pointer(pointer)

    def on_key(self, key: Key) -> Route | None:
        if key.action in (Action.SPACE, Action.ENTER) and self._is_too_soon():
            return None
        return super().on_key(key)

    def update(self, seconds: float) -> Route | None:
        self._delay_left -= seconds
        if self._age < COUNT_UP_SECONDS:
            self._age += seconds
            self.refresh()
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

    @property
    def _is_record(self) -> bool:
        return self._place == 1 and self._run.score > 0

    def _is_too_soon(self) -> bool:
        """Whether a press was probably meant for the board. If so, restart the delay."""
        self._delay_left = INPUT_DELAY if self._delay_left > 0 else 0
        return self._delay_left > 0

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

    def _result(self, area: FRect) -> Iterator[Widget]:
        run = self._run
        inside = inset(area, 14, area.h * 0.055)
        verdict, score, gap, numbers = rows(inside, [26, None, 22, 44], 1)
        rolled = 1 - (1 - round(16 * min(1, self._age / COUNT_UP_SECONDS)) / 16) ** 3
        colour = card_colours.GOLD if self._is_record else card_colours.WHITE
        style = Style(min(68, score.h * 0.9), Weight.EXTRABOLD)
        yield Card(area, card_colours.NIGHT)
        yield Label(verdict, self._verdict(), TITLE._replace(size=20), colour)
        yield Label(score.inflate(0, 20), f"{round(run.score * rolled):,}", style, colour)
        yield Label(gap, self._gap(), HEADING._replace(size=14), card_colours.PALE)
        tally = {
            "solved": run.boards,
            "in a row": run.best_streak,
            "quick": run.quick_digits,
            "wrong": run.mistakes,
        }
        for (name, figure), slot in zip(tally.items(), columns(numbers, len(tally)), strict=True):
            above, below = rows(slot, [None, 16], 0)
            yield Label(above, str(figure), TITLE._replace(size=20), card_colours.WHITE)
            yield Label(below, name, SMALL, card_colours.PALE)

    def _verdict(self) -> str:
        if self._is_record:
            return "New high score!"
        if not (self._place and self._run.score):
            return "The run is over"
        ending = {2: "nd", 3: "rd"}.get(self._place, "th")
        return f"Your {self._place}{ending} best run"

    def _gap(self) -> str:
        if self._best_other_score is None:
            return "The score to beat from now on" if self._is_record else ""
        gap = self._run.score - self._best_other_score
        if not gap:
            return "Level with your best"
        return f"{gap:,} more than your last best" if gap > 0 else f"{-gap:,} short of your best"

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
