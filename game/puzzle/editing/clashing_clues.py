"""Finds a small set of clues that cannot hold together."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from game.puzzle.editing.drafting import Clue
from game.puzzle.grid import Cell, Grid
from game.puzzle.sat import Formula, Literal

CENTRES = 4  # more seldom find a smaller set


def smallest_clash(
    grid: Grid, clues: Sequence[Clue], shrink: Callable[[list[Clue]], list[Clue]]
) -> list[Clue]:
    """The smallest of several clashes, each found with the clues near one cell preferred.

    Any clash lies near the mistake, so the first one found says which cells to try.
    """
    best = shrink(list(clues))
    for cell in _centres(grid, best):
        nearest_first = sorted(clues, key=lambda clue: distance(grid, clue, cell))
        best = min(best, shrink(nearest_first), key=len)
    return best


def distance(grid: Grid, clue: Clue, cell: Cell) -> float:
    cells = cells_of(grid, clue)
    return sum(grid.distance(each, cell) for each in cells) / len(cells)


def cells_of(grid: Grid, clue: Clue) -> Sequence[Cell]:
    return grid.edges[clue.place] if clue.layer.on_edges else (clue.place,)


def shrink_clash(
    formula: Formula, switches: Mapping[Clue, Literal], clues: list[Clue], effort: int
) -> list[Clue]:
    """Drop each clue without which the formula still has no model. The first are preferred.

    A clue stays if the effort does not show it to be spare, so what is left always clashes.
    """
    for clue in reversed(clues.copy()):
        if clue in clues:
            others = [other for other in clues if other != clue]
            if (blamed := formula.refute([switches[each] for each in others], effort)) is not None:
                clues = [other for other in others if switches[other] in blamed]
    return clues


def _centres(grid: Grid, clues: Sequence[Clue]) -> Iterator[Cell]:
    cells = sorted({cell for clue in clues for cell in cells_of(grid, clue)})
    return iter(cells[:: len(cells) // CENTRES + 1] if len(clues) > 3 else ())
