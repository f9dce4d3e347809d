"""Keeps puzzles ready, so that a player does not wait for one."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress

from game.puzzle import engine
from game.puzzle.kinds import id_of
from game.puzzle.model import Order, Puzzle
from game.worker import Job, Worker, WorkerError


class Dealer:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._ready: dict[Order, Puzzle] = {}
        self._dealt: defaultdict[Order, set[str]] = defaultdict(set)
        self._wanted: list[Order] = []
        self._making: tuple[Order, Job[Puzzle | None]] | None = None

    def prepare(self, orders: Iterable[Order]) -> None:
        """Have these made next, unless they are ready."""
        self._wanted = list(dict.fromkeys([*orders, *self._wanted]))

    def take(self, order: Order) -> Puzzle | None:
        """A puzzle not dealt before, or None while it is being made: ask again."""
        self.prepare([order])
        puzzle = self._ready.pop(order, None)
        if puzzle:
            self._dealt[order].add(id_of(puzzle))
        return puzzle

    def poll(self) -> None:
        self._worker.poll()
        if self._making and self._making[1].done:
            order, job = self._making
            self._making = None
            with suppress(WorkerError):  # whoever waits for it asks again
                self._shelve(order, job.result())
        while self._wanted and not self._making:
            order = self._wanted.pop(0)
            if order not in self._ready:
                self._making = order, self._worker.submit(engine.make, order, self._dealt[order])

    def _shelve(self, order: Order, puzzle: Puzzle | None) -> None:
        if puzzle:
            self._ready[order] = puzzle
        else:  # every one has been dealt, so begin again
            self._dealt[order].clear()
            self.prepare([order])
