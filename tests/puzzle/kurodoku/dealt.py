"""What every dealt Kurodoku must be, whether fresh or from the stock."""

import json
from dataclasses import replace
from itertools import product

from game.puzzle.kurodoku import ladder, search, text
from game.puzzle.kurodoku.model import SIZES
from game.puzzle.layers import SHADED, WALL
from game.puzzle.model import DEALT_LEVELS, Level
from tests.puzzle.kurodoku import checker
from tests.sampling import sampled

PAIRS = list(product(SIZES, DEALT_LEVELS))
SOME_PAIRS = sampled([(6, Level.HARD), (6, Level.MEDIUM), (8, Level.EASY)], PAIRS)


def check_dealt(puzzle, size, level):
    """Returns the solution, which search alone has found and proved to be the only one."""
    assert puzzle.size == size
    (solution,) = search.solutions(puzzle)
    rows = text.solution_rows(puzzle, solution)
    assert not checker.broken_rules(json.loads(text.write_json(puzzle)), rows)
    assert ladder.level_of(puzzle) is level
    check_clues(puzzle, solution, level)
    sizes = group_sizes(rows)
    assert sum(each >= 2 for each in sizes) >= size / 2
    assert size == 6 or max(sizes) >= 3
    return solution


def check_clues(puzzle, solution, level):
    walls = solution.edges.count(WALL)
    assert sum(map(bool, puzzle.givens)) <= puzzle.size**2 / 3
    if level is Level.EASY:
        assert (len(puzzle.walls), len(puzzle.shaded)) == (walls, 0)
    elif level is Level.MEDIUM:
        assert len(puzzle.walls) <= walls / 2
        assert len(puzzle.shaded) <= solution.shading.count(SHADED) / 8
    else:
        assert not puzzle.walls and not puzzle.shaded
    assert not ladder.finishes(replace(puzzle, arrows=frozenset()), advanced=level is Level.HARD)


def group_sizes(rows):
    """One for each region."""
    cells = list(zip("".join(rows["regions"]), "".join(rows["shading"]), strict=True))
    return [cells.count((letter, "#")) // 2 for letter in set("".join(rows["regions"]))]
