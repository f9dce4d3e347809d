"""Kurodoku's tools: one for shading, and one for walls and joins."""

from math import dist

from game.board.state import Game
from game.puzzle.grid import Cell, Edge
from game.puzzle.kurodoku.division import connected, divide
from game.puzzle.layers import JOIN, SHADED, WALL, Layer
from game.puzzle.model import Write
from game.scenes.views.geometry import Geometry
from game.scenes.views.tools import Stroke, Tool
from game.ui.input import Action, Key
from game.ui.layout import Point, inset

# In cells.
NEAR_LINE = 0.24  # a press this close to a grid line means the line
NEAR_MIDPOINT = 0.3  # a drag takes an edge when it passes this close to its middle
SLIP = 0.3  # a tap may move this far
CORE = 0.1  # a drag enters a cell only this far in, so that cutting a corner is harmless


class ShadeTool(Tool):
    name = "Shade"
    shortcut = Action.SHADE_TOOL
    tip = (
        "Tap a cell, or press Space, for shaded, unshaded or unknown. Drag to paint. "
        "With Notes on, tap a group to tag it as renban or whisper."
    )

    def begin(self, game: Game, geometry: Geometry, at: Point) -> Stroke:
        return (_TagStroke if game.noting else _ShadeStroke)(game, geometry, at)

    def on_key(self, game: Game, key: Key) -> list[Write] | None:
        if key.action is not Action.SPACE or (cell := game.selected) is None:
            return None
        if game.noting:
            return _next_tag(game, cell)
        return [Write(Layer.SHADING, cell, _next_of_three(game.marks.shading[cell]))]


class RegionsTool(Tool):
    name = "Regions"
    shortcut = Action.REGIONS_TOOL
    tip = (
        "Tap an edge, or drag along edges, for walls (Shift + arrow). "
        "Drag through cells to join them in one region (Ctrl + arrow)."
    )

    def begin(self, game: Game, geometry: Geometry, at: Point) -> Stroke:
        return _RegionsStroke(game, geometry, at)

    def on_key(self, game: Game, key: Key) -> list[Write] | None:
        if (edges := self.edges_toward(game, key)) is None:
            return None
        mark = WALL if key.shift else JOIN
        free = (edge for edge in edges if mark == JOIN or not _has_derived_wall(game, edge))
        return [Write(Layer.EDGES, edge, _toggled(game, edge, mark)) for edge in free]


class _ShadeStroke(Stroke):
    def visit(self, point: Point) -> None:
        if (cell := self.geometry.cell_at(point)) is not None:
            self.paint(Layer.SHADING, cell, _next_of_three(self.game.marks.shading[cell]))


class _TagStroke(Stroke):
    def finish(self) -> list[Write]:
        cell = self.geometry.cell_at(self.start)
        return [] if cell is None else _next_tag(self.game, cell)


class _RegionsStroke(Stroke):
    """Its first movement tells walls from joins: along a grid line, or through the cells."""

    def __init__(self, game: Game, geometry: Geometry, start: Point) -> None:
        super().__init__(game, geometry, start)
        self._mark: int | None = None
        self._cell = geometry.cell_at(start)

    def visit(self, point: Point) -> None:
        if self._mark is None:
            across, down = (abs(a - b) for a, b in zip(point, self.start, strict=True))
            if max(across, down) < SLIP * self.geometry.pitch:
                return
            self._mark = WALL if self._starts_on_line(axis=int(across > down)) else JOIN
            self._follow(self.start)
        self._follow(point)

    def finish(self) -> list[Write]:
        tapped = self._mark != JOIN and not self.writes
        if tapped and (self._starts_on_line(axis=0) or self._starts_on_line(axis=1)):
            self._wall(self.geometry.nearest_edge(self.start))
        return self.writes

    def _follow(self, point: Point) -> None:
        geometry = self.geometry
        if self._mark == WALL:
            edge = geometry.nearest_edge(point)
            if dist(geometry.edges[edge], point) < NEAR_MIDPOINT * geometry.pitch:
                self._wall(edge)
        elif (cell := geometry.cell_at(point)) is None:
            self._cell = None
        elif inset(geometry.cells[cell], CORE * geometry.side).collidepoint(point):
            self._join_up_to(cell)

    def _wall(self, edge: Edge) -> None:
        if not _has_derived_wall(self.game, edge):
            self.paint(Layer.EDGES, edge, _toggled(self.game, edge, WALL))

    def _join_up_to(self, goal: Cell) -> None:
        grid, cells = self.geometry.grid, self.geometry.cells
        while self._cell is not None and self._cell != goal:
            nearer = min(
                grid.neighbours[self._cell],
                key=lambda cell: dist(cells[cell].center, cells[goal].center),
            )
            edge = grid.edge(self._cell, nearer)
            self.paint(Layer.EDGES, edge, _toggled(self.game, edge, JOIN))
            self._cell = nearer
        self._cell = goal

    def _starts_on_line(self, axis: int) -> bool:
        """Whether the press was on an inner grid line: an upright one for axis 0, else level."""
        place = (self.start[axis] - self.geometry.field[axis]) / self.geometry.pitch
        return 0 < round(place) < self.geometry.grid.size and abs(place - round(place)) < NEAR_LINE


def _next_of_three(mark: int) -> int:
    return (mark + 1) % 3


def _next_tag(game: Game, cell: Cell) -> list[Write]:
    grid, marks = game.puzzle.grid, game.marks
    groups = connected(grid, (other for other in grid.cells if marks.shading[other] == SHADED))
    tag = _next_of_three(marks.tags[cell])
    return [Write(Layer.TAGS, other, tag) for group in groups if cell in group for other in group]


def _toggled(game: Game, edge: Edge, mark: int) -> int:
    return 0 if game.marks.edges[edge] == mark else mark


def _has_derived_wall(game: Game, edge: Edge) -> bool:
    edges = game.marks.edges
    return edges[edge] != WALL and edge in divide(game.puzzle.grid, edges).walls
