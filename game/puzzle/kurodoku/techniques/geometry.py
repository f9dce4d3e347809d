"""Sets of cells and of edges as the bits of an integer."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from game.puzzle.grid import grid_of

Cells = int  # bit c is cell c
Edges = int  # bit c is the edge right of cell c; bit c + N² is the edge below it


def mask_of(bits: Iterable[int]) -> int:
    return sum(1 << bit for bit in set(bits))


def bits_of(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def first(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


class Geometry:
    """Shifts and tables for one size. Get it from `geometry_of`, which computes them once."""

    def __init__(self, size: int) -> None:
        grid = grid_of(size)
        self.size = size
        self.area = size * size
        self.cells: Cells = mask_of(grid.cells)
        self.lines = {line.name: mask_of(line.cells) for line in grid.lines}
        self.edge_bits = tuple(a if b == a + 1 else a + self.area for a, b in grid.edges)
        self.edges: Edges = mask_of(self.edge_bits)
        self.in_line = tuple(
            mask_of(other for line in grid.lines_of(cell) for other in line.cells if other != cell)
            for cell in grid.cells
        )

    def inner(self, cells: Cells) -> Edges:
        return (cells & cells >> 1 | (cells & cells >> self.size) << self.area) & self.edges

    def outline(self, cells: Cells) -> Edges:
        return (cells ^ cells >> 1 | (cells ^ cells >> self.size) << self.area) & self.edges

    def between(self, some: Cells, others: Cells) -> Edges:
        return self.outline(some) & self.outline(others)

    def ends(self, edges: Edges) -> Cells:
        across, down = edges & self.cells, edges >> self.area
        return across | across << 1 | down | down << self.size

    def halo(self, cells: Cells) -> Cells:
        """The other cells that share a side with these."""
        return self.ends(self.outline(cells)) & ~cells

    def flood(
        self, cells: Cells, over: Edges, within: Cells = -1, steps: int = -1, enough: int = 99
    ) -> Cells:
        """What these cells reach over those edges, stopping early at so many steps or cells."""
        size, across, down = self.size, over & self.cells, over >> self.area
        while steps and cells.bit_count() < enough:
            sideways = (cells & across) << 1 | cells >> 1 & across
            grown = cells | (sideways | (cells & down) << size | cells >> size & down) & within
            if grown == cells:
                break
            cells, steps = grown, steps - 1
        return cells


@cache
def geometry_of(size: int) -> Geometry:
    return Geometry(size)


@lru_cache(maxsize=256)
def parts_of(geometry: Geometry, cells: Cells, over: Edges) -> tuple[Cells, ...]:
    """The sets that the cells fall into, going over those edges. In reading order."""
    parts = []
    while cells:
        parts.append(geometry.flood(cells & -cells, over, cells))
        cells ^= parts[-1]
    return tuple(parts)
