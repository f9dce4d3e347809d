"""Asks the worker for hints, and walks the player through them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import inf
from typing import Any

from game.board.notes import candidates
from game.progress import ranking
from game.puzzle import engine
from game.puzzle.grid import Cell
from game.puzzle.kinds import kind_of
from game.puzzle.layers import Layer
from game.puzzle.model import Move, Write
from game.puzzle.teaching.course import lesson_for
from game.puzzle.teaching.hints import SEARCH, Hint, Mistake, Reason
from game.scenes import routes
from game.scenes.play.known_steps import KnownSteps
from game.scenes.play.message import CardLink, Message, Tone
from game.scenes.play.modes.mode import Mode
from game.scenes.play.walkthrough import Walkthrough
from game.scenes.views.painter import BoardView
from game.ui.input import Action
from game.worker import Job, WorkerError

PATIENCE = 0.2  # seconds before the card says that it is thinking
SETTLING = 0.2  # seconds on a board before it is worth solving
OFFER = (
    "No technique that the game knows leads on from here. "
    "It can take the next mark from the solution, but cannot give a reason. Reveal it?"
)


class HintController:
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
        self._withheld = ""  # where a gentle hint starts, until the player asks for the rest
        self._walk: Walkthrough | None = None  # none yet while a mark from the solution is offered
        self._told = KnownSteps()
        self._asked_at = self._game.marks
        self._unawaited: list[Job[Any]] = []  # left to run, as stopping the worker costs time
        self._solves_in = SETTLING if "hint" in mode.actions else inf

    def ask(self) -> None:
        game = self._game
        if isinstance(self._advice, Hint) and self._withheld:
            self._give(self._advice)
        elif self._job is None and not game.solved:
            self._asked_at, self._waited = game.marks, 0
            self._job = self._session.ask(engine.advise, game.puzzle, game.marks, game.selected)

    def dismiss(self) -> None:
        """Put the hint away, and forget one that is on its way."""
        if self._job and not self._job.done:
            self._unawaited.append(self._job)
        self._job = self._advice = self._walk = None
        self._withheld = ""

    def close(self) -> bool:
        """Close a Why?, or else the hint's card, and say whether either was open."""
        if self._walk and self._walk.step:
            self._walk.close()
        elif self._job:
            self.cancel()
        elif self._advice:
            self.dismiss()
        else:
            return False
        return True

    def cancel(self) -> None:
        """Free the worker, which a long search would keep from other jobs."""
        for job in filter(None, [self._job, *self._unawaited]):
            job.abandon()
        self._job, self._unawaited = None, []

    def update(self, seconds: float) -> bool:
        """Whether there is something new to show."""
        self._solve_ahead(seconds)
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

    def _solve_ahead(self, seconds: float) -> None:
        """The worker remembers the solution, which the first hint will need."""
        self._solves_in -= seconds
        if self._solves_in <= 0:
            self._solves_in = inf
            self._unawaited.append(self._session.ask(engine.solve, self._game.puzzle))

    def light(self, view: BoardView[Any]) -> BoardView[Any]:
        if self._walk:
            return self._walk.light(view)
        return replace(view, reason=self._advice) if isinstance(self._advice, Mistake) else view

    def message(self) -> Message | None:
        advice, walk = self._advice, self._walk
        if self._is_thinking:
            cancel = CardLink("cancel", "Cancel", self.cancel)
            return Message("Hint", "Working it out…", Tone.HINT, links=(cancel,))
        if advice is None:
            return None
        if isinstance(advice, Mistake):
            text = f"{advice.text} A hint built on a mistake would mislead you."
            rewind = partial(self._game.undo_mistakes, advice.solution)
            undo = CardLink(
                "undo-to-last-correct",
                "Undo to last correct",
                partial(self._step, rewind),
                Action.WHY,
            )
            return Message("Mistake", text, Tone.HINT, links=(undo,))
        if walk is None:
            reveal = CardLink("reveal", "Reveal", partial(self._give, advice), Action.WHY)
            links = CardLink("not-now", "Not now", self.dismiss), reveal
            return Message("Stuck", OFFER, Tone.HINT, links=links)
        if step := walk.step:
            return walk.message(step, *self._lesson(step.technique), extras=self._noting(step))
        return self._hint_message(advice, walk)

    @property
    def _is_thinking(self) -> bool:
        return self._job is not None and self._waited > PATIENCE

    def _hint_message(self, hint: Hint, walk: Walkthrough) -> Message:
        label = hint.hardest([one.name for one in kind_of(self._game.puzzle).techniques])
        text, conclusion = hint.text, hint.conclusion
        if self._withheld:
            text, conclusion = f"Start with {self._withheld}. Press Hint again for the answer.", ""
        links = self._lesson(label) + walk.invitation
        return Message(label, text, Tone.HINT, conclusion, links, aside=self._on_notes(hint))

    def _receive(self, advice: Hint | Mistake) -> None:
        self._advice = advice
        if isinstance(advice, Mistake):
            ranking.on_hint(self._game)
        elif advice.technique == SEARCH:
            return  # it costs nothing until the player has agreed to it
        elif self._session.settings.gentle_hints:
            ranking.on_hint(self._game)
            self._point(advice)
        else:
            self._give(advice)
            return
        self._mode.hinted()
        self._mode.changed(())

    def _point(self, hint: Hint) -> None:
        """A gentle hint: light where the reasoning starts, and keep the answer back."""
        folded = self._told.folded(hint, self._asked_at)
        opening = next((step for at, step in enumerate(hint.because) if at not in folded), hint)
        self._withheld = opening.about or "the lit cells"
        grid = self._game.puzzle.grid
        self._game.selected = next((c for c in grid.cells if grid.name(c) in opening.about), None)
        self._open(hint, Reason(cells=opening.cells, edges=opening.edges))

    def _give(self, hint: Hint) -> None:
        if not self._withheld:
            ranking.on_hint(self._game)
        self._game.selected = self._cell_of(hint)
        self._asked_at = self._game.marks
        self._mode.hinted()
        self._write(hint.move)
        self._advice, self._withheld = hint, ""
        self._open(hint, hint)

    def _open(self, hint: Hint, conclusion: Reason) -> None:
        lit = replace(conclusion, cells=conclusion.cells.union(self._misnoted(hint)[:1]))
        before, folded = self._asked_at, self._told.folded(hint, self._asked_at)
        cell = self._game.selected
        self._walk = Walkthrough(lit, hint.because, before, cell, folded, self._told.add)

    def _noting(self, step: Reason) -> tuple[CardLink, ...]:
        if step.supposed or not step.removes:
            return ()
        move = self._struck(step)
        apply = partial(self._apply, move)
        return (CardLink("apply-to-notes", "To notes", apply, dim=not move),)

    def _struck(self, step: Reason) -> Move:
        """The notes less what a step removes. A blank cell starts from what the digits allow."""
        marks = self._game.marks
        allowed = candidates(self._game.puzzle, marks)
        return self._game.move_of(
            Write(Layer.NOTES, cell, (marks.notes[cell] or allowed[cell]) & ~digits)
            for cell, digits in step.removes.items()
            if not marks.digits[cell]
        )

    def _apply(self, move: Move) -> None:
        """Any other move puts the hint away. This one leaves it open at its page."""
        if not move:
            self._session.notices.append("There is no note left for this step to strike")
            return
        advice, withheld, walk = self._advice, self._withheld, self._walk
        self._write(move)
        self._advice, self._withheld, self._walk = advice, withheld, walk
        if withheld:
            ranking.on_hint_continued(self._game)
            self._mode.changed(())
        if walk:
            walk.before = walk.before.after(move)

    def _misnoted(self, hint: Hint) -> list[Cell]:
        """The hint's own cell first, then those that it reasons from."""
        own = self._cell_of(hint)
        return sorted(hint.misnoted, key=lambda cell: (cell != own, cell not in hint.cells))

    def _on_notes(self, hint: Hint) -> str:
        if not (cells := self._misnoted(hint)):
            return ""
        more = f" and {'others' if cells[2:] else 'another'}" if cells[1:] else ""
        return f"Notes in {self._game.puzzle.grid.name(cells[0])}{more} lack the true digit."

    def _cell_of(self, hint: Hint) -> Cell:
        return self._game.puzzle.cell_of(hint.move[0])

    def _lesson(self, technique: str) -> tuple[CardLink, ...]:
        name = lesson_for(self._game.puzzle.kind, technique)
        return (
            (CardLink("learn", "Learn", partial(routes.OpenLesson, name, self._mode.here)),)
            if name
            else ()
        )
