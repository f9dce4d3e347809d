"""Runs slow jobs in another process, so that the window keeps drawing and can cancel them.

A thread would not do: it competes with the frame loop for the interpreter and cannot be stopped.
Nor would Pebble's pool, which can cancel, but only at its next tick, up to 0.1 s later. It also
takes nearly twice as long to start, and breaks for good if its process is killed between jobs.
"""

import ctypes
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from math import inf
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, Generic, TypeVar, TypeVarTuple, cast

from game.puzzle.cadical import SolverUnavailableError

T = TypeVar("T")
Args = TypeVarTuple("Args")

GRACE_SECONDS = 0.3  # how long an abandoned job may run: about what a new process takes to start

_PR_SET_PDEATHSIG = 1  # from Linux's prctl.h
_BELOW_NORMAL_PRIORITY_CLASS, _IDLE_PRIORITY_CLASS = 0x4000, 0x40  # from Windows' winbase.h


class WorkerError(RuntimeError):
    """A job was cancelled or is unfinished, or its process or the SAT solver failed."""


class Job(Generic[T]):
    """A call that a worker will make. It is `done` once finished, failed or cancelled."""

    def __init__(self, worker: "Worker", call: bytes) -> None:
        self.done = False
        self._worker = worker
        self._call = call
        self._value: object = None
        self._error: BaseException | None = WorkerError("The job has not finished.")

    def result(self) -> T:
        """Return the function's result. Raises what the function raised, or WorkerError."""
        if self._error is not None:
            raise self._error
        return cast(T, self._value)

    def cancel(self) -> None:
        """Cancel the job, and kill the process if it is running it. A finished job is kept."""
        if not self.done:
            self._worker._fail(self, "The job was cancelled.")

    def abandon(self) -> None:
        """Cancel a job with no side effects. The process is killed only if it runs on long."""
        if not self.done:
            self._worker._fail(self, "The job was cancelled.", GRACE_SECONDS)

    def _finish(self, value: object, error: BaseException | None) -> None:
        self.done, self._value, self._error = True, value, error


class Worker:
    """Runs jobs one at a time, in the order given. Use it from the main thread."""

    def __init__(self, background: bool = False) -> None:
        self._background = background
        self._jobs: deque[Job[Any]] = deque()
        self._child: tuple[BaseProcess, Connection] | None = None
        self._idle = False  # the child has said that it is ready for a job
        self._running: Job[Any] | None = None
        self._stop_at = inf  # when to kill the child, if an abandoned job is still running

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def submit(self, function: Callable[[*Args], T], *args: *Args) -> Job[T]:
        """Queue `function(*args)`, with the arguments as they are now. All must pickle."""
        job: Job[T] = Job(self, pickle.dumps((function, args)))
        self._jobs.append(job)
        if len(self._jobs) == 1:
            self._advance()
        return job

    def poll(self) -> None:
        """Collect a result and send the next job. Call it once a frame."""
        if self._jobs or self._running:
            self._advance()

    def close(self) -> None:
        """Cancel every job and end the process."""
        while self._jobs:
            self._jobs[-1].cancel()
        self._stop()

    def _advance(self) -> None:
        """Start the process if there is none, collect its reply, and send the next job."""
        try:
            _, pipe = self._child = self._child or _spawn(self._background)
            if pipe.poll():
                reply = pipe.recv_bytes()
                if self._running and not self._running.done:
                    self._jobs.popleft()._finish(*_unpickle_reply(reply))
                self._running, self._idle, self._stop_at = None, True, inf
            if time.monotonic() >= self._stop_at:
                self._stop()
            # Sending to a child that is not yet reading could block on a full pipe.
            if self._idle and self._jobs:
                pipe.send_bytes(self._jobs[0]._call)
                self._running, self._idle = self._jobs[0], False
        except (EOFError, OSError) as error:
            if not self._idle and self._stop_at == inf:  # a job that somebody wants was lost
                self._fail(self._jobs[0], self._describe_failure(error))
            self._stop()

    def _describe_failure(self, error: Exception) -> str:
        if self._child:
            return "The background process stopped unexpectedly."
        return f"The background process could not start: {getattr(error, 'strerror', '') or error}."

    def _fail(self, job: Job[Any], reason: str, grace: float = 0) -> None:
        """End a job with a WorkerError. If it is running, kill it after `grace` seconds."""
        if job is self._running and grace:
            self._stop_at = time.monotonic() + grace
        elif job is self._running:
            self._stop()
        self._jobs.remove(job)
        job._finish(None, WorkerError(reason))

    def _stop(self) -> None:
        if self._child:
            process, pipe = self._child
            # No join, which could wait: multiprocessing reaps it at the next start, or at exit.
            process.kill()
            pipe.close()
        self._child, self._running, self._idle, self._stop_at = None, None, False, inf


def _spawn(background: bool) -> tuple[BaseProcess, Connection]:
    context = multiprocessing.get_context("spawn")
    pipe, child_end = context.Pipe()
    process = context.Process(target=_serve, args=(child_end, background), daemon=True)
    if sys.platform != "win32":
        resource_tracker.ensure_running()  # now, since starting it unblocks Ctrl+C
    with child_end, _interrupts_blocked():
        process.start()
    return process, pipe


@contextmanager
def _interrupts_blocked() -> Iterator[None]:
    """Delay Ctrl+C. A process started meanwhile never gets it, even while its Python starts."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _unpickle_reply(reply: bytes) -> tuple[object, BaseException | None]:
    try:
        value, error = pickle.loads(reply)
    except Exception as pickle_error:
        return None, WorkerError(f"The job's outcome could not be read: {pickle_error}")
    return value, error


# The rest runs in the child.


def _serve(pipe: Connection, background: bool) -> None:
    """Run each call that arrives on the pipe, and send back its outcome."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _discard_output()
    _die_with_parent()
    _lower_priority(background)
    with suppress(EOFError, OSError):  # the parent has gone
        pipe.send_bytes(b"ready")
        while True:
            pipe.send_bytes(_run_call(pipe.recv_bytes()))


def _run_call(call: bytes) -> bytes:
    """Run a pickled call, and return the pickled pair of its value and its error."""
    outcome: tuple[object, Exception | None]
    try:
        function, args = pickle.loads(call)
        outcome = function(*args), None
    except SolverUnavailableError as error:
        outcome = None, WorkerError(str(error))
    except Exception as error:
        error.add_note(traceback.format_exc())  # a traceback does not cross the pipe
        outcome = None, error
    try:
        return pickle.dumps(outcome)
    except Exception as pickle_error:
        return pickle.dumps(
            (None, WorkerError(f"The job's outcome could not be sent: {pickle_error}"))
        )


def _discard_output() -> None:
    for stream in (sys.stdout, sys.stderr):
        if stream is not None:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _die_with_parent() -> None:
    if sys.platform == "linux":
        # The kernel's signal arrives even in a C call that keeps the thread below from running.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    parent = multiprocessing.parent_process()
    threading.Thread(target=_exit_after, args=(parent,), daemon=True).start()


def _exit_after(parent: BaseProcess) -> None:
    parent.join()
    os._exit(0)


def _lower_priority(background: bool) -> None:
    """Run below the window's priority, and lower still for a background worker."""
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        priority = _IDLE_PRIORITY_CLASS if background else _BELOW_NORMAL_PRIORITY_CLASS
        ctypes.windll.kernel32.SetPriorityClass(this_process, priority)
    else:
        with suppress(OSError):
            os.nice(15 if background else 7)
