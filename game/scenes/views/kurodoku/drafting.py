"""Kurodoku's tools in the workshop."""

from collections.abc import Iterable, Sequence

from pygame import Vector2

from game.board.draft import Draft
from game.directions import Direction
from game.puzzle.editing.drafting import GIVEN
from game.puzzle.grid import Cell
from game.puzzle.kurodoku.clues import BIT_OF, ways_in
from game.puzzle.kurodoku.model import COMPASS
from game.puzzle.layers import Layer
from game.puzzle.model import Write
from game.scenes.views.drafting import (
    GIVE,
    WRITE,
    CellTool,
    DraftStage,
    DraftTool,
    EdgeTool,
    PadKey,
    ToolsByStage,
)
from game.scenes.views.geometry import Geometry
from game.scenes.views.kurodoku import cell_layout, shapes
from game.scenes.views.tools import Stroke
from game.ui.canvas import Canvas
from game.ui.input import Action, Key
from game.ui.layout import Point
from game.ui.theme import Colour, mix

# In cells.
ARROW_DRAG = 0.45  # a drag of this length chooses a direction
RIM = 0.2  # a tap this far from the centre is on an arrow

COMPASS_KEYS = ("NW", "N", "NE", "W", None, "E", "SW", "S", "SE")
NUMPAD = dict(zip((7, 8, 9, 4, 5, 6, 1, 2, 3), COMPASS_KEYS, strict=True))


class ArrowTool(DraftTool):
    """Places any arrow that stays on the grid."""

    def begin(self, draft: Draft, geometry: Geometry, at: Point) -> Stroke:
        stroke = _ArrowStroke(self, draft, geometry, at)
        draft.selected = geometry.cell_at(at)
        return stroke

    def on_key(self, draft: Draft, key: Key) -> list[Write] | None:
        if key.action is Action.DIGIT:
            name = NUMPAD.get(key.digit)
            return self.toggle(draft, COMPASS[name]) if name else []
        return self.toggle(draft, key.direction) if key.direction and key.shift else None

    def pad(self, draft: Draft) -> Sequence[PadKey | None]:
        bits = 0 if draft.selected is None else draft.marks.arrows[draft.selected]

        def key(name: str, way: Direction) -> PadKey:
            return PadKey(name, shapes.arrow(way), self.toggle(draft, way), way in ways_in(bits))

        return [key(name, COMPASS[name]) if name else None for name in COMPASS_KEYS]

    def draw(self, canvas: Canvas, geometry: Geometry, draft: Draft) -> None:
        if draft.selected is not None:
            self._draw_available(canvas, geometry, draft, draft.selected, faded=0.6)

    def highlight(self, canvas: Canvas, geometry: Geometry, clues: Sequence[Write]) -> None:
        for layer, cell, bits in clues:
            if layer is self.layer:
                _draw_arrows(canvas, geometry, cell, ways_in(bits), canvas.palette.evidence_edge, 3)

    def ways(self, draft: Draft, cell: Cell) -> list[Direction]:
        return [way for way in BIT_OF if draft.puzzle.grid.step(cell, way) is not None]

    def tapped(self, draft: Draft, cell: Cell, offset: Vector2, again: bool) -> Direction | None:
        """The arrow that a tap means. The first tap on a cell only selects it, to avoid slips."""
        return _nearest(BIT_OF, offset) if again and offset.length() > RIM else None

    def toggle(self, draft: Draft, way: Direction | None) -> list[Write]:
        cell = draft.selected
        if cell is None or way is None or way not in self.ways(draft, cell):
            return []
        return [Write(Layer.ARROWS, cell, draft.marks.arrows[cell] ^ BIT_OF[way])]

    def _draw_available(
        self, canvas: Canvas, geometry: Geometry, draft: Draft, cell: Cell, faded: float
    ) -> None:
        colour = mix(canvas.palette.accent, canvas.palette.open_cell, faded)
        spare = set(self.ways(draft, cell)) - set(ways_in(draft.marks.arrows[cell]))
        _draw_arrows(canvas, geometry, cell, spare, colour, 1)


class OfferedArrowTool(ArrowTool):
    """Gives or hides the arrows that the solution allows."""

    def on_key(self, draft: Draft, key: Key) -> list[Write] | None:
        if key.action is not Action.SPACE or (cell := draft.selected) is None:
            return super().on_key(draft, key)
        every = sum(BIT_OF[way] for way in self.ways(draft, cell))
        return [Write(Layer.ARROWS, cell, 0 if draft.marks.arrows[cell] & every else every)]

    def draw(self, canvas: Canvas, geometry: Geometry, draft: Draft) -> None:
        for cell in {clue.place for clue in draft.offered if clue.layer is Layer.ARROWS}:
            self._draw_available(canvas, geometry, draft, cell, faded=0.3)

    def ways(self, draft: Draft, cell: Cell) -> list[Direction]:
        return ways_in(sum(bit for *where, bit in draft.offered if where == [Layer.ARROWS, cell]))

    def tapped(self, draft: Draft, cell: Cell, offset: Vector2, again: bool) -> Direction | None:
        return _nearest(self.ways(draft, cell), offset)


class _ArrowStroke(Stroke):
    def __init__(self, tool: ArrowTool, draft: Draft, geometry: Geometry, start: Point) -> None:
        super().__init__(draft, geometry, start)
        self._tool, self._draft = tool, draft
        self._again = draft.selected == geometry.cell_at(start)

    def visit(self, point: Point) -> None:
        if (cell := self._draft.selected) is None:
            return
        moved = (Vector2(point) - self.start) / self.geometry.pitch
        if moved.length() > ARROW_DRAG:
            way = _nearest(BIT_OF, moved)
        else:
            offset = (Vector2(self.start) - self.geometry.cells[cell].center) / self.geometry.pitch
            way = self._tool.tapped(self._draft, cell, offset, self._again)
        self.writes = self._tool.toggle(self._draft, way)


def _draw_arrows(
    canvas: Canvas,
    geometry: Geometry,
    cell: Cell,
    ways: Iterable[Direction],
    colour: Colour,
    thickness: float,
) -> None:
    for way in ways:
        spot = geometry.spot(cell, cell_layout.offset_of(way))
        canvas.icon(shapes.arrow(way), spot, geometry.side * 0.225, colour, thickness)


def _nearest(ways: Iterable[Direction], toward: Vector2) -> Direction | None:
    return max(
        ways, key=lambda way: Vector2(way.columns, way.rows).normalize().dot(toward), default=None
    )


_ARROWS = "Arrows", Action.ARROWS_TOOL, Layer.ARROWS
_SHADE = CellTool("Shade", Action.SHADE_TOOL, Layer.SHADING, "Tap a cell to shade it, or drag.")
_WALLS = EdgeTool(
    "Walls", Action.REGIONS_TOOL, Layer.EDGES, "Tap an edge for a wall, or drag along edges."
)

DRAFT_TOOLS: ToolsByStage = {
    DraftStage.COPYING: (
        ArrowTool(*_ARROWS, "Drag from a cell the way its arrow points, or use the compass."),
        WRITE,
        _WALLS,
        _SHADE,
    ),
    DraftStage.SOLVING: (_WALLS, _SHADE, WRITE),
    DraftStage.GIVING: (
        OfferedArrowTool(*_ARROWS, "These arrows fit your solution. Tap one to make it a clue."),
        GIVE,
        EdgeTool("Walls", _WALLS.shortcut, GIVEN[Layer.EDGES], "Tap a wall to show or hide it."),
        CellTool(
            "Shade", _SHADE.shortcut, GIVEN[Layer.SHADING], "Tap a shaded cell to show or hide it."
        ),
    ),
}
