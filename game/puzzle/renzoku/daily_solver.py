"""Solves in short steps only, so that a daily has short hints. Its results must never change.

A round applies a technique everywhere to the same candidates, so the order of work cannot matter.
"""

from collections.abc import Iterable
from typing import NamedTuple

from game.puzzle.grid import Cell
from game.puzzle.model import Level
from game.puzzle.renzoku.making.full_grid import FullGrid
from game.puzzle.renzoku.packed.packing import Packed

PAIR_ROUNDS = {Level.MEDIUM: 1, Level.HARD: 2}


class ShortStepResult(NamedTuple):
    unfilled: set[Cell]
    stalls: int  # how often the techniques of the levels below were not enough


def solve_in_short_steps(full: FullGrid, givens: Iterable[Cell], level: Level) -> ShortStepResult:
    """Fill cells while a few rounds force one, starting each time from the digits alone."""
    ladder, stalls = full.ladder, 0
    candidates = ladder.settle(full.start(givens), Level.EASY)
    while unfilled := _unfilled(full, candidates):
        step = candidates
        for _ in range(PAIR_ROUNDS[level]):
            step = _pair_round(full, step)
            if _unfilled(full, step) != unfilled:
                stalls += level is Level.MEDIUM
                break
        else:
            if level is Level.MEDIUM:
                break
            if _unfilled(full, ladder.settle(step, Level.MEDIUM)) != unfilled:
                break  # a long medium chain is the simplest way on
            step = ladder.settle(ladder.apply_runs(candidates), Level.EASY)
            if _unfilled(full, step) == unfilled:
                step = _pair_round(full, step)
            if _unfilled(full, step) == unfilled:
                break
            stalls += 1
        filled = set(full.packing.grid.cells) - _unfilled(full, step)
        candidates = ladder.settle(full.start(filled), Level.EASY)
    return ShortStepResult(unfilled, stalls)


def _unfilled(full: FullGrid, candidates: Packed) -> set[Cell]:
    cells = enumerate(full.packing.unpack(candidates))
    return {cell for cell, digits in cells if digits.bit_count() > 1}


def _pair_round(full: FullGrid, candidates: Packed) -> Packed:
    """One round of `dot-pair` and `gap-pair`, and all that is easy after it."""
    return full.ladder.settle(candidates & ~full.ladder.pair_bans(candidates), Level.EASY)
