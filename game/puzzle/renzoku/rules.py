"""Checks a Renzoku board against the rules, without using the solution."""

from collections.abc import Iterator

from game.puzzle.grid import Cell, Digits
from game.puzzle.model import Conflict, Marks
from game.puzzle.renzoku.model import Renzoku
from game.puzzle.rules import left_to_fill, line_repeats


def conflicts(puzzle: Renzoku, marks: Marks) -> list[Conflict]:
    return [*line_repeats("R1", puzzle.grid, marks.digits), *_broken_edges(puzzle, marks)]


def missing(puzzle: Renzoku, marks: Marks) -> str | None:
    """What a board without conflicts still lacks; None if it is solved."""
    return left_to_fill(marks.digits)


def forbids(puzzle: Renzoku, marks: Marks, cell: Cell) -> Iterator[tuple[Cell, Digits]]:
    """The digits that the digit in `cell` rules out, in its lines and across its edges."""
    grid, digit = puzzle.grid, marks.digits[cell]
    yield from ((other, 1 << digit) for line in grid.lines_of(cell) for other in line.cells)
    for other in grid.neighbours[cell]:
        yield other, puzzle.forbidden_beside(cell, digit, other)


def _broken_edges(puzzle: Renzoku, marks: Marks) -> Iterator[Conflict]:
    grid = puzzle.grid
    for edge, (a, b) in enumerate(grid.edges):
        first, second = marks.digits[a], marks.digits[b]
        dotted = edge in puzzle.dots
        if not first or not second or dotted == (abs(first - second) == 1):
            continue
        if dotted:
            rule, template = "R2", "A dot joins the {} and the {}, but they are not consecutive."
        else:
            rule, template = "R3", "The {} and the {} are consecutive, but no dot joins them."
        text = template.format(f"{first} in {grid.name(a)}", f"{second} in {grid.name(b)}")
        short_text = template.format(first, second)
        yield Conflict(rule, text, frozenset((a, b)), frozenset((edge,)), short_text)
