"""The puzzles of a batch that could be read."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.puzzle.model import Puzzle
from game.puzzle.reading.batch import Batch


@dataclass(frozen=True)
class Unbroken:
    """Unlike a generator, it can be sent to the worker, which then does the reading."""

    batch: Batch

    def __iter__(self) -> Iterator[Puzzle]:
        return (entry.puzzle for entry in self.batch if isinstance(entry.puzzle, Puzzle))
