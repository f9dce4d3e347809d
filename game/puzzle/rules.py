"""The rule that both puzzles share: no digit twice among cells that belong together."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from game.puzzle.grid import Cell, Grid
from game.puzzle.model import Conflict
from game.puzzle.phrases import sentence


def repeats(
    rule: str, grid: Grid, digits: Sequence[int], where: str, cells: Iterable[Cell]
) -> Iterator[Conflict]:
    """A conflict for each digit that is repeated among `cells`, which `where` names."""
    places = defaultdict(list)
    for cell in cells:
        if digits[cell]:
            places[digits[cell]].append(cell)
    for digit, twins in places.items():
        if len(twins) > 1:
            times = "twice" if len(twins) == 2 else f"{len(twins)} times"
            edges = (grid.edge(a, b) for a in twins for b in grid.neighbours[a] if b in twins)
            text = sentence(f"{where} has the digit {digit} {times}")
            yield Conflict(rule, text, frozenset(twins), frozenset(edges))


def line_repeats(rule: str, grid: Grid, digits: Sequence[int]) -> Iterator[Conflict]:
    for line in grid.lines:
        yield from repeats(rule, grid, digits, line.name, line.cells)
