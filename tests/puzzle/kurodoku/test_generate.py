import os
import subprocess
import sys
from dataclasses import replace
from functools import cache
from itertools import combinations, count, islice
from pathlib import Path
from random import Random

import pytest

from game.puzzle import engine
from game.puzzle.grid import grid_of
from game.puzzle.kurodoku import generate, text
from game.puzzle.kurodoku.clues import arrows_in
from game.puzzle.kurodoku.making.annealing import TWIN_SIZES, random_layout
from game.puzzle.kurodoku.making.clues import all_clues, on_layer
from game.puzzle.kurodoku.making.filling import Filler
from game.puzzle.kurodoku.model import SIZES
from game.puzzle.layers import Layer
from game.puzzle.model import DEALT_LEVELS, Level
from tests.puzzle.kurodoku import checker
from tests.puzzle.kurodoku.boards import clues, puzzle_of, searched
from tests.puzzle.kurodoku.dealt import PAIRS, check_dealt, group_sizes
from tests.sampling import sampled
from tests.stocked import stocked


@cache
def first(size, level, seed):
    return next(generate.puzzles(size, level, Random(seed)))


@pytest.mark.soak
@pytest.mark.parametrize("size", sampled([7], SIZES))
def test_full_grids_keep_the_rules(size):
    rng = Random(size)
    for _ in range(sampled(1, 4)):
        bare = puzzle_of(clues(size))
        rows = text.solution_rows(bare, generate.random_solution(size, rng))
        assert not checker.broken_rules(clues(size), rows)


@pytest.mark.soak
@pytest.mark.parametrize("size", [7, 8, 9])
def test_twin_sizes_vary_from_puzzle_to_puzzle(size):
    made = islice(generate.puzzles(size, Level.EASY, Random(size)), 8)
    rows = [text.solution_rows(puzzle, *engine.solve(puzzle).solutions) for puzzle in made]
    sizes = [tuple(sorted(group_sizes(each))) for each in rows]
    assert len(set(sizes)) >= 3
    assert size < 9 or sum(4 in each for each in sizes) >= len(sizes) / 4


@pytest.mark.soak
@pytest.mark.parametrize(("size", "level"), sampled(PAIRS[2:3], PAIRS))
def test_a_fresh_puzzle_is_fit_to_deal(size, level):
    check_dealt(first(size, level, seed=1), size, level)


@pytest.mark.soak
@pytest.mark.parametrize("limit", ["MOST_STEPS", "MOST_LATE_HINTS"])
def test_a_puzzle_whose_hints_run_long_is_dropped(limit, monkeypatch):
    puzzle = stocked(6, Level.HARD)[0]
    every_digit = replace(puzzle, givens=engine.solve(puzzle).solutions[0].digits)
    assert generate.explains_well(puzzle)
    monkeypatch.setattr(generate, limit, 1)
    assert not generate.explains_well(puzzle if limit == "MOST_STEPS" else every_digit)


@pytest.mark.soak
def test_refilling_a_layout_separates_equal_cells_and_keeps_an_arrow_for_each_region():
    grid, rng = grid_of(6), Random(1)
    fillers = (Filler(grid, random_layout(grid, TWIN_SIZES[6][0], rng), rng) for _ in count())
    changed = 0
    for filler, digits in islice(((it, digits) for it in fillers if (digits := it.fill())), 2):
        equal = [(a, b) for a, b in combinations(grid.cells, 2) if digits[a] == digits[b]]
        other = filler.fill(unequal=equal)
        changed += any(other[a] != other[b] for a, b in equal)
        arrows = on_layer(Layer.ARROWS, all_clues(grid, filler.layout, other))
        targets = {arrow.target for _, cell, bit in arrows for arrow in arrows_in(grid, cell, bit)}
        assert all(targets & {*a.cells, *b.cells} for _, (a, b) in filler.layout)
    assert changed


@pytest.mark.soak
def test_easy_is_not_stripped_bare_and_its_givens_vary():
    made = islice(generate.puzzles(6, Level.EASY, Random(2)), sampled(2, 8))
    givens = {sum(map(bool, puzzle.givens)) for puzzle in made}
    assert min(givens) >= 5
    assert len(givens) >= sampled(1, 3)


@pytest.mark.soak
def test_one_seed_gives_each_level_its_own_solution():
    solutions = {searched(first(6, level, seed=1)) for level in DEALT_LEVELS}
    assert len(solutions) == len(DEALT_LEVELS)


@pytest.mark.soak
def test_the_seed_alone_decides_the_puzzle():
    level = Level.MEDIUM
    command = f"main.py generate --kind kurodoku --size 6 --difficulty {level} --seed again"
    elsewhere = subprocess.check_output(
        [sys.executable, *command.split()],
        cwd=Path(__file__).parents[3],
        env={**os.environ, "PYTHONHASHSEED": "1"},
        text=True,
    )
    assert text.read_json(elsewhere) == first(6, level, "again")
    assert text.read_json(elsewhere) != first(6, level, "another")
