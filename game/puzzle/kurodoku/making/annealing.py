"""Regions and shading for a new puzzle, before any digit is chosen.

Large twins barely fit, as no two groups may share a side. So a random layout is nudged again and
again, and a change is the likelier to stay the more large twins it leaves.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from math import exp
from random import Random
from typing import NamedTuple

from game.puzzle.bits import union
from game.puzzle.grid import Grid
from game.puzzle.kurodoku.making.dividing import rows, traded
from game.puzzle.kurodoku.shapes import largest_group
from game.puzzle.kurodoku.techniques.geometry import CellMask, geometry_of
from game.puzzle.kurodoku.techniques.options import Option, catalogue_of
from game.puzzle.layers import WHISPER

WORTH = (-2.0, 0.0, 1.0, 1.6, 2.2)  # of a region, by the size of its groups; 0 if none fit
HEAT = 0.3  # a loss of this much worth is accepted one time in e
WARM_UP = 8  # trades for each cell; with fewer, the regions still look like the rows they start as
MOST_NUDGES = 4000  # before a fresh start is the better bet


class Region(NamedTuple):
    cells: CellMask
    twins: tuple[Option, ...] = ()  # two, or none while none fit. Their roles are still open

    @property
    def group_size(self) -> int:
        return len(self.twins[0].cells) if self.twins else 0


Layout = list[Region]


class Richness(NamedTuple):
    """The least that is asked of the sizes of a layout's twins, one size for each region."""

    total: int
    largest: int


# By the size of the grid. Each puzzle draws one, so that they differ.
RICHNESS = {
    6: [Richness(9, 2)],
    7: [Richness(total, 3) for total in (12, 13, 13)],  # 12 is nearly always 1112223
    8: [Richness(total, 3) for total in (13, 14, 15)],
    9: [Richness(total, largest) for total in (16, 17, 18) for largest in (3, 4)],
}


def random_layout(grid: Grid, least: Richness, rng: Random) -> Layout:
    """Regions with twins that keep the rules. None of the regions is a row or a column."""
    geometry, regions = geometry_of(grid.size), rows(grid)
    while True:
        for _ in range(WARM_UP * len(grid.cells)):
            regions = traded(geometry, regions, rng)
        layout = [Region(cells) for cells in regions]
        for _ in range(MOST_NUDGES):
            nudged = _nudged(grid, layout, rng)
            if rng.random() < exp((_worth(nudged) - _worth(layout)) / HEAT):
                layout = nudged
                if _is_rich(grid, layout, least):
                    return layout


def groups_of(layout: Iterable[Region]) -> list[Option]:
    return [group for region in layout for group in region.twins]


def shading_of(layout: Layout) -> CellMask:
    return union(group.mask for group in groups_of(layout))


def _is_rich(grid: Grid, layout: Layout, least: Richness) -> bool:
    sizes = [region.group_size for region in layout]
    lines = geometry_of(grid.size).lines.values()
    return (
        min(sizes) > 0
        and sum(sizes) >= least.total
        and max(sizes) >= least.largest
        and 2 * sum(size > 1 for size in sizes) >= grid.size
        and not any(region.cells in lines for region in layout)
    )


def _worth(layout: Layout) -> float:
    return sum(WORTH[region.group_size] for region in layout)


def _nudged(grid: Grid, layout: Layout, rng: Random) -> Layout:
    """Two regions trade a cell. They, and any with no twins, get twins as large as fit."""
    regions = traded(geometry_of(grid.size), [region.cells for region in layout], rng)
    nudged = [region for region in layout if region.twins and region.cells in regions]
    kept = {region.cells for region in nudged}
    for cells in regions:
        if cells not in kept:
            room = cells & ~union(group.rim for group in groups_of(nudged))
            nudged.append(Region(cells, rng.choice(_largest_twins(grid.size, room))))
    return nudged


@lru_cache(maxsize=256)
def _largest_twins(size: int, room: CellMask) -> list[tuple[Option, ...]]:
    catalogue = catalogue_of(size)
    inside = catalogue.meeting(room) & ~catalogue.meeting(geometry_of(size).rim(room))
    placements = inside & ~catalogue.of_role[WHISPER]  # each one is there as a renban too
    for count in range(min(room.bit_count() // 2, largest_group(size)), 0, -1):
        twins: list[tuple[Option, ...]] = [
            (a, b)
            for a, b in combinations(catalogue.each(placements & catalogue.of_size[count]), 2)
            if not (a.mask | a.rim) & b.mask and a.shape == b.shape
        ]
        if twins:
            return twins
    return [()]
