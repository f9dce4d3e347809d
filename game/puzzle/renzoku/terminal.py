"""Renzoku output for `solve`: the board as text, and the solution and moves as JSON."""

from game.directions import DOWN, RIGHT, Direction
from game.puzzle.grid import Cell, Grid
from game.puzzle.model import Marks, Move
from game.puzzle.renzoku.model import Renzoku


def draw(puzzle: Renzoku, marks: Marks) -> list[str]:
    """The board as lines of text, with dots between the cells and givens in brackets."""
    lines = []
    for row in puzzle.grid.rows:
        lines.append("".join(_cell(puzzle, marks, c) + _dot(puzzle, c, RIGHT) for c in row.cells))
        lines.append("".join(f" {_dot(puzzle, c, DOWN)}  " for c in row.cells))
    frame = f"+-{'-' * len(lines[0])}+"
    return [frame, *(f"| {line}|" for line in lines[:-1]), frame]


def solution_record(puzzle: Renzoku, marks: Marks) -> dict[str, object]:
    return {
        "digits": ["".join(str(marks.digits[c]) for c in row.cells) for row in puzzle.grid.rows]
    }


def move_record(grid: Grid, move: Move) -> dict[str, object]:
    (write,) = move
    return {"cell": grid.name(write.place), "digit": write.value}


def _cell(puzzle: Renzoku, marks: Marks, cell: Cell) -> str:
    digit = marks.digits[cell] or "_"
    return f"[{digit}]" if puzzle.givens[cell] else f" {digit} "


def _dot(puzzle: Renzoku, cell: Cell, side: Direction) -> str:
    other = puzzle.grid.step(cell, side)
    return "•" if other is not None and puzzle.has_dot(cell, other) else " "
