"""Draws a board of separate cells: empty ones are sockets, and digits are raised tiles."""

from typing import NamedTuple

from pygame import FRect

from game.puzzle.grid import Cell
from game.scenes.views.cell_colours import stripes_of
from game.scenes.views.painter import SQUIGGLE, P, Painter
from game.ui.assets import Weight
from game.ui.canvas import Style
from game.ui.layout import inset
from game.ui.theme import BLACK, WHITE, Colour, mix

# In sides of a cell.
DEPTH = 0.075  # of a tile's front edge
COLOURED_RIM = 0.14  # of a coloured socket, which shows round its tile


class TileColours(NamedTuple):
    face: Colour
    edge: Colour
    ink: Colour


class TilePainter(Painter[P]):
    def draw_cells(self) -> None:
        geometry, palette = self.geometry, self.palette
        tray = mix(palette.gap, palette.teal_gap, self.frame_teal)
        radius = geometry.frame_radius - geometry.border
        self.canvas.box(inset(geometry.frame, geometry.border), tray, radius)
        self.draw_each(self._draw_cell)

    def draw_highlights(self) -> None:
        geometry, palette, amber = self.geometry, self.palette, self.palette.evidence_edge
        for cell in self.wrong_cells - self.selection:
            self._draw_ring(cell, amber)
        for cell in self.selection:
            self._draw_ring(cell, palette.outline)
        for edge in self.view.reason.edges:
            bar = geometry.edge_bar(edge, geometry.side * 0.8, geometry.gap * 1.4)
            self.canvas.box(bar, amber, geometry.gap)

    def has_tile(self, cell: Cell) -> bool:
        """Whether the cell's digit is a tile. One that is faint, on trial or supposed is not."""
        view = self.view
        if not view.marks.digits[cell]:
            return False
        firm = not view.faint and not self.is_on_trial(cell)
        return firm or view.solved or bool(view.puzzle.givens[cell])

    def _draw_cell(self, cell: Cell) -> None:
        geometry, (x, y), has_tile = self.geometry, self.effects.offset(cell), self.has_tile(cell)
        if not has_tile or x or y or self.is_painted(cell):
            self._draw_socket(cell)
        if has_tile:
            self._draw_tile(cell)
        elif self.marks.digits[cell]:
            self.draw_flat_digit(cell, geometry.spot(cell, (x, y)))
        if cell in self.broken_cells:
            ink, side = self._tile_colours(cell).ink, geometry.side * 0.38
            self.canvas.icon(SQUIGGLE, geometry.spot(cell, (x, y + 0.275)), side, ink, 2.6)

    def tile_area(self, cell: Cell) -> FRect:
        """The cell's area, moved by whole pixels to where an animation has its tile."""
        side, pixel, (x, y) = self.geometry.side, self.geometry.pixel, self.effects.offset(cell)
        shift = round(x * side / pixel) * pixel, round(y * side / pixel) * pixel
        return self.geometry.cells[cell].move(shift)

    def _draw_ring(self, cell: Cell, colour: Colour) -> None:
        """Outline a cell. A line of the socket's colour sets the ring off from a tile."""
        geometry, area = self.geometry, self.tile_area(cell)
        out = geometry.gap / 2 + geometry.pixel
        width = max(2.5, out + geometry.pixel)
        if self.has_tile(cell):
            self.canvas.box(area, self.palette.socket, geometry.radius, width * 0.8)
        self.canvas.box(inset(area, -out), colour, geometry.radius + out, width)

    def _draw_socket(self, cell: Cell) -> None:
        area, radius = self.geometry.cells[cell], self.geometry.radius
        if self.is_painted(cell) and cell not in self.view.reason.cells:
            self.canvas.stripes(area, stripes_of(self.palette, self.marks.colours[cell]), radius)
        else:
            self.canvas.box(area, self._socket_colour(cell), radius)

    def _socket_colour(self, cell: Cell) -> Colour:
        palette, size, alone = self.palette, self.view.puzzle.size, self.alone
        if cell in self.broken_cells and not self.has_tile(cell):
            return palette.coral
        if self.view.solved:
            return mix(palette.socket, palette.teal_gap, self.teal(cell))
        if cell in self.view.reason.cells:
            return palette.evidence
        if cell in self.selection:
            return palette.selected
        if alone is not None and (cell // size == alone // size or cell % size == alone % size):
            return palette.line
        return palette.socket

    def _draw_tile(self, cell: Cell) -> None:
        geometry, canvas = self.geometry, self.canvas
        side, radius, pixel = geometry.side, geometry.radius, geometry.pixel
        area = self.tile_area(cell)
        if self.is_painted(cell):
            area = inset(area, round(side * COLOURED_RIM / pixel) * pixel)
        depth = max(1, round(side * DEPTH / pixel)) * pixel
        face = FRect(area.x, area.y, area.w, area.h - depth)
        given, colours = self.view.puzzle.givens[cell], self._tile_colours(cell)
        canvas.box(area, colours.edge, radius)
        canvas.box(face, colours.face, radius)
        if given and cell in self.broken_cells:  # it stays darker than the player's own
            plate = inset(area, side * 0.11)
            canvas.box(plate.move_to(h=plate.h - depth / 3), self.palette.coral_given, radius / 2)
        if self.palette.outlined:
            canvas.box(area, colours.edge, radius, width=1.2)
        elif not self.palette.dark:  # a pale tile needs a border among pale sockets
            canvas.box(area, colours.edge, radius, width=pixel)
        style = Style(side * self.digit_size, Weight.FREDOKA_BOLD if given else Weight.FREDOKA)
        canvas.glyphs(str(self.marks.digits[cell]), [face.center], style, colours.ink)

    def _tile_colours(self, cell: Cell) -> TileColours:
        palette, given = self.palette, self.view.puzzle.givens[cell]
        if cell in self.broken_cells:
            ink = palette.on_given if given else palette.on_coral
            return TileColours(palette.coral, mix(palette.coral, BLACK, 0.3), ink)
        if cell in self.view.reason.cells and not self.view.solved:
            return TileColours(palette.evidence, palette.evidence_edge, palette.ink)
        if given:
            face, edge, ink = palette.given, palette.given_edge, palette.on_given
        else:
            face, edge, ink = palette.tile, palette.tile_edge, palette.on_tile
        if self.is_lit(cell):
            face = palette.lit_given if given else palette.lit_tile
            edge = mix(face, BLACK, 0.3)
        if teal := self.teal(cell):
            face, edge = mix(face, palette.teal, teal), mix(edge, palette.teal_shade, teal)
        if glow := round(self.effects.glow(cell) * 4) / 4:  # few steps, few sprites
            face = mix(face, WHITE if teal or given else palette.lantern, glow * 0.375)
        return TileColours(face, edge, self.ink(cell, ink))
