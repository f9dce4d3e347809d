"""Lists the clues that a full grid could give, and starts a solve from some of them."""

from collections.abc import Sequence

from game.puzzle.bits import bits_of
from game.puzzle.editing.drafting import Clue, marks_of
from game.puzzle.grid import Grid
from game.puzzle.kurodoku.clues import puzzle_of, true_arrows
from game.puzzle.kurodoku.making.annealing import Layout, groups_of, shading_of
from game.puzzle.kurodoku.making.dividing import walls_of
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.layers import SHADED, WALL, Layer
from game.puzzle.model import Marks


def all_clues(grid: Grid, layout: Layout, digits: Sequence[int]) -> list[Clue]:
    walls = walls_of(grid, [region.cells for region in layout])
    return [
        *(Clue(Layer.DIGITS, cell, digit) for cell, digit in enumerate(digits)),
        *true_arrows(grid, digits, [group.cells for group in groups_of(layout)]),
        *(Clue(Layer.EDGES, edge, WALL) for edge in sorted(walls)),
        *(Clue(Layer.SHADING, cell, SHADED) for cell in bits_of(shading_of(layout))),
    ]


def on_layer(layer: Layer, clues: Sequence[Clue]) -> list[Clue]:
    return [clue for clue in clues if clue.layer is layer]


def solution_of(grid: Grid, layout: Layout, digits: Sequence[int]) -> Marks:
    """The digits, shaded cells and walls of a full grid."""
    clues = all_clues(grid, layout, digits)
    return marks_of(grid.size, (clue for clue in clues if clue.layer is not Layer.ARROWS))


def position_of(grid: Grid, clues: Sequence[Clue]) -> Position:
    return Position.at_start(puzzle_of(grid.size, clues))
