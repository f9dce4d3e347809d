"""Make puzzles: draw a solution, add givens until the ladder finishes, strip the needless ones.

The ladder only strikes what the rules forbid, so a puzzle that it finishes has one solution.
"""

from collections.abc import Iterator
from math import ceil
from random import Random

from game.puzzle.grid import Cell
from game.puzzle.model import Level
from game.puzzle.renzoku.making.full_grid import FullGrid
from game.puzzle.renzoku.making.hard_fours import hard_fours
from game.puzzle.renzoku.making.latin import latin_square, shuffled
from game.puzzle.renzoku.model import Renzoku


def puzzles(size: int, level: Level, rng: Random) -> Iterator[Renzoku]:
    """Puzzles of exactly that level. Endless, but for hard 4×4, which lists each puzzle once."""
    if (size, level) == (4, Level.HARD):
        yield from shuffled(hard_fours(), rng)
        return
    choose_givens = {Level.EASY: _easy, Level.MEDIUM: _medium, Level.HARD: _hard}[level]
    while True:
        full = FullGrid(size, latin_square(size, rng))
        if givens := choose_givens(full, shuffled(range(size * size), rng)):
            yield full.puzzle(givens)


def _easy(full: FullGrid, cells: list[Cell]) -> list[Cell] | None:
    """A quarter to a third of the cells, so that there is usually more than one way on."""
    givens = _enough(full, cells, Level.EASY, at_least=ceil(len(cells) / 4))
    return givens if len(givens) <= len(cells) // 3 else None


def _medium(full: FullGrid, cells: list[Cell]) -> list[Cell] | None:
    givens = _stripped(full, _enough(full, cells, Level.MEDIUM), Level.MEDIUM)
    return None if full.ladder.finishes(full.start(givens), Level.EASY) else givens


def _hard(full: FullGrid, cells: list[Cell]) -> list[Cell] | None:
    """Strip a medium puzzle further. It needed every given, so the loss of any makes it hard."""
    medium = _stripped(full, _enough(full, cells, Level.MEDIUM), Level.MEDIUM)
    givens = _stripped(full, medium, Level.HARD)
    return givens if len(givens) < len(medium) else None


def _enough(full: FullGrid, cells: list[Cell], level: Level, at_least: int = 1) -> list[Cell]:
    """The first cells, and then each that the level has not filled by its turn."""
    givens = cells[:at_least]
    candidates = full.ladder.settle(full.start(givens), level)
    for cell in cells[at_least:]:
        if full.packing.is_finished(candidates):
            break
        if full.is_open(cell, candidates):
            givens.append(cell)
            candidates = full.ladder.settle(full.reveal([cell], candidates), level)
    return givens


def _stripped(full: FullGrid, givens: list[Cell], level: Level) -> list[Cell]:
    """The givens, less each that the level can do without. No puzzle can do without all."""
    for cell in givens:
        others = [given for given in givens if given != cell]
        if others and full.ladder.finishes(full.start(others), level):
            givens = others
    return givens
