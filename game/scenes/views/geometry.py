"""Where a board's cells and edges lie."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import ceil, dist

from pygame import FRect

from game.puzzle.grid import Cell, Digits, Edge, Grid, grid_of
from game.ui.layout import Point, centred, inset


class Geometry:
    """A board as large as fits the area. A `crop` of rows and columns shows only its top left."""

    def __init__(
        self, area: FRect, size: int, scale: float, crop: tuple[int, int] | None = None
    ) -> None:
        def snap(points: float) -> float:  # whole pixels keep every gap the same width
            return max(1, int(points * scale)) / scale

        self.grid = grid_of(size)
        down, across = crop or (size, size)
        rough_pitch = min(area.w / across, area.h / down)
        self.border = snap(max(2.5, rough_pitch * max(across, down) * 0.017))
        self.gap = 2 * snap(max(0.5, rough_pitch * 0.05))
        rim = 2 * self.border + self.gap
        self.pitch = snap(min((area.w - rim) / across, (area.h - rim) / down))
        self.side = self.pitch - self.gap
        self.radius = self.side * 0.11
        self.frame = centred(area, across * self.pitch + rim, down * self.pitch + rim)
        self.frame.topleft = snap(self.frame.x), snap(self.frame.y)
        self.field = inset(self.frame, self.border + self.gap / 2)  # each cell with half a gap
        corner = self.field.x + self.gap / 2, self.field.y + self.gap / 2
        self.cells, self.edges = _places(self.grid, (down, across), corner, self.pitch, self.side)
        self.note_offsets = {digit: self._note_offset(digit) for digit in self.grid.digits}

    def cell_at(self, point: Point) -> Cell | None:
        """The gaps count for the nearest cell, so that no tap is lost."""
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

    def note_spots(
        self, notes: Mapping[Cell, Digits], scale: float
    ) -> Iterator[tuple[int, list[Point]]]:
        """Each digit that is noted, and where. A `scale` below 1 draws a cell's notes together."""
        centres = [(*self.cells[cell].center, digits) for cell, digits in notes.items()]
        for digit, (across, down) in self.note_offsets.items():
            bit, across, down = 1 << digit, across * scale, down * scale
            if spots := [(x + across, y + down) for x, y, digits in centres if digits & bit]:
                yield digit, spots

    def _note_offset(self, digit: int) -> Point:
        """From a cell's centre. Each digit has a fixed spot in a small grid."""
        across = 2 if self.grid.size == 4 else 3
        down = ceil(self.grid.size / across)
        row, column = divmod(digit - 1, across)
        step = {2: self.side * 0.34, 3: self.side * 0.255}
        return (column - (across - 1) / 2) * step[across], (row - (down - 1) / 2) * step[down]


@lru_cache(maxsize=16)
def _places(
    grid: Grid, shown: tuple[int, int], corner: Point, pitch: float, side: float
) -> tuple[dict[Cell, FRect], dict[Edge, Point]]:
    """The area of each cell and the middle of each edge. Frames share them: never change one."""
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
