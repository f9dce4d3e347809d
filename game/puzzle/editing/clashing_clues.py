"""Finds a clash: a small set of clues that contradict each other."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from game.puzzle.editing.drafting import Clue
from game.puzzle.grid import Cell, Grid
from game.puzzle.sat import Formula, Literal

CENTRES = 4  # cells to search around; trying more seldom finds a smaller set


def smallest_clash(
    grid: Grid, clues: Sequence[Clue], shrink: Callable[[list[Clue]], list[Clue]]
) -> list[Clue]:
    """Find several clashes, each preferring the clues near one cell, and return the smallest.

    Any clash lies near the mistake, so the first one found says which cells to try.
    """
    best = shrink(list(clues))
    for cell in _centres(grid, best):
        nearest_first = sorted(clues, key=lambda clue: distance(grid, clue, cell))
        best = min(best, shrink(nearest_first), key=len)
    return best


def distance(grid: Grid, clue: Clue, cell: Cell) -> float:
    """The mean distance from the clue's cells to the cell."""
    cells = cells_of(grid, clue)
    return sum(grid.distance(each, cell) for each in cells) / len(cells)


def cells_of(grid: Grid, clue: Clue) -> Sequence[Cell]:
    """The clue's cell, or the two cells beside its edge."""
    return grid.edges[clue.place] if clue.layer.on_edges else (clue.place,)


def shrink_clash(
    formula: Formula, switches: Mapping[Clue, Literal], clues: list[Clue], effort: int
) -> list[Clue]:
    """Drop each clue without which the formula is still unsatisfiable, last clue first.

    A clue stays if the solver cannot decide within `effort`, so the result always clashes.
    """
    for clue in reversed(clues.copy()):
        if clue in clues:
            others = [other for other in clues if other != clue]
            if (core := formula.refute([switches[each] for each in others], effort)) is not None:
                clues = [other for other in others if switches[other] in core]
    return clues


def _centres(grid: Grid, clues: Sequence[Clue]) -> Iterator[Cell]:
    """Pick up to CENTRES of the clues' cells, or none if the clash is already small."""
    cells = sorted({cell for clue in clues for cell in cells_of(grid, clue)})
    return iter(cells[:: len(cells) // CENTRES + 1] if len(clues) > 3 else ())
