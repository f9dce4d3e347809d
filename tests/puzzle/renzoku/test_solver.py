from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from game.puzzle.grid import grid_of
from game.puzzle.renzoku.making.full_grid import FullGrid
from game.puzzle.renzoku.making.latin import latin_square
from game.puzzle.renzoku.model import SIZES, Renzoku
from game.puzzle.renzoku.solver import solve
from game.puzzle.renzoku.text import read_id
from tests.puzzle.renzoku.checker import Checker
from tests.sampling import sample, sampled
from tests.shared_data import records


def answer(record):
    return tuple(map(int, "".join(record["digits"])))


def checked_count(puzzle):
    """How many solutions `solve` finds, once the checker has accepted each."""
    found = [marks.digits for marks in solve(puzzle).solutions]
    assert len(set(found)) == len(found)
    assert all(map(Checker.of(puzzle).accepts, found))
    return len(found)


@pytest.mark.parametrize("name", ["renzoku-graded.jsonl", "renzoku-janko.jsonl"])
def test_agrees_with_the_reference_data(name):
    for record in sample(records(name), 30):
        verdict = solve(read_id(record["id"]))
        assert [marks.digits for marks in verdict.solutions] == [answer(record)], record["id"]
        assert verdict.level == record["difficulty"], record["id"]


def test_the_checker_agrees_with_the_reference_data():
    for record in sample(records("renzoku-graded.jsonl"), 12):
        if record["size"] <= 6:
            checker = Checker.from_id(record["id"])
            assert checker.solutions() == [answer(record)]
            assert checker.level() == record["difficulty"]


@pytest.mark.sample(1)
@pytest.mark.parametrize("size", sampled([4, 5], [4, 5, 6]))
def test_agrees_with_the_checker_on_sound_and_unsound_puzzles(size):
    rng = Random(size)
    counts = Counter()
    for _ in range(50):
        full = FullGrid(size, latin_square(size, rng))
        puzzle = full.puzzle(rng.sample(range(size * size), rng.randrange(3)))
        if rng.random() < 0.3:
            puzzle = replace(puzzle, dots=puzzle.dots ^ {rng.randrange(len(puzzle.grid.edges))})
        checker = Checker.of(puzzle)
        count = checked_count(puzzle)
        assert count == len(checker.solutions())
        assert solve(puzzle).level == (checker.level() if count == 1 else None)
        counts[count] += 1
    assert counts.keys() == {0, 1, 2}


@pytest.mark.sample(3)
@pytest.mark.parametrize("size", SIZES)
def test_an_empty_grid_without_dots(size):
    # Only 2413 and 3142 can be rows of a 4×4.
    assert checked_count(Renzoku(size, (0,) * size**2, frozenset())) == (0 if size == 4 else 2)


@pytest.mark.sample(3)
@pytest.mark.parametrize("size", SIZES)
def test_dots_alone_never_settle_a_puzzle(size):
    assert checked_count(FullGrid(size, latin_square(size, Random(2))).puzzle([])) == 2


@pytest.mark.parametrize("size", SIZES)
def test_a_dot_on_every_edge_has_no_solution(size):
    dots = frozenset(range(len(grid_of(size).edges)))
    assert checked_count(Renzoku(size, (0,) * size**2, dots)) == 0


@pytest.mark.parametrize("other", [4, 36], ids=["row", "column"])
def test_repeated_givens_have_no_solution(other):
    givens = tuple(9 if cell in (0, other) else 0 for cell in range(81))
    assert checked_count(Renzoku(9, givens, frozenset())) == 0
