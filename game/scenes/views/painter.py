"""Draws what all boards have: the frame, cells, digits, notes, conflicts and a hint's evidence."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from pygame import FRect

from game.puzzle.grid import Cell, Digits
from game.puzzle.hints import Hint, Mistake, Reason
from game.puzzle.model import Conflict, Marks, Puzzle
from game.scenes.views.effects import Effects
from game.scenes.views.geometry import Geometry
from game.ui import icons
from game.ui.assets import Weight
from game.ui.canvas import Canvas, Style
from game.ui.layout import inset
from game.ui.theme import Colour, mix

P = TypeVar("P", bound=Puzzle)

NO_REASON = Reason()


@dataclass(frozen=True)
class BoardView(Generic[P]):
    """All that a picture of a board depends on."""

    puzzle: P
    marks: Marks
    selected: Cell | None = None
    conflicts: Sequence[Conflict] = ()
    reason: Reason = NO_REASON
    bookmark: Marks | None = None  # digits written since are on trial
    solved: bool = False
    effects: Effects | None = None
    covered: bool = False  # no clue is drawn, so that there is nothing to think about
    editable: bool = False  # the places where a clue could go are shown
    numbered: bool = False  # rows and columns, as sentences name them


class Picture(NamedTuple):
    """The top left corner of a real board."""

    view: BoardView[Any]
    crop: tuple[int, int]  # rows and columns


class Painter(Generic[P]):
    """Draws one frame. Each kind adds its clues, and may tint the cells."""

    evidence_width = 1.4  # of a lit edge, in gaps

    def __init__(self, canvas: Canvas, geometry: Geometry, view: BoardView[P]) -> None:
        self.canvas = canvas
        self.palette = canvas.palette
        self.geometry = geometry
        self.view = view
        self.marks = view.marks.after(view.reason.pencilled)
        self.effects = view.effects or Effects(geometry.grid)
        self.broken_cells = {cell for conflict in view.conflicts for cell in conflict.cells}
        self.broken_edges = {edge for conflict in view.conflicts for edge in conflict.edges}

    def draw(self) -> None:
        self._draw_frame()
        for cell in self.geometry.cells:
            self.draw_cell(cell)
        self._draw_highlights()
        if not self.view.covered:
            self.draw_clues()
        self._draw_digits()
        self._draw_notes()
        for edge in self.broken_edges & self.geometry.edges.keys():
            self.draw_broken_edge(edge)
        if self.view.numbered:
            self._draw_numbers()

    def draw_cell(self, cell: Cell) -> None:
        self.canvas.box(self.geometry.cells[cell], self._fill(cell), self.geometry.radius)

    def note_scale(self, cell: Cell) -> float:
        """Below 1 where notes and the like must leave room for a clue."""
        return 1

    def is_evidence(self, cell: Cell) -> bool:
        reason = self.view.reason
        return cell in reason.cells and not (
            isinstance(reason, Hint) and cell == self.view.selected
        )

    def draw_clues(self) -> None:
        """What the kind adds to the board."""

    def draw_broken_edge(self, edge: int) -> None:
        centre, side = self.geometry.edges[edge], self.geometry.side * 0.36
        self.canvas.icon(icons.CROSS, centre, side, self.palette.card, thickness=9)
        self.canvas.icon(icons.CROSS, centre, side, self.palette.ink, thickness=4)

    def calm_fill(self, cell: Cell) -> Colour:
        """The colour of a cell that no conflict, hint or victory claims."""
        selected, digits = self.view.selected, self.marks.digits
        if selected is None:
            return self.palette.card
        if cell == selected:
            return self.palette.selected
        if digits[cell] and digits[cell] == digits[selected]:
            return self.palette.twin
        size = self.view.puzzle.size
        in_line = cell // size == selected // size or cell % size == selected % size
        return self.palette.line if in_line else self.palette.card

    def ink(self, cell: Cell, usual: Colour) -> Colour:
        """The colour to write on a cell with."""
        if self.teal(cell) > 0.5:
            return self.palette.on_teal
        return self.palette.on_coral if cell in self.broken_cells else usual

    def teal(self, cell: Cell) -> float:
        return self.effects.teal(cell) if self.view.solved else 0

    def _fill(self, cell: Cell) -> Colour:
        if cell in self.broken_cells:
            return self.palette.coral
        if self.view.solved:
            return mix(self.calm_fill(cell), self.palette.teal, self.teal(cell))
        fill = self.palette.evidence if self.is_evidence(cell) else self.calm_fill(cell)
        glow = self.effects.glow(cell)
        return mix(fill, self.palette.accent, 0.3 * glow) if glow > 0.01 else fill

    def _draw_frame(self) -> None:
        geometry, palette = self.geometry, self.palette
        teal = self.teal(len(self.marks.digits) // 2)
        radius = geometry.radius + geometry.gap * 0.5 + geometry.border
        inside = inset(geometry.frame, geometry.border / 2)
        self.canvas.box(inside, mix(palette.gap, palette.teal_gap, teal), radius)
        frame = mix(palette.frame, palette.triumph, teal)
        self.canvas.box(geometry.frame, frame, radius, width=geometry.border)

    def _draw_highlights(self) -> None:
        """A step's evidence is filled; here, what it changes is ringed and its edges are lit."""
        reason, geometry, amber = self.view.reason, self.geometry, self.palette.evidence_edge
        ringed = set(reason.cells if isinstance(reason, Mistake) else reason.removes)
        lit = set(reason.edges)
        for layer, place, _ in reason.move if isinstance(reason, Hint) else ():
            (lit if layer.on_edges else ringed).add(place)
        width = max(2, geometry.side * 0.04)
        for cell in ringed - {self.view.selected}:
            self.canvas.box(geometry.cells[cell], amber, geometry.radius, width)
        if self.view.selected is not None and not self.view.solved:
            area = geometry.cells[self.view.selected]
            # The pale line sets the ring off from a dark cell.
            self.canvas.box(
                inset(area, width / 2), self.palette.selected, geometry.radius - width / 2, width
            )
            self.canvas.box(area, self.palette.accent, geometry.radius, width)
        for edge in lit:
            bar = geometry.edge_bar(edge, geometry.side * 0.8, geometry.gap * self.evidence_width)
            self.canvas.box(bar, amber, geometry.gap)

    def _draw_digits(self) -> None:
        side = self.geometry.side
        for cell, area in self.geometry.cells.items():
            if digit := self.marks.digits[cell]:
                size = side * 0.56 * self.effects.swell(cell)
                if self.view.puzzle.givens[cell]:
                    style, colour = Style(size, Weight.BOLD), self.palette.ink
                elif self._is_on_trial(cell):
                    style, colour = Style(size * 0.85, Weight.REGULAR), self.palette.trial
                    frame = inset(area, side * (0.5 - 0.3 * self.note_scale(cell)))
                    self.canvas.box(frame, self.ink(cell, colour), side * 0.1, width=1)
                elif self.view.marks.digits[cell]:
                    style, colour = Style(size, Weight.REGULAR), self.palette.accent
                else:  # only pencilled in by a hint
                    style, colour = Style(size * 0.8, Weight.MEDIUM), self.palette.muted
                    ring = inset(area, side * 0.17)
                    self.canvas.box(ring, self.ink(cell, colour), side, width=1)
                self.canvas.glyphs(str(digit), [area.center], style, self.ink(cell, colour))
            if cell in self.broken_cells:
                bar = FRect(area.x + side * 0.33, area.y + side * 0.78, side * 0.34, side * 0.055)
                self.canvas.box(bar, self.ink(cell, self.palette.on_coral), side)

    def _is_on_trial(self, cell: Cell) -> bool:
        bookmark, digit = self.view.bookmark, self.view.marks.digits[cell]
        return bookmark is not None and digit not in (0, bookmark.digits[cell])

    def _draw_notes(self) -> None:
        """The player's notes, but where a hint shows candidates, those instead."""
        reason, palette = self.view.reason, self.palette
        alike: defaultdict[tuple[Colour, float], dict[Cell, Digits]] = defaultdict(dict)
        empty = [cell for cell in self.geometry.cells if not self.marks.digits[cell]]
        for cell in empty:
            shown = reason.removes.get(cell, 0) | reason.keeps.get(cell, 0)
            if notes := shown or self.marks.notes[cell]:
                colour = self.ink(cell, palette.ink if shown else palette.muted)
                alike[colour, self.note_scale(cell)][cell] = notes
        size = self.geometry.side * (0.25 if self.geometry.grid.size > 6 else 0.23)
        for (colour, scale), noted in alike.items():
            style = Style(size * scale, Weight.MEDIUM)
            for digit, spots in self.geometry.note_spots(noted, scale):
                self.canvas.glyphs(str(digit), spots, style, colour)
        for cell in filter(reason.removes.__contains__, empty):
            struck, colour = {cell: reason.removes[cell]}, self.ink(cell, palette.accent)
            for _, (spot,) in self.geometry.note_spots(struck, self.note_scale(cell)):
                self.canvas.icon(icons.SLASH, spot, size * 1.45, colour, thickness=2.2)

    def _draw_numbers(self) -> None:
        frame, cells, grid = self.geometry.frame, self.geometry.cells, self.geometry.grid
        for index in range(grid.size):
            x, y = cells[index * (grid.size + 1)].center
            spots = (x, frame.top - 7), (frame.left - 8, y)
            self.canvas.glyphs(str(index + 1), spots, Style(10, Weight.MEDIUM), self.palette.muted)
