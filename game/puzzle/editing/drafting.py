"""The functions that each kind gives the workshop, and helpers for lists of clues."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Generic, NamedTuple, TypeVar

from game.puzzle.grid import Grid
from game.puzzle.layers import SHADED, WALL, Layer
from game.puzzle.model import Level, Marks, Puzzle, Write

P = TypeVar("P", bound=Puzzle)
T = TypeVar("T")

Clue = Write  # an arrow is one bit of its cell's value, and a 0 for a dot is the gap there
# In a composed draft, each key's layer holds the solution, and its value's marks what is given.
GIVEN = {
    Layer.DIGITS: Layer.GIVEN_DIGITS,
    Layer.SHADING: Layer.GIVEN_SHADING,
    Layer.EDGES: Layer.GIVEN_WALLS,
}


class Clash(NamedTuple):
    clues: Sequence[Clue]  # they contradict each other
    suspects: Sequence[Clue] = ()  # the likeliest to be wrong


class CluePool(NamedTuple):
    """Which of a solution's clues must stay, and which are optional, when aiming for a level."""

    fixed: list[Clue]  # always given
    optional: list[Clue]  # earlier ones are preferred


class Drafting(NamedTuple, Generic[P]):
    """The functions through which the workshop edits one kind of puzzle."""

    freeze: Callable[[int, Marks], P]  # the puzzle whose clues are these marks
    clues: Callable[[P], list[Clue]]
    offered: Callable[[Grid, Marks], list[Clue]]  # every clue that is true of a solution
    complete: Callable[[Grid, Marks, Random], Marks | None]  # a solution that has these marks
    clash: Callable[[P], Clash]  # of a puzzle with no solution
    finishes: Callable[[P, Level], bool]  # whether that level's techniques solve it
    grade: Callable[[P], Level]  # by techniques alone
    hardest: Callable[[P], str]  # the name of the hardest technique that it needs
    clue_pool: Callable[[list[Clue], list[Clue], Level, Random], CluePool]  # (offered, chosen)
    tries: int  # attempts at reaching a level, before giving up
    # Whether the next hint on this board would need a slow search for a what-if.
    stalls: Callable[[P, Marks], bool] = lambda *_: False


def marks_of(size: int, clues: Iterable[Clue]) -> Marks:
    """Write the clues onto a blank board."""
    values: dict[tuple[Layer, int], int] = {}
    for layer, place, value in clues:
        values[layer, place] = values.get((layer, place), 0) | value
    return Marks.blank(size).after(Write(*where, value) for where, value in values.items())


def clues_in(marks: Marks, *layers: Layer) -> list[Clue]:
    """List the non-zero marks in these layers as clues. Not for arrows, which share a value."""
    found = (Write(layer, *each) for layer in layers for each in enumerate(marks[layer]))
    return [clue for clue in found if clue.value]


def given_flag(clue: Clue) -> Write:
    """The write that marks this clue as given in a composed draft."""
    return Write(GIVEN[clue.layer], clue.place, 1) if clue.layer in GIVEN else clue


def is_given(clue: Clue, marks: Marks) -> bool:
    """Whether a composed draft gives this clue. Dots always are: they follow from the digits."""
    layer, place, value = given_flag(clue)
    return layer is Layer.DOTS or bool(marks[layer][place] & value)


def without_implied_marks(size: int, solution: Marks) -> Marks:
    """Keep only a solution's digits, shaded cells and walls, which is what a setter draws."""
    return Marks.blank(size).having(
        digits=solution.digits,
        shading=(SHADED * (mark == SHADED) for mark in solution.shading),
        edges=(WALL * (mark == WALL) for mark in solution.edges),
    )


def fewest(items: Sequence[T], suffice: Callable[[list[T]], bool]) -> list[T]:
    """Find a minimal subset for which `suffice` is true, preferring earlier items.

    It must be true of all the items. This is Junker's QuickXplain, which finds k of n items in
    about 2k log(n / k) calls.
    """

    def needed(taken: list[T], rest: Sequence[T], taken_grew: bool) -> list[T]:
        if taken_grew and suffice(taken):
            return []
        if len(rest) <= 1:
            return list(rest)
        early, late = rest[: len(rest) // 2], rest[len(rest) // 2 :]
        needed_late = needed([*taken, *early], late, True)
        return needed([*taken, *needed_late], early, bool(needed_late)) + needed_late

    return needed([], items, True)
