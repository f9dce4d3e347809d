"""Drawing tools for printed puzzles. Lengths are points from the top left."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Protocol, TypeVarTuple

from game.directions import Direction
from game.puzzle.grid import Cell, Edge, Grid, digits_in
from game.puzzle.model import Marks, Puzzle

Point = tuple[float, float]
Segment = tuple[Point, Point]  # its ends
Ink = float | tuple[float, float, float]  # a grey, or red, green and blue; each from 0 to 1
Args = TypeVarTuple("Args")

BLACK, DARK, MID, PALE, WHITE = 0.0, 0.25, 0.5, 0.8, 1.0
BLUE, PALE_BLUE = (0.11, 0.36, 0.85), (0.8, 0.88, 1.0)  # for the player's marks alone
PROGRESS_NOTE = "Blue marks are a player’s own, and may be wrong."


class Box(NamedTuple):
    """A rectangle on the page."""

    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    def inset(self, by: float) -> "Box":
        return Box(self.left + by, self.top + by, self.width - 2 * by, self.height - 2 * by)

    def tile(self, index: int, columns: int, rows: int, gap: float = 0) -> "Box":
        """One of `columns` × `rows` equal parts, counted in reading order."""
        row, column = divmod(index, columns)
        across, down = (self.width + gap) / columns, (self.height + gap) / rows
        return Box(self.left + column * across, self.top + row * down, across - gap, down - gap)


class Symbols(NamedTuple):
    """A puzzle's clues other than its given marks, for a web site that draws them itself."""

    dots: Sequence[Edge] = ()
    arrows: Sequence[tuple[Cell, Direction]] = ()


class Pen(Protocol):
    """The drawing calls that a kind may use. `printing/` implements them for PDF and PNG."""

    def digit(self, digit: int, centre: Point, size: float, given: bool) -> None: ...
    def handwriting(self, text: str, centre: Point, size: float) -> None: ...
    def lines(
        self, segments: Iterable[Segment], width: float, ink: Ink = 0, dash: float = 0
    ) -> None: ...
    def outline(self, box: Box, width: float, ink: Ink = 0, radius: float = 0) -> None: ...
    def fill(self, shapes: Iterable[Sequence[Point]], ink: Ink = 0) -> None: ...
    def disc(self, centre: Point, radius: float, ink: Ink = 0) -> None: ...
    def stamp(self, at: Point, draw: Callable[["Pen", *Args], None], *args: *Args) -> None: ...


class PaperBoard(NamedTuple):
    """The positions of a grid's cells and edges within a box."""

    grid: Grid
    box: Box

    @property
    def cell_size(self) -> float:
        """The distance between the centres of neighbouring cells."""
        return self.box.width / self.grid.size

    @property
    def heavy_line(self) -> float:
        return 0.75 + self.cell_size / 28

    def cell(self, cell: Cell) -> Box:
        return self.box.tile(cell, self.grid.size, self.grid.size)

    def side(self, edge: Edge) -> Segment:
        """The ends of the side that two cells share."""
        first, second = map(self.cell, self.grid.edges[edge])
        return (second.left, second.top), (first.right, first.bottom)


def write_digits(pen: Pen, board: PaperBoard, puzzle: Puzzle, marks: Marks, scale: float) -> None:
    """Draw the board's digits, with a font size of `scale` times the cell size."""
    for cell, digit in enumerate(marks.digits):
        if digit:
            pen.digit(
                digit, board.cell(cell).centre, board.cell_size * scale, bool(puzzle.givens[cell])
            )


def write_progress(pen: Pen, board: PaperBoard, puzzle: Puzzle, marks: Marks, scale: float) -> None:
    """Draw the player's digits, and the centre and corner notes of the empty cells."""
    size = board.cell_size * scale
    for cell, digit in enumerate(marks.digits):
        x, y = board.cell(cell).centre
        if not digit:
            for notes, above in ((marks.notes[cell], 0), (marks.corners[cell], size * 0.42)):
                if text := "".join(map(str, digits_in(notes))):
                    pen.handwriting(text, (x, y - above), size * min(0.36, 1.75 / len(text)))
        elif not puzzle.givens[cell]:
            pen.handwriting(str(digit), (x, y), size)
