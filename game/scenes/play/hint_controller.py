"""Asks the worker for hints, and shows them on the card and the board."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import inf
from typing import Any

from game.board import bookmark
from game.board.notes import candidates
from game.progress import ranking
from game.puzzle import engine
from game.puzzle.grid import Cell
from game.puzzle.layers import Layer
from game.puzzle.model import Move, Write
from game.puzzle.teaching.course import lesson_for, technique_of, title_of
from game.puzzle.teaching.evidence import Evidence
from game.puzzle.teaching.hints import SEARCH, Hint, Mistake, Reason
from game.scenes import routes
from game.scenes.play.known_steps import KnownSteps
from game.scenes.play.message import CardLink, Message, Tone
from game.scenes.play.modes.mode import Mode
from game.scenes.play.walkthrough import Walkthrough
from game.scenes.views.painter import BoardView
from game.ui.input import Action
from game.worker import Job, WorkerError

THINKING_DELAY = 0.2  # seconds before the card says that it is thinking
SOLVE_DELAY = 0.2  # seconds on a board before it is solved in the background
REVEAL_OFFER = (
    "No technique that the game knows leads on from here. "
    "It can take the next mark from the solution, but cannot give a reason. Reveal it?"
)


class HintController:
    def __init__(
        self,
        mode: Mode,
        write: Callable[[Move], None],
        step: Callable[[Callable[[], Move]], None],
        celebrate: Callable[[], None],
    ) -> None:
        self.holds_win = False  # while the hint that solved the board is open
        self._mode = mode
        self._game = mode.game
        self._session = mode.session
        self._write = write
        self._step = step
        self._celebrate = celebrate
        self._job: Job[Hint | Mistake] | None = None
        self._waited = 0.0
        self._advice: Hint | Mistake | None = None
        self._failure = ""  # why the worker gave no advice
        self._gentle_start = ""  # where to look, while a gentle hint holds back its answer
        self._walkthrough: Walkthrough | None = None  # None while a reveal is on offer
        self._known = KnownSteps()
        self._asked_at = self._game.marks
        self._background_jobs: list[Job[Any]] = []  # left running: stopping the worker is slow
        self._solves_in = SOLVE_DELAY if "hint" in mode.actions else inf

    def ask(self) -> None:
        """Request a hint, reveal the answer of a gentle one, or go on from the last."""
        game = self._game
        if game.solved:
            self.dismiss()
        elif isinstance(self._advice, Hint) and self._gentle_start:
            self._show_answer(self._advice)
        elif self._job is None and (adviser := self._mode.adviser()):
            self._asked_at, self._waited = game.marks, 0
            self._job = self._session.worker.submit(adviser, game.puzzle, game.marks, game.selected)

    def dismiss(self) -> None:
        """Close the hint, and ignore one that is still being worked out."""
        if self._job and not self._job.done:
            self._background_jobs.append(self._job)
        self._job = self._advice = self._walkthrough = None
        self._gentle_start = self._failure = ""
        if self.holds_win:
            self.holds_win = False
            self._celebrate()

    def close(self) -> bool:
        """Close the Why? page, or else the hint. Returns whether either was open."""
        if self._walkthrough and self._walkthrough.step:
            self._walkthrough.close()
        elif self._job:
            self.cancel()
        elif self._advice or self._failure:
            self.dismiss()
        else:
            return False
        return True

    def cancel(self) -> None:
        """Abandon all jobs, so that a long search does not block the worker."""
        for job in filter(None, [self._job, *self._background_jobs]):
            job.abandon()
        self._job, self._background_jobs = None, []

    def update(self, seconds: float) -> bool:
        """Check on the worker. Returns whether there is something new to show."""
        self._solve_ahead(seconds)
        job = self._job
        if job is None:
            return False
        if not job.done:
            self._waited += seconds
            return self._waited - seconds <= THINKING_DELAY < self._waited
        self.dismiss()
        try:
            self._receive(job.result())
        except WorkerError as error:
            self._failure = str(error)
        return True

    def _solve_ahead(self, seconds: float) -> None:
        """Solve the puzzle early. The worker caches the solution for the first hint."""
        self._solves_in -= seconds
        if self._solves_in <= 0:
            self._solves_in = inf
            self._background_jobs.append(
                self._session.worker.submit(engine.solve, self._game.puzzle)
            )

    def light(self, view: BoardView[Any]) -> BoardView[Any]:
        if self._walkthrough:
            return self._walkthrough.light(view)
        return replace(view, reason=self._advice) if isinstance(self._advice, Mistake) else view

    def message(self) -> Message | None:
        advice, walkthrough = self._advice, self._walkthrough
        if self._is_thinking:
            cancel = CardLink("cancel", "Cancel", self.cancel)
            return Message("Hint", "Working it out…", Tone.HINT, links=(cancel,))
        if advice is None:
            return Message("No hint", self._failure) if self._failure else None
        if isinstance(advice, Mistake):
            text = f"{advice.text} A hint built on a mistake would mislead you."
            rewind = partial(self._step, partial(self._game.undo_mistakes, advice.solution))
            undo = CardLink("undo-to-last-correct", "Undo to last correct", rewind, Action.WHY)
            return Message("Mistake", text, Tone.HINT, links=(undo,))
        if walkthrough is None:
            reveal = CardLink("reveal", "Reveal", partial(self._show_answer, advice), Action.WHY)
            links = CardLink("not-now", "Not now", self.dismiss), reveal
            return Message("Stuck", REVEAL_OFFER, Tone.HINT, links=links)
        if step := walkthrough.step:
            return walkthrough.message(
                step, *self._lesson_link(step.technique), *self._notes_link(step)
            )
        return self._hint_message(advice, walkthrough)

    @property
    def _is_thinking(self) -> bool:
        return self._job is not None and self._waited > THINKING_DELAY

    def _hint_message(self, hint: Hint, walkthrough: Walkthrough) -> Message:
        technique = technique_of(self._game.puzzle.kind, hint)
        text, conclusion = hint.text, hint.conclusion
        if self._gentle_start:
            text, conclusion = _nudge(self._gentle_start), ""
        title = title_of(self._game.puzzle.kind, technique)
        aside, lesson = self._notes_warning(hint), self._lesson_link(technique)
        message = Message(title, text, Tone.HINT, conclusion, walkthrough.why_links, aside=aside)
        default = "hint" if self.holds_win else None
        return walkthrough.captioned(replace(message, extras=lesson, default=default))

    def _receive(self, advice: Hint | Mistake) -> None:
        self._advice = advice
        if isinstance(advice, Mistake):
            ranking.on_hint(self._game)
        elif advice.technique == SEARCH:
            return  # it costs nothing until the player has agreed to it
        elif self._session.settings.gentle_hints:
            ranking.on_hint(self._game)
            self._show_start(advice)
        else:
            self._show_answer(advice)
            return
        self._mode.hinted()
        self._mode.changed(())

    def _show_start(self, hint: Hint) -> None:
        """Show a gentle hint: highlight where the reasoning starts, without the answer."""
        hidden = self._known.steps_to_hide(hint, self._asked_at)
        first_step = next((step for at, step in enumerate(hint.because) if at not in hidden), hint)
        self._gentle_start = first_step.about or "the lit cells"
        self._game.selected = first_step.about_cell
        assert first_step.evidence and hint.evidence
        picture, nudge = first_step.evidence, _nudge(self._gentle_start)
        question = Evidence(question=picture.question, answer=nudge, frame=picture.frame)
        start = Reason(cells=first_step.cells, edges=first_step.edges, evidence=question)
        self._open_walkthrough(hint, start, f"Goal: {hint.evidence.question}")

    def _show_answer(self, hint: Hint) -> None:
        """Play the hint's move and explain it."""
        if not self._gentle_start:
            ranking.on_hint(self._game)
        self._game.selected = self._cell_of(hint)
        self._asked_at = self._game.marks
        self._mode.hinted()
        bookmark.keep_proven(self._game, hint)
        self.dismiss()
        self._write(hint.move)
        self._advice, self.holds_win = hint, self._game.solved
        self._open_walkthrough(hint, hint, f"Goal: {hint.result}")

    def _open_walkthrough(self, hint: Hint, conclusion: Reason, goal: str) -> None:
        lit = replace(conclusion, cells=conclusion.cells.union(self._misnoted(hint)[:1]))
        before, hidden = self._asked_at, self._known.steps_to_hide(hint, self._asked_at)
        cell, read = self._game.selected, self._known.add
        title = partial(title_of, self._game.puzzle.kind)
        self._walkthrough = Walkthrough(lit, hint.because, before, cell, hidden, read, goal, title)

    def _notes_link(self, step: Reason) -> tuple[CardLink, ...]:
        """The link that applies a step to the notes, if the step removes candidates."""
        if step.supposed or not step.removes or self.holds_win:
            return ()
        move = self._notes_move(step)
        apply = partial(self._apply_to_notes, move)
        return (CardLink("apply-to-notes", "Update notes", apply, dim=not move),)

    def _notes_move(self, step: Reason) -> Move:
        """The move that removes a step's candidates. A cell without notes is filled in first."""
        marks = self._game.marks
        allowed = candidates(self._game.puzzle, marks)
        return self._game.move_of(
            Write(Layer.NOTES, cell, (marks.notes[cell] or allowed[cell]) & ~digits)
            for cell, digits in step.removes.items()
            if not marks.digits[cell]
        )

    def _apply_to_notes(self, move: Move) -> None:
        if not move:
            self._session.notices.append("There is no note left for this step to strike")
            return
        self._write(move)
        if self._gentle_start:
            ranking.on_hint_continued(self._game)
            self._mode.changed(())
        if walkthrough := self._walkthrough:
            walkthrough.before = walkthrough.before.after(move)

    def _misnoted(self, hint: Hint) -> list[Cell]:
        """The cells whose notes lack the true digit, the most relevant first."""
        own = self._cell_of(hint)
        return sorted(hint.misnoted, key=lambda cell: (cell != own, cell not in hint.cells))

    def _notes_warning(self, hint: Hint) -> str:
        if not (cells := self._misnoted(hint)):
            return ""
        more = f" and {'others' if cells[2:] else 'another'}" if cells[1:] else ""
        return f"Notes in {self._game.puzzle.grid.name(cells[0])}{more} lack the true digit."

    def _cell_of(self, hint: Hint) -> Cell:
        return self._game.puzzle.cell_of(hint.move[0])

    def _lesson_link(self, technique: str) -> tuple[CardLink, ...]:
        name = lesson_for(self._game.puzzle.kind, technique)
        if not name:
            return ()
        return (CardLink("learn", "Learn", partial(routes.OpenLesson, name, self._mode.here)),)


def _nudge(start: str) -> str:
    return f"Start with {start}. Press Hint again for the answer."
