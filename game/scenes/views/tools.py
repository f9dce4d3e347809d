"""The base classes of tools, which turn gestures and keys on the board into writes."""

from collections.abc import Iterator
from math import ceil, dist

from pygame import Vector2

from game.board.selection import Selection
from game.board.state import Game
from game.puzzle.grid import Cell, Edge
from game.puzzle.layers import Layer
from game.puzzle.model import Move, Write
from game.scenes.views.geometry import Geometry
from game.ui.input import Action, Key
from game.ui.layout import Point, inset

# In cells.
TAP_TOLERANCE = 0.55  # a tap may move this far: less than from the middle of a cell into the next
ENTRY_DEPTH = 0.1  # a drag enters a cell only this far in, so that cutting a corner is harmless


class Stroke:
    """One gesture, from press to release, which becomes one move."""

    def __init__(self, game: Game, geometry: Geometry, start: Point) -> None:
        self.game = game
        self.geometry = geometry
        self.writes: list[Write] = []
        self.start = self._last = start
        self.dragged = False
        self._value: int | None = None

    def extend(self, point: Point) -> None:
        for passed in self._path_to(point):
            self.dragged |= dist(passed, self.start) > TAP_TOLERANCE * self.geometry.pitch
            self.visit(passed)
        self._last = point

    def visit(self, point: Point) -> None:
        """Called for each point along the drag, at intervals of a tenth of a cell."""

    def linger(self) -> None:
        """Called on a long press, or a press of the right button."""

    def entered(self, point: Point) -> Cell | None:
        """The cell that a drag has clearly entered, if any."""
        geometry, cell = self.geometry, self.geometry.cell_at(point)
        if cell is None or not self.dragged:
            return None
        return (
            cell
            if inset(geometry.cells[cell], ENTRY_DEPTH * geometry.side).collidepoint(point)
            else None
        )

    def finish(self) -> list[Write]:
        return self.writes

    def paint(self, layer: Layer, place: int, value_if_first: int) -> None:
        """Add a write. The first place that is not locked sets the value for the whole stroke."""
        if self.game.puzzle.locks(layer, place):
            return
        if self._value is None:
            self._value = value_if_first
        if (write := Write(layer, place, self._value)) not in self.writes:
            self.writes.append(write)

    def _path_to(self, point: Point) -> Iterator[Point]:
        last = Vector2(self._last)
        steps = ceil(last.distance_to(point) / self.geometry.pitch * 10) or 1
        for step in range(1, steps + 1):
            x, y = last.lerp(point, step / steps)
            yield x, y


class SelectStroke(Stroke):
    """Selects the cells that it crosses.

    With `adding`, the rest stay selected, and a stroke that starts on a selected cell deselects.
    """

    def __init__(self, game: Game, geometry: Geometry, start: Point, adding: bool = False) -> None:
        super().__init__(game, geometry, start)
        self.adding = False
        self._before = game.selection
        self._first = geometry.cell_at(start)
        self._dropping = False
        if adding:
            self._add()

    def linger(self) -> None:
        """Treat a long press as Ctrl + click, unless it is on the only selected cell."""
        if self._before.cells != (self._first,):
            self._add()

    def visit(self, point: Point) -> None:
        self._take(self.entered(point))

    def _add(self) -> None:
        self.adding, self._dropping = True, self._first in self._before.cells
        self.game.selection = self._before
        self._take(self._first)

    def _take(self, cell: Cell | None) -> None:
        if cell is not None:
            change = Selection.without if self._dropping else Selection.including
            self.game.selection = change(self.game.selection, cell)


class Tool:
    """The Digits tool, which only selects cells. Other tools extend it."""

    name = "Digits"
    shortcut = Action.DIGITS_TOOL
    tip = ""  # shown while the tool is active, in place of the rules
    noting_tip = ""  # in its place while Notes is on
    takes_right_button = False

    def begin(self, game: Game, geometry: Geometry, at: Point) -> Stroke:
        return SelectStroke(game, geometry, at)

    def on_key(self, game: Game, key: Key) -> list[Write] | None:
        """The writes that a key makes, or None if the key is not this tool's."""
        return None

    def erase(self, game: Game) -> Move:
        """The move that clears this tool's marks from the selection. Empty if there are none."""
        return ()

    @staticmethod
    def edges_toward(game: Game, key: Key) -> list[Edge] | None:
        """For an arrow key with a modifier, the edge on that side of the selection, if any."""
        if not key.direction or not (key.shift or key.control) or game.selected is None:
            return None
        other = game.puzzle.grid.step(game.selected, key.direction)
        if other is None or key.repeated:  # a toggle that repeated would flicker
            return []
        return [game.puzzle.grid.edge(game.selected, other)]
