"""Make puzzles: draw a solution, add givens until the ladder finishes, strip the needless ones.

The ladder only strikes what the rules forbid, so a puzzle that it finishes has one solution.
"""

from collections.abc import Iterator
from itertools import cycle
from math import ceil
from random import Random

from game.puzzle.grid import Cell
from game.puzzle.model import Level
from game.puzzle.renzoku.making.fairness import is_fair_hard, is_fair_medium
from game.puzzle.renzoku.making.full_grid import FullGrid
from game.puzzle.renzoku.making.hard_4x4 import hard_4x4_puzzles
from game.puzzle.renzoku.making.latin import latin_square, shuffled
from game.puzzle.renzoku.model import SIZES, Renzoku

SLOW = [(size, Level.MEDIUM) for size in SIZES if size >= 7]
SLOW += [(size, Level.HARD) for size in SIZES]


def puzzles(size: int, level: Level, rng: Random) -> Iterator[Renzoku]:
    """Generate puzzles of exactly that level. Endless, but hard 4×4 lists each puzzle once."""
    if (size, level) == (4, Level.HARD):
        yield from shuffled(hard_4x4_puzzles(), rng)
        return
    recipes = {Level.EASY: [_easy], Level.MEDIUM: [_medium]}.get(level)
    for choose_givens in cycle(recipes or shuffled([_hard, _hard, _hard, _forked], rng)):
        givens = None
        while not givens:
            full = FullGrid(size, latin_square(size, rng))
            givens = choose_givens(full, shuffled(range(size * size), rng))
        yield full.puzzle(givens)


def _easy(full: FullGrid, cells: list[Cell]) -> list[Cell] | None:
    """Choose givens for a quarter to a third of the cells, so that several moves are open."""
    givens = _sufficient_givens(full, cells, Level.EASY, at_least=ceil(len(cells) / 4))
    return givens if len(givens) <= len(cells) // 3 else None


def _medium(full: FullGrid, cells: list[Cell]) -> list[Cell] | None:
    """Choose givens for a fair medium puzzle, or return None."""
    givens = _minimal_givens(full, cells, Level.MEDIUM)
    if full.ladder.finishes(full.start(givens), Level.EASY):
        return None
    return givens if is_fair_medium(full.board(givens)) else None


def _hard(full: FullGrid, cells: list[Cell]) -> list[Cell] | None:
    """Choose givens for a fair hard puzzle that needs no fork, or return None."""
    givens = _minimal_givens(full, cells, Level.HARD)
    return givens if is_fair_hard(full.board(givens), forks=False) else None


def _forked(full: FullGrid, cells: list[Cell]) -> list[Cell] | None:
    """Choose givens for a fair hard puzzle that needs a fork, or return None.

    It drops the given that is missed last, because a nearly full board has short forks.
    """
    needed = _minimal_givens(full, cells, Level.HARD)
    fewer = [[given for given in needed if given != cell] for cell in needed]
    givens = min(
        fewer, key=lambda some: full.ladder.settle(full.start(some), Level.MEDIUM).bit_count()
    )
    if not givens or not full.ladder.finishes(full.start(givens), Level.HARD):
        return None
    return givens if is_fair_hard(full.board(givens), forks=True) else None


def _sufficient_givens(
    full: FullGrid, cells: list[Cell], level: Level, at_least: int = 1
) -> list[Cell]:
    """Take the first cells, then each later one that the level cannot yet fill."""
    givens = cells[:at_least]
    candidates = full.ladder.settle(full.start(givens), level)
    for cell in cells[at_least:]:
        if full.packing.is_finished(candidates):
            break
        if full.is_open(cell, candidates):
            givens.append(cell)
            candidates = full.ladder.settle(full.reveal([cell], candidates), level)
    return givens


def _minimal_givens(full: FullGrid, cells: list[Cell], level: Level) -> list[Cell]:
    """Take givens for a medium solve, and drop each that the level finds without a fork.

    One always stays.
    """
    givens = _sufficient_givens(full, cells, Level.MEDIUM)
    # The last was taken because medium techniques could not find it from the others.
    for cell in givens[:-1] if level is Level.MEDIUM else givens:
        others = [given for given in givens if given != cell]
        if others and full.ladder.rules_out(full.wrong_in([cell]), full.start(others), level):
            givens = others
    return givens
