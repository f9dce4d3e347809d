"""New puzzles: make a full grid, choose among its clues, and keep the puzzle if it explains well.

That the techniques finish a puzzle also proves that it has one solution.
"""

from collections.abc import Iterator
from random import Random

from game.puzzle.bits import bits_of, mask_of
from game.puzzle.grid import Grid, grid_of
from game.puzzle.kurodoku import explain, ladder
from game.puzzle.kurodoku.making.annealing import RICHNESS, Layout, Richness, random_layout
from game.puzzle.kurodoku.making.clues import Clue, Sort, every_clue, only, puzzle_of
from game.puzzle.kurodoku.making.filling import movable, random_digits
from game.puzzle.kurodoku.making.sparse import sparse
from game.puzzle.kurodoku.making.thinning import thinned
from game.puzzle.kurodoku.model import Kurodoku
from game.puzzle.kurodoku.rules import missing
from game.puzzle.model import Level, Marks

MOST_STEPS = 12  # in a Why?, with the one that makes the mark
MOST_LATE_HINTS = 20  # after the last digit


def puzzles(size: int, level: Level, rng: Random) -> Iterator[Kurodoku]:
    """Endless puzzles that are fit to deal."""
    return filter(explains_well, graded(size, level, rng))


def graded(size: int, level: Level, rng: Random) -> Iterator[Kurodoku]:
    """Endless puzzles, each exactly at the level."""
    grid = grid_of(size)
    # Otherwise one seed would give every level the same solution.
    rng = Random(f"{level} {rng.getrandbits(64)}")
    while True:
        # Kept until it gives a puzzle, or the twins that do so most easily would crowd out others.
        least = rng.choice(RICHNESS[size])
        yield next(_candidates(grid, level, least, rng))


def random_solution(size: int, rng: Random) -> Marks:
    """The digits, shaded cells and walls of a full grid that has room for many arrows."""
    grid = grid_of(size)
    layout, digits = next(_full_grids(grid, rng.choice(RICHNESS[size]), rng))
    clues = [clue for clue in every_clue(grid, layout, digits) if clue.sort is not Sort.ARROW]
    return puzzle_of(grid, clues).start


def explains_well(puzzle: Kurodoku) -> bool:
    """Whether hint after hint, from the start, has no long Why? and no long tail of marks."""
    solution = ladder.settle(puzzle, advanced=True)
    marks, selected, late = puzzle.start, None, 0
    while missing(puzzle, marks):
        hint = explain.next_hint(puzzle, marks, solution, selected)
        late += all(marks.digits)
        if len(hint.because) >= MOST_STEPS or late > MOST_LATE_HINTS:
            return False
        marks, selected = marks.after(hint.move), puzzle.cell_of(hint.move[0])
    return True


def _candidates(grid: Grid, level: Level, least: Richness, rng: Random) -> Iterator[Kurodoku]:
    for layout, digits in _full_grids(grid, least, rng):
        if clues := _chosen(grid, layout, digits, level, rng):
            puzzle = puzzle_of(grid, clues)
            if ladder.level_of(puzzle) is level:
                yield puzzle


def _full_grids(
    grid: Grid, least: Richness, rng: Random
) -> Iterator[tuple[Layout, tuple[int, ...]]]:
    while True:
        layout = random_layout(grid, least, rng)
        if digits := random_digits(grid, layout, rng):
            yield layout, digits


def _chosen(
    grid: Grid, layout: Layout, digits: tuple[int, ...], level: Level, rng: Random
) -> list[Clue] | None:
    clues = every_clue(grid, layout, digits)
    if level is Level.HARD:
        return sparse(grid, clues, rng)
    arrows = mask_of(arrow.place for arrow in only(Sort.ARROW, clues))
    if not (hidden := movable(grid, layout, digits, arrows, rng)):
        return None
    withheld = [Clue(Sort.DIGIT, cell, digits[cell]) for cell in bits_of(hidden)]
    return thinned(grid, clues, withheld, level, rng)
