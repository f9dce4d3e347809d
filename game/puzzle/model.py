"""The types that every kind of puzzle shares: the puzzle, the marks on it, and verdicts."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import ClassVar, NamedTuple, Self

from game.puzzle.grid import Cell, Digits, Edge, Grid, grid_of
from game.puzzle.layers import Layer


class PuzzleError(ValueError):
    """Raised for text that is not a usable puzzle. The message tells the player why."""


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    BEYOND = "beyond"


DEALT_LEVELS = (Level.EASY, Level.MEDIUM, Level.HARD)


_INDEX_OF: dict[str, int] = {layer: index for index, layer in enumerate(Layer)}


class Write(NamedTuple):
    """One value written to one place of one layer."""

    layer: Layer
    place: int  # a cell or an edge, as the layer has it
    value: int


Move = tuple[Write, ...]


def _layer(layer: Layer) -> cached_property[tuple[int, ...]]:
    """A named attribute for one layer of `Marks`. Cached, as each frame reads it many times."""
    return cached_property(lambda marks: marks[layer])


@dataclass(frozen=True)
class Marks:
    """Everything written on a board, givens included."""

    layers: tuple[tuple[int, ...], ...]  # in the order of Layer

    @classmethod
    def blank(cls, size: int) -> Self:
        return cls(tuple((0,) * layer.places(grid_of(size)) for layer in Layer))

    def __getitem__(self, layer: Layer) -> tuple[int, ...]:
        return self.layers[_INDEX_OF[layer]]

    digits = _layer(Layer.DIGITS)
    notes = _layer(Layer.NOTES)
    corners = _layer(Layer.CORNERS)
    spare_notes = _layer(Layer.SPARE_NOTES)
    spare_corners = _layer(Layer.SPARE_CORNERS)
    colours = _layer(Layer.COLOURS)
    shading = _layer(Layer.SHADING)
    edges = _layer(Layer.EDGES)
    tags = _layer(Layer.TAGS)
    dots = _layer(Layer.DOTS)
    arrows = _layer(Layer.ARROWS)
    given_digits = _layer(Layer.GIVEN_DIGITS)
    given_shading = _layer(Layer.GIVEN_SHADING)
    given_walls = _layer(Layer.GIVEN_WALLS)

    def having(self, **layers: Iterable[int]) -> Self:
        """A copy with these whole layers replaced."""
        values = list(self.layers)
        for name, layer in layers.items():
            values[_INDEX_OF[name]] = tuple(layer)
        return type(self)(tuple(values))

    def after(self, writes: Iterable[Write]) -> Self:
        """A copy with these writes applied."""
        changed: dict[str, list[int]] = {}
        for layer, place, value in writes:
            if layer not in changed:
                changed[layer] = list(self[layer])
            changed[layer][place] = value
        return self.having(**changed)

    def without(self, writes: Iterable[Write]) -> Self:
        """A copy with the places of these writes left blank."""
        return self.after(write._replace(value=0) for write in writes)

    def writes_to_reach(self, other: "Marks") -> Iterator[Write]:
        """The writes that turn these marks into `other`."""
        for layer in Layer:
            for place, (mine, theirs) in enumerate(zip(self[layer], other[layer], strict=True)):
                if mine != theirs:
                    yield Write(layer, place, theirs)


@dataclass(frozen=True)
class Puzzle:
    """A puzzle's size and given digits. Each kind's subclass adds its own clues."""

    kind: ClassVar[str]
    size: int
    givens: tuple[int, ...]  # 0 where there is none

    @property
    def grid(self) -> Grid:
        return grid_of(self.size)

    @cached_property
    def start(self) -> Marks:
        """The board before the first move."""
        return Marks.blank(self.size).having(digits=self.givens)

    def locks(self, layer: Layer, place: int) -> bool:
        """Whether a clue forbids writing there. A given digit also keeps notes out of its cell."""
        is_note = layer in (Layer.NOTES, Layer.CORNERS)
        return bool(self.start[Layer.DIGITS if is_note else layer][place])

    def digits_for(self, cell: Cell) -> Digits:
        """The digits that the cell's own clue allows, whatever else is on the board."""
        return self.grid.all_digits

    def follow_up(self, marks: Marks) -> Move:
        """The extra writes that keep the player's tags consistent with these marks."""
        return ()

    def cell_of(self, write: Write) -> Cell:
        """The cell to select when this write is made or taken back."""
        return self.grid.edges[write.place][0] if write.layer.on_edges else write.place


class PuzzleSpec(NamedTuple):
    """The kind, size and level of a puzzle to generate."""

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
    short_text: str = ""  # `text` without the names of its cells; "" if it has no such form


@dataclass(frozen=True)
class Verdict:
    """A solver's result: no solution, one with its level, or two of several."""

    solutions: tuple[Marks, ...]
    level: Level | None = None

    @property
    def fault(self) -> str | None:
        """Why the puzzle is unsound, or None if it has exactly one solution."""
        return {0: "no solution", 1: None}.get(len(self.solutions), "several solutions")
