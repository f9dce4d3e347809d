"""Works out the pieces, areas and regions that a board's walls and joins make so far."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from game.puzzle.grid import Cell, Edge, Grid
from game.puzzle.layers import JOIN, WALL

Cells = frozenset[Cell]


@dataclass(frozen=True)
class Division:
    pieces: tuple[Cells, ...]  # of joined cells; a cell with no join is a piece of its own
    walls: frozenset[Edge]  # those that are marked, and those round each piece of N cells
    areas: tuple[Cells, ...]  # what the walls close in
    regions: tuple[Cells, ...]  # the pieces and the areas that have N cells


@lru_cache(maxsize=16)
def divide(grid: Grid, edges: Sequence[int]) -> Division:
    pieces = connected(grid, grid.cells, lambda edge: edges[edge] == JOIN)
    whole = [piece for piece in pieces if len(piece) == grid.size]
    walls = {edge for edge, mark in enumerate(edges) if mark == WALL}
    walls.update(edge for piece in whole for edge in outline(grid, piece))
    areas = connected(grid, grid.cells, lambda edge: edge not in walls)
    regions = dict.fromkeys([*whole, *(area for area in areas if len(area) == grid.size)])
    return Division(pieces, frozenset(walls), areas, tuple(regions))


def connected(
    grid: Grid, cells: Iterable[Cell], is_open: Callable[[Edge], bool] = lambda _: True
) -> tuple[Cells, ...]:
    """The connected components of these cells, across open edges, in reading order."""
    unseen = set(cells)
    parts = []
    while unseen:
        part = [min(unseen)]
        unseen.remove(part[0])
        for cell in part:
            for other in grid.neighbours[cell]:
                if other in unseen and is_open(grid.edge(cell, other)):
                    unseen.remove(other)
                    part.append(other)
        parts.append(frozenset(part))
    return tuple(parts)


def outline(grid: Grid, cells: Cells) -> list[Edge]:
    """The edges between these cells and the rest."""
    return [grid.edge(a, b) for a in cells for b in grid.neighbours[a] if b not in cells]
