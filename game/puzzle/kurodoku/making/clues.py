"""Lists the clues that a full grid could give, and builds a puzzle from some of them."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.puzzle.bits import bits_of
from game.puzzle.grid import Grid
from game.puzzle.kurodoku.making.annealing import Layout, groups_of, shading_of
from game.puzzle.kurodoku.making.dividing import walls_of
from game.puzzle.kurodoku.making.filling import arrow_cells
from game.puzzle.kurodoku.model import Arrow, Kurodoku
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.model import Marks


class ClueType(Enum):
    DIGIT = auto()
    ARROW = auto()
    WALL = auto()
    SHADING = auto()


class Clue(NamedTuple):
    type: ClueType
    place: int  # an edge for a wall, else a cell
    value: int = 0  # the digit, or the cell that the arrow points at


def all_clues(grid: Grid, layout: Layout, digits: Sequence[int]) -> list[Clue]:
    walls = walls_of(grid, [region.cells for region in layout])
    return [
        *(Clue(ClueType.DIGIT, cell, digit) for cell, digit in enumerate(digits)),
        *_arrows(grid, layout, digits),
        *(Clue(ClueType.WALL, edge) for edge in sorted(walls)),
        *(Clue(ClueType.SHADING, cell) for cell in bits_of(shading_of(layout))),
    ]


def of_type(clue_type: ClueType, clues: Sequence[Clue]) -> list[Clue]:
    return [clue for clue in clues if clue.type is clue_type]


def puzzle_of(grid: Grid, clues: Sequence[Clue]) -> Kurodoku:
    def given(wanted: ClueType) -> list[tuple[int, int]]:
        return [(place, value) for _, place, value in of_type(wanted, clues)]

    digits = dict(given(ClueType.DIGIT))
    return Kurodoku(
        size=grid.size,
        givens=tuple(digits.get(cell, 0) for cell in grid.cells),
        arrows=frozenset(map(Arrow._make, given(ClueType.ARROW))),
        walls=frozenset(edge for edge, _ in given(ClueType.WALL)),
        shaded=frozenset(cell for cell, _ in given(ClueType.SHADING)),
    )


def solution_of(grid: Grid, layout: Layout, digits: Sequence[int]) -> Marks:
    """The digits, shaded cells and walls of a full grid."""
    clues = all_clues(grid, layout, digits)
    return puzzle_of(grid, [clue for clue in clues if clue.type is not ClueType.ARROW]).start


def position_of(grid: Grid, clues: Sequence[Clue]) -> Position:
    puzzle = puzzle_of(grid, clues)
    return Position.of(puzzle, puzzle.start)


def _arrows(grid: Grid, layout: Layout, digits: Sequence[int]) -> Iterator[Clue]:
    shaded = shading_of(layout)
    for group in groups_of(layout):
        for target in group.cells:
            for cell in bits_of(arrow_cells(grid, 1 << target) & ~shaded):
                if digits[cell] == len(group.cells):
                    yield Clue(ClueType.ARROW, cell, target)
