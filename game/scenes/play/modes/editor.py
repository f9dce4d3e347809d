"""The editor: marks are clues, and the worker says what they add up to."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pygame import FRect

from game.board.draft import Draft
from game.puzzle import engine
from game.puzzle.hints import Reason
from game.puzzle.layers import Layer
from game.puzzle.model import Move, Puzzle, Verdict
from game.scenes import routes
from game.scenes.play.message import Message, Tone, conflict_message
from game.scenes.play.modes.mode import Mode
from game.scenes.session import Session
from game.scenes.sharing import sharing_buttons
from game.scenes.views.kits import KITS
from game.scenes.views.painter import BoardView
from game.scenes.wording import size_text
from game.ui import icons
from game.ui.buttons import Button, Look, choices
from game.ui.route import Route
from game.worker import Job, WorkerError

FIRST_SIZE = 6
LULL = 0.15  # seconds without a move before the worker is asked, as stopping it again costs time
HOW = "Tap an edge for a dot (Shift + arrow). Select a cell and press a digit for a given."


class EditorMode(Mode):
    actions = ("Erase", "Undo", "Redo", "Reset")

    def __init__(self, session: Session, size: int | None) -> None:
        self.draft = session.store.drafts.load(size) or Draft(size or FIRST_SIZE)
        super().__init__(session, self.draft)
        self.tools = KITS[self.draft.puzzle.kind].draft_tools
        self.toolbar = self._size_buttons
        self._job: Job[Verdict] | None = None
        self._verdict: Verdict | None = None
        self._lull = 0.0
        self.changed(())

    def heading(self) -> tuple[str, str]:
        return f"{self.draft.kind.title} editor", size_text(self.draft.puzzle.size)

    def shared(self) -> Puzzle:
        return self.draft.frozen

    def buttons(self) -> list[Button]:
        playable = bool(self._verdict and self._verdict.level)
        share, to_print = sharing_buttons(FRect(), self.session, self.draft.frozen, None, self.here)
        play = Button(FRect(), "Play", self._play, icon=icons.NEXT, dim=not playable)
        play.look = Look.PRIMARY if playable else Look.PLAIN
        return [replace(button, stacked=True) for button in (share, to_print, play)]

    def message(self) -> Message:
        verdict = self._verdict
        if self.draft.conflicts:
            return replace(conflict_message(self.draft), tag="No solution")
        if self._blank:
            return Message("Editor", HOW)
        if verdict is None:
            return Message("Checking…", HOW)
        if verdict.level:
            return Message(
                f"One solution, {verdict.level}", "It is ready to play or share.", Tone.HINT
            )
        if verdict.solutions:
            text = "The lit cells differ between two of them. Put a given in one of those cells."
            return Message("Several solutions", text)
        return Message(
            "No solution", "No grid fits. Look for a wrong given, or a dot too many or too few."
        )

    def light(self, view: BoardView[Any]) -> BoardView[Any]:
        view = replace(view, puzzle=self.draft.frozen, editable=True)
        if self._verdict is None or len(self._verdict.solutions) < 2:
            return view
        one, other = self._verdict.solutions
        differing = frozenset(write.place for write in one.writes_to_reach(other))
        return replace(view, reason=Reason(cells=differing))

    def animate(self, seconds: float) -> bool:
        if self._lull < LULL <= self._lull + seconds and self._needs_checking:
            self._job = self.session.worker.submit(engine.solve, self.draft.frozen)
        self._lull += seconds
        if self._job is None or not self._job.done:
            return False
        job, self._job = self._job, None
        try:
            self._verdict = job.result()
        except WorkerError as error:
            self.session.notices.append(f"The puzzle could not be checked. {error}")
        return True

    def allows(self, move: Move) -> bool:
        return all(write.layer is not Layer.NOTES for write in move)

    def changed(self, move: Move) -> None:
        self._stop_checking()
        self._verdict, self._lull = None, 0
        self.session.store.drafts.save(self.draft)

    def resume(self) -> None:
        self._lull = 0

    def leave(self) -> None:
        self._stop_checking()

    @property
    def _blank(self) -> bool:
        return self.draft.marks == self.draft.puzzle.start

    @property
    def _needs_checking(self) -> bool:
        return not (self._verdict or self._blank or self.draft.conflicts)

    def _stop_checking(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def _size_buttons(self, area: FRect) -> Iterator[Button]:
        """Each size keeps a draft of its own."""
        sizes = {size: size_text(size) for size in self.draft.kind.sizes}
        return choices(area, sizes, self.draft.puzzle.size, routes.Editor, gap=6)

    def _play(self) -> Route:
        return routes.Check(self.draft.frozen, self.here)
