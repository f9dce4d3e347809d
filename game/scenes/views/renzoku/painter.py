"""Draws Renzoku's dots, as lanterns that light when their two digits are consecutive."""

from game.puzzle.grid import Edge
from game.puzzle.model import Marks
from game.puzzle.renzoku.model import Renzoku
from game.scenes.views.tile_painter import TilePainter
from game.ui import icons
from game.ui.festival import draw_lit_dots, draw_unlit_dots
from game.ui.icons import Icon
from game.ui.layout import Point
from game.ui.theme import WHITE, Colour, mix

SPARKLE = Icon(
    (
        (
            (12, 0),
            (13.6, 10.4),
            (24, 12),
            (13.6, 13.6),
            (12, 24),
            (10.4, 13.6),
            (0, 12),
            (10.4, 10.4),
        ),
    ),
    filled=True,
)


class RenzokuPainter(TilePainter[Renzoku]):
    @staticmethod
    def lit_edges(puzzle: Renzoku, marks: Marks) -> set[Edge]:
        digits, pairs = marks.digits, puzzle.grid.edges
        return {
            edge
            for edge in puzzle.dots
            for a, b in [pairs[edge]]
            if digits[a] and digits[b] and abs(digits[a] - digits[b]) == 1
        }

    @property
    def radius(self) -> float:
        return min(self.geometry.side * 0.12, 2 + self.geometry.side * 0.07)

    def draw_clues(self) -> None:
        view, edges = self.view, self.geometry.edges
        if view.editable:
            self.canvas.discs(edges.values(), self.radius * 0.95, self.palette.gap)
            self.canvas.discs(edges.values(), self.radius * 0.55, self.palette.track)
        if view.spotlight:  # a hint draws the dots that it uses again
            faint = mix(self.palette.ink, self.palette.socket, 0.625)
            self.canvas.discs(map(edges.__getitem__, view.puzzle.dots), self.radius, faint)
            return
        lit = self.lit_edges(view.puzzle, view.puzzle.start if view.faint else view.marks)
        plain, burning = [], []
        for edge in sorted(view.puzzle.dots & edges.keys()):
            if edge in lit and (burn := self.effects.burn(edge)):
                burning.append(edges[edge])
                self._draw_glow(edges[edge], burn)
            else:
                plain.append(edges[edge])
        draw_unlit_dots(self.canvas, plain, self.radius)
        draw_lit_dots(self.canvas, burning, self.radius)

    def draw_cited_edge(self, edge: Edge, colour: Colour) -> None:
        """Ring a dot. Where there is none, draw a bar in its place."""
        geometry, centre = self.geometry, self.geometry.edges[edge]
        if edge in self.view.puzzle.dots:
            self.canvas.discs([centre], self.radius * 1.6, colour)
            draw_unlit_dots(self.canvas, [centre], self.radius)
        else:
            bar = geometry.edge_bar(edge, geometry.side * 0.36, geometry.side * 0.08)
            self.canvas.box(bar.inflate(3, 3), self.palette.card, geometry.side)
            self.canvas.box(bar, colour, geometry.side)

    def draw_broken_edge(self, edge: Edge) -> None:
        """Mark an edge in conflict. On a dot the cross goes inside, so that the dot still shows."""
        if edge not in self.view.puzzle.dots:
            super().draw_broken_edge(edge)
            return
        centre, side, palette = self.geometry.edges[edge], self.geometry.side, self.palette
        self.canvas.discs([centre], side * 0.18, palette.gap if palette.dark else palette.card)
        self.canvas.discs([centre], side * 0.15, palette.ink)
        self.canvas.icon(icons.CROSS, centre, side * 0.24, palette.card, thickness=3.6)

    def _draw_glow(self, centre: Point, burn: float) -> None:
        """Draw a lantern's light, which flares as it catches and then settles."""
        flare = round(6 * min(4 * burn, (1 - burn) * 4 / 3)) / 6  # few steps, few sprites
        radius = self.radius * (3.4 + 3.6 * flare)
        self.canvas.glow([centre], radius, self.palette.lantern, 0.75 + 0.25 * flare)
        if flare:
            self.canvas.icon(SPARKLE, centre, self.radius * 7 * flare, WHITE, thickness=0)
