"""The table of puzzle kinds: all that the rest of the game knows of their logic."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from game.puzzle.grid import Cell, Digits
from game.puzzle.hints import Hint
from game.puzzle.kurodoku import explain as kurodoku_explain
from game.puzzle.kurodoku import generate as kurodoku_generate
from game.puzzle.kurodoku import rules as kurodoku_rules
from game.puzzle.kurodoku import solver as kurodoku_solver
from game.puzzle.kurodoku import stock as kurodoku_stock
from game.puzzle.kurodoku import text as kurodoku_text
from game.puzzle.kurodoku.model import SIZES as KURODOKU_SIZES
from game.puzzle.kurodoku.model import Kurodoku
from game.puzzle.kurodoku.original import CREDIT
from game.puzzle.kurodoku.original import NAME as ORIGINAL_NAME
from game.puzzle.kurodoku.original import original as original
from game.puzzle.model import Conflict, Level, Marks, Puzzle, Verdict
from game.puzzle.renzoku import explain, generate, rules, solver, text
from game.puzzle.renzoku.model import SIZES, Renzoku

P = TypeVar("P", bound=Puzzle)


@dataclass(frozen=True)
class Kind(Generic[P]):
    title: str
    sizes: range
    default_size: int
    read: Callable[[str], P]
    write: Callable[[P], str]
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


KINDS: dict[str, Kind[Any]] = {
    Renzoku.kind: Kind(
        title="Renzoku",
        sizes=SIZES,
        default_size=5,
        read=text.read_id,
        write=text.write_id,
        conflicts=rules.conflicts,
        missing=rules.missing,
        forbids=rules.forbids,
        solve=solver.solve,
        hint=explain.next_hint,
        generate=generate.puzzles,
    ),
    Kurodoku.kind: Kind(
        title="Kurodoku",
        sizes=KURODOKU_SIZES,
        default_size=6,
        read=kurodoku_text.read_json,
        write=kurodoku_text.write_json,
        conflicts=kurodoku_rules.conflicts,
        missing=kurodoku_rules.missing,
        forbids=kurodoku_rules.forbids,
        solve=kurodoku_solver.solve,
        hint=kurodoku_explain.next_hint,
        generate=kurodoku_generate.puzzles,
        stock=kurodoku_stock.puzzles,
        code=kurodoku_text.solution_code,
    ),
}
NAMED = {ORIGINAL_NAME: original}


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
