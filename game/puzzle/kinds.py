"""The table of puzzle kinds, through which the rest of the game reaches their logic."""

from typing import Any

from game.puzzle.kind import Kind, Published
from game.puzzle.kurodoku.kind import KURODOKU
from game.puzzle.model import Marks, Puzzle
from game.puzzle.renzoku.kind import RENZOKU

KINDS: dict[str, Kind[Any]] = {"renzoku": RENZOKU, "kurodoku": KURODOKU}
DEFAULT_KIND = "renzoku"


def kind_of(puzzle: Puzzle) -> Kind[Any]:
    return KINDS[puzzle.kind]


def id_of(puzzle: Puzzle) -> str:
    return kind_of(puzzle).write(puzzle)


def code_of(puzzle: Puzzle, solved: Marks) -> str | None:
    """The solution code, for a kind that has one."""
    code = kind_of(puzzle).code
    return code(puzzle, solved) if code else None


def published() -> dict[str, Published]:
    """The puzzles that a command can ask for by name."""
    return {one.name: one for kind in KINDS.values() for one in kind.published}


def published_as(puzzle: Puzzle) -> Published | None:
    """The record of this puzzle, if it is one of the published ones."""
    return next((one for one in kind_of(puzzle).published if one.puzzle() == puzzle), None)


def credit_of(puzzle: Puzzle) -> str | None:
    return known.credit if (known := published_as(puzzle)) else None
