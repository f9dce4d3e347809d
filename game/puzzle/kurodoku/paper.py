"""Draws a Kurodoku for printing, and words its rules."""

from collections.abc import Sequence
from math import hypot

from game.directions import Direction
from game.puzzle.kurodoku.model import Kurodoku, whisper_gap
from game.puzzle.kurodoku.text import CODE_COLUMN, CODE_ROW
from game.puzzle.layers import JOIN, SHADED, UNSHADED, WALL, Layer
from game.puzzle.model import Marks
from game.puzzle.paper import (
    BLUE,
    MID,
    PALE,
    PALE_BLUE,
    Box,
    PaperBoard,
    Pen,
    Point,
    Symbols,
    write_digits,
    write_progress,
)
from game.puzzle.teaching.phrases import listed

# As fractions of a cell's size. An arrow stays near the edge, to leave room for a digit.
DIGIT, DASH, JOIN_REACH = 0.42, 1 / 14, 0.1
STRAIGHT_SPAN, DIAGONAL_SPAN = (0.195, 0.44), (0.26, 0.58)  # from the centre: tail, then tip
HEAD_LENGTH, HEAD_WIDTH, SHAFT_WIDTH = 0.13, 0.16, 0.04


def rules(sizes: Sequence[int]) -> str:
    """The rules, worded for a page with puzzles of these sizes."""
    if len(sizes) == 1:
        top, gap, preface = str(sizes[0]), str(whisper_gap(sizes[0])), ""
    else:
        top, preface = "N", "N is the grid’s size. "
        gap = listed((f"{whisper_gap(size)} at {size}×{size}" for size in sizes), "or")
    return (
        f"{preface}Divide the grid into {top} regions of {top} connected cells, and write 1 to "
        f"{top} once in every row, column and region. In each region shade two groups of connected "
        "cells, alike in size and shape (turned or mirrored is fine). Groups never share a side, "
        "even between regions. A cell with arrows stays unshaded; each arrow points to a shaded "
        "neighbour, and the cell’s digit is the size of that neighbour’s group. A missing arrow is "
        "no clue. If a region’s groups have two or more cells, one holds consecutive digits in "
        f"any order, and in the other, digits that share a side differ by at least {gap}. "
        f"The solution code is the digits of the shaded cells of row {CODE_ROW}, left to right, "
        f"then those of column {CODE_COLUMN}, top to bottom."
    )


def symbols(puzzle: Kurodoku) -> Symbols:
    return Symbols(arrows=[(one.cell, puzzle.direction_of(one)) for one in sorted(puzzle.arrows)])


def draw(pen: Pen, box: Box, puzzle: Kurodoku, marks: Marks) -> None:
    """Draw the board. Open edges are faint dashes, so that a pencilled wall stands out."""
    heavy = PaperBoard(puzzle.grid, box).heavy_line
    board = PaperBoard(puzzle.grid, box.inset(heavy / 2))
    shaded = (board.cell(cell) for cell, shade in enumerate(marks.shading) if shade == SHADED)
    pen.fill(map(_corners, shaded), PALE)
    sides = [(board.side(edge), mark == WALL) for edge, mark in enumerate(marks.edges)]
    pen.lines((side for side, wall in sides if not wall), heavy / 3.5, MID, board.cell_size * DASH)
    pen.lines((side for side, wall in sides if wall), heavy)
    pen.outline(board.box, heavy)
    pen.fill(_arrow(board.cell(cell), direction) for cell, direction in symbols(puzzle).arrows)
    write_digits(pen, board, puzzle, marks, DIGIT)


def draw_progress(pen: Pen, box: Box, puzzle: Kurodoku, marks: Marks) -> None:
    """Draw the board with a player's marks. A ring means unshaded, and a join crosses its edge."""
    heavy = PaperBoard(puzzle.grid, box).heavy_line
    board = PaperBoard(puzzle.grid, box.inset(heavy / 2))
    made = list(puzzle.start.writes_to_reach(marks))
    cells = [(board.cell(cell), mark) for layer, cell, mark in made if layer is Layer.SHADING]
    sides = [(board.side(edge), mark) for layer, edge, mark in made if layer is Layer.EDGES]
    pen.fill((_corners(cell) for cell, mark in cells if mark == SHADED), PALE_BLUE)
    draw(pen, box, puzzle, puzzle.start)
    for cell in (cell for cell, mark in cells if mark == UNSHADED):
        ring = cell.tile(20, 5, 5).inset(cell.width / 20)  # in the bottom left corner
        pen.outline(ring, heavy / 3, BLUE, ring.width / 2)
    pen.lines((side for side, mark in sides if mark == WALL), heavy, BLUE)
    pen.lines((_across(*side) for side, mark in sides if mark == JOIN), heavy / 2, BLUE)
    write_progress(pen, board, puzzle, marks, DIGIT)


def _across(start: Point, end: Point) -> tuple[Point, Point]:
    """A short line through the middle of a side, at right angles to it."""
    x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    dx, dy = (end[1] - start[1]) * JOIN_REACH, (end[0] - start[0]) * JOIN_REACH
    return (x - dx, y - dy), (x + dx, y + dy)


def _corners(box: Box) -> list[Point]:
    left, top, right, bottom = box.left, box.top, box.right, box.bottom
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _arrow(cell: Box, direction: Direction) -> list[Point]:
    """The polygon of an arrow in a cell."""
    tail, tip = DIAGONAL_SPAN if all(direction) else STRAIGHT_SPAN
    neck = tip - HEAD_LENGTH
    half = [(tail, SHAFT_WIDTH / 2), (neck, SHAFT_WIDTH / 2), (neck, HEAD_WIDTH / 2)]
    outline = [*half, (tip, 0), *((along, -aside) for along, aside in reversed(half))]
    dy, dx = (step * cell.width / hypot(*direction) for step in direction)
    x, y = cell.centre
    return [(x + along * dx - aside * dy, y + along * dy + aside * dx) for along, aside in outline]
