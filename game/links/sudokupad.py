"""Writes a SudokuPad link: the puzzle as compressed JSON, in the format that it calls SCL.

A point is [row, column] from the top left corner, so the middle of r1c1 is [0.5, 0.5].
"""

import json
from collections.abc import Iterator
from hashlib import sha256
from math import hypot
from urllib.parse import quote

from game.directions import Direction
from game.links.rules_text import full_byline, rules_of
from game.puzzle.byline import Byline
from game.puzzle.grid import Cell, Edge, Grid, digits_in
from game.puzzle.kinds import kind_of
from game.puzzle.layers import SHADED, WALL, Layer
from game.puzzle.model import Marks, Puzzle, Write
from game.puzzle.paper import PROGRESS_NOTE

Json = dict[str, object]
Point = tuple[float, float]

ADDRESS = "https://sudokupad.app/scl"
CELL_SIZE = 50
BLACK, GREY, BLUE, PALE_BLUE = "#000000", "#CFCFCF", "#1C5CD9", "#CCE0FF"
WALL_WIDTH, THIN_WIDTH, DIGIT_SIZE = 4, 2, 34  # in SudokuPad's pixels
DOT_SIZE, ARROW_HEAD, JOIN_REACH = 0.24, 0.12, 0.12  # as fractions of a cell
STRAIGHT_SPAN, DIAGONAL_SPAN = (0.24, 0.46), (0.34, 0.6)  # of an arrow, from its cell's middle


def address(puzzle: Puzzle, solution: Marks, byline: Byline, progress: Marks | None = None) -> str:
    """The link. `progress` holds any marks of the player's that it should show."""
    from lzstring import compress_to_base64  # here, so that only a link needs the package

    record = _record(puzzle, solution, byline, progress or puzzle.start)
    # SudokuPad files a player's work under the ID, so links that differ must not share one.
    record["id"] = f"{puzzle.kind}-{sha256(json.dumps(record).encode()).hexdigest()[:16]}"
    return ADDRESS + quote(compress_to_base64(json.dumps(record, separators=(",", ":"))), safe="")


def _record(puzzle: Puzzle, solution: Marks, byline: Byline, marks: Marks) -> Json:
    grid, size, symbols = puzzle.grid, puzzle.size, kind_of(puzzle).paper.symbols(puzzle)
    given = list(Marks.blank(size).writes_to_reach(puzzle.start))
    made = list(puzzle.start.writes_to_reach(marks))
    frame = _line([(0, 0), (0, size), (size, size), (size, 0), (0, 0)], BLACK, WALL_WIDTH)
    title, author = full_byline(puzzle, byline)
    return {
        "cellSize": CELL_SIZE,
        "cells": [[_cell(puzzle, marks, cell) for cell in row.cells] for row in grid.rows],
        "regions": [],  # there are no boxes
        "lines": [frame, *_edges(grid, given, BLACK), *_edges(grid, made, BLUE)],
        "arrows": [_arrow(grid, cell, direction) for cell, direction in symbols.arrows],
        "underlays": [
            *_shading(grid, given, GREY),
            *_shading(grid, made, PALE_BLUE),
            *_unshaded_spots(grid, made),
            *_players_digits(grid, made),
        ],
        "overlays": [_patch(_middle(*_side(grid, edge)), DOT_SIZE, BLACK) for edge in symbols.dots],
        "metadata": {
            "title": title,
            "author": author,
            "rules": f"{rules_of(puzzle)}\n\n{PROGRESS_NOTE}" if made else rules_of(puzzle),
            "solution": "".join(map(str, solution.digits)),
        },
    }


def _cell(puzzle: Puzzle, marks: Marks, cell: Cell) -> Json:
    if marks.digits[cell]:
        return {"value": puzzle.givens[cell]} if puzzle.givens[cell] else {}
    notes = {"centremarks": marks.notes[cell], "pencilMarks": marks.corners[cell]}
    return {key: digits_in(digits) for key, digits in notes.items() if digits}


def _players_digits(grid: Grid, writes: list[Write]) -> Iterator[Json]:
    """The digits as drawn text. As cell values they would be taken for givens."""
    for layer, cell, digit in writes:
        if layer is Layer.DIGITS:
            place = {"center": _centre(grid, cell), "width": 0.5, "height": 0.5}
            yield {**place, "text": str(digit), "color": BLUE, "fontSize": DIGIT_SIZE}


def _shading(grid: Grid, writes: list[Write], colour: str) -> Iterator[Json]:
    for layer, cell, mark in writes:
        if layer is Layer.SHADING and mark == SHADED:
            yield _patch(_centre(grid, cell), 1, colour, rounded=False)


def _unshaded_spots(grid: Grid, writes: list[Write]) -> Iterator[Json]:
    for layer, cell, mark in writes:
        if layer is Layer.SHADING and mark != SHADED:
            row, column = _centre(grid, cell)
            yield _patch((row + 0.375, column - 0.375), DOT_SIZE / 2, BLUE)


def _edges(grid: Grid, writes: list[Write], colour: str) -> Iterator[Json]:
    """A line along each wall, and a short one across each join."""
    for layer, edge, mark in writes:
        if layer is Layer.EDGES and mark == WALL:
            yield _line(list(_side(grid, edge)), colour, WALL_WIDTH)
        elif layer is Layer.EDGES:
            first, second = (_centre(grid, cell) for cell in grid.edges[edge])
            way = second[0] - first[0], second[1] - first[1]
            ends = [_step(first, way, 0.5 + reach) for reach in (-JOIN_REACH, JOIN_REACH)]
            yield _line(ends, colour, THIN_WIDTH)


def _arrow(grid: Grid, cell: Cell, direction: Direction) -> Json:
    span = DIAGONAL_SPAN if all(direction) else STRAIGHT_SPAN
    ends = [_step(_centre(grid, cell), direction, along / hypot(*direction)) for along in span]
    return {**_line(ends, BLACK, THIN_WIDTH), "headLength": ARROW_HEAD}


def _line(points: list[Point], colour: str, width: float) -> Json:
    return {"wayPoints": points, "color": colour, "thickness": width}


def _patch(centre: Point, side: float, colour: str, rounded: bool = True) -> Json:
    size = {"width": side, "height": side}
    return {"center": centre, **size, "backgroundColor": colour, "rounded": rounded}


def _centre(grid: Grid, cell: Cell) -> Point:
    row, column = divmod(cell, grid.size)
    return row + 0.5, column + 0.5


def _side(grid: Grid, edge: Edge) -> tuple[Point, Point]:
    """The ends of the side that two cells share."""
    (row, column), start = (divmod(cell, grid.size) for cell in grid.edges[edge])
    return start, (row + 1, column + 1)


def _middle(start: Point, end: Point) -> Point:
    return (start[0] + end[0]) / 2, (start[1] + end[1]) / 2


def _step(start: Point, way: Point, times: float) -> Point:
    return round(start[0] + way[0] * times, 2), round(start[1] + way[1] * times, 2)
