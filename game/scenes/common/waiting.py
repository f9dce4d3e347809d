"""Scenes that wait for the worker. Most waits are so short that they are never seen."""

from abc import abstractmethod
from collections.abc import Iterator
from math import pi, sin
from pathlib import Path
from typing import Generic, TypeVar

from pygame import FRect

from game.board.state import Game
from game.dealer import DealError
from game.printing.export import SavedFile
from game.printing.sheet import PrintError
from game.progress import ranking
from game.puzzle import engine
from game.puzzle.model import Puzzle, PuzzleError, PuzzleSpec, Verdict
from game.reading.batch import Batch
from game.scenes import routes
from game.scenes.common.wording import clock_text
from game.scenes.exchange.sharing import CANNOT_PLAY, refusal, report_solution_shown, route_to_batch
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.storage.folders import print_folder
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.festival import draw_lantern
from game.ui.input import Action
from game.ui.layout import TOUCH, centred, columns, rows
from game.ui.route import Route
from game.ui.theme import mix
from game.ui.widgets import BODY, TITLE, Drawing, Label, Widget
from game.worker import Job, WorkerError

T = TypeVar("T")

UNNOTICED = 0.15  # seconds; for a shorter wait, words would only flash


class WaitingScene(Scene):
    title: str
    shows_toasts = False  # it would end before one was read
    shows_landmarks = False

    def __init__(self, session: Session, back: Route) -> None:
        super().__init__(session)
        self.back = back
        self._waited = 0.0

    @abstractmethod
    def outcome(self) -> Route | None:
        """None until the wait is over."""

    def here(self) -> Route:
        return self.back

    def compose(self) -> Iterator[Widget]:
        if self._waited < UNNOTICED:
            return
        lanterns, title, time, cancel = rows(
            centred(self.session.screen.area, 400, 220).move(0, -40), [60, 40, None, TOUCH]
        )
        yield Drawing(lambda canvas: self._draw_lanterns(canvas, lanterns))
        yield Label(title, self.title, TITLE)
        yield Label(time, clock_text(self._waited), BODY, self.session.palette.muted)
        yield Button(
            centred(cancel, 160, TOUCH), "cancel", "Cancel", self.here, shortcut=Action.BACK
        )

    def update(self, seconds: float) -> Route | None:
        self._waited += seconds
        self.refresh()
        return self.outcome()

    def _draw_lanterns(self, canvas: Canvas, area: FRect) -> None:
        """Four lanterns, which light in turn."""
        palette, still = canvas.palette, self.session.settings.reduced_motion
        for index, slot in enumerate(columns(centred(area, 200, area.h), 4)):
            lit = 1 if still else max(0, sin(2 * pi * (self._waited * 0.7 - index / 6)))
            canvas.glow([slot.center], 44, palette.lantern, 0.5 * lit)
            fill = mix(palette.button, palette.lantern, lit)
            draw_lantern(canvas, centred(slot, 34, 37), fill, palette.on_lantern)


class DealingScene(WaitingScene):
    title = "Making your puzzle"

    def __init__(self, session: Session, spec: PuzzleSpec) -> None:
        super().__init__(session, routes.Select(spec.kind))
        self._spec = spec

    def outcome(self) -> Route | None:
        try:
            puzzle = self.session.dealer.take(self._spec)
        except DealError as error:
            text = f"The ready-made puzzles of this size and level are used up.\n\n{error}"
            offers = {"Try again": self._retry, "Replay one": self._replay}
            return routes.Notice("Could not make a puzzle", text, self.back, offers, dismiss="Back")
        return routes.Play(Game(puzzle, self._spec.level)) if puzzle else None

    def leave(self) -> None:
        self.session.dealer.stop_waiting()

    def _retry(self) -> Route:
        return routes.Deal(self._spec)

    def _replay(self) -> Route:
        return routes.Open(self.session.dealer.take_repeat(self._spec), self._spec.level)


class JobScene(WaitingScene, Generic[T]):
    """Waits for one job. If that fails, `subject` heads the message."""

    folder: Path | None = None  # that the message may name

    def __init__(self, session: Session, back: Route, subject: str, job: Job[T]) -> None:
        super().__init__(session, back)
        self.subject = subject
        self._job = job

    @abstractmethod
    def finish(self, result: T) -> Route: ...

    def outcome(self) -> Route | None:
        try:
            return self.finish(self._job.result()) if self._job.done else None
        except (PuzzleError, PrintError, WorkerError) as error:
            return routes.Notice(self.subject, str(error), self.back, folder=self.folder)

    def leave(self) -> None:
        self._job.cancel()


class ReadingScene(JobScene[Batch]):
    title = "Reading"

    def __init__(self, session: Session, route: routes.Import) -> None:
        super().__init__(session, route.back, route.source, session.worker.submit(route.read))
        self.edits = route.to_edit

    def finish(self, result: Batch) -> Route:
        return route_to_batch(result, self.subject, self.back, self.edits)


class CheckingScene(JobScene[Verdict]):
    title = "Checking the puzzle"

    def __init__(self, session: Session, route: routes.Check) -> None:
        job = session.worker.submit(engine.solve, route.puzzle)
        super().__init__(session, route.back, CANNOT_PLAY, job)
        self._route = route

    def finish(self, result: Verdict) -> Route:
        route = self._route
        if result.level is None:
            text = f"It has {result.fault}, and a puzzle needs exactly one."
            return refusal(self.subject, text, self.back, route.puzzle)
        return routes.Open(route.puzzle, result.level, None, route.progress, route.warning)


class SavingScene(JobScene[SavedFile]):
    def __init__(self, session: Session, route: routes.SaveFile) -> None:
        job = session.worker.submit(route.save)
        super().__init__(session, route.back, "Nothing was saved", job)
        self.title, self._noun = f"Making the {route.noun}", route.noun
        self.folder = print_folder()

    def finish(self, result: SavedFile) -> Route:
        subject = "It is" if result.count == 1 else f"{result.count:,} puzzles are"
        text = f"{subject} saved as {result.path.name}, in the folder\n{result.path.parent}"
        if result.remark:
            text += f"\n{result.remark}"
        if result.left_out:
            text += f"\nLeft out, as broken or without exactly one solution: {result.left_out}."
        return routes.Notice(
            f"Your {self._noun} is ready", text, self.back, folder=result.path.parent
        )


class PrintSolutionsScene(JobScene[set[Puzzle]]):
    """Before a PDF with solutions is made, counts a hint in each game whose puzzle it holds."""

    title = "Making the PDF"

    def __init__(self, session: Session, route: routes.PrintSolutions) -> None:
        wanted = ranking.ids_at_stake(session.store.games)
        job = session.worker.submit(ranking.puzzles_with_ids, route.puzzles, wanted)
        super().__init__(session, route.then.back, "Nothing was saved", job)
        self._then = route.then

    def finish(self, result: set[Puzzle]) -> Route:
        report_solution_shown(self.session, *result)
        return self._then
