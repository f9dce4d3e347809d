"""Draws the parts of a hint's picture that only Kurodoku has: places for groups, and marks."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from pygame import FRect

from game.puzzle.grid import Cell, Edge
from game.puzzle.layers import JOIN, SHADED, UNSHADED, Layer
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
DOT_RADIUS = 0.095
MOST_NESTED = 2  # outlines of ghosts in one cell

Place = frozenset[Cell]


class HintMarks:
    def __init__(self, canvas: Canvas, geometry: Geometry, marks: Marks) -> None:
        self._canvas, self._geometry, self._marks = canvas, geometry, marks
        self._palette = canvas.palette

    def draw_places(self, evidence: Evidence) -> list[FRect]:
        """Tint the subject, and show where a group could lie, and where not.

        Returns the areas of its crosses, and of the dots that the step proves.
        """
        # A strong tint over mixed cells would hide which are shaded.
        opacity = 0.34 if all(map(self._is_shaded, evidence.frame)) else 0.12
        for cell in evidence.frame:
            self._canvas.veil(self._geometry.cells[cell], self._palette.outline, opacity)
        places, crosses = [place for point in evidence.points for place in point.places], []
        for index, point in enumerate(evidence.points):
            colour = key_colour(self._palette, index)
            for ghosts in self._by_group(point.ghosts):
                self._draw_ghosts(ghosts, colour)
            self._outline_false_places(point, colour)
            crosses += [(self._cross_area(place, places), colour) for place in point.places]
        for area, colour in crosses:
            for ink, thickness in (self._palette.card, 6), (colour, 3):
                self._canvas.icon(icons.CROSS, area.center, area.w, ink, thickness)
        dots = (one.place for one in evidence.found if one[::2] == (Layer.SHADING, UNSHADED))
        return [*(area for area, _ in crosses), *map(self._dot_area, dots)]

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
            canvas.discs([self._dot_area(mark.place).center], side * DOT_RADIUS, colour)
        if crossed:
            length = min(side * 0.7, max(shape.size) * 1.9)
            canvas.icon(STRIKE, shape.center, length, palette.card, thickness=4)
            canvas.icon(STRIKE, shape.center, length, colour, thickness=1.7)

    def _by_group(self, ghosts: Sequence[Place]) -> list[list[Place]]:
        """The places in heaps that share no shaded cell. Those with none make one heap."""
        heaps: dict[Place, list[Place]] = {}
        for ghost in ghosts:
            shaded = frozenset(filter(self._is_shaded, ghost))
            met = [cells for cells in heaps if cells & shaded or cells == shaded]
            heaps[shaded.union(*met)] = [*chain(*map(heaps.pop, met)), ghost]
        return [*heaps.values()]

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

    def _outline_false_places(self, point: Point, colour: Colour) -> None:
        geometry = self._geometry
        for index, place in enumerate(point.places):
            depth = any(place & other for other in point.places[:index]) * NESTING
            margin = RING_INSET if place <= point.causes else PLACE_INSET  # clear of its digits
            strokes.draw_outline(
                self._canvas, geometry, place, colour, -geometry.side * (margin + depth)
            )

    def _cross_area(self, place: Place, places: Sequence[Place]) -> FRect:
        """Cross a place where it hides no digit: on a side that few places share, if it has one."""
        geometry, ends = self._geometry, self._geometry.grid.edges

        def crowding(edge: Edge) -> tuple[int, int]:
            sharing = sum(other.issuperset(ends[edge]) for other in places)
            return sharing, sum(map(self._is_shaded, ends[edge]))

        if sides := [edge for edge in geometry.edges if place.issuperset(ends[edge])]:
            centre = geometry.edges[min(sides, key=crowding)]
        else:
            (cell,) = place
            x, y = offset_of(SHADING_SIGN) if self._marks.digits[cell] else (0, 0)
            centre = geometry.spot(cell, (-x, y))  # clear of the unshaded dot
        return FRect(0, 0, geometry.side * 0.4, geometry.side * 0.4).move_to(center=centre)

    def _dot_area(self, cell: Cell) -> FRect:
        centre = self._geometry.spot(cell, offset_of(SHADING_SIGN))
        return inset(FRect(centre, (0, 0)), -self._geometry.side * DOT_RADIUS)

    def _is_shaded(self, cell: Cell) -> bool:
        return self._marks.shading[cell] == SHADED
