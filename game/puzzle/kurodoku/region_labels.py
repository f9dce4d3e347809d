"""The clauses that divide a Kurodoku into N connected regions of N cells.

Each cell has one of N labels. A solver would try the labels in every order, so each division is
left just one labelling: cells that cannot share a region, the anchors, take the first labels, and
the other labels must first appear in order.
"""

from collections.abc import Sequence
from random import Random

from game.puzzle.bits import bits_of, mask_of
from game.puzzle.grid import Cell, Grid
from game.puzzle.kurodoku.techniques.geometry import CellMask
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.sat import FALSE, TRUE, Formula, Literal

CellSet = Sequence[Literal]  # for each cell, whether it is in the set

ANCHOR_TRIES = 200


def add_regions(formula: Formula, position: Position, joins: Sequence[Literal]) -> list[CellSet]:
    """Add the clauses, and return the regions. `joins` says of each edge that it is no wall."""
    grid = position.grid
    regions, roots = _label_cells(formula, position)
    for labels in zip(*regions, strict=True):
        formula.exactly_one(labels)
    for region, root in zip(regions, roots, strict=True):
        for (a, b), join in zip(grid.edges, joins, strict=True):
            formula.any_of(-join, -region[a], region[b])
            formula.any_of(-join, region[a], -region[b])
            formula.any_of(join, -region[a], -region[b])
        # The digits imply the size, but only by counting, which a SAT solver does badly.
        formula.exactly(grid.size, region)
        _connect(formula, grid, region, root)
    return regions


def _label_cells(formula: Formula, position: Position) -> tuple[list[CellSet], list[CellSet]]:
    """For each label, the cells that have it, and its root: its anchor, or else its first cell."""
    cells, mates = position.grid.cells, _possible_mates(position)
    anchors = _choose_anchors(position, mates)
    roots: list[CellSet] = [[TRUE if cell == it else FALSE for cell in cells] for it in anchors]
    regions: list[CellSet] = [
        [TRUE if cell == it else formula.variable(bool(mates[it] >> cell & 1)) for cell in cells]
        for it in anchors
    ]
    order = sorted(cells, key=lambda cell: not position.shaded >> cell & 1)
    previous_begun = [TRUE for _ in cells]  # whether an earlier cell has the previous label
    for _ in range(position.size - len(anchors)):
        region = [formula.variable(cell not in anchors) for cell in cells]
        root, begun = [FALSE for _ in cells], FALSE
        for cell in order:
            formula.any_of(-region[cell], previous_begun[cell])
            root[cell] = formula.both(region[cell], -begun)
            previous_begun[cell], begun = begun, formula.either(region[cell], begun)
        regions.append(region)
        roots.append(root)
    return regions, roots


def _possible_mates(position: Position) -> list[CellMask]:
    """For each cell, the cells that could share its region."""
    reach = [position.reach(piece) for piece in position.partition.piece_at]
    return [
        mask_of(other for other in bits_of(cells) if reach[other] >> cell & 1)
        for cell, cells in enumerate(reach)
    ]


def _choose_anchors(position: Position, mates: Sequence[CellMask]) -> list[Cell]:
    """Many cells of which no two can share a region. Shaded ones constrain most, so come first."""
    rng, cells, shaded = Random(0), position.grid.cells, [*bits_of(position.shaded)]

    def pick_greedily() -> list[Cell]:
        anchors, taken = [], 0
        for cell in (*rng.sample(shaded, len(shaded)), *rng.sample(cells, len(cells))):
            if not taken >> cell & 1:
                anchors.append(cell)
                taken |= mates[cell]
        return anchors[: position.size]

    tries = (pick_greedily() for _ in range(ANCHOR_TRIES))
    return max(tries, key=lambda anchors: (len(anchors), len({*anchors} & {*shaded})))


def _connect(formula: Formula, grid: Grid, region: CellSet, root: CellSet) -> None:
    """Each cell of the region is under N steps from the root, by a walk inside the region."""
    reached = root
    for steps in range(1, grid.size):
        further = []
        for cell, inside in enumerate(region):
            sources = [reached[each] for each in (cell, *grid.neighbours[cell])]
            if steps == grid.size - 1 or inside == FALSE or TRUE in sources:
                within_reach = inside
            else:
                within_reach = formula.variable(any(each != FALSE for each in sources))
                formula.any_of(-within_reach, inside)
            formula.any_of(-within_reach, *sources)
            further.append(within_reach)
        reached = further
