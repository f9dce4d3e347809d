"""The table of puzzle kinds: all that the rest of the game knows of their logic."""

from typing import Any

from game.puzzle.kind import Kind
from game.puzzle.kurodoku.kind import KURODOKU
from game.puzzle.kurodoku.model import Kurodoku
from game.puzzle.kurodoku.original import CREDIT, original
from game.puzzle.model import Marks, Puzzle
from game.puzzle.renzoku.kind import RENZOKU
from game.puzzle.renzoku.model import Renzoku

__all__ = ["KINDS", "NAMED", "code_of", "credit_of", "id_of", "kind_of", "original"]

KINDS: dict[str, Kind[Any]] = {Renzoku.kind: RENZOKU, Kurodoku.kind: KURODOKU}
NAMED = {"kurodoku-original": original}  # puzzles that a command can ask for by name


def kind_of(puzzle: Puzzle) -> Kind[Any]:
    return KINDS[puzzle.kind]


def id_of(puzzle: Puzzle) -> str:
    return kind_of(puzzle).write(puzzle)


def code_of(puzzle: Puzzle, solved: Marks) -> str | None:
    """The solution code, for a kind that has one."""
    code = kind_of(puzzle).code
    return code(puzzle, solved) if code else None


def credit_of(puzzle: Puzzle) -> str | None:
    """Who made it, if it is the published Kurodoku."""
    return CREDIT if puzzle == original() else None
