"""What a hint is made of, for every kind of puzzle."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.puzzle.grid import Cell, Digits, Edge
from game.puzzle.model import Marks, Move

SEARCH = "search"  # the technique of a step that was taken from the solution
LONGEST_SENTENCE = 240  # characters: what the smallest hint card holds


@dataclass(frozen=True, kw_only=True)
class Reason:
    """One step of reasoning, with what the board shows while it is read."""

    technique: str = ""
    text: str = ""
    cells: frozenset[Cell] = frozenset()  # the evidence, to be lit
    edges: frozenset[Edge] = frozenset()
    removes: Mapping[Cell, Digits] = field(default_factory=dict)  # to be struck out
    keeps: Mapping[Cell, Digits] = field(default_factory=dict)  # candidates that the text relies on
    pencilled: Move = ()  # marks that are worked out or supposed, but not on the board
    supposed: bool = False  # true only inside one choice of a what-if, not outright


@dataclass(frozen=True, kw_only=True)
class Hint(Reason):
    """A forced move. `text` gives the reason and `conclusion` the result: "So r1c2 is 4."."""

    move: Move
    conclusion: str
    because: tuple[Reason, ...] = ()  # the earlier steps that it needs, in order


@dataclass(frozen=True, kw_only=True)
class Mistake(Reason):
    """Wrong marks on the board, pointed at in place of a hint."""

    solution: Marks
