"""Draws the parts of a hint's picture that only Kurodoku has: places for groups, and marks."""

from collections import Counter
from collections.abc import Sequence

from game.puzzle.grid import Cell
from game.puzzle.layers import JOIN, SHADED, Layer
from game.puzzle.model import Marks, Write
from game.puzzle.teaching.evidence import Evidence, Point
from game.scenes.views.evidence import strokes
from game.scenes.views.evidence.keys import key_colour
from game.scenes.views.evidence.strokes import STRIKE
from game.scenes.views.geometry import Geometry
from game.scenes.views.kurodoku.cell_layout import SHADING_SIGN, offset_of
from game.ui import icons
from game.ui.canvas import Canvas
from game.ui.layout import centred, inset
from game.ui.theme import Colour

RING_INSET, GHOST_INSET, PLACE_INSET, NESTING = 0.042, 0.11, 0.2, 0.08  # in sides of a cell
MOST_NESTED = 2  # outlines of ghosts in one cell

Place = frozenset[Cell]


class HintMarks:
    def __init__(self, canvas: Canvas, geometry: Geometry, marks: Marks) -> None:
        self._canvas, self._geometry, self._marks = canvas, geometry, marks
        self._palette = canvas.palette

    def draw_places(self, evidence: Evidence) -> None:
        """Tint what the card asks about, and show where a group could lie, and where not."""
        # A strong tint over mixed cells would hide which are shaded.
        opacity = 0.34 if all(map(self._is_shaded, evidence.frame)) else 0.12
        for cell in evidence.frame:
            self._canvas.veil(self._geometry.cells[cell], self._palette.outline, opacity)
        for index, point in enumerate(evidence.points):
            self._draw_ghosts(point.ghosts, key_colour(self._palette, index))
            self._draw_false_places(point, key_colour(self._palette, index))

    def draw_mark(self, mark: Write, colour: Colour, crossed: bool) -> None:
        """Draw a wall along its edge, a join across it, a false shading, or an unshaded dot."""
        canvas, geometry, palette = self._canvas, self._geometry, self._palette
        side, width = geometry.side, strokes.line_width(geometry)
        if mark.layer is Layer.EDGES:
            size = (width * 2, side * 0.44) if mark.value == JOIN else (side * 0.86, width * 2)
            shape = geometry.edge_bar(mark.place, *size)
            canvas.box(inset(shape, -1.2), palette.card, width * 2)
            canvas.box(shape, colour, width)
        elif crossed:
            aside = offset_of(SHADING_SIGN, 0.27 if self._marks.digits[mark.place] else 0)
            size = (side * (0.24 if any(aside) else 0.36),) * 2
            shape = centred(geometry.cells[mark.place], *size).move(*(a * side for a in aside))
            canvas.box(shape, palette.shade if mark.value == SHADED else palette.open_cell, 2)
            canvas.box(shape, colour, 2, width * 0.7)
        elif mark.value != SHADED:
            canvas.discs([geometry.spot(mark.place, offset_of(SHADING_SIGN))], side * 0.095, colour)
        if crossed:
            length = min(side * 0.7, max(shape.size) * 1.9)
            canvas.icon(STRIKE, shape.center, length, palette.card, thickness=4)
            canvas.icon(STRIKE, shape.center, length, colour, thickness=1.7)

    def _draw_ghosts(self, ghosts: Sequence[Place], colour: Colour) -> None:
        """Shade each possible place faintly, so that the cells which most share are darkest.

        Each has a dashed outline, inside those that it meets. If many overlap, one goes round all.
        """
        geometry, counts = self._geometry, Counter(cell for ghost in ghosts for cell in ghost)
        for cell, count in counts.items():
            if not self._is_shaded(cell):
                step = 0.04 if self._marks.digits[cell] else 0.14
                patch = inset(geometry.cells[cell], geometry.side * GHOST_INSET)
                opacity = 0.25 + round(4 * count / len(ghosts)) * step
                self._canvas.veil(patch, self._palette.shade, opacity, 3)
        depths: dict[Place, int] = {}
        for ghost in ghosts:
            taken = {depth for other, depth in depths.items() if other & ghost}
            depths[ghost] = min({*range(len(ghosts))} - taken)
        if MOST_NESTED in depths.values():
            depths = {frozenset(counts): 0}
        for ghost, depth in depths.items():
            margin = -geometry.side * (GHOST_INSET + NESTING * depth)
            strokes.draw_dashed_outline(self._canvas, geometry, ghost, colour, margin)

    def _draw_false_places(self, point: Point, colour: Colour) -> None:
        """Outline each place that is ruled out, and cross it where it hides no digit."""
        geometry = self._geometry
        for index, place in enumerate(point.places):
            depth = any(place & other for other in point.places[:index]) * NESTING
            margin = RING_INSET if place <= point.causes else PLACE_INSET  # clear of its digits
            strokes.draw_outline(
                self._canvas, geometry, place, colour, -geometry.side * (margin + depth)
            )
            centre = self._cross_spot(place)
            for ink, thickness in (self._palette.card, 6), (colour, 3):
                self._canvas.icon(icons.CROSS, centre, geometry.side * 0.4, ink, thickness)

    def _cross_spot(self, place: Place) -> tuple[float, float]:
        """The middle of a side inside a place, away from its shaded cells, or of a lone cell."""
        geometry, ends = self._geometry, self._geometry.grid.edges
        if sides := [edge for edge in geometry.edges if place.issuperset(ends[edge])]:
            return geometry.edges[min(sides, key=lambda e: sum(map(self._is_shaded, ends[e])))]
        (cell,) = place
        return geometry.spot(cell, offset_of(SHADING_SIGN) if self._marks.digits[cell] else (0, 0))

    def _is_shaded(self, cell: Cell) -> bool:
        return self._marks.shading[cell] == SHADED
