"""What a kind of puzzle provides. Each has its record in its own `kind.py`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random
from typing import Generic, TypeVar

from game.puzzle.grid import Cell, Digits
from game.puzzle.hints import Hint
from game.puzzle.model import Conflict, Level, Marks, Puzzle, Verdict
from game.puzzle.passage import Passage

P = TypeVar("P", bound=Puzzle)


@dataclass(frozen=True)
class Kind(Generic[P]):
    title: str
    sizes: range
    default_size: int
    read: Callable[[str], P]
    write: Callable[[P], str]
    forms: tuple[Callable[[str], Iterator[Passage]], ...]  # each finds its passages in any text
    conflicts: Callable[[P, Marks], list[Conflict]]
    missing: Callable[[P, Marks], str | None]
    # What the digit in a cell rules out in others.
    forbids: Callable[[P, Marks, Cell], Iterator[tuple[Cell, Digits]]]
    solve: Callable[[P], Verdict]
    # From a correct, unfinished board, its solution and the selected cell.
    hint: Callable[[P, Marks, Marks, Cell | None], Hint]
    # Endless, unless so few puzzles exist that it lists each once.
    generate: Callable[[int, Level, Random], Iterator[P]]
    # Puzzles made beforehand, for a kind that is slow to make.
    stock: Callable[[int, Level], list[P]] | None = None
    code: Callable[[P, Marks], str] | None = None  # of a solved board
