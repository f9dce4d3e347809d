"""A stand-in for the worker, for repeatable runs: it works in this process, when it is polled."""

from collections.abc import Callable
from functools import partial

from game.printing.sheet import PrintError
from game.puzzle.cadical import SolverUnavailableError
from game.puzzle.model import PuzzleError
from game.worker import WorkerError


class InlineJob:
    def __init__(self, call: Callable[[], object]) -> None:
        self.done = self.cancelled = False
        self.error: Exception | None = None
        self._call = call
        self._value: object = None

    def run(self) -> None:
        """Errors that are meant for the player wait in the job; any other is raised at once."""
        try:
            self._value = self._call()
        except (PuzzleError, PrintError) as error:
            self.error = error
        except SolverUnavailableError as error:
            self.error = WorkerError(str(error))
        self.done = True

    def result(self) -> object:
        if self.error:
            raise self.error
        return self._value

    def cancel(self) -> None:
        if not self.done:
            self.cancelled = self.done = True
            self.error = WorkerError("The job was cancelled.")

    abandon = cancel


class InlineWorker:
    def __init__(self, held: bool = False) -> None:
        self.jobs: list[InlineJob] = []
        self.held = held  # as if its jobs were slow

    def submit(self, function: Callable[..., object], *arguments: object) -> InlineJob:
        self.jobs.append(InlineJob(partial(function, *arguments)))
        return self.jobs[-1]

    def poll(self) -> None:
        while self.jobs and not self.held:
            job = self.jobs.pop(0)
            if not job.cancelled:
                job.run()

    def close(self) -> None:
        for job in self.jobs:
            job.cancel()
