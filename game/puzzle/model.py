"""What every kind of puzzle shares: the frozen puzzle, marks on it, and verdicts about it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import ClassVar, NamedTuple, Self

from game.puzzle.grid import Cell, Digits, Edge, Grid, grid_of


class PuzzleError(ValueError):
    """Text that is no usable puzzle. The message names the cause, in words for a player."""


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    BEYOND = "beyond"


DEALT_LEVELS = (Level.EASY, Level.MEDIUM, Level.HARD)


class Layer(StrEnum):
    """A field of Marks. In every layer 0 means unmarked."""

    DIGITS = "digits"
    NOTES = "notes"
    SHADING = "shading"
    EDGES = "edges"
    TAGS = "tags"


SHADED, UNSHADED = 1, 2
WALL, JOIN = 1, 2
RENBAN, WHISPER = 1, 2
JOTTINGS = (Layer.NOTES, Layer.TAGS)  # the player's own business: they never count


class Write(NamedTuple):
    layer: Layer
    place: int  # a cell or an edge, as the layer has it
    value: int


Move = tuple[Write, ...]


@dataclass(frozen=True)
class Marks:
    """Everything written on a board, givens included."""

    digits: tuple[int, ...]
    notes: tuple[Digits, ...]
    shading: tuple[int, ...]  # SHADED or UNSHADED
    edges: tuple[int, ...]  # WALL or JOIN
    tags: tuple[int, ...]  # RENBAN or WHISPER

    @classmethod
    def blank(cls, size: int) -> Self:
        cells = (0,) * size**2
        edges = (0,) * len(grid_of(size).edges)
        return cls(digits=cells, notes=cells, shading=cells, edges=edges, tags=cells)

    def __getitem__(self, layer: Layer) -> tuple[int, ...]:
        values: tuple[int, ...] = getattr(self, layer)
        return values

    def after(self, writes: Iterable[Write]) -> Self:
        changed: dict[str, list[int]] = {}
        for layer, place, value in writes:
            if layer not in changed:
                changed[layer] = list(self[layer])
            changed[layer][place] = value
        return replace(self, **{layer: tuple(values) for layer, values in changed.items()})

    def writes_to_reach(self, other: "Marks") -> Iterator[Write]:
        for layer in Layer:
            for place, (mine, theirs) in enumerate(zip(self[layer], other[layer], strict=True)):
                if mine != theirs:
                    yield Write(layer, place, theirs)


@dataclass(frozen=True)
class Puzzle:
    """The clues. Each kind adds its own to the given digits."""

    kind: ClassVar[str]
    size: int
    givens: tuple[int, ...]  # 0 where there is none

    @property
    def grid(self) -> Grid:
        return grid_of(self.size)

    @cached_property
    def start(self) -> Marks:
        """The board before the first move."""
        return replace(Marks.blank(self.size), digits=self.givens)

    def locks(self, layer: Layer, place: int) -> bool:
        """Whether a clue stands there. A given digit also keeps notes out of its cell."""
        return bool(self.start[Layer.DIGITS if layer is Layer.NOTES else layer][place])

    def cell_of(self, write: Write) -> Cell:
        """The cell to select when this write is made or taken back."""
        return self.grid.edges[write.place][0] if write.layer is Layer.EDGES else write.place


class Order(NamedTuple):
    """What to ask a generator for."""

    kind: str
    size: int
    level: Level


@dataclass(frozen=True)
class Conflict:
    """A broken rule that can be seen on the board."""

    rule: str  # its number in the rules, such as "R2"
    text: str
    cells: frozenset[Cell]
    edges: frozenset[Edge] = frozenset()


@dataclass(frozen=True)
class Verdict:
    """What a solver found: no solution, one with its level, or two of several."""

    solutions: tuple[Marks, ...]
    level: Level | None = None

    @property
    def fault(self) -> str | None:
        """Why the puzzle is unsound, or None if it has exactly one solution."""
        return {0: "no solution", 1: None}.get(len(self.solutions), "several solutions")
