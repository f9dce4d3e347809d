"""A Renzoku's clues."""

from dataclasses import dataclass
from typing import ClassVar

from game.puzzle.grid import Edge
from game.puzzle.model import Puzzle

SIZES = range(4, 10)


@dataclass(frozen=True)
class Renzoku(Puzzle):
    kind: ClassVar[str] = "renzoku"
    dots: frozenset[Edge]
