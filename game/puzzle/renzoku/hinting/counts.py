"""Chooses the counts that the picture of a run lays along its cells."""

from collections.abc import Iterator

from game.puzzle.grid import Cell
from game.puzzle.renzoku.packed.packing import Packed
from game.puzzle.renzoku.techniques.position import Position
from game.puzzle.renzoku.techniques.steps import Candidate, RunStep, counts, each
from game.puzzle.teaching.evidence import Count

ALWAYS_SHOWN = 2  # counts: when no more fit, they are the plainest reason


def counts_for(position: Position, step: RunStep) -> tuple[list[Count], list[Packed]]:
    """The counts to draw, and the digits of each count that must be shown to be impossible.

    They are the counts that fit, or else the fewer that the struck candidates would need.
    """
    grid, packing = position.puzzle.grid, position.ladder.packing
    every, fitting = counts(grid, len(step.cells)), position.fittings(step.cells)
    rivals = list(dict.fromkeys(r for one in each(step.removes) for r in _rivals(position, step, one)))
    if len(fitting) <= max(ALWAYS_SHOWN, len(rivals)):
        drawn = [Count(_laid(step.cells, count, grid.size)) for count in fitting]
        rivals = [count for count in every if count not in fitting]
    elif rivals:
        drawn = [Count(_laid(step.cells, count, grid.size), step.cells[0]) for count in rivals]
    else:  # the run is so long that every count has the digits
        drawn = [Count(_laid(step.cells, count, grid.size)) for count in every if count.step > 0]
    within = (count for count in rivals if min(count) >= 1 and max(count) <= grid.size)
    return drawn, [sum(map(packing.bit, step.cells, count)) for count in within]


def _rivals(position: Position, step: RunStep, struck: Candidate) -> Iterator[range]:
    """The counts that would let a candidate stand. One through it may run out of digits."""
    length = len(step.cells)
    if struck.cell not in step.cells:
        yield from (c for c in counts(position.puzzle.grid, length) if struck.digit not in c)
        return
    for way in (1, -1):
        first = struck.digit - way * step.cells.index(struck.cell)
        yield range(first, first + way * length, way)


def _laid(cells: tuple[Cell, ...], count: range, size: int) -> dict[Cell, int]:
    """A count on its cells, up to the first number past the digits."""
    return {cell: n for cell, n in zip(cells, count, strict=True) if 0 <= n <= size + 1}
