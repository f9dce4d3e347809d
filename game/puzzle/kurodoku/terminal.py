"""Kurodoku output for `solve`: the board as text, and the solution and moves as JSON."""

from game.directions import DOWN, RIGHT, Direction
from game.puzzle.grid import Cell, Grid
from game.puzzle.kurodoku.model import Kurodoku
from game.puzzle.kurodoku.text import arrow_names, solution_code, solution_rows
from game.puzzle.layers import SHADED, WALL, Layer
from game.puzzle.model import Marks, Move, Write


def draw(puzzle: Kurodoku, marks: Marks) -> list[str]:
    """The board as lines of text: shading is #, givens are in brackets, arrows follow each row."""
    grid = puzzle.grid
    lines = ["+" + "-----+" * grid.size]
    for row in grid.rows:
        cells = (_cell(puzzle, marks, c) + _wall(grid, marks, c, RIGHT, "|") for c in row.cells)
        arrows = filter(None, (_arrows(puzzle, cell) for cell in row.cells))
        lines.append(f"|{''.join(cells)}  {', '.join(arrows)}".rstrip())
        lines.append("+" + "".join(_wall(grid, marks, c, DOWN, "-----") + "+" for c in row.cells))
    if all(marks.digits) and all(marks.shading):
        lines.append(f"Solution code: {solution_code(puzzle, marks)}")
    return lines


def solution_record(puzzle: Kurodoku, marks: Marks) -> dict[str, object]:
    return {**solution_rows(puzzle, marks), "code": solution_code(puzzle, marks)}


def move_record(grid: Grid, move: Move) -> dict[str, object]:
    return {"marks": [_mark_record(grid, write) for write in move]}


def _mark_record(grid: Grid, write: Write) -> dict[str, object]:
    layer, place, value = write
    if layer is Layer.EDGES:
        return {"edge": [*map(grid.name, grid.edges[place])], "wall": value == WALL}
    if layer is Layer.SHADING:
        return {"cell": grid.name(place), "shade": value == SHADED}
    return {"cell": grid.name(place), "digit": value}


def _cell(puzzle: Kurodoku, marks: Marks, cell: Cell) -> str:
    digit = marks.digits[cell] or "_"
    text = f"[{digit}]" if puzzle.givens[cell] else str(digit)
    return (f"#{text}#" if marks.shading[cell] == SHADED else text).center(5)


def _wall(grid: Grid, marks: Marks, cell: Cell, side: Direction, sign: str) -> str:
    other = grid.step(cell, side)
    walled = other is None or marks.edges[grid.edge(cell, other)] == WALL
    return sign if walled else " " * len(sign)


def _arrows(puzzle: Kurodoku, cell: Cell) -> str:
    names = arrow_names(puzzle, cell)
    return " ".join([puzzle.grid.name(cell), *names]) if names else ""
