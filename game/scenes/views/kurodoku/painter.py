"""Draws a Kurodoku board.

Fill is shading, a bold line is a wall, a short link is a join, and an outline is the selection or
a hint. Givens are in ink, and the player's digits and notes in blue.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property, lru_cache

from pygame import FRect

from game.directions import SIDES, Direction
from game.puzzle.grid import Cell, Digits, Edge, Grid
from game.puzzle.kurodoku.division import Division, divide
from game.puzzle.kurodoku.model import Kurodoku
from game.puzzle.layers import JOIN, RENBAN, SHADED, UNSHADED, Layer
from game.puzzle.model import Write
from game.puzzle.teaching.evidence import Evidence
from game.scenes.views.cell_colours import stripes_of
from game.scenes.views.kurodoku import cell_layout, shapes
from game.scenes.views.kurodoku.cell_layout import Places
from game.scenes.views.kurodoku.hint_marks import HintMarks
from game.scenes.views.notes import Spots
from game.scenes.views.painter import Painter
from game.ui.assets import Weight
from game.ui.canvas import Style
from game.ui.layout import Point, centred, inset
from game.ui.theme import Colour, mix

GIVEN_WALL, OWN_WALL = 0.66, 0.44  # their widths, as shares of the frame's

# In sides of a cell.
LINK_LENGTH, LINK_WIDTH = 0.17, 0.045
LINK_OFFSET = 0.175  # along its edge: between two of a cell's places
NOWHERE: Places = frozenset()


class KurodokuPainter(Painter[Kurodoku]):
    cells_touch = True
    digit_size = 0.55

    @cached_property
    def division(self) -> Division:
        return divide(self.geometry.grid, self.marks.edges)

    @cached_property
    def arrows(self) -> dict[Cell, Places]:
        puzzle, ways = self.view.puzzle, defaultdict[Cell, Places](frozenset)
        for arrow in puzzle.arrows:
            ways[arrow.cell] |= {puzzle.direction_of(arrow)}
        return {cell: ways[cell] for cell in ways.keys() & self.geometry.cells.keys()}

    @cached_property
    def strokes(self) -> dict[Cell, Places]:
        return _strokes(self.geometry.grid, self.marks.tags, self.marks.shading)

    def is_plain(self, cell: Cell) -> bool:
        return False

    def note_spots(self, cell: Cell, notes: Digits, corners: Digits) -> Spots:
        taken = (self.strokes[cell] or cell_layout.SIDEWAYS) if cell in self.strokes else NOWHERE
        if self._has_dot(cell) or cell in self.view.puzzle.shaded:
            taken |= {cell_layout.SHADING_SIGN}
        if cell in self.broken_cells:
            taken |= {self._squiggle_place(cell)}
        return cell_layout.arranged(notes, corners, self.arrows.get(cell, NOWHERE), taken)

    def draw_cells(self) -> None:
        geometry, wall = self.geometry, self._wall_width(GIVEN_WALL) * self.geometry.side
        rim = mix(self.palette.ink, self.palette.clue_on_teal, self.frame_teal)
        self.canvas.box(inset(geometry.field, -wall * 0.6), rim, wall, width=wall)
        self.draw_steady(self._draw_field)
        if not self.view.covered:
            self.draw_each(self._draw_digit)

    def draw_highlights(self) -> None:
        geometry, amber = self.geometry, self.palette.evidence_edge
        self._draw_hinted_edges()
        self._draw_outline(self.view.reason.cells, amber, 1.15)
        for cell in self.wrong_cells:
            self.canvas.tile(shapes.BRACKETS, geometry.cells[cell], amber, 2)
        self._draw_outline(self.selection, self.palette.outline, 1.8)
        for cell, area in geometry.cells.items():
            if (glow := self.effects.glow(cell)) > 0.1 and not self.view.solved:
                width = geometry.side * 0.08 * glow
                self.canvas.box(area, self.palette.lantern, width=width)

    def draw_clues(self) -> None:
        if not self.view.solved:
            self.draw_steady(self._draw_joins)
        self.draw_steady(self._draw_walls)
        self._draw_piece_size()

    def draw_hinted_places(self, evidence: Evidence) -> list[FRect]:
        return HintMarks(self.canvas, self.geometry, self.marks).draw_places(evidence)

    def draw_hinted_mark(self, mark: Write, colour: Colour, crossed: bool) -> None:
        if mark.layer is not Layer.DIGITS:
            HintMarks(self.canvas, self.geometry, self.marks).draw_mark(mark, colour, crossed)

    def _draw_field(self) -> None:
        """Draw all that lies under the digits."""
        self.canvas.box(self.geometry.field, self.palette.open_cell)
        for cell in self.geometry.cells:
            self._fill_cell(cell)
        self._draw_grid_lines()
        if not self.view.covered:
            self._draw_strokes()
            self._draw_arrows()
            if not self.view.solved:
                self._draw_shading_signs()

    def _draw_digit(self, cell: Cell) -> None:
        if self.marks.digits[cell]:
            self.draw_flat_digit(cell, self.geometry.spot(cell, self.effects.offset(cell)))
        if cell in self.broken_cells:
            place = cell_layout.offset_of(self._squiggle_place(cell), 0.3)
            self.draw_squiggle(self.geometry.spot(cell, place), 0.28)

    def _draw_arrows(self) -> None:
        for cell, ways in self.arrows.items():
            for way in ways:
                spot = self.geometry.spot(cell, cell_layout.offset_of(way))
                side, ink = self.geometry.side * 0.215, self.ink(cell, self.palette.ink)
                self.canvas.icon(shapes.arrow(way), spot, side, ink, thickness=1)

    def _draw_hinted_edges(self) -> None:
        """Mark the edges that a message points at: a join by a link, any other as a wall."""
        edges, amber = self.view.reason.edges, self.palette.evidence_edge
        joins = {edge for edge in edges if self.marks.edges[edge] == JOIN}
        self._draw_bars(edges - joins, amber, 1, self._wall_width(GIVEN_WALL) + 0.09)
        self._draw_bars(joins, amber, LINK_WIDTH + 0.08, LINK_LENGTH + 0.16, LINK_OFFSET)

    def _squiggle_place(self, cell: Cell) -> Direction:
        """Where a conflict's squiggle goes: under the digit, unless an arrow is there."""
        arrows = self.arrows.get(cell, NOWHERE)
        wanted = (cell_layout.SQUIGGLE, Direction(-1, 0), *cell_layout.CORNERS_FIRST)
        return next((place for place in wanted if place not in arrows), cell_layout.SQUIGGLE)

    def _fill_cell(self, cell: Cell) -> None:
        palette, area = self.palette, self.geometry.cells[cell]
        shaded = self.view.marks.shading[cell] == SHADED
        if self.is_painted(cell):
            self.canvas.stripes(area, stripes_of(palette, self.marks.colours[cell], shaded))
        elif (fill := self._fill_of(cell, shaded)) != palette.open_cell:
            self.canvas.box(area, fill)
        if not shaded and self.marks.shading[cell] == SHADED:  # pencilled: a patch, not a fill
            patch, radius = inset(area, area.w * 0.14), area.w * 0.1
            self.canvas.box(patch, self._fill_of(cell, shaded=True), radius)
            self.canvas.box(patch, palette.pencil, radius, width=1)

    def _fill_of(self, cell: Cell, shaded: bool) -> Colour:
        palette = self.palette
        if cell in self.broken_cells:
            return palette.coral_shade if shaded else palette.coral
        fill = palette.shade if shaded else palette.open_cell
        if not self.view.solved:
            return fill
        return mix(fill, palette.teal_shade if shaded else palette.teal, self.teal(cell))

    def _draw_grid_lines(self) -> None:
        """Draw the grid. The lines beside the selection's row and column are blue."""
        geometry, palette, field = self.geometry, self.palette, self.geometry.field
        usual = mix(palette.grid_line, palette.teal_shade, self.teal(0))
        row, column = (-2, -2) if self.alone is None else divmod(self.alone, geometry.grid.size)
        for upright, own, length in (True, column, field.w), (False, row, field.h):
            for index in range(1, round(length / geometry.pitch)):
                marked = index - own in (0, 1)
                width = self._snapped(0.02 if marked else 0.012)
                if upright:
                    line = centred(field, width, field.h)
                    line.centerx = field.x + index * geometry.pitch
                else:
                    line = centred(field, field.w, width)
                    line.centery = field.y + index * geometry.pitch
                self.canvas.box(line, mix(usual, palette.outline, 0.75) if marked else usual)

    def _draw_strokes(self) -> None:
        palette = self.palette
        for cell, ways in self.strokes.items():
            if self.teal(cell) or cell in self.broken_cells or cell not in self.geometry.cells:
                continue
            role, area = self.marks.tags[cell], self.geometry.cells[cell]
            clear = cell_layout.extent(self.note_spots(cell, *self.notes_in(cell)))
            shape, width = shapes.stroke(role, ways, clear), shapes.STROKE_WIDTHS[role == RENBAN]
            self.canvas.tile(
                shape, area, palette.renban if role == RENBAN else palette.whisper, width
            )

    def _draw_outline(self, cells: Collection[Cell], colour: Colour, thickness: float) -> None:
        for cell, part in shapes.outlines(self.geometry.grid, cells):
            self.canvas.tile(part, self.geometry.cells[cell], colour, thickness)

    def _has_dot(self, cell: Cell) -> bool:
        return self.marks.shading[cell] == UNSHADED and cell not in self.arrows

    def _draw_shading_signs(self) -> None:
        """Draw a dot in each cell marked unshaded, and a folded corner on given shading."""
        geometry, palette, side = self.geometry, self.palette, self.geometry.side
        for cell in filter(self._has_dot, geometry.cells):
            spot = geometry.spot(cell, cell_layout.offset_of(cell_layout.SHADING_SIGN))
            if self.view.marks.shading[cell] == UNSHADED:
                self.canvas.discs([spot], side * 0.048, self.ink(cell, palette.pen))
            else:  # pencilled: a ring
                self.canvas.discs([spot], side * 0.085, palette.pencil)
                self.canvas.discs([spot], side * 0.05, palette.evidence)
        for cell in self.view.puzzle.shaded & geometry.cells.keys():
            self.canvas.tile(
                shapes.FOLDED_CORNER, geometry.cells[cell], self.ink(cell, palette.ink), 0
            )

    def _draw_joins(self) -> None:
        """Draw the joins, except inside a closed region or a shaded group, which implies them."""
        geometry, edges, drawn = self.geometry, self.marks.edges, self.view.marks.edges
        closed = {cell for region in self._own_division.regions for cell in region}
        shaded = {cell for cell in geometry.cells if self.view.marks.shading[cell] == SHADED}
        joins = {edge for edge in geometry.edges if edges[edge] == JOIN}
        own = {edge for edge in joins if drawn[edge] == JOIN}
        pairs = geometry.grid.edges
        shown = {e for e in own if not (closed.issuperset(pairs[e]) or shaded.issuperset(pairs[e]))}
        self._draw_bars(shown, self.palette.join, LINK_WIDTH, LINK_LENGTH, LINK_OFFSET)
        for colour, more in (self.palette.pencil, 0.05), (self.palette.evidence, 0):
            self._draw_bars(joins - own, colour, LINK_WIDTH + more, LINK_LENGTH + more, LINK_OFFSET)

    @cached_property
    def _own_division(self) -> Division:
        """The regions and pieces, without the marks that a hint only pencils in."""
        return divide(self.geometry.grid, self.view.marks.edges)

    def _draw_walls(self) -> None:
        palette, shown = self.palette, self.division.walls & self.geometry.edges.keys()
        given, own = shown & self.view.puzzle.walls, shown & self._own_division.walls
        thick, thin = self._wall_width(GIVEN_WALL), self._wall_width(OWN_WALL)
        if self.frame_teal > 0.5:
            self._draw_bars(shown, palette.clue_on_teal, 1 + thick, thick)
            return
        for along in -1 / 3, 0, 1 / 3:  # pencilled: dashes
            self._draw_bars(shown - own, palette.pencil, 0.22, thin, along)
        ink, width = (palette.pen, thin / 2) if self.view.faint else (palette.wall, thin)
        self._draw_bars(own - given, ink, 1 + width, width)
        self._draw_bars(given, palette.ink, 1 + thick, thick)

    def _wall_width(self, share: float) -> float:
        """A share of the frame's width, in sides of a cell."""
        return share * self.geometry.border / self.geometry.side

    def _draw_bars(
        self, edges: Iterable[Edge], colour: Colour, length: float, width: float, along: float = 0
    ) -> None:
        """Draw a bar on each edge, offset `along` from its middle. Sizes are in cell sides."""
        geometry, side = self.geometry, self.geometry.side
        length, width = self._snapped(length), self._snapped(width)
        centres: defaultdict[bool, list[Point]] = defaultdict(list)
        for edge in edges:
            (x, y), upright = geometry.edges[edge], geometry.is_upright(edge)
            centres[upright].append((x, y + along * side) if upright else (x + along * side, y))
        for upright, alike in centres.items():
            self.canvas.bars(alike, (width, length) if upright else (length, width), colour, side)

    def _snapped(self, sides: float) -> float:
        """Convert cell sides to points, rounded to whole pixels so that lines are equally wide."""
        pixel = self.geometry.pixel
        return max(1, round(sides * self.geometry.side / pixel)) * pixel

    def _draw_piece_size(self) -> None:
        """Show the size of the selected piece, on a corner of the cell, where it hides no mark."""
        if (cell := self.view.selected) is None or self.view.solved:
            return
        piece = next(piece for piece in self._own_division.pieces if cell in piece)
        if len(piece) > 1 and not any(piece <= region for region in self._own_division.regions):
            row, column = divmod(cell, self.geometry.grid.size)
            last = column + 1 == self.geometry.grid.size
            spot = self.geometry.spot(cell, (-0.5 if last else 0.5, -0.5 if row else 0.5))
            radius = self.geometry.side * 0.155
            self.canvas.discs([spot], radius, self.palette.outline)
            style = Style(radius * 1.45, Weight.FREDOKA)
            self.canvas.glyphs(str(len(piece)), [spot], style, self.palette.socket)


@lru_cache(maxsize=16)
def _strokes(grid: Grid, tags: Sequence[int], shading: Sequence[int]) -> dict[Cell, Places]:
    """For each tagged cell, the directions of its neighbours with the same tag."""
    tagged = {cell: tag for cell, tag in enumerate(tags) if tag and shading[cell] == SHADED}
    return {
        cell: frozenset(way for way in SIDES if (grid.step(cell, way), tag) in tagged.items())
        for cell, tag in tagged.items()
    }
