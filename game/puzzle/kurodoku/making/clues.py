"""All the clues that a full grid could give, and the puzzle that some of them make."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.puzzle.bits import bits_of
from game.puzzle.grid import Grid
from game.puzzle.kurodoku.making.annealing import Layout, groups_of, shading_of
from game.puzzle.kurodoku.making.dividing import walls_of
from game.puzzle.kurodoku.making.filling import around
from game.puzzle.kurodoku.model import Arrow, Kurodoku


class Sort(Enum):
    DIGIT = auto()
    ARROW = auto()
    WALL = auto()
    SHADING = auto()


class Clue(NamedTuple):
    sort: Sort
    place: int  # an edge for a wall, else a cell
    value: int = 0  # the digit, or the cell that the arrow points at


def every_clue(grid: Grid, layout: Layout, digits: Sequence[int]) -> list[Clue]:
    walls = walls_of(grid, [region.cells for region in layout])
    return [
        *(Clue(Sort.DIGIT, cell, digit) for cell, digit in enumerate(digits)),
        *_arrows(grid, layout, digits),
        *(Clue(Sort.WALL, edge) for edge in sorted(walls)),
        *(Clue(Sort.SHADING, cell) for cell in bits_of(shading_of(layout))),
    ]


def only(sort: Sort, clues: Sequence[Clue]) -> list[Clue]:
    return [clue for clue in clues if clue.sort is sort]


def puzzle_of(grid: Grid, clues: Sequence[Clue]) -> Kurodoku:
    def given(wanted: Sort) -> list[tuple[int, int]]:
        return [(place, value) for sort, place, value in clues if sort is wanted]

    digits = dict(given(Sort.DIGIT))
    return Kurodoku(
        size=grid.size,
        givens=tuple(digits.get(cell, 0) for cell in grid.cells),
        arrows=frozenset(map(Arrow._make, given(Sort.ARROW))),
        walls=frozenset(edge for edge, _ in given(Sort.WALL)),
        shaded=frozenset(cell for cell, _ in given(Sort.SHADING)),
    )


def _arrows(grid: Grid, layout: Layout, digits: Sequence[int]) -> Iterator[Clue]:
    shaded = shading_of(layout)
    for group in groups_of(layout):
        for target in group.cells:
            for cell in bits_of(around(grid, 1 << target) & ~shaded):
                if digits[cell] == len(group.cells):
                    yield Clue(Sort.ARROW, cell, target)
