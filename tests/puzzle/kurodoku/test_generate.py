import json
import os
import subprocess
import sys
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from game.puzzle.grid import grid_of
from game.puzzle.kurodoku import generate, search, text
from game.puzzle.kurodoku.making.annealing import random_layout
from game.puzzle.kurodoku.making.clues import every_clue, puzzle_of
from game.puzzle.kurodoku.making.filling import random_digits
from game.puzzle.kurodoku.model import SIZES
from game.puzzle.model import DEALT_LEVELS, Level
from tests.puzzle.kurodoku import checker
from tests.puzzle.kurodoku.dealt import PAIRS, check_dealt, group_sizes
from tests.sampling import sampled


def full_grids(size):
    """Puzzles that give every clue, each with its solution as rows."""
    grid, rng = grid_of(size), Random(size)
    while True:
        layout = random_layout(grid, rng)
        if digits := random_digits(grid, layout, rng):
            puzzle = puzzle_of(grid, every_clue(grid, layout, digits))
            (solution,) = search.solutions(puzzle)
            yield puzzle, text.solution_rows(puzzle, solution)


@cache
def first(size, level, seed):
    return next(generate.puzzles(size, level, Random(seed)))


@pytest.mark.parametrize("size", sampled([7, 9], SIZES))
def test_full_grids_keep_the_rules(size):
    for puzzle, rows in islice(full_grids(size), sampled(1, 4)):
        assert not checker.broken_rules(json.loads(text.write_json(puzzle)), rows)


@pytest.mark.soak
def test_groups_of_every_size_turn_up():
    grids = islice(full_grids(9), 8)
    assert {size for _, rows in grids for size in group_sizes(rows)} == {1, 2, 3, 4}


@pytest.mark.parametrize(("size", "level"), sampled(PAIRS[:3], PAIRS))
def test_a_fresh_puzzle_is_fit_to_deal(size, level):
    check_dealt(first(size, level, seed=1), size, level)


def test_easy_is_not_stripped_bare():
    for puzzle in islice(generate.puzzles(7, Level.EASY, Random(2)), sampled(1, 5)):
        assert sum(map(bool, puzzle.givens)) >= 7 * 7 / 4


def test_one_seed_gives_each_level_its_own_solution():
    solutions = {search.solutions(first(6, level, seed=1)) for level in DEALT_LEVELS}
    assert len(solutions) == len(DEALT_LEVELS)


def test_the_seed_alone_decides_the_puzzle():
    level = sampled(Level.EASY, Level.MEDIUM)
    command = f"main.py generate --kind kurodoku --size 6 --difficulty {level} --seed again"
    elsewhere = subprocess.check_output(
        [sys.executable, *command.split()],
        cwd=Path(__file__).parents[3],
        env={**os.environ, "PYTHONHASHSEED": "1"},
        text=True,
    )
    assert text.read_json(elsewhere) == first(6, level, "again")
    assert text.read_json(elsewhere) != first(6, level, "another")
