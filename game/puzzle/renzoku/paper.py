"""Draws a Renzoku for printing, and words its rules."""

from collections.abc import Sequence

from game.puzzle.grid import Grid
from game.puzzle.model import Marks
from game.puzzle.paper import (
    MID,
    WHITE,
    Box,
    PaperBoard,
    Pen,
    Symbols,
    write_digits,
    write_progress,
)
from game.puzzle.renzoku.model import Renzoku

# As fractions of a cell's size.
GAP, CORNER, DOT, HALO, DIGIT = 0.08, 0.09, 0.095, 0.135, 0.54


def rules(sizes: Sequence[int]) -> str:
    """The rules, worded for a page with puzzles of these sizes."""
    top = sizes[0] if len(sizes) == 1 else "the grid’s size"
    return (
        f"Write the digits from 1 to {top} once in every row and every column. "
        "Neighbours with a dot between them are consecutive, like 2 and 3. "
        "All dots are shown: neighbours without one are never consecutive."
    )


def symbols(puzzle: Renzoku) -> Symbols:
    return Symbols(dots=sorted(puzzle.dots))


def draw(pen: Pen, box: Box, puzzle: Renzoku, marks: Marks) -> None:
    whole, board = PaperBoard(puzzle.grid, box), _inside_frame(puzzle.grid, box)
    frame, gap = whole.heavy_line, whole.cell_size * GAP
    pen.outline(box.inset(frame / 2), frame, radius=whole.cell_size * CORNER + gap)
    pen.stamp(
        (board.box.left, board.box.top), _draw_cells, board.grid, board.box.width, frame / 3.5
    )
    for edge in sorted(puzzle.dots):
        (left, top), (right, bottom) = board.side(edge)
        pen.stamp(((left + right) / 2, (top + bottom) / 2), _draw_dot, board.cell_size)
    write_digits(pen, board, puzzle, marks, DIGIT)


def draw_progress(pen: Pen, box: Box, puzzle: Renzoku, marks: Marks) -> None:
    draw(pen, box, puzzle, puzzle.start)
    write_progress(pen, _inside_frame(puzzle.grid, box), puzzle, marks, DIGIT)


def _inside_frame(grid: Grid, box: Box) -> PaperBoard:
    whole = PaperBoard(grid, box)
    return PaperBoard(grid, box.inset(whole.heavy_line + whole.cell_size * GAP / 2))


def _draw_cells(pen: Pen, grid: Grid, side: float, line: float) -> None:
    board = PaperBoard(grid, Box(0, 0, side, side))
    for cell in grid.cells:
        pen.outline(
            board.cell(cell).inset(board.cell_size * GAP / 2), line, MID, board.cell_size * CORNER
        )


def _draw_dot(pen: Pen, cell_size: float) -> None:
    pen.disc((0, 0), cell_size * HALO, WHITE)
    pen.disc((0, 0), cell_size * DOT)
