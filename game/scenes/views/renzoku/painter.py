"""Draws Renzoku's dots."""

from game.puzzle.grid import Edge
from game.puzzle.renzoku.model import Renzoku
from game.scenes.views.painter import Painter
from game.ui import icons


class RenzokuPainter(Painter[Renzoku]):
    def draw_clues(self) -> None:
        edges, dots = self.geometry.edges, self.view.puzzle.dots
        centres = [centre for edge, centre in edges.items() if edge in dots]
        colour = self.palette.clue_on_teal if self.view.solved else self.palette.ink
        halo = self.palette.teal_gap if self.view.solved else self.palette.card
        radius = min(self.geometry.side * 0.12, 2 + self.geometry.side * 0.07)
        if self.view.editable:
            self.canvas.discs(edges.values(), radius * 0.95, self.palette.gap)
            self.canvas.discs(edges.values(), radius * 0.6, self.palette.card)
        self.canvas.discs(centres, radius * 1.25, halo)
        self.canvas.discs(centres, radius, colour)

    def draw_broken_edge(self, edge: Edge) -> None:
        """Mark an edge in conflict.

        On a dot the cross goes inside, so that the dot stays visible.
        """
        if edge not in self.view.puzzle.dots:
            super().draw_broken_edge(edge)
            return
        centre, side = self.geometry.edges[edge], self.geometry.side
        self.canvas.discs([centre], side * 0.18, self.palette.card)
        self.canvas.discs([centre], side * 0.15, self.palette.ink)
        self.canvas.icon(icons.CROSS, centre, side * 0.24, self.palette.card, thickness=3.6)
