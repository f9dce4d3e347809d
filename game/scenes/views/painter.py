"""Draws what all boards have: the frame, digits, notes and the marks of a conflict."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from pygame import FRect

from game.board.notes import forbidden
from game.puzzle.grid import Cell, Digits, Edge
from game.puzzle.layers import JOIN
from game.puzzle.model import Conflict, Marks, Puzzle, Write
from game.puzzle.teaching.evidence import Evidence
from game.puzzle.teaching.hints import Mistake, Reason
from game.scenes.views.effects import Effects
from game.scenes.views.geometry import Geometry
from game.scenes.views.notes import NoteColours, Spots, fixed_spots, styled_notes
from game.ui import icons
from game.ui.assets import Weight
from game.ui.canvas import Canvas, Style
from game.ui.icons import Icon
from game.ui.layout import Point, centred, inset
from game.ui.theme import BLACK, WHITE, Colour, mix

P = TypeVar("P", bound=Puzzle)

NO_REASON = Reason()
DIMMING = 0.68  # the opacity of the veil over cells that a hint does not use
SQUIGGLE = Icon((((2, 14), (6, 10), (10, 14), (14, 10), (18, 14), (22, 10)),))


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
    wrong: Mapping[Cell, Digits] = field(default_factory=dict)  # tried in Rush, and refused
    goal: Cell | None = None  # that an open Why? leads to
    spotlight: Collection[Cell] = ()  # if there are any, all other cells are dimmed


class Illustration(NamedTuple):
    """The top left corner of a board."""

    view: BoardView[Any]
    crop: tuple[int, int]  # rows and columns


class Painter(ABC, Generic[P]):
    """Draws one frame of a board. Each kind adds its cells and its clues."""

    cells_touch = False
    digit_size = 0.6  # in sides of a cell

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
        self.selection = set() if view.solved else set(view.selection)
        if cursor is not None:
            self.selection.add(cursor)
        # A single selected cell has its row and column marked, unless that hides a faint solution
        # or a hint's picture.
        plain = not view.faint and not view.spotlight
        self.alone = cursor if len(self.selection) == 1 and plain else None
        self.lit_digit = view.held or (0 if self.alone is None else self.marks.digits[self.alone])

    @staticmethod
    def lit_edges(puzzle: P, marks: Marks) -> set[Edge]:
        """The edges whose clue lights up, because the digits on both sides satisfy it."""
        return set()

    def draw(self) -> None:
        self._draw_frame()
        self.draw_cells()
        self.draw_steady(self._draw_notes)
        if self.view.spotlight:
            self._dim()
        self.draw_highlights()
        if not self.view.covered:
            self.draw_clues()
        for edge in self.broken_edges & self.geometry.edges.keys():
            self.draw_broken_edge(edge)
        if self.view.numbered:
            self.draw_steady(self._draw_numbers)

    def draw_steady(self, draw: Callable[[], None]) -> None:
        """Draw a part that only a win animates. Until then, moving frames reuse it."""
        name, view = (draw.__name__, self.geometry.frame.topleft), self.view
        cache_key = self.geometry.cells, view, view.solved and self.effects.moment
        self.canvas.draw_cached(name, cache_key, lambda _: draw())

    def draw_each(self, draw: Callable[[Cell], None]) -> None:
        """Draw every cell. One that is not moving is reused from the last frame."""
        name, cells = (draw.__name__, self.geometry.frame.topleft), self.geometry.cells
        for cell in cells:
            cache_key = cells, self.view, self.effects.moment_of(cell)
            self.canvas.draw_cached((name, cell), cache_key, lambda _: draw(cell))  # noqa: B023

    @abstractmethod
    def draw_cells(self) -> None:
        """Draw all that is inside the frame and under the notes, with the digits."""

    @abstractmethod
    def draw_highlights(self) -> None:
        """Outline the selection, and the cells and edges that a message points at."""

    def draw_clues(self) -> None:
        """Draw the clues that lie on the edges."""

    def draw_cited_edge(self, edge: Edge, colour: Colour) -> None:
        """Mark an edge that a hint relies on: a join by a link across it, else by a hollow bar."""
        side, edge_bar = self.geometry.side, self.geometry.edge_bar
        if self.marks.edges[edge] == JOIN:
            self.canvas.box(edge_bar(edge, side * 0.08, side * 0.4), colour, side)
            return
        # By its colour alone, it would be lost among white walls.
        bar, card = edge_bar(edge, side * 0.8, side * 0.15), self.palette.card
        for margin, ink in (-1.2, card), (0, colour), (side * 0.05, card):
            self.canvas.box(inset(bar, margin), ink, side)

    def draw_hinted_places(self, evidence: Evidence) -> list[FRect]:
        """Draw the places for groups that a hint compares. Returns the signs to keep clear."""
        return []

    def draw_hinted_mark(self, mark: Write, colour: Colour, crossed: bool) -> None:
        """Draw a mark that a hint proves or rules out, unless it is a digit."""

    def draw_broken_edge(self, edge: Edge) -> None:
        centre, side = self.geometry.edges[edge], self.geometry.side * self.digit_size / 2
        self.canvas.icon(icons.CROSS, centre, side, self.palette.on_coral, thickness=9.5)
        self.canvas.icon(icons.CROSS, centre, side, WHITE, thickness=4)

    def draw_squiggle(self, centre: Point, width: float) -> None:
        """Mark a cell in conflict, so that it shows without colour vision."""
        self.canvas.icon(SQUIGGLE, centre, self.geometry.side * width, self.palette.on_coral, 2.6)

    def draw_flat_digit(self, cell: Cell, centre: Point) -> None:
        """Draw a digit straight on its cell, with no tile under it."""
        palette, size = self.palette, self.geometry.side * self.digit_size
        plate = FRect(0, 0, size * 0.8, size * 0.88).move_to(center=centre)
        if self.is_lit(cell):
            self.canvas.box(plate, palette.digit_highlight, size * 0.24)
            self.canvas.box(plate, palette.outline, size * 0.24, width=1.2)
        if self.view.puzzle.givens[cell]:
            style, colour = Style(size, Weight.FREDOKA_BOLD), palette.ink
        elif self.view.faint:
            style, colour = Style(size * 0.66, Weight.FREDOKA_MEDIUM), palette.muted
        elif self.is_on_trial(cell):
            style, colour = Style(size * 0.85, Weight.FREDOKA_MEDIUM), palette.trial
            self.canvas.box(plate, self.ink(cell, colour), plate.w * 0.14, width=1.2)
        elif not self.view.marks.digits[cell]:  # only pencilled in by a hint
            style, colour = Style(size * 0.72, Weight.FREDOKA_MEDIUM), palette.pencil
            self.canvas.box(centred(plate, plate.h, plate.h), self.ink(cell, colour), size, width=1)
        else:
            style, colour = Style(size, Weight.FREDOKA_MEDIUM), palette.pen
        self.canvas.glyphs(str(self.marks.digits[cell]), [centre], style, self.ink(cell, colour))

    def tile_area(self, cell: Cell) -> FRect:
        """Where the cell's face is in this frame."""
        return self.geometry.cells[cell]

    def note_spots(self, cell: Cell, notes: Digits, corners: Digits) -> Spots:
        return fixed_spots(self.geometry.grid.size, notes)

    def notes_in(self, cell: Cell) -> tuple[Digits, Digits]:
        """The cell's notes and corner marks, or the candidates that are shown in their place."""
        if self.marks.digits[cell]:
            return 0, 0
        if kept := self.view.reason.keeps.get(cell):
            return kept, 0
        return self.marks.notes[cell], self.marks.corners[cell]

    @property
    def wrong_cells(self) -> frozenset[Cell]:
        """The cells that a hint calls wrong."""
        reason = self.view.reason
        return reason.cells if isinstance(reason, Mistake) else frozenset()

    def is_painted(self, cell: Cell) -> bool:
        """Whether the player's colours show in the cell. Conflict and solved colours hide them."""
        colours = self.marks.colours[cell]
        return bool(colours) and cell not in self.broken_cells and not self.teal(cell)

    def is_plain(self, cell: Cell) -> bool:
        """Whether the cell has no colour of its own, so that muted notes can be read on it."""
        return not self.marks.colours[cell]

    def is_lit(self, cell: Cell) -> bool:
        """Whether the cell's digit is highlighted, as the same as the selected or held one."""
        calm = cell not in self.broken_cells and not self.view.solved
        return calm and cell != self.alone and 0 != self.marks.digits[cell] == self.lit_digit

    def is_on_trial(self, cell: Cell) -> bool:
        bookmark, digit = self.view.bookmark, self.view.marks.digits[cell]
        return bookmark is not None and digit not in (0, bookmark.digits[cell])

    def ink(self, cell: Cell, usual: Colour) -> Colour:
        """The text colour for a cell: `usual`, unless the cell is solved or in conflict."""
        if self.view.solved and self.teal(cell) > 0.5:
            return self.palette.on_teal
        return self.palette.on_coral if cell in self.broken_cells else usual

    def teal(self, cell: Cell) -> float:
        return self.effects.teal(cell) if self.view.solved else 0

    @property
    def frame_teal(self) -> float:
        """How teal the frame is: it turns with the middle cell."""
        return self.teal(len(self.marks.digits) // 2)

    def _draw_frame(self) -> None:
        geometry, palette = self.geometry, self.palette
        colour = mix(palette.frame, palette.teal_frame, self.frame_teal)
        frame, border, radius = geometry.frame, geometry.border, geometry.frame_radius
        if not palette.outlined:
            foot = FRect(frame.x, frame.bottom - 3 * radius, frame.w, 3 * radius + border / 2)
            self.canvas.box(foot, mix(colour, BLACK, 0.45), radius)
        self.canvas.box(frame, colour, radius, width=min(radius, 2 * border))

    def _dim(self) -> None:
        palette, geometry = self.palette, self.geometry
        colour = palette.gap if palette.dark else palette.card
        for cell in geometry.cells.keys() - {*self.view.spotlight} - self.selection:
            area = geometry.cells[cell].union(self.tile_area(cell))
            self.canvas.veil(area, colour, DIMMING, geometry.radius)

    def _draw_notes(self) -> None:
        if self.view.solved or self.view.covered:
            return
        reason, palette, side = self.view.reason, self.palette, self.geometry.side
        noted = any(self.marks.notes) or any(self.marks.corners)
        ruled_out = forbidden(self.view.puzzle, self.marks) if noted else ()
        highlight = palette.outline, palette.socket
        faint = mix(palette.note, palette.socket, 0.375 if palette.dark else 0.25)
        plain = NoteColours(palette.note, faint, faint, *highlight)
        strong = NoteColours(palette.pen, palette.muted, palette.muted, *highlight)
        hinted = NoteColours(palette.ink, palette.muted, palette.outline, *highlight)
        broken = NoteColours(palette.on_coral, palette.on_coral, palette.on_coral, *highlight)
        for cell, area in self.geometry.cells.items():
            notes, corners = self.notes_in(cell)
            if not (notes or corners):
                continue
            struck = 0
            if reason.keeps.get(cell):
                inks, lit = hinted, 0
            else:
                inks, lit = plain if self.is_plain(cell) else strong, self.lit_digit
            if noted and not reason.keeps.get(cell):
                struck = ruled_out[cell] | self.view.refuted.get(cell, 0)
            if wrong := self.view.wrong.get(cell):
                struck |= wrong
                inks = inks._replace(
                    struck=mix(palette.coral, palette.ink, 0.3), slash=palette.coral
                )
            inks = broken if cell in self.broken_cells else inks
            shown = notes | corners  # a digit that is not among them must not make a new sprite
            struck, lit = struck & shown, lit if (shown >> lit) & 1 else 0
            spots = self.note_spots(cell, notes, corners)
            self.canvas.cluster(styled_notes(spots, side, inks, struck, lit), area.center)

    def _draw_numbers(self) -> None:
        frame, cells, grid = self.geometry.frame, self.geometry.cells, self.geometry.grid
        marked = (None, None) if self.alone is None else divmod(self.alone, grid.size)
        for index in range(grid.size):
            x, y = cells[index * (grid.size + 1)].center
            for spot, own in zip([(frame.left - 8, y), (x, frame.top - 7)], marked, strict=True):
                weight = Weight.FREDOKA_BOLD if index == own else Weight.FREDOKA_MEDIUM
                colour = self.palette.ink if index == own else self.palette.muted
                self.canvas.glyphs(str(index + 1), [spot], Style(11, weight), colour)
