"""The picture of one step of reasoning, with its caption. Both kinds of puzzle use it.

The board draws it, and the card prints its question, its points and its answer.
"""

from dataclasses import dataclass
from typing import NamedTuple

from game.puzzle.grid import Cell, Edge
from game.puzzle.model import Move

KEYS = "ABCD"  # one for each point, in order


class Tie(NamedTuple):
    """An arrow from a cause to a cell where it rules something out."""

    cause: Cell
    effect: Cell


class Tag(NamedTuple):
    """A word or two, written on one of these cells."""

    cells: frozenset[Cell]
    text: str


class Count(NamedTuple):
    """Digits that count up or down, laid along a run."""

    run: tuple[Cell, ...]
    digits: tuple[int | None, ...]  # one for each cell; None after the first that is out of range
    fails_at: Cell | None = None  # the digit there is crossed; None if the count is possible
    either_way: bool = False  # whether it stands for its reverse too


@dataclass(frozen=True)
class Point:
    """One line of the card. Its marks on the board have the same letter and colour."""

    text: str
    causes: frozenset[Cell] = frozenset()  # ringed, with the letter
    edges: frozenset[Edge] = frozenset()  # the dots, gaps, walls or joins that it relies on
    crossed: Move = ()  # what it rules out: a digit, a shading, a wall or a join
    ties: tuple[Tie, ...] = ()
    places: tuple[frozenset[Cell], ...] = ()  # where it says that a group cannot lie
    ghosts: tuple[frozenset[Cell], ...] = ()  # where it says that a group could lie
    tags: tuple[Tag, ...] = ()
    counts: tuple[Count, ...] = ()
    recalled: Move = ()  # digits that it relies on being out, as an earlier card has shown
    shapes: tuple[frozenset[Cell], ...] = ()  # failing places that overlap, so are drawn apart

    @property
    def has_marks(self) -> bool:
        """Whether the board draws anything for it. If not, it only states a rule."""
        return self != Point(self.text)


@dataclass(frozen=True, kw_only=True)
class Evidence:
    question: str
    points: tuple[Point, ...] = ()  # at most one for each of KEYS
    answer: str = ""
    frame: frozenset[Cell] = frozenset()  # outlined: the line, region or group that is asked about
    found: Move = ()  # the marks that the step proves, which stand out
    supposition: Move = ()  # marked as supposed, on every card for which it holds
    choices: Move = ()  # candidates that stand out: a fork's two, or those of a pair or triple
    trail: tuple[Cell, ...] = ()  # where each step since the supposition acted, numbered from 1
    dead_end: frozenset[Cell] = frozenset()  # the cells of the rule that the supposition breaks

    @property
    def ghosts(self) -> tuple[frozenset[Cell], ...]:
        return tuple(ghost for point in self.points for ghost in point.ghosts)

    @property
    def cells(self) -> frozenset[Cell]:
        """Every cell that the picture draws on."""
        marks = (*self.found, *self.supposition, *(m for p in self.points for m in p.crossed))
        return self.frame.union(
            self.trail,
            self.dead_end,
            (mark.place for mark in marks if not mark.layer.on_edges),
            *(
                point.causes.union(*point.ties, *point.places, *point.shapes)
                for point in self.points
            ),
            *self.ghosts,
            *(tag.cells for point in self.points for tag in point.tags),
        )
