"""Names for the things on a board."""

from collections.abc import Iterable

from game.directions import DOWN, LEFT, RIGHT, UP
from game.puzzle.grid import Cell, Grid, Line
from game.puzzle.phrases import a_digit, listed, one_of
from game.puzzle.renzoku.model import consecutive
from game.puzzle.renzoku.techniques.steps import Candidate

_SIDES = {UP: "above it", RIGHT: "on its right", DOWN: "below it", LEFT: "on its left"}


def names(grid: Grid, cells: Iterable[Cell], last: str = "and") -> str:
    return listed(map(grid.name, sorted(cells)), last)


def side_of(grid: Grid, cell: Cell, source: Candidate) -> str:
    """Where a neighbour's digit stands, as seen from the cell."""
    return next(words for side, words in _SIDES.items() if grid.step(cell, side) == source.cell)


def beside(grid: Grid, source: Candidate) -> str:
    """What can stand across a dot from a digit."""
    return one_of(consecutive(grid, 1 << source.digit))


def kind_of_line(line: Line) -> str:
    return line.name.split()[0]


def held(sources: Iterable[Candidate]) -> str:
    digits = sorted(source.digit for source in sources)
    return listed(digits) if len(digits) > 1 else a_digit(digits[0])


def joined(clauses: list[str]) -> str:
    """Clauses may hold lists of their own, so three or more are parted by semicolons."""
    if len(clauses) < 3:
        return ", and ".join(clauses)
    return f"{'; '.join(clauses[:-1])}; and {clauses[-1]}"
