"""Random ways to divide the grid into regions: they start as rows, and swap cells."""

from collections.abc import Iterator, Sequence
from random import Random

from game.puzzle.bits import bits_of, lowest, mask_of, union
from game.puzzle.grid import Edge, Grid
from game.puzzle.kurodoku.techniques.geometry import BitGrid, CellMask, geometry_of
from game.puzzle.layers import JOIN, WALL

MOST_SWAPS = 6000  # in one search for divisions
SWAPS_APART = 20  # between two results, so that they differ
DETOUR_CHANCE = 0.03  # the chance that a swap is kept although it breaks more marks


def rows(grid: Grid) -> list[CellMask]:
    return [mask_of(row.cells) for row in grid.rows]


def walls_of(grid: Grid, regions: Sequence[CellMask]) -> set[Edge]:
    geometry = geometry_of(grid.size)
    drawn = union(map(geometry.outline, regions))
    return {edge for edge, bit in enumerate(geometry.edge_bits) if (drawn >> bit) & 1}


def random_swap(geometry: BitGrid, regions: Sequence[CellMask], rng: Random) -> list[CellMask]:
    """The regions, in the same order, after a random swap of one cell each between two of them."""
    while True:
        first = rng.choice(regions)
        taken = 1 << rng.choice([*bits_of(geometry.rim(first))])
        second = next(region for region in regions if region & taken)
        if offers := geometry.rim(second ^ taken) & first:
            pair = taken | (1 << rng.choice([*bits_of(offers)]))
            if can_swap(geometry, first, second, pair):
                return [region ^ pair if region & pair else region for region in regions]


def can_swap(geometry: BitGrid, first: CellMask, second: CellMask, pair: CellMask) -> bool:
    """Whether both regions stay in one piece if each hands the other its cell of the pair."""
    return all(
        geometry.flood(lowest(cells), geometry.edges, cells) == cells
        for cells in (first ^ pair, second ^ pair)
    )


def divisions(grid: Grid, marks: Sequence[int], rng: Random) -> Iterator[set[Edge]]:
    """The walls of some divisions that agree with these edge marks. It may find none."""
    geometry = geometry_of(grid.size)
    walls, joins = (
        mask_of(bit for bit, mark in zip(geometry.edge_bits, marks, strict=True) if mark == wanted)
        for wanted in (WALL, JOIN)
    )

    def broken(regions: list[CellMask]) -> int:
        drawn = union(map(geometry.outline, regions))
        return ((walls & ~drawn) | (joins & drawn)).bit_count()

    regions, due = rows(grid), 0
    for swap in range(MOST_SWAPS):
        faults = broken(regions)
        if not faults and swap >= due:
            yield walls_of(grid, regions)
            due = swap + SWAPS_APART
        swapped = random_swap(geometry, regions, rng)
        if broken(swapped) <= faults or rng.random() < DETOUR_CHANCE:
            regions = swapped
