"""Chooses an easy puzzle's givens so that the arrows must open its solve."""

from random import Random

from game.puzzle.editing.drafting import Clue
from game.puzzle.grid import Grid
from game.puzzle.kurodoku import ladder
from game.puzzle.kurodoku.making.clues import on_layer, position_of
from game.puzzle.kurodoku.techniques.facts import placing
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.kurodoku.techniques.table import BASIC, OBVIOUS
from game.puzzle.layers import Layer

SINGLES = (*OBVIOUS, *(one for one in BASIC if one.name in ("arrow", "last digit", "last place")))
FEWEST_GIVENS, MOST_GIVENS = 1 / 7, 1 / 4  # shares of the cells; each puzzle draws its aim between
MOST_TRIES = 12  # orders of the digits, for one full grid


def easy_clues(grid: Grid, clues: list[Clue], rng: Random) -> list[Clue]:
    """The walls, the arrows, and givens that finish the puzzle but leave no single at its start.

    Returns no clues if it finds no such givens.
    """
    fixed = on_layer(Layer.EDGES, clues) + on_layer(Layer.ARROWS, clues)
    digits = on_layer(Layer.DIGITS, clues)
    start = ladder.apply_until_stalled(position_of(grid, fixed), SINGLES)
    fewest, most = (round(len(grid.cells) * share) for share in (FEWEST_GIVENS, MOST_GIVENS))
    aim = rng.randint(fewest, most)
    for _ in range(MOST_TRIES):
        if givens := _add_givens(start, rng.sample(digits, len(digits)), aim, most):
            return fixed + givens
    return []


def _add_givens(position: Position, digits: list[Clue], aim: int, most: int) -> list[Clue] | None:
    """Take the digits that make no single, until there are enough and the puzzle can be solved."""
    givens: list[Clue] = []
    for given in digits:
        after = ladder.apply_until_stalled(
            position.after(placing(given.value, given.place)), SINGLES
        )
        if after.placed.bit_count() == len(givens) + 1:
            position, givens = after, [*givens, given]
            if len(givens) >= aim and _finishes(position):
                return givens
            if len(givens) == most:
                break
    return None


def _finishes(position: Position) -> bool:
    end = ladder.settle_position(position, advanced=False)
    return end.placed == end.shaded | end.unshaded == end.geometry.cells
