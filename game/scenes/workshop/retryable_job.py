"""One job for the worker, which may be cancelled, or lost, and then sent again."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.worker import Job, Worker, WorkerError

T = TypeVar("T")

LULL = 0.15  # seconds before the worker is asked, as stopping it again for the next move costs time


class RetryableJob(Generic[T]):
    def __init__(
        self, worker: Worker, title: str, call: Callable[[], T], then: Callable[[T], None]
    ) -> None:
        self.title = title
        self.seconds = 0.0
        self.failure = ""  # why no answer is coming
        self._worker, self._call, self._then = worker, call, then
        self._job: Job[T] | None = None

    def update(self, seconds: float) -> bool:
        """Whether there is anything new to show."""
        if self.failure:
            return False
        before, self.seconds = self.seconds, self.seconds + seconds
        if self._job is None and self.seconds >= LULL:
            self._job = self._worker.submit(self._call)
        if self._job is None or not self._job.done:
            return int(before) != int(self.seconds)
        try:
            result = self._job.result()
        except WorkerError as error:
            self.failure = str(error)
        else:
            self._then(result)
        return True

    def cancel(self) -> None:
        self.rewind()
        self.failure = "You cancelled it."

    def rewind(self) -> None:
        """Free the worker. The next updates begin again."""
        if self._job:
            self._job.abandon()
        self._job, self.failure, self.seconds = None, "", 0
