"""The fast form of `run`, `pair` and `triple`. They change a list of candidates in place."""

from collections.abc import Container, Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from game.puzzle.grid import Cell, Digits, Edge, Grid, digits_in
from game.puzzle.renzoku.model import dotted_runs


class DottedRun(NamedTuple):
    cells: tuple[Cell, ...]
    rest: tuple[Cell, ...]  # of its line


def find_runs(grid: Grid, dots: Container[Edge]) -> Iterator[DottedRun]:
    for line, cells in dotted_runs(grid, dots):
        yield DottedRun(cells, tuple([cell for cell in line.cells if cell not in cells]))


def fit_run(candidates: list[Digits], run: DottedRun) -> None:
    """Strike what no fitting of the run allows, in its cells and in the rest of its line."""
    up = down = -1  # the lowest digit of each fitting that counts up, and of each that counts down
    last = len(run.cells) - 1
    for step, cell in enumerate(run.cells):
        up &= candidates[cell] >> step
        down &= candidates[cell] >> (last - step)
    for step, cell in enumerate(run.cells):
        candidates[cell] = (up << step) | (down << (last - step))
    in_every_fitting, fitting = -1, (2 << last) - 1  # a bit for each cell of the run
    for lowest in digits_in(up | down):
        in_every_fitting &= fitting << lowest
    for cell in run.rest:
        candidates[cell] &= ~in_every_fitting


def apply_subsets(candidates: list[Digits], line: Sequence[Cell]) -> None:
    """Apply the pairs and triples of a line whose placed digits have left its other cells."""
    cells = [cell for cell in line if candidates[cell].bit_count() > 1]
    if len(cells) < 4:  # a pair among three open cells would leave a hidden single
        return
    for members, digits in tight_subsets([candidates[cell] for cell in cells]):
        for index, cell in enumerate(cells):
            if index not in members:
                candidates[cell] &= ~digits
    if len(cells) < 6:  # the cells outside a hidden subset were a naked one, found above
        return
    # A table of nine bits for each digit, which say where it can go.
    table = sum(_as_column(candidates[cell]) << index for index, cell in enumerate(cells))
    places = [(table >> (9 * digit)) & 0b111_111_111 for digit in range(10)]
    for members, spots in tight_subsets(places):
        digits = sum(1 << digit for digit in members)
        for index, cell in enumerate(cells):
            if (spots >> index) & 1:
                candidates[cell] &= digits


@cache
def _as_column(digits: Digits) -> int:
    return sum(1 << (9 * digit) for digit in digits_in(digits))


def tight_subsets(sets: list[int]) -> Iterator[tuple[tuple[int, ...], int]]:
    """The indices and union of any two or three sets with only as many members in all."""
    small = [index for index, members in enumerate(sets) if 0 < members.bit_count() <= 3]
    for a, b in combinations(small, 2):
        union = sets[a] | sets[b]
        if union.bit_count() == 2:
            yield (a, b), union
        elif union.bit_count() == 3:
            for c in small:
                if c > b and (sets[c] | union) == union:
                    yield (a, b, c), union
