"""Makes a layout: the regions and shading of a new puzzle, before any digit is chosen.

Large twins barely fit, as no two groups may share a side. So this uses simulated annealing: it
tries small random changes, and favours those that leave more large twins.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from itertools import combinations
from math import exp
from random import Random
from typing import NamedTuple

from game.puzzle.bits import bits_of, union
from game.puzzle.grid import Grid
from game.puzzle.kurodoku.making.dividing import random_swap, rows
from game.puzzle.kurodoku.shapes import largest_group
from game.puzzle.kurodoku.techniques.geometry import CellMask, geometry_of
from game.puzzle.kurodoku.techniques.options import Option, catalogue_of
from game.puzzle.layers import WHISPER

SCORES = (-2.0, 0.0, 1.0, 1.6, 2.2)  # of a region, by the size of its groups (0 if none fit)
TEMPERATURE = 0.3  # a change that lowers the score by this much is accepted one time in e
WARM_UP_SWAPS = 8  # for each cell; with fewer, the regions still look like the rows they start as
MOST_CHANGES = 4000  # before starting again
IMPROVING_CHANGES = 60  # tried once the twins are large enough


class Region(NamedTuple):
    cells: CellMask
    twins: tuple[Option, ...] = ()  # two, or none while none fit. Their roles are still open

    @property
    def group_size(self) -> int:
        return len(self.twins[0].cells) if self.twins else 0


Layout = list[Region]
Change = Callable[[Layout], Layout]  # a small random one


class TwinSizes(NamedTuple):
    """Lower limits on a layout's twin sizes, counting one size for each region."""

    total: int
    largest: int


# By the size of the grid. Each puzzle draws one, so that they differ.
TWIN_SIZES = {
    6: [TwinSizes(9, 2)],
    7: [TwinSizes(total, 3) for total in (12, 13, 13)],  # 12 is nearly always 1112223
    8: [TwinSizes(total, 3) for total in (13, 14, 15)],
    9: [TwinSizes(total, largest) for total in (16, 17, 18) for largest in (3, 4)],
}


def random_layout(grid: Grid, least: TwinSizes, rng: Random) -> Layout:
    """Random regions with twins that keep the rules. No region is a whole row or column."""
    geometry, regions = geometry_of(grid.size), rows(grid)
    change = partial(_random_change, grid, rng=rng)
    while True:
        for _ in range(WARM_UP_SWAPS * len(grid.cells)):
            regions = random_swap(geometry, regions, rng)
        for layout in anneal([Region(cells) for cells in regions], change, MOST_CHANGES, rng):
            if is_acceptable(grid, layout, least):
                return easier_to_fill(grid, layout, least, change)


def anneal(layout: Layout, change: Change, tries: int, rng: Random) -> Iterator[Layout]:
    """Try so many changes, and yield the layout after each one that is kept."""
    for _ in range(tries):
        changed = change(layout)
        if rng.random() < exp((score(changed) - score(layout)) / TEMPERATURE):
            yield (layout := changed)


def groups_of(layout: Iterable[Region]) -> list[Option]:
    return [group for region in layout for group in region.twins]


def shading_of(layout: Layout) -> CellMask:
    return union(group.mask for group in groups_of(layout))


def easier_to_fill(grid: Grid, layout: Layout, least: TwinSizes, change: Change) -> Layout:
    """Change the layout so that a digit has more placements, which leaves more choice of arrows."""
    most = _count_placements(grid, layout)
    for _ in range(IMPROVING_CHANGES):
        changed = change(layout)
        if (
            is_acceptable(grid, changed, least)
            and (count := _count_placements(grid, changed)) >= most
        ):
            layout, most = changed, count
    return layout


def _count_placements(grid: Grid, layout: Layout) -> int:
    """The number of ways to put one digit once in every row, column and region."""
    units = {  # each cell's column and region, as bits
        cell: (1 << (cell % grid.size)) | (1 << (grid.size + index))
        for index, region in enumerate(layout)
        for cell in bits_of(region.cells)
    }
    lines = [[units[cell] for cell in row.cells] for row in grid.rows]
    half, every = grid.size // 2, union(units.values())
    top, bottom = _count_by_units(lines[:half]), _count_by_units(lines[half:])
    return sum(count * bottom.get(every ^ used, 0) for used, count in top.items())


def _count_by_units(lines: list[list[int]]) -> dict[int, int]:
    """The ways to take a cell of each line with no unit twice, by the units that they use."""
    ways = {0: 1}
    for line in lines:
        before, ways = ways, defaultdict(int)
        for used, count in before.items():
            for units in line:
                if not used & units:
                    ways[used | units] += count
    return ways


def is_acceptable(grid: Grid, layout: Layout, least: TwinSizes) -> bool:
    sizes = [region.group_size for region in layout]
    lines = geometry_of(grid.size).lines.values()
    return (
        min(sizes) > 0
        and sum(sizes) >= least.total
        and max(sizes) >= least.largest
        and 2 * sum(size > 1 for size in sizes) >= grid.size
        and not any(region.cells in lines for region in layout)
    )


def score(layout: Layout) -> float:
    return sum(SCORES[region.group_size] for region in layout)


def _random_change(grid: Grid, layout: Layout, rng: Random) -> Layout:
    """Two regions swap a cell. They, and any with no twins, get the largest twins that fit."""
    regions = random_swap(geometry_of(grid.size), [region.cells for region in layout], rng)
    changed = [region for region in layout if region.twins and region.cells in regions]
    kept = {region.cells for region in changed}
    for cells in regions:
        if cells not in kept:
            room = cells & ~union(group.rim for group in groups_of(changed))
            changed.append(Region(cells, rng.choice(_largest_twins(grid.size, room))))
    return changed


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
