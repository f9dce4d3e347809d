"""The workshop's editing tools that any kind of puzzle can use."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from math import dist
from typing import NamedTuple

from game.board.draft import Draft
from game.puzzle.editing.drafting import GIVEN
from game.puzzle.layers import Layer
from game.puzzle.model import Write
from game.scenes.views.geometry import Geometry
from game.scenes.views.tools import Stroke, Tool
from game.ui.canvas import Canvas
from game.ui.icons import Icon
from game.ui.input import Action, Key
from game.ui.layout import Point

REACH = 0.3  # in cells, from the middle of an edge
_GIVES = {flags: layer for layer, flags in GIVEN.items()}


class DraftStage(Enum):
    COPYING = auto()
    SOLVING = auto()  # writing the solution of a composition
    GIVING = auto()  # choosing its clues


class PadKey(NamedTuple):
    """A key that a tool puts on the pad, in place of a digit."""

    name: str
    icon: Icon
    writes: list[Write]
    on: bool


@dataclass(frozen=True)
class DraftTool:
    """A tool that edits one layer. The base class only selects a cell, for the pad to write in."""

    name: str
    shortcut: Action
    layer: Layer
    tip: str

    def begin(self, draft: Draft, geometry: Geometry, at: Point) -> Stroke:
        draft.selected = geometry.cell_at(at)
        return Stroke(draft, geometry, at)

    def on_key(self, draft: Draft, key: Key) -> list[Write] | None:
        """The writes that a key makes, or None if the key is not this tool's."""
        return None

    def pad(self, draft: Draft) -> Sequence[PadKey | None]:
        """The tool's own keys, in three rows of three. Empty if the pad shows digits."""
        return ()

    def draw(self, canvas: Canvas, geometry: Geometry, draft: Draft) -> None:
        """Draw the clues that the tool could add, on top of the board."""

    def highlight(self, canvas: Canvas, geometry: Geometry, clues: Sequence[Write]) -> None:
        """Highlight the clues of this tool's layer, where a cell can hold several."""


class CellTool(DraftTool):
    """Turns cells on and off."""

    def begin(self, draft: Draft, geometry: Geometry, at: Point) -> Stroke:
        draft.selected = geometry.cell_at(at)
        return _ToggleStroke(draft, geometry, at, self.layer)

    def on_key(self, draft: Draft, key: Key) -> list[Write] | None:
        if key.action is not Action.SPACE or draft.selected is None:
            return None
        return _toggles(draft, self.layer, [draft.selected])


class EdgeTool(DraftTool):
    """Turns edges on and off."""

    def begin(self, draft: Draft, geometry: Geometry, at: Point) -> Stroke:
        if _edge_at(geometry, at) is None:
            draft.selected = geometry.cell_at(at)
        return _ToggleStroke(draft, geometry, at, self.layer)

    def on_key(self, draft: Draft, key: Key) -> list[Write] | None:
        edges = Tool.edges_toward(draft, key)
        return None if edges is None else _toggles(draft, self.layer, edges)


ToolsByStage = Mapping[DraftStage, tuple[DraftTool, ...]]

WRITE = DraftTool("Digits", Action.DIGITS_TOOL, Layer.DIGITS, "Tap a cell, then its digit.")
GIVE = CellTool(
    "Digits", Action.DIGITS_TOOL, Layer.GIVEN_DIGITS, "Tap a cell to show or hide its digit."
)


class _ToggleStroke(Stroke):
    def __init__(self, draft: Draft, geometry: Geometry, start: Point, layer: Layer) -> None:
        super().__init__(draft, geometry, start)
        self._draft, self._layer = draft, layer

    def visit(self, point: Point) -> None:
        geometry = self.geometry
        place = _edge_at(geometry, point) if self._layer.on_edges else geometry.cell_at(point)
        for write in _toggles(self._draft, self._layer, [] if place is None else [place]):
            self.paint(*write)


def _edge_at(geometry: Geometry, point: Point) -> int | None:
    edge = geometry.nearest_edge(point)
    return edge if dist(geometry.edges[edge], point) < REACH * geometry.pitch else None


def _toggles(draft: Draft, layer: Layer, places: Sequence[int]) -> list[Write]:
    """The writes that toggle these places. A clue can be given only if the solution has it."""
    marks = draft.marks
    there = [place for place in places if layer not in _GIVES or marks[_GIVES[layer]][place]]
    return [Write(layer, place, int(not marks[layer][place])) for place in there]
