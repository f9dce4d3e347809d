"""The editor's tool, which places dots."""

from math import dist

from game.board.state import Game
from game.puzzle.grid import Edge
from game.puzzle.layers import DOT, Layer
from game.puzzle.model import Write
from game.scenes.views.geometry import Geometry
from game.scenes.views.tools import Stroke, Tool
from game.ui.input import Key
from game.ui.layout import Point

REACH = 0.3  # in cells, from the middle of an edge


class DotTool(Tool):
    def begin(self, game: Game, geometry: Geometry, at: Point) -> Stroke:
        return _DotStroke(game, geometry, at)

    def on_key(self, game: Game, key: Key) -> list[Write] | None:
        edges = self.edges_toward(game, key)
        return None if edges is None else [_toggle(game, edge) for edge in edges]


class _DotStroke(Stroke):
    def finish(self) -> list[Write]:
        edge = self.geometry.nearest_edge(self.start)
        near = dist(self.geometry.edges[edge], self.start) < REACH * self.geometry.pitch
        return [_toggle(self.game, edge)] if near else []


def _toggle(game: Game, edge: Edge) -> Write:
    return Write(Layer.DOTS, edge, 0 if game.marks.dots[edge] else DOT)
