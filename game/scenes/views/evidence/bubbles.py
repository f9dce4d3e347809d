"""Lays out the crossed digits that a cell has no room for, each reason's after its letter."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from math import ceil
from typing import NamedTuple

from pygame import FRect

from game.puzzle.grid import Cell
from game.scenes.views.evidence.callouts import Callouts
from game.scenes.views.evidence.strokes import ADVANCE
from game.ui.layout import Point

LONGEST_ROW = 7  # digits and letters


class Letter(NamedTuple):
    point: int  # the index of the point whose letter it is


Row = Sequence[Letter | int]


class Bubble(NamedTuple):
    area: FRect
    rows: Sequence[Row]
    size: float  # of a digit

    @property
    def digits(self) -> set[int]:
        return {item for item in chain(*self.rows) if not isinstance(item, Letter)}

    def places(self) -> Iterator[tuple[Letter | int, Point]]:
        size = self.size
        for down, row in enumerate(self.rows):
            for across, item in enumerate(row):
                x, y = (across + 0.5) * ADVANCE + 0.3, down + 0.7
                yield item, (self.area.x + x * size, self.area.y + y * size)


def bubble_near(
    callouts: Callouts, cell: Cell, crossed: Mapping[int, int], size: float, keyed: bool
) -> Bubble | None:
    """Place a bubble, if there is room. `crossed` has the point that rules out each digit."""
    groups: list[Row] = [
        [*[Letter(point)] * keyed, *sorted(digit for digit in crossed if crossed[digit] == point)]
        for point in sorted({*crossed.values()})
    ]
    shapes = {
        ((max(map(len, rows)) * ADVANCE + 0.6) * size, (len(rows) + 0.4) * size): rows
        for rows in _arrangements(groups)
    }
    if (area := callouts.near(cell, shapes)) is None:
        return None
    return Bubble(area, shapes[min(shapes, key=lambda shape: abs(shape[1] - area.h))], size)


def _arrangements(groups: Sequence[Row]) -> Iterator[Sequence[Row]]:
    """A row for each reason, or all in one or two rows. No two have the same height."""
    whole = [*chain(*groups)]
    if len(whole) <= LONGEST_ROW:
        yield [whole]
    if len(groups) == 1:
        half = ceil(len(whole) / 2)
        yield [whole[:half], whole[half:]]
        return
    splits = ([[*chain(*groups[:at])], [*chain(*groups[at:])]] for at in range(1, len(groups)))
    yield min(splits, key=lambda rows: max(map(len, rows)))
    if len(groups) > 2:
        yield groups
