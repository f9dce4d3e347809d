"""Chooses the counts that the picture of a run lays along its cells."""

from collections.abc import Iterator
from typing import NamedTuple

from game.puzzle.grid import Cell
from game.puzzle.renzoku.techniques.position import Position
from game.puzzle.renzoku.techniques.steps import Candidate, RunStep, counts, each
from game.puzzle.teaching.evidence import Count

FEW_COUNTS = 2  # so few are drawn in both directions
MOST_COUNTS = 4  # that can be read side by side


class Counting(NamedTuple):
    """One way to show a run's step."""

    drawn: list[range]
    impossible: list[range]  # the counts that each need a cause
    fit: bool = True  # whether the drawn counts are the possible ones, or those that fail
    either_way: bool = False  # whether each stands for its reverse too
    missing: tuple[int, ...] = ()  # the numbers that failing counts need, which are no digits


def countings(position: Position, step: RunStep) -> Iterator[Counting]:
    """The counts that fit a run; and those that the struck candidates would need."""
    grid, cells = position.puzzle.grid, step.cells
    every, fitting = counts(grid, len(cells)), position.fittings(cells)
    needed = [list(_rivals(position, step, struck)) for struck in each(step.removes)]
    rivals = list(dict.fromkeys(count for some in needed for count in some))
    # The rest of the line cares only which digits a count uses.
    if len(fitting) > FEW_COUNTS and step.removes.keys().isdisjoint(cells):
        rising = [count for count in every if count.step > 0 and count not in rivals]
        yield Counting(rising, rivals, either_way=True)
    yield Counting(fitting, [count for count in every if count not in fitting])
    if all(needed):
        within = [count for count in rivals if count in every]
        ends = {0, grid.size + 1}.intersection(number for count in rivals for number in count)
        if (
            len(rivals) > MOST_COUNTS
        ):  # draw a count that runs out of digits only for want of another
            rivals = within + [some[0] for some in needed if not {*some} & {*within}]
        yield Counting(rivals, within, fit=False, missing=tuple(sorted(ends)))


def laid_on(
    run: tuple[Cell, ...], counting: Counting, size: int, blamed: set[Candidate]
) -> Iterator[Count]:
    """The counts on their cells. One fails where it runs out of digits, or meets a blamed one."""
    for count in counting.drawn:
        digits = tuple(number if 0 <= number <= size + 1 else None for number in count)
        laid = [*map(Candidate, run, count)]
        faults = [one for one in laid if one.digit in (0, size + 1)]
        faults += (one for one in laid if one in blamed)
        yield Count(run, digits, None if counting.fit else faults[0].cell, counting.either_way)


def _rivals(position: Position, step: RunStep, struck: Candidate) -> Iterator[range]:
    """The counts that would let a candidate stand. One through it may run out of digits."""
    length = len(step.cells)
    if struck.cell not in step.cells:
        yield from (c for c in counts(position.puzzle.grid, length) if struck.digit not in c)
        return
    for way in (1, -1):
        first = struck.digit - way * step.cells.index(struck.cell)
        yield range(first, first + way * length, way)
