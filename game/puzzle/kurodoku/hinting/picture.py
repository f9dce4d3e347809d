"""A step's picture and words, as bit masks. `display` turns one into a Reason."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import partial
from statistics import mode
from typing import NamedTuple, TypeVar

from game.puzzle.bits import bits_of, union
from game.puzzle.grid import Cell, Digits, digit_set
from game.puzzle.kurodoku.techniques.facts import Facts, Finding
from game.puzzle.kurodoku.techniques.geometry import CellMask, EdgeMask
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.teaching.evidence import Tie
from game.puzzle.teaching.wording import in_brief, varying

T = TypeVar("T")

MAX_OUTLINED = 2  # failing places that a line draws on the board; more are left to its ways


class Clause(NamedTuple):
    """One reason, as a clause, with its marks on the board."""

    text: str
    causes: CellMask = 0
    edges: EdgeMask = 0
    crossed: Facts = 0  # struck candidates, and marks that are false
    keeps: Mapping[Cell, Digits] = {}  # the candidates that it relies on
    ties: tuple[Tie, ...] = ()
    places: tuple[CellMask, ...] = ()  # where it says that a group cannot lie
    ghosts: Sequence[CellMask] = ()  # where it says that a group could lie
    lit: CellMask = 0
    outcome: str = ""  # for a text of the form "it would ...", the rest of it
    gist: str = ""  # stands for its outcome, or else its text, when several faults share it
    tag: str = ""  # of a fault: its name, short enough to write on a cell
    tags: Mapping[CellMask, str] = {}  # what it writes on the board, and where
    shapes: tuple[CellMask, ...] = ()  # failing places that overlap, so are drawn apart


class Way(NamedTuple):
    """One of the possibilities that a step compares or rules out."""

    line: Clause
    shaded: CellMask = 0
    region: CellMask = 0
    fails: bool = False
    family: Hashable = None  # when there are many ways, those of one family share a picture


class Picture(NamedTuple):
    question: str
    lines: Sequence[Clause]
    frame: CellMask = 0
    ways: Iterable[Way] = ()


class LostSizes(NamedTuple):
    """What a card has concluded of a group."""

    patch: CellMask
    sizes: Digits


class Story(Position):
    """A position that knows the steps of the Why? that led to it, by technique and finding."""

    def __init__(
        self,
        position: Position,
        steps: Sequence[tuple[str, Finding]] = (),
        lost: Sequence[LostSizes] = (),
        is_read: bool = True,  # false for the hint's own card, which is seen before its Why?
    ) -> None:
        super().__init__(position.puzzle, position.known, max_ways=position.max_ways)
        self._steps, self._lost, self._is_read = steps, lost, is_read

    @property
    def as_we_saw(self) -> str:
        """Ends a line that only recalls an earlier step."""
        return ", as we saw" if self._is_read else varying(" (see Why?)", ", as we saw")

    def at(self, position: Position) -> "Story":
        return Story(position, self._steps, self._lost, self._is_read)

    def sizes_told(self, patch: CellMask) -> Digits:
        """The sizes that an earlier card has ruled out for a group."""
        return union(one.sizes for one in self._lost if one.patch & patch) & ~digit_set(
            self.catalogue.sizes_of(self.patches.get(patch, 0))
        )

    def source(self, fact: Facts) -> tuple[str, Finding]:
        """The first step that gave this fact."""
        return next((step for step in self._steps if step[1].gives & fact), ("", Finding(0, 0)))


Illustrator = Callable[[Story, Finding], Picture]


def would(
    outcome: str, causes: CellMask = 0, edges: EdgeMask = 0, gist: str = "", tag: str = ""
) -> Clause:
    """The fault of a place, as what a group there would do."""
    return Clause(f"it would {outcome}", causes, edges, outcome=outcome, gist=gist, tag=tag)


def pencil(position: Position, cells: CellMask, digits: Digits = -1) -> dict[Cell, Digits]:
    """The candidates of the empty ones among these cells."""
    return {cell: position.candidates[cell] & digits for cell in bits_of(cells & ~position.placed)}


def nearest_ties(position: Position, causes: CellMask, effects: CellMask) -> tuple[Tie, ...]:
    """An arrow to each effect from the cause that is nearest to it."""
    return tuple(
        Tie(min(bits_of(causes), key=partial(position.grid.distance, cell)), cell)
        for cell in bits_of(effects)
    )


def combined(text: str, lines: Sequence[Clause]) -> Clause:
    """One line with the marks of several."""
    return Clause(
        text,
        union(line.causes for line in lines),
        union(line.edges for line in lines),
        union(line.crossed for line in lines),
        {cell: digits for line in lines for cell, digits in line.keeps.items()},
        tuple(dict.fromkeys(tie for line in lines for tie in line.ties)),
        tuple(dict.fromkeys(place for line in lines for place in line.places)),
        tuple(dict.fromkeys(place for line in lines for place in line.ghosts)),
        union(line.lit for line in lines),
        tag=commonest_tag(lines),
        tags={cells: tag for line in lines for cells, tag in line.tags.items()},
        shapes=tuple(dict.fromkeys(shape for line in lines for shape in line.shapes)),
    )


def commonest_tag(faults: Iterable[Clause]) -> str:
    return mode([fault.tag for fault in faults if fault.tag] or [""])


def at_most(count: int, lines: Sequence[Clause]) -> list[Clause]:
    """The lines, with the shortest neighbours run together until there are few enough."""
    lines = list(lines)
    while len(lines) > count:
        at = min(
            range(len(lines) - 1), key=lambda n: len(in_brief(lines[n].text + lines[n + 1].text))
        )
        pair = lines[at : at + 2]
        lines[at : at + 2] = [combined("; ".join(line.text for line in pair), pair)]
    return lines


def grouped(items: Iterable[T], key: Callable[[T], Hashable]) -> list[list[T]]:
    groups: dict[Hashable, list[T]] = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return [*groups.values()]
