"""The print options, and the checks that a puzzle can be printed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.puzzle import engine
from game.puzzle.byline import NO_BYLINE, Byline
from game.puzzle.model import Level, Marks, Puzzle

MAX_PUZZLES = 10_000  # in one PDF, since reportlab keeps every page in memory
PER_PAGE = (1, 2, 4, 6)
PAGE_SIZES = {"a4": (595.276, 841.89), "letter": (612.0, 792.0)}  # in points
PAPERS = tuple(PAGE_SIZES)


class PrintError(Exception):
    """Nothing was saved. The message says why, in a sentence for the player."""


@dataclass(frozen=True)
class Sheet:
    """The options for one PDF. A picture has no use for the first two."""

    per_page: int = 1
    paper: str = "a4"
    solutions: bool = False
    byline: Byline = NO_BYLINE
    progress: Mapping[Puzzle, Marks] = field(default_factory=dict)  # the player's marks to show


class Printable(NamedTuple):
    """A puzzle with its level and its only solution."""

    puzzle: Puzzle
    level: Level
    solution: Marks


def check_count(count: int) -> None:
    """Raise PrintError if that many puzzles are too many for one PDF."""
    if count > MAX_PUZZLES:
        raise PrintError(f"One PDF holds at most {MAX_PUZZLES:,} puzzles. Print them in parts.")


def solve_for_print(puzzle: Puzzle) -> Printable | str:
    """Solve and grade a puzzle. Returns its fault, such as "no solution", if it has one."""
    verdict = engine.solve(puzzle)
    if verdict.level is None:
        return str(verdict.fault)
    return Printable(puzzle, verdict.level, verdict.solutions[0])


def per_page_for(count: int) -> int:
    """The smallest number per page that fits `count` puzzles on one page, or else the largest."""
    return next((per_page for per_page in PER_PAGE if per_page >= count), PER_PAGE[-1])


def default_per_page(entries: Sequence[Printable]) -> int:
    """The most puzzles per page that leave cells at least a centimetre wide."""
    size = max((entry.puzzle.size for entry in entries), default=0)
    return min(per_page_for(len(entries)), 6 if size <= 5 else 4 if size <= 7 else 2)
