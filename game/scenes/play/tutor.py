"""Asks the worker for hints, and walks the player through them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.puzzle import engine
from game.puzzle.course import lesson_for
from game.puzzle.grid import Cell
from game.puzzle.hints import Hint, Mistake, Reason
from game.puzzle.model import Move
from game.scenes import routes
from game.scenes.play.message import CardLink, Message, Tone
from game.scenes.play.modes.mode import Mode
from game.scenes.play.walkthrough import Walkthrough
from game.scenes.views.painter import BoardView
from game.ui.input import Action
from game.worker import Job, WorkerError

PATIENCE = 0.2  # seconds before the card says that it is thinking


class Tutor:
    def __init__(
        self, mode: Mode, write: Callable[[Move], None], step: Callable[[Callable[[], Move]], None]
    ) -> None:
        self._mode = mode
        self._game = mode.game
        self._session = mode.session
        self._write = write
        self._step = step
        self._job: Job[Hint | Mistake] | None = None
        self._waited = 0.0
        self._advice: Hint | Mistake | None = None
        self._withheld: Hint | None = None  # a gentle hint, of which only the place is shown
        self._walk: Walkthrough | None = None
        self._asked_at = self._game.marks
        self._unawaited: list[Job[Any]] = []  # left to run, as stopping the worker costs time
        if "Hint" in mode.actions:
            # The worker remembers the solution, which the first hint will need.
            self._unawaited.append(self._session.worker.submit(engine.solve, self._game.puzzle))

    def ask(self) -> None:
        game = self._game
        if self._withheld:
            self._give(self._withheld)
        elif self._job is None and not game.solved:
            self._asked_at, self._waited = game.marks, 0
            self._job = self._session.worker.submit(
                engine.advise, game.puzzle, game.marks, game.selected
            )

    def dismiss(self) -> None:
        """Put the hint away, and forget one that is on its way."""
        if self._job and not self._job.done:
            self._unawaited.append(self._job)
        self._job = self._advice = self._withheld = self._walk = None

    def cancel(self) -> None:
        """Stop the worker, which a long search would keep from other jobs."""
        for job in filter(None, [self._job, *reversed(self._unawaited)]):  # the running one last
            job.cancel()
        self._job, self._unawaited = None, []

    def update(self, seconds: float) -> bool:
        """Whether there is something new to show."""
        job = self._job
        if job is None:
            return False
        if not job.done:
            self._waited += seconds
            return self._waited - seconds <= PATIENCE < self._waited
        self.dismiss()
        try:
            self._receive(job.result())
        except WorkerError as error:
            self._session.notices.append(f"No hint this time. {error}")
        return True

    def light(self, view: BoardView[Any]) -> BoardView[Any]:
        if hint := self._withheld:
            return replace(view, reason=Reason(cells=hint.cells))
        if self._walk:
            return self._walk.light(view)
        return replace(view, reason=self._advice) if self._advice else view

    def message(self) -> Message | None:
        advice = self._advice
        if self._job and self._waited > PATIENCE:
            cancel = CardLink("Cancel", self.cancel)
            return Message("Hint", "Working it out…", Tone.HINT, links=(cancel,))
        if hint := self._withheld:
            name = self._game.puzzle.grid.name(self._cell_of(hint))
            text = f"Look at {name} and the lit cells. Press Hint again for the answer."
            return Message(hint.technique, text, Tone.HINT, links=self._lesson(hint))
        if isinstance(advice, Mistake):
            text = f"{advice.text} A hint built on a mistake would mislead you."
            rewind = partial(self._game.undo_mistakes, advice.solution)
            undo = CardLink("Undo to last correct", partial(self._step, rewind), Action.WHY)
            return Message("Mistake", text, Tone.HINT, links=(undo,))
        if advice is None or self._walk is None:
            return None
        if step := self._walk.step:
            return self._walk.message(step, *self._lesson(step))
        links = self._lesson(advice) + self._walk.invitation
        return Message(advice.technique, advice.text, Tone.HINT, advice.conclusion, links)

    def _receive(self, advice: Hint | Mistake) -> None:
        self._game.count_hint()
        if isinstance(advice, Mistake):
            self._advice = advice
        elif self._session.settings.gentle_hints:
            self._withheld = advice
            self._game.selected = self._cell_of(advice)
        else:
            self._give(advice)
            return
        self._mode.changed(())

    def _give(self, hint: Hint) -> None:
        self._game.selected = self._cell_of(hint)
        self._write(hint.move)
        self._advice = hint
        self._walk = Walkthrough(hint, hint.because, self._asked_at, self._game.selected)

    def _cell_of(self, hint: Hint) -> Cell:
        return self._game.puzzle.cell_of(hint.move[0])

    def _lesson(self, step: Reason) -> tuple[CardLink, ...]:
        name = lesson_for(self._game.puzzle.kind, step.technique)
        return (CardLink("Learn", partial(routes.Lesson, name, self._mode.here)),) if name else ()
