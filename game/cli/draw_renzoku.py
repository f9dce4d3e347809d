"""A Renzoku board in characters, with its dots, and its givens in brackets."""

from game.puzzle.grid import DOWN, RIGHT, Cell, Direction
from game.puzzle.model import Marks
from game.puzzle.renzoku.model import Renzoku


def draw(puzzle: Renzoku, marks: Marks) -> list[str]:
    lines = []
    for row in puzzle.grid.rows:
        lines.append("".join(_cell(puzzle, marks, c) + _dot(puzzle, c, RIGHT) for c in row.cells))
        lines.append("".join(f" {_dot(puzzle, c, DOWN)}  " for c in row.cells))
    frame = f"+-{'-' * len(lines[0])}+"
    return [frame, *(f"| {line}|" for line in lines[:-1]), frame]


def _cell(puzzle: Renzoku, marks: Marks, cell: Cell) -> str:
    digit = marks.digits[cell] or "_"
    return f"[{digit}]" if puzzle.givens[cell] else f" {digit} "


def _dot(puzzle: Renzoku, cell: Cell, side: Direction) -> str:
    other = puzzle.grid.step(cell, side)
    return "•" if other is not None and puzzle.grid.edge(cell, other) in puzzle.dots else " "
