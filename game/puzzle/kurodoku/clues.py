"""A Kurodoku's clues as marks on a draft."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from game.directions import Direction
from game.puzzle.editing.drafting import Clue, clues_in, marks_of
from game.puzzle.grid import Cell, Grid, grid_of
from game.puzzle.kurodoku.model import COMPASS, Arrow, Kurodoku
from game.puzzle.layers import SHADED, WALL, Layer
from game.puzzle.model import Marks

BIT_OF = {way: 1 << index for index, way in enumerate(COMPASS.values())}  # drafts store these


def arrow_clue(cell: Cell, way: Direction) -> Clue:
    return Clue(Layer.ARROWS, cell, BIT_OF[way])


def true_arrows(
    grid: Grid, digits: Sequence[int], groups: Iterable[Collection[Cell]]
) -> list[Clue]:
    """Every arrow that a full grid with these shaded groups allows."""
    sizes: dict[Cell | None, int] = {cell: len(group) for group in groups for cell in group}
    return [
        arrow_clue(cell, way)
        for cell in grid.cells
        for way in COMPASS.values()
        if cell not in sizes and sizes.get(grid.step(cell, way)) == digits[cell]
    ]


def ways_in(bits: int) -> list[Direction]:
    return [way for way, bit in BIT_OF.items() if bits & bit]


def arrows_in(grid: Grid, cell: Cell, bits: int) -> Iterator[Arrow]:
    targets = (grid.step(cell, way) for way in ways_in(bits))
    return (Arrow(cell, target) for target in targets if target is not None)


def freeze(size: int, marks: Marks) -> Kurodoku:
    grid = grid_of(size)
    arrows = (arrows_in(grid, cell, bits) for cell, bits in enumerate(marks.arrows) if bits)
    return Kurodoku(
        size,
        marks.digits,
        frozenset(arrow for of_cell in arrows for arrow in of_cell),
        frozenset(edge for edge, mark in enumerate(marks.edges) if mark == WALL),
        frozenset(cell for cell, mark in enumerate(marks.shading) if mark == SHADED),
    )


def puzzle_of(size: int, clues: Iterable[Clue]) -> Kurodoku:
    return freeze(size, marks_of(size, clues))


def clues_of(puzzle: Kurodoku) -> list[Clue]:
    return [
        *(arrow_clue(arrow.cell, puzzle.direction_of(arrow)) for arrow in sorted(puzzle.arrows)),
        *clues_in(puzzle.start, Layer.DIGITS, Layer.EDGES),
        *(Clue(Layer.SHADING, cell, SHADED) for cell in sorted(puzzle.shaded)),
    ]
