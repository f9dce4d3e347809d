"""The shapes that a shaded group can have, and the places where they fit."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from game.puzzle.grid import Cell, Grid
from game.puzzle.kurodoku.division import Cells

Shape = tuple[tuple[int, int], ...]  # rows and columns, sorted, and pushed into the top left corner


class Placement(NamedTuple):
    cells: Cells
    shape: Shape  # as `shape_of` gives it
    rim: Cells  # the other cells that share a side with it


def largest_group(size: int) -> int:
    """The largest size of a group: a region must hold two, and a cell between them."""
    return (size - 1) // 2


def shape_of(grid: Grid, cells: Iterable[Cell]) -> Shape:
    """The canonical shape of a group, the same for all its rotations and reflections."""
    return _canonical(_normalised(divmod(cell, grid.size) for cell in cells))


def rim_of(grid: Grid, cells: Cells) -> Cells:
    return frozenset(other for cell in cells for other in grid.neighbours[cell]) - cells


def placements(grid: Grid) -> tuple[Placement, ...]:
    """Every set of cells that could be a group, smallest first."""
    found: list[Placement] = []
    groups = {frozenset([cell]) for cell in grid.cells}
    for _ in range(largest_group(grid.size)):
        placed = [
            Placement(cells, shape_of(grid, cells), rim_of(grid, cells))
            for cells in sorted(groups, key=sorted)
        ]
        found += placed
        groups = {cells | {cell} for cells, _, rim in placed for cell in rim}
    return tuple(found)


@cache
def _canonical(shape: Shape) -> Shape:
    return min(
        _normalised((row * down, column * across) for row, column in points)
        for points in (shape, [(column, row) for row, column in shape])
        for down in (1, -1)
        for across in (1, -1)
    )


def _normalised(points: Iterable[tuple[int, int]]) -> Shape:
    ordered = sorted(points)
    top, left = ordered[0][0], min(column for _, column in ordered)
    return tuple((row - top, column - left) for row, column in ordered)
