"""The rules that both puzzles share: every cell gets a digit, and digits do not repeat."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from game.puzzle.grid import Cell, Grid
from game.puzzle.model import Conflict
from game.puzzle.teaching.phrases import counted, in_words, sentence


def repeats(
    rule: str, grid: Grid, digits: Sequence[int], where: str, cells: Iterable[Cell]
) -> Iterator[Conflict]:
    """A conflict for each digit that is repeated among `cells`, which `where` names."""
    places = defaultdict(list)
    for cell in cells:
        if digits[cell]:
            places[digits[cell]].append(cell)
    for digit, holders in places.items():
        if len(holders) > 1:
            times = "twice" if len(holders) == 2 else f"{in_words(len(holders))} times"
            text = sentence(f"{where} has the digit {digit} {times}")
            yield Conflict(rule, text, frozenset(holders), grid.edges_within(holders))


def line_repeats(rule: str, grid: Grid, digits: Sequence[int]) -> Iterator[Conflict]:
    for line in grid.lines:
        yield from repeats(rule, grid, digits, line.name, line.cells)


def left_to_fill(digits: Sequence[int]) -> str | None:
    """A sentence that counts the empty cells, or None if there are none."""
    empty = digits.count(0)
    return f"{counted(empty, 'cell')} left to fill." if empty else None
