"""What to print, and how."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.puzzle import engine
from game.puzzle.model import Level, Marks, Puzzle
from game.puzzle.teaching.phrases import listed

MAX_PUZZLES = 10_000  # in one PDF, since reportlab keeps every page in memory
PER_PAGE = (1, 2, 4, 6)
PAGE_SIZES = {"a4": (595.276, 841.89), "letter": (612.0, 792.0)}  # in points
PAPERS = tuple(PAGE_SIZES)


class PrintError(Exception):
    """Nothing was saved. The message says why, in a sentence for the player."""


@dataclass(frozen=True)
class Sheet:
    per_page: int = 1
    paper: str = "a4"
    solutions: bool = False

    def __post_init__(self) -> None:
        if self.per_page not in PER_PAGE:
            raise PrintError(f"A page holds {listed(PER_PAGE, 'or')} puzzles, not {self.per_page}.")
        if self.paper not in PAPERS:
            raise PrintError(f"The paper is {listed(PAPERS, 'or')}, not {self.paper}.")


class Printable(NamedTuple):
    """A puzzle that is fit to print."""

    puzzle: Puzzle
    level: Level
    solution: Marks


def check_count(count: int) -> None:
    """Raise PrintError if that many puzzles are too many for one PDF."""
    if count > MAX_PUZZLES:
        raise PrintError(f"One PDF holds at most {MAX_PUZZLES:,} puzzles. Print them in parts.")


def examine(puzzle: Puzzle) -> Printable | str:
    """The puzzle ready to print, or its fault."""
    verdict = engine.solve(puzzle)
    if verdict.level is None:
        return str(verdict.fault)
    return Printable(puzzle, verdict.level, verdict.solutions[0])


def page_for(count: int) -> int:
    """The roomiest page that holds so many puzzles, or else the fullest."""
    return next((per_page for per_page in PER_PAGE if per_page >= count), PER_PAGE[-1])


def comfortable_per_page(entries: Sequence[Printable]) -> int:
    """As many as leave cells of a centimetre or more to write in."""
    size = max((entry.puzzle.size for entry in entries), default=0)
    return min(page_for(len(entries)), 6 if size <= 5 else 4 if size <= 7 else 2)
