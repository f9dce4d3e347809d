"""Kurodoku's tools: one for shading, and one for walls and joins."""

from collections.abc import Collection
from math import dist

from game.board import moves
from game.board.state import Game
from game.puzzle.grid import Cell, Edge
from game.puzzle.kurodoku.division import connected, divide
from game.puzzle.layers import JOIN, SHADED, UNSHADED, WALL, Layer
from game.puzzle.model import Move, Write
from game.scenes.views.geometry import Geometry
from game.scenes.views.tools import Stroke, Tool
from game.ui.input import Action, Key
from game.ui.layout import Point

# In cells.
DIRECTION_THRESHOLD = 0.3  # a drag shows its direction once it has gone this far
NEAR_LINE = 0.24  # a press this close to a grid line means the line
NEAR_MIDPOINT = 0.3  # a drag takes an edge when it passes this close to its middle


class ShadeTool(Tool):
    name = "Shade"
    shortcut = Action.SHADE_TOOL
    tip = (
        "Tap a cell to shade it, again to mark it unshaded (a dot), and again to clear it. "
        "Drag to mark several. A right click or a long press gives the dot at once."
    )
    noting_tip = (
        "Notes is on: tap a shaded group, or press Space, to mark it as a renban (purple, "
        "straight) or a whisper (green, zigzag). Turn Notes off to shade."
    )
    takes_right_button = True

    def begin(self, game: Game, geometry: Geometry, at: Point) -> Stroke:
        return _ShadeStroke(game, geometry, at)

    def on_key(self, game: Game, key: Key) -> list[Write] | None:
        if key.action is not Action.SPACE or not (cells := game.selection.cells):
            return None
        if game.noting:
            return _next_tag(game, cells)
        free = [cell for cell in cells if not game.puzzle.locks(Layer.SHADING, cell)]
        # Cells that differ are made alike first, so that the selection cycles as one.
        marks = {game.marks.shading[cell] for cell in free}
        mark = _next_of_three(marks.pop()) if len(marks) == 1 else SHADED
        return [Write(Layer.SHADING, cell, mark) for cell in free]

    def erase(self, game: Game) -> Move:
        if not game.noting:
            return moves.clear(game, Layer.SHADING)
        return game.move_of(
            Write(Layer.TAGS, cell, 0) for cell in _groups(game, game.selection.cells)
        )


class RegionsTool(Tool):
    name = "Regions"
    shortcut = Action.REGIONS_TOOL
    tip = (
        "To draw a wall, tap an edge or drag along edges (Shift + arrow). "
        "To join cells in one region, drag through them (Alt + arrow)."
    )

    def begin(self, game: Game, geometry: Geometry, at: Point) -> Stroke:
        return _RegionsStroke(game, geometry, at)

    def on_key(self, game: Game, key: Key) -> list[Write] | None:
        if (edges := self.edges_toward(game, key)) is None:
            return None
        mark = WALL if key.shift else JOIN
        free = (edge for edge in edges if mark == JOIN or not _has_derived_wall(game, edge))
        return [Write(Layer.EDGES, edge, _toggled(game, edge, mark)) for edge in free]

    def erase(self, game: Game) -> Move:
        grid, cells = game.puzzle.grid, game.selection.cells
        edges = {grid.edge(cell, other) for cell in cells for other in grid.neighbours[cell]}
        return game.move_of(Write(Layer.EDGES, edge, 0) for edge in sorted(edges))


class _ShadeStroke(Stroke):
    """A tap changes its cell. A drag spreads the first cell's mark over cells that have none.

    With Notes on it tags the first cell's group, unless it is unshading.
    """

    def __init__(self, game: Game, geometry: Geometry, start: Point) -> None:
        super().__init__(game, geometry, start)
        self._cells: list[Cell] = []
        self._unshading = False
        self._cross(geometry.cell_at(start))

    def linger(self) -> None:
        self._unshading = True
        self._rewrite()

    def visit(self, point: Point) -> None:
        self._cross(self.entered(point))

    def _cross(self, cell: Cell | None) -> None:
        if cell is not None and cell not in self._cells:
            self._cells.append(cell)
            self._rewrite()

    def _rewrite(self) -> None:
        shading, (first, *rest) = self.game.marks.shading, self._cells
        if self.game.noting and not self._unshading:
            self.writes = _next_tag(self.game, [first])
            return
        if self._unshading:
            mark = 0 if shading[first] == UNSHADED and not rest else UNSHADED
            cells = [first, *(cell for cell in rest if not shading[cell])]
        elif rest:  # an arrow's cell is unshaded by the rules, which says nothing of the stroke
            dotted = shading[first] == UNSHADED and not self.game.puzzle.locks(Layer.SHADING, first)
            mark = UNSHADED if dotted else SHADED
            cells = [cell for cell in self._cells if not shading[cell]]
        else:
            mark, cells = _next_of_three(shading[first]), [first]
        self.writes = list(self.game.move_of(Write(Layer.SHADING, cell, mark) for cell in cells))


class _RegionsStroke(Stroke):
    """Draws walls if the drag starts along a grid line, and joins if it goes through cells."""

    def __init__(self, game: Game, geometry: Geometry, start: Point) -> None:
        super().__init__(game, geometry, start)
        self._mark: int | None = None
        self._cell = geometry.cell_at(start)
        self._crossed: list[Edge] = []

    def visit(self, point: Point) -> None:
        if self._mark is None:
            across, down = (abs(a - b) for a, b in zip(point, self.start, strict=True))
            if max(across, down) < DIRECTION_THRESHOLD * self.geometry.pitch:
                return
            self._mark = WALL if self._starts_on_line(axis=int(across > down)) else JOIN
            self._follow(self.start)
        self._follow(point)

    def finish(self) -> list[Write]:
        tapped = not self.writes and (self._mark == WALL or not self.dragged)
        if tapped and (self._starts_on_line(axis=0) or self._starts_on_line(axis=1)):
            self._wall(self.geometry.nearest_edge(self.start))
        return self.writes

    def _follow(self, point: Point) -> None:
        geometry = self.geometry
        if self._mark == WALL:
            edge = geometry.nearest_edge(point)
            if dist(geometry.edges[edge], point) < NEAR_MIDPOINT * geometry.pitch:
                self._wall(edge)
        elif geometry.cell_at(point) is None:
            self._cell = None
        elif (cell := self.entered(point)) is not None:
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
            self._cross(grid.edge(self._cell, nearer))
            self._cell = nearer
        self._cell = goal

    def _cross(self, edge: Edge) -> None:
        """Join across an edge. A drag that crosses only existing joins removes them instead."""
        if edge not in self._crossed:
            self._crossed.append(edge)
        joined = all(self.game.marks.edges[each] == JOIN for each in self._crossed)
        writes = (Write(Layer.EDGES, each, 0 if joined else JOIN) for each in self._crossed)
        self.writes = list(self.game.move_of(writes))

    def _starts_on_line(self, axis: int) -> bool:
        """Whether the press was on an inner grid line: an upright one for axis 0, else level."""
        place = (self.start[axis] - self.geometry.field[axis]) / self.geometry.pitch
        return 0 < round(place) < self.geometry.grid.size and abs(place - round(place)) < NEAR_LINE


def _next_of_three(mark: int) -> int:
    return (mark + 1) % 3


def _next_tag(game: Game, cells: Collection[Cell]) -> list[Write]:
    tagged = _groups(game, cells)
    tag = _next_of_three(max((game.marks.tags[cell] for cell in tagged), default=0))
    return [Write(Layer.TAGS, cell, tag) for cell in tagged]


def _groups(game: Game, cells: Collection[Cell]) -> list[Cell]:
    """All the cells of the shaded groups that these are in."""
    shaded = (cell for cell, mark in enumerate(game.marks.shading) if mark == SHADED)
    groups = connected(game.puzzle.grid, shaded)
    return [cell for group in groups if not group.isdisjoint(cells) for cell in sorted(group)]


def _toggled(game: Game, edge: Edge, mark: int) -> int:
    return 0 if game.marks.edges[edge] == mark else mark


def _has_derived_wall(game: Game, edge: Edge) -> bool:
    edges = game.marks.edges
    return edges[edge] != WALL and edge in divide(game.puzzle.grid, edges).walls
