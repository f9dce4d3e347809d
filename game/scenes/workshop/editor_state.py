"""The work in hand: a draft, the stage that it has reached, and what is known of it."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NamedTuple, TypeVar

from game.board.draft import Draft, DraftMethod
from game.puzzle.editing import jobs
from game.puzzle.editing.drafting import GIVEN, Clash
from game.puzzle.editing.jobs import DraftVerdict
from game.puzzle.layers import Layer
from game.puzzle.model import Level, Marks, Move, Write
from game.scenes.exchange.sharing import report_solution_shown
from game.scenes.session import Session
from game.scenes.views.drafting import DraftStage, DraftTool
from game.scenes.views.kinds import KIND_VIEWS
from game.scenes.workshop.retryable_job import RetryableJob

T = TypeVar("T")


class Setback(NamedTuple):
    tag: str
    text: str


class EditorState:
    def __init__(self, session: Session, draft: Draft, done: bool = False) -> None:
        self.session, self.draft = session, draft
        self.done = done  # the player has said so of a copy; until then nothing is judged
        self.errand: RetryableJob[Any] | None = None
        self.finding: DraftVerdict | None = None
        self.clash: Clash | None = None
        self.setback: Setback | None = None
        self._revising = not self.whole  # a composition's solution
        self.composing = False  # the errand is to change the draft, not to judge it
        self._tools = dict.fromkeys(DraftStage, 0)
        self._changed()

    @property
    def stage(self) -> DraftStage:
        if self.draft.way is DraftMethod.COPY:
            return DraftStage.COPYING
        return DraftStage.SOLVING if self._revising else DraftStage.GIVING

    @property
    def whole(self) -> bool:
        """Whether the marks are a solution that keeps every rule."""
        return self.draft.missing is None and not self.draft.conflicts

    @property
    def judged(self) -> bool:
        return self.done or self.stage is not DraftStage.COPYING

    @property
    def level(self) -> Level | None:
        """None unless the puzzle is known to be sound."""
        return self.finding and self.finding.verdict.level

    @property
    def tools(self) -> tuple[DraftTool, ...]:
        return KIND_VIEWS[self.draft.puzzle.kind].benches[self.stage]

    @property
    def tool(self) -> DraftTool:
        return self.tools[self._tools[self.stage]]

    def take(self, tool: DraftTool) -> None:
        self._tools[self.stage] = self.tools.index(tool)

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
        """Back to a blank board; or, among a composition's clues, to none given."""
        marks, blank = self.draft.marks, self.draft.puzzle.start
        layers = (*GIVEN.values(), Layer.ARROWS) if self.stage is DraftStage.GIVING else Layer
        self.write(write for write in marks.writes_to_reach(blank) if write.layer in layers)

    def say_done(self, done: bool) -> None:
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
        setback = Setback("No solution", "No solution has all these marks. Take some away.")
        self._compose("Making a solution", setback, jobs.complete, marks)

    def finish(self, level: Level) -> None:
        if level is self.level:
            self.session.notices.append(f"It is {level} already")
            return
        text = (
            f"No choice of clues was found that makes this solution {level}. "
            "Try another level, or another solution."
        )
        setback = Setback(f"Cannot make it {level}", text)
        self._compose(f"Making it {level}", setback, jobs.finish, self.draft.marks, level)

    def cancel(self) -> None:
        """A check stays on the card, to be asked for again. Other work is simply dropped."""
        if self.composing:
            self._examine()
        elif self.errand:
            self.errand.cancel()

    def update(self, seconds: float) -> bool:
        return bool(self.errand and self.errand.update(seconds))

    def _compose(
        self, title: str, setback: Setback, job: Callable[..., Marks | None], *arguments: object
    ) -> None:
        def adopt(marks: Marks | None) -> None:
            if marks is None:
                self._examine()
                self.setback = setback
            else:
                self.draft.become(marks)
                self._revising = False
                self._changed()

        blank, seed = self.draft.puzzle, self.session.chance.getrandbits(64)
        self.setback = None
        self._send(title, partial(job, blank.kind, blank.size, *arguments, seed), adopt)
        self.composing = True

    def _changed(self) -> None:
        self.session.store.drafts.save(self.draft)
        self.done &= not self.draft.blank
        self._revising |= not self.whole
        self._examine()

    def _examine(self) -> None:
        self._recall()
        self.finding = self.clash = self.setback = None
        if self._wants_a_verdict and not self.draft.conflicts:
            report_solution_shown(self.session, self.draft.frozen)
            self._send("Checking", partial(jobs.examine, self.draft.frozen), self._found)

    @property
    def _wants_a_verdict(self) -> bool:
        if self.stage is DraftStage.GIVING:  # with nothing given, the whole board would be lit
            clues = jobs.clues_of(self.draft.frozen)
            return any(clue.layer is not Layer.DOTS for clue in clues)
        return self.done

    def _found(self, finding: DraftVerdict) -> None:
        self.finding = finding
        if not finding.verdict.solutions:
            clash = partial(jobs.clash, self.draft.frozen)
            self._send("Finding the clash", clash, partial(setattr, self, "clash"))

    def _send(self, title: str, call: Callable[[], T], then: Callable[[T], None]) -> None:
        def arrive(result: T) -> None:
            self.errand = None
            then(result)

        self._recall()
        self.errand = RetryableJob(self.session.worker, title, call, arrive)

    def _recall(self) -> None:
        if self.errand:
            self.errand.cancel()
        self.errand, self.composing = None, False
