"""Makes a solution with large twins and many arrows round the marks that a setter has drawn.

It anneals as the generator does, but only by changes that keep the marks.
"""

from collections.abc import Sequence
from functools import cache
from random import Random

from game.puzzle.bits import union
from game.puzzle.kurodoku.making.annealing import (
    TWIN_SIZES,
    WARM_UP_SWAPS,
    Layout,
    Region,
    TwinSizes,
    anneal,
    easier_to_fill,
    groups_of,
    is_acceptable,
    score,
)
from game.puzzle.kurodoku.making.clues import solution_of
from game.puzzle.kurodoku.making.dividing import random_swap
from game.puzzle.kurodoku.making.filling import Filler
from game.puzzle.kurodoku.techniques.geometry import CellMask, parts_of
from game.puzzle.kurodoku.techniques.groups import twin_pairs
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.model import Marks

MOST_LAYOUTS = 16  # that are tried as the generator would fill them
MOST_MISSES = 3  # runs of annealing that end short of the generator's twin sizes
MOST_CHANGES = 1200  # in one run
MOST_IMPROVEMENTS = 40  # that are tried on a plain solution
NEARBY_CHANGES = 100  # in the search for one improvement


def rich_solution(drawn: Position, plain: Marks, rng: Random) -> Marks | None:
    """A better solution than `plain`, which is any that keeps what is drawn. None if none is found.

    If the marks leave no room for one as good as the generator's, it improves the plain one.
    """
    sketch, solved = _Sketch(drawn, rng), Position.of(drawn.puzzle, plain)
    first = [sketch.region(cells, solved.shaded & cells) for cells in solved.partition.regions]
    misses = 0
    for _ in range(MOST_LAYOUTS):
        # Under many marks, shuffled regions may never get twins again.
        start = first if misses % 2 else sketch.shuffled(first)
        if layout := sketch.annealed(start, rng.choice(TWIN_SIZES[drawn.size])):
            if solution := sketch.filled(layout, strict=True):
                return solution
        elif (misses := misses + 1) == MOST_MISSES:
            break
    best = sketch.improved(first)
    return sketch.filled(best, strict=True) or sketch.filled(best, strict=False)


class _Sketch:
    """Changes and fills layouts so that they keep what is drawn, and what follows from it."""

    def __init__(self, drawn: Position, rng: Random) -> None:
        self.drawn, self.rng = drawn, rng
        self.options = drawn.fillable(drawn.live)
        self._choices = cache(self._largest_twins)

    def region(self, cells: CellMask, shaded: CellMask) -> Region:
        geometry, catalogue = self.drawn.geometry, self.drawn.catalogue
        groups = parts_of(geometry, shaded, geometry.edges)
        return Region(cells, tuple(catalogue.each(catalogue.lying_on(one))[0] for one in groups))

    def shuffled(self, layout: Layout) -> Layout:
        """The regions after many swaps, with no twins."""
        regions = [region.cells for region in layout]
        for _ in range(WARM_UP_SWAPS * self.drawn.geometry.area):
            if self._allows(swapped := random_swap(self.drawn.geometry, regions, self.rng)):
                regions = swapped
        return [Region(cells) for cells in regions]

    def annealed(self, start: Layout, least: TwinSizes) -> Layout | None:
        """A layout with twins of these sizes, or None if one run finds none."""
        for layout in anneal(start, self._change, MOST_CHANGES, self.rng):
            if is_acceptable(self.drawn.grid, layout, least):
                return easier_to_fill(self.drawn.grid, layout, least, self._change)
        return None

    def improved(self, layout: Layout) -> Layout:
        """Enlarge the twins a little at a time, each time checking that digits still fit."""
        for _ in range(MOST_IMPROVEMENTS):
            nearby = anneal(layout, self._change, NEARBY_CHANGES, self.rng)
            whole = (one for one in nearby if all(region.twins for region in one))
            better = next((one for one in whole if score(one) > score(layout)), None)
            if better and self._filler(better, strict=False).can_fill():
                layout = better
        return layout

    def filled(self, layout: Layout, strict: bool) -> Marks | None:
        digits = self._filler(layout, strict).fill()
        return solution_of(self.drawn.grid, layout, digits) if digits else None

    def _filler(self, layout: Layout, strict: bool) -> Filler:
        filler = Filler(self.drawn.grid, layout, self.rng, strict)
        filler.keep(self.drawn.puzzle.givens)
        return filler

    def _change(self, layout: Layout) -> Layout:
        """Two regions swap a cell if they may. Either way, both get new twins."""
        before = [region.cells for region in layout]
        swapped = random_swap(self.drawn.geometry, before, self.rng)
        changed = [region for region in layout if region.twins and region.cells in swapped]
        kept = {region.cells for region in changed}
        regions = swapped if self._allows(swapped) else before
        for cells in self.rng.sample(regions, len(regions)):
            if cells not in kept:
                changed.append(self._with_twins(cells, changed))
        return changed

    def _with_twins(self, cells: CellMask, others: Layout) -> Region:
        crowded = cells & union(group.rim for group in groups_of(others))
        return self.rng.choice(self._choices(cells, crowded))

    def _largest_twins(self, cells: CellMask, crowded: CellMask) -> list[Region]:
        """The region with each of the largest twins that cover its drawn shading, if any fit."""
        catalogue = self.drawn.catalogue
        options = self.options & ~catalogue.meeting(crowded)
        for size in range(self.drawn.largest_group, 0, -1):
            _, shadings = twin_pairs(self.drawn, cells, options & catalogue.of_size[size])
            if shadings:
                return [self.region(cells, shaded) for shaded in sorted(shadings)]
        return [Region(cells)]

    def _allows(self, regions: Sequence[CellMask]) -> bool:
        """Whether the regions keep the walls and joins, and repeat no digit."""
        drawn = self.drawn
        walls = union(map(drawn.geometry.outline, regions))
        if (drawn.walls & ~walls) | (drawn.joins & walls):
            return False
        written = (drawn.places[digit] & drawn.placed for digit in drawn.grid.digits)
        return not any((cells & alike).bit_count() > 1 for alike in written for cells in regions)
