"""Computes the positions of a board's cells and edges on the screen."""

from functools import lru_cache
from math import dist

from pygame import FRect

from game.puzzle.grid import Cell, Edge, Grid, grid_of
from game.ui.layout import Point, centred, inset


class Geometry:
    """The layout of the largest board that fits an area.

    `crop` keeps only that many rows and columns, from the top left.
    """

    def __init__(
        self,
        area: FRect,
        size: int,
        scale: float,
        crop: tuple[int, int] | None = None,
        touching: bool = False,
    ) -> None:
        def snap(points: float) -> float:  # whole pixels keep every gap the same width
            return max(1, int(points * scale)) / scale

        self.grid = grid_of(size)
        down, across = crop or (size, size)
        rough_pitch = min(area.w / across, area.h / down)
        self.pixel = 1 / scale
        if touching:
            self.border, self.gap = snap(min(9, max(2.5, rough_pitch * 0.16))), 0.0
        else:
            self.border = snap(max(2.5, rough_pitch * max(across, down) * 0.017))
            self.gap = 2 * snap(max(0.5, rough_pitch * 0.05))
        rim = 2 * self.border + self.gap
        self.pitch = snap(min((area.w - rim) / across, (area.h - rim) / down))
        self.side = self.pitch - self.gap
        self.radius = 0 if touching else self.side * 0.15
        self.frame_radius = self.border * 1.5 if touching else self.radius + self.gap + self.border
        self.frame = centred(area, across * self.pitch + rim, down * self.pitch + rim)
        self.frame.topleft = snap(self.frame.x), snap(self.frame.y)
        self.field = inset(self.frame, self.border + self.gap / 2)  # each cell with half a gap
        corner = self.field.x + self.gap / 2, self.field.y + self.gap / 2
        self.cells, self.edges = _places(self.grid, (down, across), corner, self.pitch, self.side)

    def cell_at(self, point: Point) -> Cell | None:
        """The cell at a point. A point in a gap counts for the nearest cell."""
        row = int((point[1] - self.field.y) // self.pitch)
        column = int((point[0] - self.field.x) // self.pitch)
        size = self.grid.size
        return row * size + column if 0 <= row < size and 0 <= column < size else None

    def nearest_edge(self, point: Point) -> Edge:
        return min(self.edges, key=lambda edge: dist(self.edges[edge], point))

    def edge_bar(self, edge: Edge, length: float, width: float) -> FRect:
        """A bar that lies along an edge."""
        bar = FRect((0, 0), (width, length) if self.is_upright(edge) else (length, width))
        bar.center = self.edges[edge]
        return bar

    def is_upright(self, edge: Edge) -> bool:
        a, b = self.grid.edges[edge]
        return b == a + 1

    def spot(self, cell: Cell, offset: Point) -> Point:
        """The point at an offset from the cell's centre, measured in cell sides."""
        x, y = self.cells[cell].center
        return x + offset[0] * self.side, y + offset[1] * self.side


@lru_cache(maxsize=16)
def _places(
    grid: Grid, shown: tuple[int, int], corner: Point, pitch: float, side: float
) -> tuple[dict[Cell, FRect], dict[Edge, Point]]:
    """The area of each cell and the midpoint of each edge.

    The result is cached: do not modify it.
    """
    (down, across), (left, top) = shown, corner
    cells = {
        row * grid.size + column: FRect(left + column * pitch, top + row * pitch, side, side)
        for row in range(down)
        for column in range(across)
    }
    edges = {
        edge: cells[a].union(cells[b]).center
        for edge, (a, b) in enumerate(grid.edges)
        if a in cells and b in cells
    }
    return cells, edges
