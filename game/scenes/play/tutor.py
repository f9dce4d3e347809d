"""Asks the worker for hints, and walks the player through them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from game.board.state import Game
from game.puzzle import engine
from game.puzzle.hints import Hint, Mistake, Reason
from game.puzzle.model import Marks, Move
from game.scenes.grid.painter import BoardView
from game.scenes.input import Action
from game.scenes.play.message import Link, Message, Tone
from game.scenes.session import Session
from game.worker import Job, WorkerError

PATIENCE = 0.2  # seconds before the card says that it is thinking


class Tutor:
    def __init__(self, game: Game, session: Session, on_move: Callable[[Move], None]) -> None:
        self._game = game
        self._session = session
        self._on_move = on_move
        self._job: Job[Hint | Mistake] | None = None
        self._waited = 0.0
        self._advice: Hint | Mistake | None = None
        self._step: int | None = None  # among a hint's earlier steps, after Why?
        self._asked_at: Marks = game.marks
        # The worker remembers the solution, which the first hint will need.
        self._solving = session.worker.submit(engine.solve, game.puzzle)

    def ask(self) -> None:
        if self._job is None and not self._game.solved:
            game = self._game
            self._asked_at, self._waited = game.marks, 0
            self._job = self._session.worker.submit(
                engine.advise, game.puzzle, game.marks, game.selected
            )

    def dismiss(self) -> None:
        """Put the hint away, and forget one that is on its way."""
        self._job = self._advice = self._step = None

    def cancel(self) -> None:
        """Stop the worker too, which a long search would keep from other jobs."""
        if self._job:
            self._job.cancel()
        self._solving.cancel()
        self.dismiss()

    def update(self, seconds: float) -> bool:
        """Whether there is something new to show."""
        if self._job is None:
            return False
        if not self._job.done:
            self._waited += seconds
            return self._waited - seconds <= PATIENCE < self._waited
        try:
            advice = self._job.result()
        except WorkerError as error:
            self._session.notices.append(f"No hint this time. {error}")
            self.dismiss()
            return True
        self._game.hints_used += 1
        if isinstance(advice, Hint):
            self._on_move(self._game.play_hint(advice.move))
        self.dismiss()
        self._advice = advice
        return True

    def light(self, view: BoardView[Any]) -> BoardView[Any]:
        """The board with the evidence lit. Earlier steps show it as it was before the hint."""
        if self._advice is None:
            return view
        if self._step is None:
            return replace(view, reason=self._advice)
        return replace(view, marks=self._asked_at, selected=None, reason=self._steps[self._step])

    def message(self) -> Message | None:
        advice = self._advice
        if self._job and self._waited > PATIENCE:
            return Message(
                "Hint", "Working it out…", Tone.HINT, links=(Link("Cancel", self.cancel),)
            )
        if isinstance(advice, Mistake):
            text = f"{advice.text} A hint built on a mistake would mislead you."
            undo = Link("Undo to last correct", lambda: self._undo_mistakes(advice), Action.WHY)
            return Message("Mistake", text, Tone.HINT, links=(undo,))
        if advice is None:
            return None
        if self._step is not None:
            return self._step_message(self._step)
        links = (self._forward("Why?", 0),) if advice.because else ()
        return Message(advice.technique, advice.text, Tone.HINT, advice.conclusion, links)

    @property
    def _steps(self) -> tuple[Reason, ...]:
        return self._advice.because if isinstance(self._advice, Hint) else ()

    def _step_message(self, index: int) -> Message:
        step, count = self._steps[index], len(self._steps)
        back = Link("Back", lambda: self._turn_to(index - 1), name="Earlier step")
        tag = f"{index + 1}/{count} · {'what if' if step.supposed else step.technique}"
        return Message(tag, step.text, Tone.HINT, links=(back, self._forward("Next", index + 1)))

    def _forward(self, label: str, index: int) -> Link:
        return Link(label, lambda: self._turn_to(index), Action.WHY, name="Why?")

    def _turn_to(self, index: int) -> None:
        self._step = index if 0 <= index < len(self._steps) else None

    def _undo_mistakes(self, mistake: Mistake) -> None:
        self._on_move(self._game.undo_mistakes(mistake.solution))
