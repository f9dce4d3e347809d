"""Draws Kurodoku's tints, shading, walls, joins and arrows."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache, cached_property

from pygame import Vector2

from game.directions import Direction
from game.puzzle.grid import Cell, Edge
from game.puzzle.kurodoku.division import Division, divide
from game.puzzle.kurodoku.model import Kurodoku
from game.puzzle.layers import JOIN, RENBAN, SHADED, UNSHADED, WALL
from game.scenes.views.kurodoku.tints import tints
from game.scenes.views.painter import Painter
from game.ui.assets import Weight
from game.ui.canvas import Style
from game.ui.icons import ICON_SIDE, Icon
from game.ui.layout import Point, inset
from game.ui.theme import Colour, mix


class KurodokuPainter(Painter[Kurodoku]):
    evidence_width = 2.4  # wider than a wall, to show behind one

    @cached_property
    def division(self) -> Division:
        return divide(self.geometry.grid, self.marks.edges)

    @cached_property
    def tints(self) -> dict[Cell, int]:
        return tints(self.geometry.grid, self.division)

    @cached_property
    def arrow_cells(self) -> set[Cell]:
        return {arrow.cell for arrow in self.view.puzzle.arrows}

    def calm_fill(self, cell: Cell) -> Colour:
        plain = super().calm_fill(cell)
        if cell not in self.tints:
            return plain
        return self._marked(self.palette.tints[self.tints[cell]], plain, self.palette.accent)

    def draw_cell(self, cell: Cell) -> None:
        if self.marks.shading[cell] != SHADED:
            super().draw_cell(cell)
            return
        area, radius, side = self.geometry.cells[cell], self.geometry.radius, self.geometry.side
        if cell in self.broken_cells or self.is_evidence(cell):  # that colour shows as a rim
            super().draw_cell(cell)
            area, radius = inset(area, side * 0.09), radius * 0.6
        self.canvas.box(area, self._shade(cell), radius)
        if cell in self.view.puzzle.shaded:
            self.canvas.box(inset(area, side * 0.06), self.palette.on_shade, radius / 2, width=1)

    def ink(self, cell: Cell, usual: Colour) -> Colour:
        return (
            self.palette.on_shade
            if self.marks.shading[cell] == SHADED
            else super().ink(cell, usual)
        )

    def note_scale(self, cell: Cell) -> float:
        return 0.72 if cell in self.arrow_cells else 0.92

    def draw_clues(self) -> None:
        if not self.view.solved:
            self._draw_joins()
        self._draw_walls()
        self._draw_arrows()
        if not self.view.solved:
            self._draw_corner_marks()
            self._draw_counts()

    def _marked(self, colour: Colour, plain: Colour, toward: Colour) -> Colour:
        """A tint or shade, changed as far as the selection would have changed a plain cell."""
        palette = self.palette
        shares = {palette.line: 1 / 16, palette.twin: 2 / 16, palette.selected: 2 / 16}
        return mix(colour, toward, shares[plain]) if plain in shares else colour

    def _shade(self, cell: Cell) -> Colour:
        palette = self.palette
        if cell in self.broken_cells:
            return palette.coral_shade
        shade = palette.shades[self.tints[cell]] if cell in self.tints else palette.shade
        if cell in self.view.puzzle.shaded:
            shade = mix(shade, palette.ink, 0.6)
        if self.view.solved:
            return mix(shade, palette.teal_shade, self.teal(cell))
        return self._marked(shade, super().calm_fill(cell), palette.ink)

    def _draw_joins(self) -> None:
        geometry, palette = self.geometry, self.palette
        inks = [mix(shade, palette.ink, 0.3) for shade in palette.shades]
        joins = {
            edge: inks[self.tints[geometry.grid.edges[edge][0]]]
            for edge in geometry.edges
            if self.marks.edges[edge] == JOIN
        }
        self._draw_bars(joins, geometry.side * 0.09, geometry.gap + geometry.side * 0.1)

    def _draw_walls(self) -> None:
        geometry, width = self.geometry, self.geometry.gap * 1.1
        shown = self.division.walls & geometry.edges.keys()
        given_last = sorted(shown, key=self.view.puzzle.walls.__contains__)
        walls = {edge: self._wall_colour(edge) for edge in given_last}
        self._draw_bars(walls, geometry.pitch + width, width, radius=width)

    def _wall_colour(self, edge: Edge) -> Colour:
        if self.view.solved:
            return self.palette.clue_on_teal
        if edge in self.view.puzzle.walls:
            return self.palette.ink
        pencilled = self.marks.edges[edge] == WALL != self.view.marks.edges[edge]
        return self.palette.muted if pencilled else self.palette.accent

    def _draw_bars(
        self, colours: Mapping[Edge, Colour], length: float, width: float, radius: float = 0
    ) -> None:
        """A bar along each edge. Those that look alike are drawn together."""
        alike: defaultdict[tuple[Colour, bool], list[Point]] = defaultdict(list)
        for edge, colour in colours.items():
            alike[colour, self.geometry.is_upright(edge)].append(self.geometry.edges[edge])
        for (colour, upright), centres in alike.items():
            size = (width, length) if upright else (length, width)
            self.canvas.bars(centres, size, colour, radius)

    def _draw_arrows(self) -> None:
        puzzle, side = self.view.puzzle, self.geometry.side
        for arrow in puzzle.arrows:
            if arrow.cell in self.geometry.cells:
                way = puzzle.direction_of(arrow)
                reach = 0.345 if way.rows and way.columns else 0.375
                spot = self._spot(arrow.cell, way.columns * reach, way.rows * reach)
                colour = self.ink(arrow.cell, self.palette.ink)
                self.canvas.icon(_arrow(way), spot, side * 0.3, colour, thickness=1)

    def _draw_corner_marks(self) -> None:
        """A dot for a cell known to be unshaded, and a letter for a tagged group."""
        side, palette = self.geometry.side, self.palette
        for cell in self.geometry.cells:
            shading, tag = self.marks.shading[cell], self.marks.tags[cell]
            spot = self._spot(cell, 0.385, -0.385)
            if shading == UNSHADED and cell not in self.arrow_cells:
                self.canvas.discs([spot], side * 0.065, self.ink(cell, palette.accent))
            elif shading == SHADED and tag:
                self._badge(spot, "R" if tag == RENBAN else "W", palette.card, palette.ink)

    def _draw_counts(self) -> None:
        for piece in self.division.pieces:
            if len(piece) > 1 and (shown := piece & self.geometry.cells.keys()):
                cell = min(shown, key=lambda cell: (cell in self.arrow_cells, cell))
                spot = self._spot(cell, -0.43, -0.43)
                self._badge(spot, str(len(piece)), self.palette.accent, self.palette.on_accent)

    def _badge(self, spot: Point, text: str, fill: Colour, ink: Colour) -> None:
        radius = min(self.geometry.side * 0.2, 2.5 + self.geometry.side * 0.09)
        self.canvas.discs([spot], radius, fill)
        self.canvas.glyphs(text, [spot], Style(radius * 1.35, Weight.BOLD), ink)

    def _spot(self, cell: Cell, across: float, down: float) -> Point:
        x, y = self.geometry.cells[cell].center
        return x + across * self.geometry.side, y + down * self.geometry.side


@cache
def _arrow(way: Direction) -> Icon:
    """A head on a shaft: without the shaft, a diagonal is hard to read."""
    ahead = Vector2(way.columns, way.rows).normalize()
    half = [(9.5, 0), (0.5, 7), (0.5, 1.8), (-9, 1.8)]
    outline = [*half, *((along, -out) for along, out in reversed(half))]
    points = (ahead * along + ahead.rotate(90) * out for along, out in outline)
    return Icon((tuple((x + ICON_SIDE / 2, y + ICON_SIDE / 2) for x, y in points),), filled=True)
