"""What the workshop asks of a kind of puzzle, and the vocabulary of clues that they share."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Generic, NamedTuple, TypeVar

from game.puzzle.grid import Grid
from game.puzzle.layers import SHADED, WALL, Layer
from game.puzzle.model import Level, Marks, Puzzle, Write

P = TypeVar("P", bound=Puzzle)
T = TypeVar("T")

Clue = Write  # an arrow is one bit of its cell's value, and a 0 for a dot is the gap there
# In a composition the first layer holds the solution, and the second says how much is given.
GIVEN = {
    Layer.DIGITS: Layer.GIVEN_DIGITS,
    Layer.SHADING: Layer.GIVEN_SHADING,
    Layer.EDGES: Layer.GIVEN_WALLS,
}


class Clash(NamedTuple):
    clues: Sequence[Clue]  # which cannot hold together
    suspects: Sequence[Clue] = ()  # the likeliest to be wrong


class Recipe(NamedTuple):
    """How the clues that a solution offers may be used, to reach a level."""

    fixed: list[Clue]  # they stay
    loose: list[Clue]  # they come and go; the first are preferred


class Drafting(NamedTuple, Generic[P]):
    freeze: Callable[[int, Marks], P]  # the puzzle whose clues are these marks
    clues: Callable[[P], list[Clue]]
    offered: Callable[[Grid, Marks], list[Clue]]  # every clue that a solution, so far, allows
    complete: Callable[[Grid, Marks, Random], Marks | None]  # a solution that has these marks
    clash: Callable[[P], Clash]  # of a puzzle with no solution
    finishes: Callable[[P, Level], bool]  # whether that level's techniques do
    grade: Callable[[P], Level]  # by techniques alone
    hardest: Callable[[P], str]  # of the techniques that finish it
    recipe: Callable[[list[Clue], list[Clue], Level, Random], Recipe]  # from offered and chosen
    tries: int  # at reaching a level, before giving up


def marks_of(size: int, clues: Iterable[Clue]) -> Marks:
    values: dict[tuple[Layer, int], int] = {}
    for layer, place, value in clues:
        values[layer, place] = values.get((layer, place), 0) | value
    return Marks.blank(size).after(Write(*where, value) for where, value in values.items())


def clues_in(marks: Marks, *layers: Layer) -> list[Clue]:
    """Those of whole values, so not arrows."""
    found = (Write(layer, *each) for layer in layers for each in enumerate(marks[layer]))
    return [clue for clue in found if clue.value]


def flag_of(clue: Clue) -> Write:
    """The mark by which a composition gives the clue."""
    return Write(GIVEN[clue.layer], clue.place, 1) if clue.layer in GIVEN else clue


def is_given(clue: Clue, marks: Marks) -> bool:
    """In a composition. Dots have no say in it: they follow from the digits."""
    layer, place, value = flag_of(clue)
    return layer is Layer.DOTS or bool(marks[layer][place] & value)


def plain(size: int, solution: Marks) -> Marks:
    """As a setter draws it: an unshaded cell and a join go without saying."""
    return Marks.blank(size).having(
        digits=solution.digits,
        shading=(SHADED * (mark == SHADED) for mark in solution.shading),
        edges=(WALL * (mark == WALL) for mark in solution.edges),
    )


def fewest(items: Sequence[T], suffice: Callable[[list[T]], bool]) -> list[T]:
    """Some that suffice and have none to spare, given that all do. The first are preferred.

    This is Junker's QuickXplain. Halving finds k of n in about 2k log(n / k) questions.
    """

    def needed(taken: list[T], rest: Sequence[T], news: bool) -> list[T]:
        if news and suffice(taken):
            return []
        if len(rest) <= 1:
            return list(rest)
        early, late = rest[: len(rest) // 2], rest[len(rest) // 2 :]
        of_late = needed([*taken, *early], late, True)
        return needed([*taken, *of_late], early, bool(of_late)) + of_late

    return needed([], items, True)
