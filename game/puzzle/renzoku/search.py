"""Backtracking, for puzzles that the ladder cannot finish.

The slow cases have few dots and fewer givens, where a poor choice of cell multiplies the work
many times. So the search looks ahead: it tries every digit of several promising cells, and
branches on the cell whose outcomes leave the least to do.
"""

from collections.abc import Iterator
from functools import reduce
from itertools import pairwise
from math import inf
from operator import or_

from game.puzzle.grid import Cell
from game.puzzle.model import Level
from game.puzzle.renzoku.ladder import Ladder
from game.puzzle.renzoku.model import Renzoku
from game.puzzle.renzoku.packing import BROKEN, Packed, bits

CELLS_TRIED = 12
GROWTH = 1.07  # by what factor one more candidate is taken to enlarge a search


class Search:
    def __init__(self, puzzle: Renzoku, ladder: Ladder) -> None:
        self._ladder = ladder
        self._packing = ladder.packing
        self._reach = _reach(puzzle)

    @property
    def strongest_cell(self) -> Cell:
        return self._reach.index(max(self._reach))

    def solutions(self, candidates: Packed) -> Iterator[Packed]:
        return self._below(self._ladder.settle(candidates, Level.MEDIUM))

    def _below(self, settled: Packed) -> Iterator[Packed]:
        if self._packing.is_finished(settled):
            yield settled
        elif settled != BROKEN:
            left, branches = self._look_ahead(settled)
            # The roomiest branch is the likeliest to hold a solution.
            for branch in sorted(branches, key=int.bit_count, reverse=True):
                narrowed = branch & left
                yield from self._below(branch) if narrowed == branch else self.solutions(narrowed)

    def _look_ahead(self, candidates: Packed) -> tuple[Packed, list[Packed]]:
        """The candidates that survive the trials, and the outcomes of the best cell to try."""
        best: list[Packed] = []
        least_work = inf
        for cell in self._promising(candidates):
            outcomes, work = [], 0.0
            for choice in bits(candidates & self._packing.fields[cell]):
                if outcome := self._ladder.suppose(candidates, choice):
                    outcomes.append(outcome)
                    work += GROWTH ** outcome.bit_count()
                    if work >= least_work:
                        break
            else:
                if not outcomes:
                    return BROKEN, []
                best, least_work = outcomes, work
                candidates = reduce(or_, outcomes)
        return candidates, best

    def _promising(self, candidates: Packed) -> list[Cell]:
        counts = map(int.bit_count, self._packing.unpack(candidates))
        ranks = [
            (count / self._reach[cell], cell) for cell, count in enumerate(counts) if count > 1
        ]
        return [cell for _, cell in sorted(ranks)[:CELLS_TRIED]]


def _reach(puzzle: Renzoku) -> list[int]:
    """For each cell, a guess at how much its digit decides: by its dots, and those of its lines."""
    grid = puzzle.grid
    reach = [3] * len(grid.cells)
    for line in grid.lines:
        dotted = [pair for pair in pairwise(line.cells) if grid.edge(*pair) in puzzle.dots]
        for cell in line.cells:
            reach[cell] += 6 * sum(cell in pair for pair in dotted) + len(dotted) ** 2
    return reach
