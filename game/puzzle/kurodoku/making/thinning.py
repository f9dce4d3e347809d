"""Chooses easy and medium clues: start with all, and remove some while basic techniques finish."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from game.puzzle.bits import bits_of, mask_of
from game.puzzle.editing.drafting import Clue
from game.puzzle.kurodoku import ladder
from game.puzzle.kurodoku.clues import puzzle_of
from game.puzzle.kurodoku.making.clues import all_clues, on_layer
from game.puzzle.kurodoku.making.filling import Filler, rearrangeable_cells
from game.puzzle.kurodoku.making.opening import easy_clues
from game.puzzle.layers import Layer
from game.puzzle.model import Level


class Removal(NamedTuple):
    """One round of removing clues. Aim and limit are shares of all the clues of that layer."""

    layer: Layer
    aim: float  # stop here, even if more could go
    limit: float = 1  # give the grid up if more than this must stay


# Arrows go last and most stay: they set Kurodoku apart, so they should do the work.
REMOVALS = {
    Level.EASY: (Removal(Layer.ARROWS, aim=3 / 4),),
    Level.MEDIUM: (
        Removal(Layer.EDGES, aim=1 / 2, limit=1 / 2),
        Removal(Layer.SHADING, aim=0, limit=1 / 8),
        Removal(Layer.DIGITS, aim=1 / 5, limit=1 / 3),
        Removal(Layer.ARROWS, aim=3 / 4),
    ),
}


def basic_clues(filler: Filler, level: Level, rng: Random) -> list[Clue] | None:
    """The clues that the level's removals leave, or None if too many must stay."""
    grid, layout = filler.grid, filler.layout
    if not (digits := filler.fill()):
        return None
    every = all_clues(grid, layout, digits)
    arrows = mask_of(arrow.place for arrow in on_layer(Layer.ARROWS, every))
    hidden = rearrangeable_cells(grid, layout, digits, arrows, rng)
    withheld = [Clue(Layer.DIGITS, cell, digits[cell]) for cell in bits_of(hidden)]

    def suffice(clues: list[Clue]) -> bool:
        return ladder.finishes(puzzle_of(grid.size, clues), advanced=False)

    clues = [clue for clue in every if clue not in withheld]
    if level is Level.EASY and withheld:
        clues = easy_clues(grid, clues, rng)
    if not withheld or not clues or not suffice(clues):
        return None
    for removal in REMOVALS[level]:
        optional = on_layer(removal.layer, clues)
        fixed = [clue for clue in clues if clue.layer is not removal.layer]
        rng.shuffle(optional)
        aim, limit = (
            int(len(on_layer(removal.layer, every)) * share)
            for share in (removal.aim, removal.limit)
        )
        if (kept := remove_clues(fixed, optional, suffice, aim, limit)) is None:
            return None
        clues = fixed + kept
    return clues


def remove_clues(
    fixed: list[Clue],
    optional: list[Clue],
    suffice: Callable[[list[Clue]], bool],
    aim: int,
    limit: int,
) -> list[Clue] | None:
    """The optional clues that stay, or None if more than `limit` are needed.

    They are removed in order, down to `aim`, in batches that halve whenever one was needed.
    """
    needed: list[Clue] = []
    batch = len(optional)
    while batch := min(batch, len(optional), max(0, len(needed) + len(optional) - aim)):
        if suffice(fixed + needed + optional[batch:]):
            optional = optional[batch:]
        elif len(needed) == limit and (batch == 1 or limit == 0):
            return None
        elif batch == 1:
            needed, optional = [*needed, optional[0]], optional[1:]
        else:
            batch //= 2
    return needed + optional
