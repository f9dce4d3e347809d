"""Supplies new puzzles, so that neither the player nor a frame waits for one.

A puzzle that takes a millisecond is generated at once. Slower ones are generated ahead and stored
in a queue: by the main worker if they take a moment, and by the background worker if they take
seconds. A kind that takes seconds also comes with a stock of ready-made puzzles.
"""

from collections.abc import Callable
from random import Random

from game.puzzle import engine
from game.puzzle.kinds import KINDS, id_of
from game.puzzle.model import Puzzle, PuzzleSpec
from game.storage.puzzle_queue import PuzzleQueue
from game.worker import Job, Worker, WorkerError

RESERVE = 2  # new puzzles to keep in the queue, for each spec that is made ahead


class DealError(Exception):
    """The stock is used up, and making a new puzzle failed. The message says why."""


class Dealer:
    """Hands out puzzles that the player has not had, and keeps the queue filled."""

    def __init__(self, worker: Worker, maker: Worker, queue: PuzzleQueue, chance: Random) -> None:
        self._chance = chance
        self._maker = maker
        self._queue = queue
        self._quick_filler = _QueueFiller(worker, queue, self._seed)
        self._slow_filler = _QueueFiller(maker, queue, self._seed)

    def prepare(self) -> None:
        """Start filling the queue for the specs that are made ahead and have no stock."""
        for name, kind in KINDS.items():
            for size, level in kind.made_ahead:
                self._quick_filler.request(PuzzleSpec(name, size, level))

    def take(self, spec: PuzzleSpec) -> Puzzle | None:
        """Return a puzzle not dealt before, or None while one is being generated: call again.

        Raises DealError if generating failed. The next call makes a new attempt.
        """
        kind = KINDS[spec.kind]
        if kind.stock:
            puzzle = self._from_queue_or_stock(spec, kind.stock(spec.size, spec.level))
        elif (spec.size, spec.level) in kind.made_ahead and not self._quick_filler.failed:
            self._quick_filler.request(spec)
            puzzle = self._queue.take(spec)
        else:
            puzzle = self._generate_now(spec)
        if puzzle:
            self._queue.mark_dealt(spec, id_of(puzzle))
        return puzzle

    def take_repeat(self, spec: PuzzleSpec) -> Puzzle:
        """Return a random puzzle from the stock, for when no new one can be generated."""
        kind = KINDS[spec.kind]
        assert kind.stock, "any other kind is made on the spot if need be"
        puzzle: Puzzle = kind.read(self._chance.choice(kind.stock(spec.size, spec.level)))
        return puzzle

    def stop_waiting(self) -> None:
        """Note that the player has stopped waiting, so that a later failure is not reported."""
        self._slow_filler.stop_waiting()

    def poll(self) -> None:
        """Store finished puzzles, and start the next jobs. Call it once a frame."""
        self._maker.poll()
        self._slow_filler.collect_result()
        self._quick_filler.collect_result()
        self._slow_filler.start_job()
        self._quick_filler.start_job()

    def _seed(self) -> int:
        return self._chance.getrandbits(64)

    def _generate_now(self, spec: PuzzleSpec) -> Puzzle | None:
        if puzzle := engine.make(spec, self._seed(), self._queue.dealt(spec)):
            return puzzle
        self._queue.forget_dealt(spec)  # every one has been dealt, so allow repeats
        return engine.make(spec, self._seed())

    def _from_queue_or_stock(self, spec: PuzzleSpec, stock: list[str]) -> Puzzle | None:
        self._slow_filler.request(spec)
        dealt = self._queue.dealt(spec)
        undealt = (KINDS[spec.kind].read(one) for one in stock if one not in dealt)
        puzzle = self._queue.take(spec) or next(undealt, None)
        if puzzle is None:
            self._slow_filler.wait_for(spec)
        return puzzle


class _QueueFiller:
    """Has one worker generate puzzles until each requested spec has RESERVE in the queue."""

    def __init__(self, worker: Worker, queue: PuzzleQueue, seed: Callable[[], int]) -> None:
        self.failed = False  # the worker's last job failed
        self._worker = worker
        self._queue = queue
        self._seed = seed
        self._requested: list[PuzzleSpec] = []  # the most recently asked for comes first
        self._running: tuple[PuzzleSpec, Job[Puzzle | None]] | None = None
        self._awaited: PuzzleSpec | None = None  # what the player is waiting for
        self._failure = ""  # why the awaited spec was not made

    def request(self, spec: PuzzleSpec) -> None:
        self._requested = list(dict.fromkeys([spec, *self._requested]))

    def wait_for(self, spec: PuzzleSpec) -> None:
        """Note that the player is waiting for this spec, and cancel a job for any other.

        Raises DealError if its job failed.
        """
        failure = self._failure if spec == self._awaited else ""
        self.stop_waiting()
        if failure:
            self._requested.remove(spec)
            raise DealError(failure)
        self._awaited = spec
        if self._running and self._running[0] != spec:
            self._running[1].cancel()

    def stop_waiting(self) -> None:
        """Note that the player is no longer waiting."""
        self._awaited, self._failure = None, ""

    def start_job(self) -> None:
        """Start generating for the latest request, unless a job is running."""
        if self._running or not self._requested:
            return
        spec = self._requested[0]
        if self._queue.count(spec) >= RESERVE:
            self._requested.remove(spec)
        else:
            job = self._worker.submit(engine.make, spec, self._seed(), self._queue.known(spec))
            self._running = spec, job

    def collect_result(self) -> None:
        """If the job has ended, put its puzzle in the queue or note its failure."""
        if not (self._running and self._running[1].done):
            return
        (spec, job), self._running = self._running, None
        try:
            puzzle, self.failed = job.result(), False
        except WorkerError as error:
            puzzle, self.failed = None, True
            if spec == self._awaited:
                self._failure = str(error)
        if puzzle and id_of(puzzle) not in self._queue.dealt(spec):
            self._queue.put(spec, puzzle)
        elif self.failed or (not puzzle and self._queue.count(spec)):
            self._requested.remove(spec)
        elif not puzzle:
            self._queue.forget_dealt(spec)  # every one has been dealt, so allow repeats
