"""Deals new puzzles, so that a player does not wait for one.

A kind that takes milliseconds is made on the spot. One that takes seconds comes with a stock, and
fresh ones are made in the background while the player plays.
"""

from contextlib import suppress
from random import Random

from game.puzzle import engine
from game.puzzle.kinds import KINDS, id_of
from game.puzzle.model import Order, Puzzle
from game.storage.shelf import Shelf
from game.worker import Job, Worker, WorkerError

RESERVE = 2  # fresh puzzles to keep ready, of each order that has been played


class Dealer:
    def __init__(self, worker: Worker, shelf: Shelf, chance: Random) -> None:
        self._chance = chance
        self._worker = worker
        self._shelf = shelf
        self._wanted: list[Order] = []  # the most recently asked for comes first
        self._making: tuple[Order, Job[Puzzle | None]] | None = None

    def take(self, order: Order) -> Puzzle | None:
        """A puzzle not dealt before, or None while it is being made: ask again."""
        if stock := KINDS[order.kind].stock:
            puzzle = self._made_earlier(order, stock(order.size, order.level))
        else:
            puzzle = self._on_the_spot(order)
        if puzzle:
            self._shelf.mark_dealt(order, id_of(puzzle))
        return puzzle

    def poll(self) -> None:
        self._worker.poll()
        if self._making and self._making[1].done:
            (order, job), self._making = self._making, None
            self._worker.close()  # ending its process gives back the memory that making took
            puzzle = None
            with suppress(WorkerError):
                puzzle = job.result()
            if puzzle:
                self._shelf.put(order, puzzle)
            if not puzzle or self._shelf.count(order) >= RESERVE:
                self._wanted.remove(order)
        if self._wanted and not self._making:
            order = self._wanted[0]
            self._making = order, self._worker.submit(engine.make, order, self._seed())

    def _seed(self) -> int:
        return self._chance.getrandbits(64)

    def _on_the_spot(self, order: Order) -> Puzzle | None:
        if puzzle := engine.make(order, self._seed(), self._shelf.dealt(order)):
            return puzzle
        self._shelf.forget_dealt(order)  # every one has been dealt, so begin again
        return engine.make(order, self._seed())

    def _made_earlier(self, order: Order, stock: list[Puzzle]) -> Puzzle | None:
        self._wanted = list(dict.fromkeys([order, *self._wanted]))
        dealt = self._shelf.dealt(order)
        unplayed = (puzzle for puzzle in stock if id_of(puzzle) not in dealt)
        puzzle = self._shelf.take(order) or next(unplayed, None)
        if puzzle is None and self._making and self._making[0] != order:
            self._making[1].cancel()  # the player is waiting, and not for that one
        return puzzle
