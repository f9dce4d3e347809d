"""Steps through the solve path of a draft, and shows where it stalls."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.puzzle.editing.clashing_clues import cells_of
from game.puzzle.editing.drafting import without_implied_marks
from game.puzzle.editing.solve_path import PathStep, SolvePath, solve_path
from game.puzzle.grid import Cell
from game.puzzle.model import Level, Marks, Puzzle
from game.puzzle.teaching.course import title_of
from game.puzzle.teaching.hints import Reason
from game.puzzle.teaching.phrases import counted
from game.scenes.play.hint_card import Caption, hint_card
from game.scenes.play.message import CardLink, Message, Tone, message_card
from game.scenes.play.walkthrough import Walkthrough
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.scenes.views.board import fitted
from game.scenes.views.painter import BoardView
from game.scenes.workshop.layout import path_layout
from game.scenes.workshop.path_chart import PathChart
from game.scenes.workshop.report import job_message
from game.scenes.workshop.retryable_job import RetryableJob
from game.ui import icons
from game.ui.buttons import Button, Look, back_button
from game.ui.input import Action, Key, Phase, Pointer
from game.ui.layout import columns, inset, rows
from game.ui.route import Route
from game.ui.widgets import HEADING, SMALL, Label, Widget


class PathScene(Scene):
    has_pad = True

    def __init__(
        self, session: Session, puzzle: Puzzle, solutions: Sequence[Marks], back: Route
    ) -> None:
        super().__init__(session)
        self.puzzle, self._solutions, self._back = puzzle, solutions, back
        self.path: SolvePath | None = None
        self.index = 0  # of the step that is shown; the number of steps stands for the end
        self._walkthrough: Walkthrough | None = None
        self._dragging = False
        self._job: RetryableJob[SolvePath] | None = None
        self._extend_path()

    @property
    def step(self) -> PathStep | None:
        steps = self.path.steps if self.path else ()
        return steps[self.index] if self.index < len(steps) else None

    @property
    def _explaining(self) -> bool:
        """Whether a page of the step's Why? is open."""
        return bool(self._walkthrough and self._walkthrough.step)

    def compose(self) -> Iterator[Widget]:
        layout, message = path_layout(self.session.screen), self._message()
        yield from self._header(layout.header)
        yield fitted(layout.board, self._view(), self.session.screen.scale)
        if isinstance(message, Caption):
            yield from hint_card(layout.card, message, self.session)
        else:
            yield from message_card(layout.card, message, self.session)
        if self.path and self.path.steps:
            yield PathChart(layout.chart, self.path, self.index)
            yield from self._step_buttons(layout.buttons, self.path)

    def default_button(self) -> str | None:
        if self.step and not self._explaining:
            return "next-step"
        return self._message().default

    def update(self, seconds: float) -> Route | None:
        if self._job and self._job.update(seconds):
            self.refresh()
        return super().update(seconds)

    def on_key(self, key: Key) -> Route | None:
        if key.direction and key.direction.columns and not self.focus:
            self._show(self.index + key.direction.columns)
        elif key.action is Action.BACK and self._explaining:
            self._show(self.index)
        else:
            return super().on_key(key)
        return None

    def on_pointer(self, pointer: Pointer) -> Route | None:
        chart = next((one for one in self.widgets if isinstance(one, PathChart)), None)
        if pointer.phase is Phase.PRESS:
            self._dragging = bool(chart and chart.area.collidepoint(pointer.at))
        if chart and self._dragging and (index := chart.index_at(pointer.at)) != self.index:
            self._show(index)
        self._dragging &= pointer.phase is not Phase.RELEASE
        return super().on_pointer(pointer)

    def on_focus_lost(self) -> None:
        self._dragging = False
        super().on_focus_lost()

    def leave(self) -> None:
        if self._job:
            self._job.reset()

    def _extend_path(self) -> None:
        """Have the worker follow the hints to the next stall."""
        find = partial(solve_path, self.puzzle, self._solutions[0], self.path)
        self._job = RetryableJob(self.session.worker, "Solving", find, self._arrive)

    def _cancel(self) -> Route | None:
        self.leave()
        if not self.path:
            return self._back
        self._job = None
        return None

    def _arrive(self, path: SolvePath) -> None:
        if self.path and path.end == self.path.end:
            self.session.notices.append("No what-if helps here")
        self.path, self._job = path, None
        self._show(self.index)

    def _show(self, index: int) -> None:
        self.index = max(0, min(index, len(self.path.steps) if self.path else 0))
        self._walkthrough = None
        if step := self.step:
            hint, title = step.hint, partial(title_of, self.puzzle.kind)
            cell, goal = self.puzzle.cell_of(hint.move[0]), f"Goal: {hint.result}"
            self._walkthrough = Walkthrough(
                hint, hint.because, step.before, cell, goal=goal, title_of=title
            )
        self.refresh()

    def _view(self) -> BoardView[Any]:
        view = BoardView(self.puzzle, self.puzzle.start, numbered=True)
        if (step := self.step) and self._walkthrough:
            return self._walkthrough.light(replace(view, marks=step.before.after(step.hint.move)))
        if not self.path:
            return view
        if self.path.solved:
            return replace(view, marks=self.path.end, solved=True)
        return replace(
            view, marks=self.path.end, reason=Reason(cells=self._outlined(self.path.end))
        )

    def _outlined(self, marks: Marks) -> frozenset[Cell]:
        """The empty cells or, if there are none, those whose shading or walls are not found.

        None if they are most of the board: the outline would seem to be round the others.
        """
        grid = self.puzzle.grid
        solution = without_implied_marks(grid.size, self._solutions[0])
        missing = (write for write in marks.writes_to_reach(solution) if write.value)
        empty = {cell for cell in grid.cells if not marks.digits[cell]}
        unsolved = empty or {cell for write in missing for cell in cells_of(grid, write)}
        return frozenset(unsolved if 2 * len(unsolved) <= len(grid.cells) else ())

    def _message(self) -> Message:
        if self._job and not self.step:
            text = "Looking for a what-if." if self.path else "Following the hints from the start."
            return job_message(self._job, text, self._cancel)
        if not ((step := self.step) and (walkthrough := self._walkthrough)):
            return self._end_message()
        if walkthrough.step:
            return walkthrough.message(walkthrough.step)
        hint, title = step.hint, title_of(self.puzzle.kind, step.technique)
        aside = "The usual techniques stall here." if step.level is Level.BEYOND else ""
        links = walkthrough.why_links
        return walkthrough.captioned(
            Message(title, hint.text, Tone.HINT, hint.conclusion, links, aside=aside)
        )

    def _end_message(self) -> Message:
        assert self.path
        steps = counted(len(self.path.steps), "step")
        if self.path.solved:
            stalls = sum(step.level is Level.BEYOND for step in self.path.steps)
            detail = f"They need {counted(stalls, 'what-if')}." if stalls else "They never stall."
            text = f"The hints finish it in {steps}."
            return Message("Solved", text, Tone.SOLVED, detail, default="back")
        found = f"nothing more after {steps}" if self.path.steps else "no first step"
        text, advice = f"The usual techniques find {found}.", "Another clue may get it going."
        if self._outlined(self.path.end):
            text += " The outlined cells are not solved."
        message = Message("It stalls here", text, conclusion=advice, default="back")
        # With several solutions, most what-ifs would fail, and slowly.
        if self.path.what_if_untried and len(self._solutions) == 1:
            link = CardLink("what-if", "Try a what-if", self._extend_path)
            return replace(message, links=(link,), default=link.id)
        return message

    def _header(self, area: FRect) -> Iterator[Widget]:
        back, title, _ = columns(area, [92, None, 92])
        above, below = rows(inset(title, -6, 3), [16, None], gap=0)
        place = "Solving"
        if self.path and self.step:
            place = f"Step {self.index + 1} of {len(self.path.steps)}"
        elif self.path:
            place = "Solved" if self.path.solved else "Stalled"
        yield back_button(back, self._back)
        yield Label(above, "Solve path", SMALL, self.session.palette.muted)
        yield Label(below, place, HEADING)

    def _step_buttons(self, area: FRect, path: SolvePath) -> Iterator[Button]:
        """The last skips to the next what-if, or else to the end."""
        index, end = self.index, len(path.steps)
        stalls = (at for at in range(index + 1, end) if path.steps[at].level is Level.BEYOND)
        stall = next(stalls, end)
        before, after, skip = columns(area, 3, 5)
        button = partial(Button, stacked=True, dim=index == end)
        back, forward = (partial(self._show, index + change) for change in (-1, 1))
        yield button(before, "previous-step", "Previous", back, icon=icons.PREVIOUS, dim=not index)
        look = Look.PRIMARY if index < end else Look.PLAIN
        yield button(
            after,
            "next-step",
            "Next step",
            forward,
            icon=icons.NEXT,
            look=look,
            shortcut=Action.HINT,
        )
        label = "To the end" if path.solved and stall == end else "To the stall"
        yield button(skip, "skip-ahead", label, partial(self._show, stall), icon=icons.BOLT)
