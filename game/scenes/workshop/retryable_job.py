"""A worker job that can be submitted again after it fails or is cancelled."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.worker import Job, Worker, WorkerError

T = TypeVar("T")

DEBOUNCE_SECONDS = 0.15  # the delay before submitting, since the next move would cancel the job


class RetryableJob(Generic[T]):
    def __init__(
        self, worker: Worker, title: str, call: Callable[[], T], on_result: Callable[[T], None]
    ) -> None:
        self.title = title
        self.seconds = 0.0
        self.failure = ""  # the message to show, once it has failed or been cancelled
        self._worker, self._call, self._on_result = worker, call, on_result
        self._job: Job[T] | None = None

    def update(self, seconds: float) -> bool:
        """Submit the job or collect its result. Returns whether there is anything new to show."""
        if self.failure:
            return False
        before, self.seconds = self.seconds, self.seconds + seconds
        if self._job is None and self.seconds >= DEBOUNCE_SECONDS:
            self._job = self._worker.submit(self._call)
        if self._job is None or not self._job.done:
            return int(before) != int(self.seconds)
        try:
            result = self._job.result()
        except WorkerError as error:
            self.failure = str(error)
        else:
            self._on_result(result)
        return True

    def cancel(self) -> None:
        self.reset()
        self.failure = "You cancelled it."

    def reset(self) -> None:
        """Abandon the job and clear its failure, so that `update` submits it again."""
        if self._job:
            self._job.abandon()
        self._job, self.failure, self.seconds = None, "", 0
