"""Finds positions in which a given technique is the simplest that does anything."""

from collections.abc import Iterator
from random import Random

from game.puzzle.model import Level
from game.puzzle.renzoku import generate
from game.puzzle.renzoku.making.full_grid import FullGrid
from game.puzzle.renzoku.making.latin import latin_square, shuffled
from game.puzzle.renzoku.model import Renzoku
from game.puzzle.renzoku.techniques.finders import FINDERS
from game.puzzle.renzoku.techniques.position import Position
from game.puzzle.renzoku.techniques.steps import ForcedDigit
from game.puzzle.renzoku.techniques.table import TECHNIQUES

MIN_EMPTY_CELLS = 6  # cells; with fewer there is nothing to look for


def fresh_positions(technique: str, size: int, rng: Random) -> Iterator[Position]:
    """Generate positions for a technique, endlessly. Each has one solution."""
    # Easy puzzles have so many givens that a single nearly always comes before a hidden one.
    level = Level.MEDIUM if technique == "hidden" else TECHNIQUES[technique].level
    hard = level is Level.HARD
    for puzzle in _stalled(size, rng) if hard else generate.puzzles(size, level, rng):
        position = position_needing(puzzle, technique)
        if position and position.digits.count(0) >= MIN_EMPTY_CELLS:
            yield position


def position_needing(puzzle: Renzoku, technique: str) -> Position | None:
    """Apply simpler techniques until they stall. None if this one then has no step."""
    names = list(TECHNIQUES)
    simpler = [FINDERS[name] for name in names[: names.index(technique)]]
    position = Position.of(puzzle, puzzle.givens)
    while steps := next(filter(None, (list(find(position)) for find in simpler)), None):
        for step in steps:
            position.apply(step)
        if isinstance(steps[0], ForcedDigit):
            # New digits become givens, so that no explanation goes back past them.
            puzzle = Renzoku(puzzle.size, tuple(position.digits), puzzle.dots)
            position = Position.of(puzzle, puzzle.givens)
    return position if any(FINDERS[technique](position)) else None


def _stalled(size: int, rng: Random) -> Iterator[Renzoku]:
    """Boards filled as far as medium techniques go, which hard ones finish."""
    while True:
        full = FullGrid(size, latin_square(size, rng))
        cells = range(size * size)
        seen = set()
        for given in shuffled(cells, rng)[:size]:
            candidates = full.ladder.settle(full.start([given]), Level.MEDIUM)
            if candidates in seen or full.packing.is_finished(candidates):
                continue
            seen.add(candidates)
            if full.ladder.finishes(candidates, Level.HARD):
                yield full.puzzle(cell for cell in cells if not full.is_open(cell, candidates))
