"""Tools turn gestures and keys on the board into writes. This one only selects."""

from collections.abc import Iterator
from math import ceil

from pygame import Vector2

from game.board.state import Game
from game.puzzle.grid import Edge
from game.puzzle.layers import Layer
from game.puzzle.model import Write
from game.scenes.views.geometry import Geometry
from game.ui.input import Action, Key
from game.ui.layout import Point


class Stroke:
    """One gesture, from press to release, which becomes one move."""

    def __init__(self, game: Game, geometry: Geometry, start: Point) -> None:
        self.game = game
        self.geometry = geometry
        self.writes: list[Write] = []
        self.start = self._last = start
        self._value: int | None = None

    def extend(self, point: Point) -> None:
        for passed in self._path_to(point):
            self.visit(passed)
        self._last = point

    def visit(self, point: Point) -> None:
        """Called for each point on the way, however fast the pointer went."""

    def finish(self) -> list[Write]:
        return self.writes

    def paint(self, layer: Layer, place: int, value_if_first: int) -> None:
        """The first place that is not locked decides what all the rest get."""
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


class Tool:
    name = "Digits"
    shortcut = Action.DIGITS_TOOL
    tip = ""  # shown while it is in hand, in place of the rules

    def begin(self, game: Game, geometry: Geometry, at: Point) -> Stroke:
        return Stroke(game, geometry, at)

    def on_key(self, game: Game, key: Key) -> list[Write] | None:
        """The writes that a key makes, or None if the key is not this tool's."""
        return None

    @staticmethod
    def edges_toward(game: Game, key: Key) -> list[Edge] | None:
        """For an arrow key with a modifier, the edge on that side of the selection, if any."""
        if not key.direction or not (key.shift or key.control) or game.selected is None:
            return None
        other = game.puzzle.grid.step(game.selected, key.direction)
        return [] if other is None else [game.puzzle.grid.edge(game.selected, other)]
