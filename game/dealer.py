"""Deals new puzzles, so that neither the player nor a frame waits for one.

What takes a millisecond is made on the spot. The rest is made ahead and shelved: by the worker
that hints use if it takes a moment, and by a process of its own if it takes seconds. A kind that
takes seconds also comes with a stock.
"""

from collections.abc import Callable
from random import Random

from game.puzzle import engine
from game.puzzle.kinds import KINDS, id_of
from game.puzzle.model import Puzzle, PuzzleSpec
from game.storage.puzzle_queue import PuzzleQueue
from game.worker import Job, Worker, WorkerError

RESERVE = 2  # fresh puzzles to keep ready, of each order that is made ahead


class DealError(Exception):
    """The stock is used up, and making a new puzzle failed. The message says why."""


class Dealer:
    def __init__(self, worker: Worker, maker: Worker, shelf: PuzzleQueue, chance: Random) -> None:
        self._chance = chance
        self._maker = maker
        self._shelf = shelf
        self._quick = _Restocker(worker, shelf, self._seed)
        self._slow = _Restocker(maker, shelf, self._seed)

    def prepare(self) -> None:
        """Fill the shelf for the orders that have no stock to fall back on."""
        for name, kind in KINDS.items():
            for size, level in kind.made_ahead:
                self._quick.want(PuzzleSpec(name, size, level))

    def take(self, order: PuzzleSpec) -> Puzzle | None:
        """A puzzle not dealt before, or None while it is being made: ask again.

        Raises DealError if making it failed. Asking after that makes a new attempt.
        """
        kind = KINDS[order.kind]
        if kind.stock:
            puzzle = self._from_shelf_or_stock(order, kind.stock(order.size, order.level))
        elif (order.size, order.level) in kind.made_ahead and not self._quick.broken:
            self._quick.want(order)
            puzzle = self._shelf.take(order)
        else:
            puzzle = self._on_the_spot(order)
        if puzzle:
            self._shelf.mark_dealt(order, id_of(puzzle))
        return puzzle

    def take_old(self, order: PuzzleSpec) -> Puzzle:
        """Any puzzle of the stock, for when no new one can be made."""
        kind = KINDS[order.kind]
        assert kind.stock, "any other kind is made on the spot if need be"
        puzzle: Puzzle = kind.read(self._chance.choice(kind.stock(order.size, order.level)))
        return puzzle

    def poll(self) -> None:
        self._maker.poll()
        self._slow.collect()
        self._quick.collect()
        self._slow.begin()
        self._quick.begin()

    def _seed(self) -> int:
        return self._chance.getrandbits(64)

    def _on_the_spot(self, order: PuzzleSpec) -> Puzzle | None:
        if puzzle := engine.make(order, self._seed(), self._shelf.dealt(order)):
            return puzzle
        self._shelf.forget_dealt(order)  # every one has been dealt, so begin again
        return engine.make(order, self._seed())

    def _from_shelf_or_stock(self, order: PuzzleSpec, stock: list[str]) -> Puzzle | None:
        self._slow.want(order)
        dealt = self._shelf.dealt(order)
        unplayed = (KINDS[order.kind].read(one) for one in stock if one not in dealt)
        puzzle = self._shelf.take(order) or next(unplayed, None)
        if puzzle is None:
            self._slow.hurry(order)
        else:
            self._slow.relax()
        return puzzle


class _Restocker:
    """Keeps one worker making puzzles, one at a time, until each wanted order has its reserve."""

    def __init__(self, worker: Worker, shelf: PuzzleQueue, seed: Callable[[], int]) -> None:
        self.broken = False  # the worker failed at its last job
        self._worker = worker
        self._shelf = shelf
        self._seed = seed
        self._wanted: list[PuzzleSpec] = []  # the most recently asked for comes first
        self._making: tuple[PuzzleSpec, Job[Puzzle | None]] | None = None
        self._awaited: PuzzleSpec | None = None  # by the player
        self._failure = ""  # why the awaited order was not made

    def want(self, order: PuzzleSpec) -> None:
        self._wanted = list(dict.fromkeys([order, *self._wanted]))

    def hurry(self, order: PuzzleSpec) -> None:
        """The player waits for this order, so drop any other. Raises DealError if it failed."""
        failure = self._failure if order == self._awaited else ""
        self.relax()
        if failure:
            self._wanted.remove(order)
            raise DealError(failure)
        self._awaited = order
        if self._making and self._making[0] != order:
            self._making[1].cancel()

    def relax(self) -> None:
        """The player is no longer waiting."""
        self._awaited, self._failure = None, ""

    def begin(self) -> None:
        if self._making or not self._wanted:
            return
        order = self._wanted[0]
        if self._shelf.count(order) >= RESERVE:
            self._wanted.remove(order)
        else:
            job = self._worker.submit(engine.make, order, self._seed(), self._shelf.known(order))
            self._making = order, job

    def collect(self) -> None:
        if not (self._making and self._making[1].done):
            return
        (order, job), self._making = self._making, None
        try:
            puzzle, self.broken = job.result(), False
        except WorkerError as error:
            puzzle, self.broken = None, True
            if order == self._awaited:
                self._failure = str(error)
        if puzzle and id_of(puzzle) not in self._shelf.dealt(order):
            self._shelf.put(order, puzzle)
        elif self.broken or (not puzzle and self._shelf.count(order)):
            self._wanted.remove(order)
        elif not puzzle:
            self._shelf.forget_dealt(order)  # every one has been dealt, so begin again
