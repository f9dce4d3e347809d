"""The editor's state: the draft, its stage, the running job and the latest verdict."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeVar

from game.board.draft import Draft, DraftMethod
from game.puzzle.editing import jobs
from game.puzzle.editing.drafting import GIVEN, Clash
from game.puzzle.editing.jobs import DraftVerdict
from game.puzzle.layers import Layer
from game.puzzle.model import Level, Marks, Move, Verdict, Write
from game.scenes.exchange.sharing import report_solution_shown
from game.scenes.play.message import Message
from game.scenes.session import Session
from game.scenes.views.drafting import DraftStage, DraftTool
from game.scenes.views.kinds import KIND_VIEWS
from game.scenes.workshop.retryable_job import RetryableJob

T = TypeVar("T")


class EditorState:
    is_in_workshop = True  # where the draft is saved, and its solution and technique are shown

    def __init__(self, session: Session, draft: Draft, done: bool = False) -> None:
        self.session, self.draft = session, draft
        self.done = done  # whether the player has pressed Done on a copy
        self.job: RetryableJob[Any] | None = None
        self.verdict: Verdict | None = None
        self.hardest = ""  # the technique that goes with the verdict
        self.clash: Clash | None = None
        self.failure_message: Message | None = None  # shown when a job finds no result
        self._revising = not self.is_complete  # whether a composition's solution is being edited
        self.composing = False  # whether the running job changes the draft, or only checks it
        self._tools = dict.fromkeys(DraftStage, 0)
        self._changed()

    @property
    def stage(self) -> DraftStage:
        if self.draft.method is DraftMethod.COPY:
            return DraftStage.COPYING
        return DraftStage.SOLVING if self._revising else DraftStage.GIVING

    @property
    def is_complete(self) -> bool:
        """Whether the marks are a complete solution that breaks no rule."""
        return self.draft.missing is None and not self.draft.conflicts

    @property
    def judged(self) -> bool:
        """Whether conflicts and verdicts are shown. For a copy, that is only after Done."""
        return self.done or self.stage is not DraftStage.COPYING

    @property
    def level(self) -> Level | None:
        """The puzzle's level. None unless it is known to have exactly one solution."""
        return self.verdict.level if self.verdict else None

    @property
    def solutions(self) -> tuple[Marks, ...]:
        """The puzzle's only solution, or two of several. Empty until any is known."""
        return self.verdict.solutions if self.verdict else ()

    @property
    def tools(self) -> tuple[DraftTool, ...]:
        return KIND_VIEWS[self.draft.puzzle.kind].draft_tools[self.stage]

    @property
    def tool(self) -> DraftTool:
        return self.tools[self._tools[self.stage]]

    def choose_tool(self, index: int) -> None:
        self._tools[self.stage] = index

    def write(self, writes: Iterable[Write]) -> None:
        if move := self.draft.play(writes):
            self.session.speaker.play("place" if any(write.value for write in move) else "erase")
            self._changed()

    def step(self, step: Callable[[], Move]) -> None:
        """Undo or redo."""
        if step():
            self.session.speaker.play("undo")
            self._changed()

    def clear(self) -> None:
        """Clear the board or, while choosing clues, hide all of them."""
        marks, blank = self.draft.marks, self.draft.puzzle.start
        layers = (*GIVEN.values(), Layer.ARROWS) if self.stage is DraftStage.GIVING else Layer
        self.write(write for write in marks.writes_to_reach(blank) if write.layer in layers)

    def set_done(self, done: bool) -> None:
        if self.draft.blank:
            self.session.notices.append("Enter the clues first")
            return
        self.done = done
        self.draft.selected = None  # its outline would hide that of a lit cell
        self._examine()

    def revise(self, revising: bool) -> None:
        self._revising = revising
        self._examine()

    def complete(self, marks: Marks) -> None:
        """Make a solution that has these marks."""
        failure_message = Message("No solution", "No solution has all these marks. Take some away.")
        self._compose("Making a solution", failure_message, jobs.complete, marks)

    def finish(self, level: Level) -> None:
        if level is self.level:
            self.session.notices.append(f"It is {level} already")
            return
        text = (
            f"No choice of clues was found that makes this solution {level}. "
            "Try another level, or another solution."
        )
        failure_message = Message(f"Cannot make it {level}", text)
        self._compose(f"Making it {level}", failure_message, jobs.finish, self.draft.marks, level)

    def cancel(self) -> None:
        """Cancel the running job. Only a check can then be tried again from the card."""
        if self.composing:
            self._examine()
        elif self.job:
            self.job.cancel()

    def update(self, seconds: float) -> bool:
        return bool(self.job and self.job.update(seconds))

    def _compose(
        self,
        title: str,
        failure_message: Message,
        job: Callable[..., Marks | None],
        *arguments: object,
    ) -> None:
        def adopt(marks: Marks | None) -> None:
            if marks is None:
                self._examine()
                self.failure_message = failure_message
            else:
                self.draft.replace_marks(marks)
                self._revising = False
                self._changed()

        blank, seed = self.draft.puzzle, self.session.chance.getrandbits(64)
        self.failure_message = None
        self._start_job(title, partial(job, blank.kind, blank.size, *arguments, seed), adopt)
        self.composing = True

    def _changed(self) -> None:
        if self.is_in_workshop:
            self.session.store.drafts.save(self.draft)
        self.done &= not self.draft.blank
        self._revising |= not self.is_complete
        self._examine()

    def _examine(self) -> None:
        """Discard the last verdict, and start checking the draft if it is ready."""
        self._cancel_job()
        self.verdict = self.clash = self.failure_message = None
        if self._wants_a_verdict and not self.draft.conflicts:
            if self.is_in_workshop:
                report_solution_shown(self.session, self.draft.frozen)
            examine = partial(jobs.examine, self.draft.frozen, self.is_in_workshop)
            self._start_job("Checking", examine, self._take_verdict)

    @property
    def _wants_a_verdict(self) -> bool:
        if self.stage is DraftStage.GIVING:  # with nothing given, the whole board would be lit
            clues = jobs.clues_of(self.draft.frozen)
            return any(clue.layer is not Layer.DOTS for clue in clues)
        return self.done

    def _take_verdict(self, result: DraftVerdict) -> None:
        self.verdict, self.hardest = result
        if not self.solutions:
            clash = partial(jobs.clash, self.draft.frozen)
            self._start_job("Finding the clash", clash, partial(setattr, self, "clash"))

    def _start_job(self, title: str, call: Callable[[], T], then: Callable[[T], None]) -> None:
        def arrive(result: T) -> None:
            self.job = None
            then(result)

        self._cancel_job()
        self.job = RetryableJob(self.session.worker, title, call, arrive)

    def _cancel_job(self) -> None:
        if self.job:
            self.job.cancel()
        self.job, self.composing = None, False
