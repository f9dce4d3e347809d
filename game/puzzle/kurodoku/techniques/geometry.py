"""Sets of cells and of edges as bit masks, with the operations that convert between them."""

from functools import cache, lru_cache

from game.puzzle.bits import mask_of
from game.puzzle.grid import grid_of

CellMask = int  # bit c is cell c
EdgeMask = int  # bit c is the edge right of cell c; bit c + N² is the edge below it
DIGIT_BITS = 10  # the width of a set of digits, where several are packed side by side


class BitGrid:
    """The mask operations for one size. Get it from `geometry_of`, which caches it."""

    def __init__(self, size: int) -> None:
        grid = grid_of(size)
        self.size = size
        self.area = size * size
        self.cells: CellMask = mask_of(grid.cells)
        self.lines = {line.name: mask_of(line.cells) for line in grid.lines}
        self.edge_bits = tuple(a if b == a + 1 else a + self.area for a, b in grid.edges)
        self.edges: EdgeMask = mask_of(self.edge_bits)
        self.in_line = tuple(
            mask_of(other for line in grid.lines_of(cell) for other in line.cells if other != cell)
            for cell in grid.cells
        )

    def inner(self, cells: CellMask) -> EdgeMask:
        across, down = cells & (cells >> 1), cells & (cells >> self.size)
        return (across | (down << self.area)) & self.edges

    def outline(self, cells: CellMask) -> EdgeMask:
        across, down = cells ^ (cells >> 1), cells ^ (cells >> self.size)
        return (across | (down << self.area)) & self.edges

    def touching(self, cells: CellMask) -> EdgeMask:
        cells &= self.cells
        return self.inner(cells) | self.outline(cells)

    def between(self, some: CellMask, others: CellMask) -> EdgeMask:
        return self.outline(some) & self.outline(others)

    def ends(self, edges: EdgeMask) -> CellMask:
        across, down = edges & self.cells, edges >> self.area
        return across | (across << 1) | down | (down << self.size)

    def rim(self, cells: CellMask) -> CellMask:
        """The other cells that share a side with these."""
        return self.ends(self.outline(cells)) & ~cells

    def flood(
        self,
        cells: CellMask,
        over: EdgeMask,
        within: CellMask = -1,
        steps: int = -1,
        enough: int = 0,
    ) -> CellMask:
        """Flood-fill from these cells across the edges `over`, for at most `steps` steps.

        It stops early once it holds `enough` cells.
        """
        size, across, down = self.size, over & self.cells, over >> self.area
        while steps and not (enough and cells.bit_count() >= enough):
            sideways = ((cells & across) << 1) | ((cells >> 1) & across)
            upright = ((cells & down) << size) | ((cells >> size) & down)
            grown = cells | ((sideways | upright) & within)
            if grown == cells:
                break
            cells, steps = grown, steps - 1
        return cells


@cache
def geometry_of(size: int) -> BitGrid:
    return BitGrid(size)


@lru_cache(maxsize=4096)
def parts_of(geometry: BitGrid, cells: CellMask, over: EdgeMask) -> tuple[CellMask, ...]:
    """The connected components of these cells, across the edges `over`, in reading order."""
    parts = []
    while cells:
        parts.append(geometry.flood(cells & -cells, over, cells))
        cells ^= parts[-1]
    return tuple(parts)
