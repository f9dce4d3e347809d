"""Draws what all boards have: the frame, cells, digits, notes, conflicts and a hint's evidence."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from pygame import FRect

from game.board.notes import forbidden
from game.puzzle.grid import Cell, Digits, Edge
from game.puzzle.model import Conflict, Marks, Puzzle
from game.puzzle.teaching.hints import Hint, Mistake, Reason
from game.scenes.views.cell_colours import stripes_of
from game.scenes.views.effects import Effects
from game.scenes.views.geometry import Geometry
from game.scenes.views.notes import NoteColours, Spots, fixed_spots, styled_notes
from game.ui import icons
from game.ui.assets import Weight
from game.ui.canvas import Canvas, Style
from game.ui.layout import centred, inset
from game.ui.theme import Colour, mix

P = TypeVar("P", bound=Puzzle)

NO_REASON = Reason()


@dataclass(frozen=True)
class BoardView(Generic[P]):
    """Everything that affects how a board is drawn."""

    puzzle: P
    marks: Marks
    selected: Cell | None = None  # the cursor
    conflicts: Sequence[Conflict] = ()
    reason: Reason = NO_REASON
    bookmark: Marks | None = None  # digits written since are on trial
    solved: bool = False
    effects: Effects | None = None
    covered: bool = False  # all clues are hidden
    editable: bool = False  # the places where a clue could go are shown
    faint: bool = False  # marks that are not given are drawn faintly, as in the workshop
    numbered: bool = False  # row and column numbers are shown
    selection: Collection[Cell] = ()  # all that is selected with the cursor
    held: int = 0  # a digit to light, in place of the cursor's
    refuted: Mapping[Cell, Digits] = field(default_factory=dict)  # by the earlier steps of a Why?


class Picture(NamedTuple):
    """An illustration: the top left corner of a board."""

    view: BoardView[Any]
    crop: tuple[int, int]  # rows and columns


class Painter(Generic[P]):
    """Draws one frame of a board of separate cells. Each kind adds its clues."""

    cells_touch = False
    digit_size = 0.56  # in sides of a cell

    def __init__(self, canvas: Canvas, geometry: Geometry, view: BoardView[P]) -> None:
        self.canvas = canvas
        self.palette = canvas.palette
        self.geometry = geometry
        self.view = view
        self.marks = view.marks.after(view.reason.pencilled)
        self.effects = view.effects or Effects(geometry.grid)
        self.broken_cells = {cell for conflict in view.conflicts for cell in conflict.cells}
        self.broken_edges = {edge for conflict in view.conflicts for edge in conflict.edges}
        cursor = None if view.solved else view.selected
        self.selection = set() if cursor is None else {cursor, *view.selection}
        # A single selected cell has its row and column marked, unless that hides a faint solution.
        self.alone = cursor if len(self.selection) == 1 and not view.faint else None
        self.lit_digit = view.held or (0 if self.alone is None else self.marks.digits[self.alone])

    def draw(self) -> None:
        self.draw_background()
        self.draw_highlights()
        self._draw_digits()
        if not self.view.covered:
            self.draw_clues()
        self._draw_notes()
        for edge in self.broken_edges & self.geometry.edges.keys():
            self.draw_broken_edge(edge)
        if self.view.numbered:
            self._draw_numbers()

    def draw_background(self) -> None:
        geometry, palette = self.geometry, self.palette
        teal = self.teal(len(self.marks.digits) // 2)
        radius = geometry.radius + geometry.gap * 0.5 + geometry.border
        inside = inset(geometry.frame, geometry.border / 2)
        self.canvas.box(inside, mix(palette.gap, palette.teal_gap, teal), radius)
        frame = mix(palette.frame, palette.solved_frame, teal)
        self.canvas.box(geometry.frame, frame, radius, width=geometry.border)
        for cell, area in geometry.cells.items():
            if self.is_painted(cell) and not self._is_evidence(cell):
                stripes = stripes_of(palette, self.marks.colours[cell])
                self.canvas.stripes(area, stripes, geometry.radius)
            else:
                self.canvas.box(area, self._fill(cell), geometry.radius)

    def draw_highlights(self) -> None:
        """Outline the selection and the cells that a hint changes, and highlight its edges."""
        geometry, palette, amber = self.geometry, self.palette, self.palette.evidence_edge
        ringed, lit = self.hint_targets()
        width = max(2, geometry.side * 0.04)
        for cell in ringed - self.selection:
            self.canvas.box(geometry.cells[cell], amber, geometry.radius, width)
        for cell in self.selection:
            area = geometry.cells[cell]
            # The pale line sets the ring off from a dark cell.
            inner = inset(area, width / 2)
            self.canvas.box(inner, palette.selected, geometry.radius - width / 2, width)
            self.canvas.box(area, palette.accent, geometry.radius, width)
        for edge in lit:
            bar = geometry.edge_bar(edge, geometry.side * 0.8, geometry.gap * 1.4)
            self.canvas.box(bar, amber, geometry.gap)

    def draw_clues(self) -> None:
        """Draw the clues that are particular to the kind."""

    def draw_broken_edge(self, edge: Edge) -> None:
        centre, side = self.geometry.edges[edge], self.geometry.side * 0.36
        self.canvas.icon(icons.CROSS, centre, side, self.palette.card, thickness=9)
        self.canvas.icon(icons.CROSS, centre, side, self.palette.ink, thickness=4)

    def draw_broken_cell(self, cell: Cell) -> None:
        """Underline a cell in conflict, so that it shows without colour vision."""
        area, side = self.geometry.cells[cell], self.geometry.side
        bar = FRect(area.x + side * 0.33, area.y + side * 0.78, side * 0.34, side * 0.055)
        self.canvas.box(bar, self.palette.on_coral, side)

    def note_spots(self, cell: Cell, notes: Digits, corners: Digits) -> Spots:
        return fixed_spots(self.geometry.grid.size, notes)

    def notes_in(self, cell: Cell) -> tuple[Digits, Digits]:
        """The cell's notes and corner marks, or the candidates that a hint shows there."""
        if self.marks.digits[cell]:
            return 0, 0
        reason = self.view.reason
        struck = reason.removes.get(cell, 0)
        if struck or reason.keeps.get(cell):
            return struck | reason.keeps.get(cell, self.marks.notes[cell]), 0
        return self.marks.notes[cell], self.marks.corners[cell]

    def hint_targets(self) -> tuple[set[Cell], set[Edge]]:
        """The cells that a hint changes or calls wrong, and the edges that it highlights."""
        reason = self.view.reason
        cells = set(reason.cells if isinstance(reason, Mistake) else reason.removes)
        edges = set(reason.edges)
        for layer, place, _ in reason.move if isinstance(reason, Hint) else ():
            (edges if layer.on_edges else cells).add(place)
        return cells, edges

    def is_painted(self, cell: Cell) -> bool:
        """Whether the player's colours show in the cell. Conflict and solved colours hide them."""
        colours = self.marks.colours[cell]
        return bool(colours) and cell not in self.broken_cells and not self.teal(cell)

    def is_plain(self, cell: Cell) -> bool:
        """Whether the cell has no colour of its own, so that its fill can show the selection."""
        return not self.marks.colours[cell]

    def ink(self, cell: Cell, usual: Colour) -> Colour:
        """The text colour for a cell: `usual`, unless the cell is solved or in conflict."""
        if self.view.solved and self.teal(cell) > 0.5:
            return self.palette.on_teal
        return self.palette.on_coral if cell in self.broken_cells else usual

    def teal(self, cell: Cell) -> float:
        return self.effects.teal(cell) if self.view.solved else 0

    def _is_evidence(self, cell: Cell) -> bool:
        reason = self.view.reason
        return cell in reason.cells and not (
            isinstance(reason, Hint) and cell == self.view.selected
        )

    def _fill(self, cell: Cell) -> Colour:
        if cell in self.broken_cells:
            return self.palette.coral
        if self.view.solved:
            return mix(self.palette.card, self.palette.teal, self.teal(cell))
        fill = self.palette.evidence if self._is_evidence(cell) else self._normal_fill(cell)
        glow = self.effects.glow(cell)
        return mix(fill, self.palette.accent, 0.3 * glow) if glow > 0.01 else fill

    def _normal_fill(self, cell: Cell) -> Colour:
        """The fill of a cell that is not in a conflict, a hint or a solved board."""
        if cell in self.selection:
            return self.palette.selected
        if self.lit_digit and self.marks.digits[cell] == self.lit_digit:
            return self.palette.same_digit
        size, alone = self.view.puzzle.size, self.alone
        if alone is not None and (cell // size == alone // size or cell % size == alone % size):
            return self.palette.line
        return self.palette.card

    def _draw_digits(self) -> None:
        for cell in self.geometry.cells:
            if digit := self.marks.digits[cell]:
                self._draw_digit(cell, digit)
            if cell in self.broken_cells:
                self.draw_broken_cell(cell)

    def _draw_digit(self, cell: Cell, digit: int) -> None:
        palette, area = self.palette, self.geometry.cells[cell]
        size = self.geometry.side * self.digit_size
        plate = centred(area, size * 0.82, size * 0.9)
        calm = cell not in self.broken_cells and not self.view.solved
        if digit == self.lit_digit and cell != self.alone and calm and not self.is_plain(cell):
            self.canvas.box(plate, palette.digit_highlight, size * 0.24)
            self.canvas.box(plate, palette.outline, size * 0.24, width=1.2)
        size *= self.effects.digit_scale(cell)
        if self.view.puzzle.givens[cell]:
            style, colour = Style(size, Weight.BOLD), palette.ink
        elif self.view.faint:
            style, colour = Style(size * 0.66), palette.muted
        elif self._is_on_trial(cell):
            style, colour = Style(size * 0.85, Weight.REGULAR), palette.trial
            self.canvas.box(plate, self.ink(cell, colour), plate.w * 0.1, width=1)
        elif not self.view.marks.digits[cell]:  # only pencilled in by a hint
            style, colour = Style(size * 0.72, Weight.SEMIBOLD), palette.pencil
            self.canvas.box(centred(area, plate.h, plate.h), self.ink(cell, colour), size, width=1)
        elif self.is_plain(cell):
            style, colour = Style(size, Weight.REGULAR), palette.accent
        else:
            style, colour = Style(size, Weight.MEDIUM), palette.pen
        self.canvas.glyphs(str(digit), [area.center], style, self.ink(cell, colour))

    def _is_on_trial(self, cell: Cell) -> bool:
        bookmark, digit = self.view.bookmark, self.view.marks.digits[cell]
        return bookmark is not None and digit not in (0, bookmark.digits[cell])

    def _draw_notes(self) -> None:
        if self.view.solved or self.view.covered:
            return
        reason, palette, side = self.view.reason, self.palette, self.geometry.side
        noted = any(self.marks.notes) or any(self.marks.corners)
        ruled_out = forbidden(self.view.puzzle, self.marks) if noted else ()
        digit_highlight, faint = (
            (palette.outline, palette.on_accent),
            mix(palette.muted, palette.card, 0.25),
        )
        plain = NoteColours(palette.muted, faint, faint, *digit_highlight)
        strong = NoteColours(palette.pen, palette.muted, palette.muted, *digit_highlight)
        hinted = NoteColours(palette.ink, palette.muted, palette.outline, *digit_highlight)
        broken = NoteColours(palette.on_coral, palette.on_coral, palette.on_coral, *digit_highlight)
        for cell, area in self.geometry.cells.items():
            notes, corners = self.notes_in(cell)
            if not (notes or corners):
                continue
            struck = reason.removes.get(cell, 0)
            if struck or reason.keeps.get(cell):
                inks, lit = hinted, 0
            else:
                inks, lit = plain if self.is_plain(cell) else strong, self.lit_digit
            if noted and not reason.keeps.get(cell):
                struck |= ruled_out[cell] | self.view.refuted.get(cell, 0)
            inks = broken if cell in self.broken_cells else inks
            spots = self.note_spots(cell, notes, corners)
            self.canvas.cluster(styled_notes(spots, side, inks, struck, lit), area.center)

    def _draw_numbers(self) -> None:
        frame, cells, grid = self.geometry.frame, self.geometry.cells, self.geometry.grid
        marked = (None, None) if self.alone is None else divmod(self.alone, grid.size)
        for index in range(grid.size):
            x, y = cells[index * (grid.size + 1)].center
            for spot, own in zip([(frame.left - 8, y), (x, frame.top - 7)], marked, strict=True):
                weight = Weight.EXTRABOLD if index == own else Weight.MEDIUM
                colour = self.palette.accent if index == own else self.palette.muted
                self.canvas.glyphs(str(index + 1), [spot], Style(10, weight), colour)
