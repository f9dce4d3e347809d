"""Renzoku as a SAT formula, for puzzles that the ladder cannot finish."""

from collections.abc import Iterator, Sequence

from game.puzzle.grid import Digits
from game.puzzle.renzoku.model import Renzoku
from game.puzzle.sat import FALSE, Formula, digits_of


def solutions(puzzle: Renzoku, candidates: Sequence[Digits]) -> Iterator[tuple[int, ...]]:
    """Every way to fill the grid from these candidates."""
    formula = Formula()
    cells = formula.latin_square(puzzle.grid, candidates)
    for edge, (a, b) in enumerate(puzzle.grid.edges):
        for here, there in (cells[a], cells[b]), (cells[b], cells[a]):
            for digit, literal in here.items():
                near = [other for each, other in there.items() if abs(digit - each) == 1]
                far = [other for each, other in there.items() if abs(digit - each) > 1]
                if edge in puzzle.dots:
                    formula.any_of(-literal, *near)
                else:
                    formula.any_of(-literal, -there.get(digit + 1, FALSE))
                    # Implied, but it lets the solver see sooner that a digit has no partner left.
                    formula.any_of(-literal, *far)
    for model in formula.models([literal for cell in cells for literal in cell.values()]):
        yield digits_of(cells, model)
