"""Makes puzzles: fill a grid, choose its clues, and keep the puzzle if its hints are short.

That the techniques finish a puzzle also proves that it has one solution.
"""

from collections.abc import Iterator
from itertools import islice
from random import Random

from game.puzzle.grid import Grid, grid_of
from game.puzzle.kurodoku import explain, ladder
from game.puzzle.kurodoku.clues import puzzle_of
from game.puzzle.kurodoku.making.annealing import TWIN_SIZES, TwinSizes, random_layout
from game.puzzle.kurodoku.making.clues import solution_of
from game.puzzle.kurodoku.making.filling import Filler
from game.puzzle.kurodoku.making.sparse import hard_clues
from game.puzzle.kurodoku.making.thinning import basic_clues
from game.puzzle.kurodoku.model import Kurodoku
from game.puzzle.kurodoku.rules import missing
from game.puzzle.kurodoku.techniques.position import FEW_WAYS
from game.puzzle.model import Level, Marks

# Layouts tried for one draw of twin sizes. With fewer, the easiest sizes crowd out the others.
MOST_LAYOUTS = 4
MOST_STEPS = 12  # in a Why?, with the one that makes the mark
MOST_LATE_HINTS = 20  # after the last digit


def puzzles(size: int, level: Level, rng: Random) -> Iterator[Kurodoku]:
    """Endless puzzles, each exactly at the level and with short hints."""
    grid = grid_of(size)
    # Otherwise one seed would give every level the same solution.
    rng = Random(f"{level} {rng.getrandbits(64)}")
    while True:
        for filler in islice(_fillers(grid, rng.choice(TWIN_SIZES[size]), rng), MOST_LAYOUTS):
            clues = (
                hard_clues(filler, rng) if level is Level.HARD else basic_clues(filler, level, rng)
            )
            if clues and ladder.level_of(puzzle := puzzle_of(size, clues)) is level:
                if explains_well(puzzle):
                    yield puzzle
                break


def random_solution(size: int, rng: Random) -> Marks:
    """The digits, shaded cells and walls of a full grid that has room for many arrows."""
    grid = grid_of(size)
    fillers = _fillers(grid, rng.choice(TWIN_SIZES[size]), rng)
    return next(
        solution_of(grid, each.layout, digits) for each in fillers if (digits := each.fill())
    )


def explains_well(puzzle: Kurodoku) -> bool:
    """Whether its hints have short Why?s and few ways, and few come after the last digit."""
    marks, selected, late = puzzle.start, None, 0
    while missing(puzzle, marks):
        hint = explain.size_of_next_hint(puzzle, marks, selected)
        late += all(marks.digits)
        if not hint or hint.steps >= MOST_STEPS or hint.ways > FEW_WAYS or late > MOST_LATE_HINTS:
            return False
        marks, selected = marks.after(hint.move), puzzle.cell_of(hint.move[0])
    return True


def _fillers(grid: Grid, least: TwinSizes, rng: Random) -> Iterator[Filler]:
    while True:
        yield Filler(grid, random_layout(grid, least, rng), rng)
