"""Regions and shading for a new puzzle, before any digit is chosen.

Large twins barely fit, as no two groups may share a side. So a random layout is nudged again and
again, and a change is the likelier to stay the more large twins it leaves.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations
from math import exp
from random import Random
from typing import NamedTuple

from game.puzzle.grid import Cell, Grid
from game.puzzle.kurodoku.division import Cells, connected
from game.puzzle.kurodoku.shapes import Placement, largest_group, placements, rim_of

WORTH = (-2.0, 0.0, 1.0, 1.3, 1.6)  # of a region, by the size of its groups; 0 if none fit
HEAT = 0.3  # a loss of this much worth is accepted one time in e
WARM_UP = 8  # trades for each cell; with fewer, the regions still look like the rows they start as


class Region(NamedTuple):
    cells: Cells
    twins: tuple[Placement, ...] = ()  # two, or none while none fit

    @property
    def group_size(self) -> int:
        return len(self.twins[0].cells) if self.twins else 0


Layout = list[Region]


def random_layout(grid: Grid, rng: Random) -> Layout:
    """Regions with twins that keep the rules, and that are large enough to be of interest."""
    layout = [Region(frozenset(row.cells)) for row in grid.rows]
    for _ in range(WARM_UP * len(grid.cells)):
        layout = _traded(grid, layout, rng)
    while not _is_rich(grid, layout):
        nudged = _shaded(grid, _traded(grid, layout, rng), rng)
        if rng.random() < exp((_worth(nudged) - _worth(layout)) / HEAT):
            layout = nudged
    return layout


def groups_of(layout: Iterable[Region]) -> list[Placement]:
    return [group for region in layout for group in region.twins]


def shading_of(layout: Layout) -> Cells:
    return frozenset(cell for group in groups_of(layout) for cell in group.cells)


def can_trade(grid: Grid, first: Region, second: Region, pair: set[Cell]) -> bool:
    """Whether both regions stay in one piece if each hands the other its cell of the pair."""
    return all(len(connected(grid, region.cells ^ pair)) == 1 for region in (first, second))


def _is_rich(grid: Grid, layout: Layout) -> bool:
    sizes = [region.group_size for region in layout]
    return (
        min(sizes) > 0
        and 2 * sum(size > 1 for size in sizes) >= grid.size
        and max(sizes) >= min(3, largest_group(grid.size))
    )


def _worth(layout: Layout) -> float:
    return sum(WORTH[region.group_size] for region in layout)


def _traded(grid: Grid, layout: Layout, rng: Random) -> Layout:
    """The layout after two regions have traded a cell, and lost their shading."""
    while True:
        first = rng.choice(layout)
        taken = rng.choice(sorted(rim_of(grid, first.cells)))
        second = next(region for region in layout if taken in region.cells)
        if offers := sorted(rim_of(grid, second.cells - {taken}) & first.cells):
            pair = {taken, rng.choice(offers)}
            if can_trade(grid, first, second, pair):
                others = [region for region in layout if region not in (first, second)]
                return [*others, Region(first.cells ^ pair), Region(second.cells ^ pair)]


def _shaded(grid: Grid, layout: Layout, rng: Random) -> Layout:
    """The layout with twins, as large as fit, in each region that had none."""
    done = [region for region in layout if region.twins]
    for cells in [region.cells for region in layout if not region.twins]:
        room = cells.difference(*(group.rim for group in groups_of(done)))
        done.append(Region(cells, rng.choice(_largest_twins(grid, room))))
    return done


@lru_cache(maxsize=256)
def _largest_twins(grid: Grid, room: Cells) -> list[tuple[Placement, ...]]:
    starts = _placements_by_first_cell(grid)
    fitting = [group for cell in sorted(room) for group in starts[cell] if group.cells <= room]
    for size in range(len(room) // 2, 0, -1):
        twins: list[tuple[Placement, ...]] = [
            (a, b)
            for a, b in combinations([group for group in fitting if len(group.cells) == size], 2)
            if a.shape == b.shape and a.cells.isdisjoint(b.cells) and a.rim.isdisjoint(b.cells)
        ]
        if twins:
            return twins
    return [()]


@cache
def _placements_by_first_cell(grid: Grid) -> list[list[Placement]]:
    starts: list[list[Placement]] = [[] for _ in grid.cells]
    for group in placements(grid):
        starts[min(group.cells)].append(group)
    return starts
