"""The table of puzzle kinds: all that the rest of the game knows of their logic."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from game.puzzle.grid import Cell
from game.puzzle.hints import Hint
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
    solve: Callable[[P], Verdict]
    # From a correct, unfinished board, its solution and the selected cell.
    hint: Callable[[P, Marks, Marks, Cell | None], Hint]
    # Endless, unless so few puzzles exist that it lists each once.
    generate: Callable[[int, Level, Random], Iterator[P]]


KINDS: dict[str, Kind[Any]] = {
    Renzoku.kind: Kind(
        title="Renzoku",
        sizes=SIZES,
        default_size=5,
        read=text.read_id,
        write=text.write_id,
        conflicts=rules.conflicts,
        missing=rules.missing,
        solve=solver.solve,
        hint=explain.next_hint,
        generate=generate.puzzles,
    ),
}


def kind_of(puzzle: Puzzle) -> Kind[Any]:
    return KINDS[puzzle.kind]


def id_of(puzzle: Puzzle) -> str:
    return kind_of(puzzle).write(puzzle)
