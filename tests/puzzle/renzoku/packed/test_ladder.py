"""The packed ladder stalls exactly where the plain one does."""

from random import Random

import pytest

from game.puzzle.grid import digit_set, digits_in, grid_of
from game.puzzle.model import DEALT_LEVELS, Level
from game.puzzle.renzoku.making.full_grid import FullGrid
from game.puzzle.renzoku.making.latin import latin_square
from game.puzzle.renzoku.model import SIZES
from game.puzzle.renzoku.packed.ladder import Ladder
from game.puzzle.renzoku.packed.packing import BROKEN
from tests.puzzle.renzoku.checker import Checker
from tests.sampling import sampled


@pytest.mark.parametrize("level", DEALT_LEVELS)
@pytest.mark.parametrize("size", SIZES)
def test_stalls_where_the_checker_does(size, level):
    rng = Random(size)
    for _ in range(sampled(1, 4) if level is Level.HARD else sampled(6, 40)):
        full = FullGrid(size, latin_square(size, rng))
        checker = Checker.of(full.puzzle(rng.sample(range(size * size), rng.randrange(size - 2))))
        state = checker.start()
        for cell in rng.sample(checker.cells, rng.randrange(size)):  # some of these will be wrong
            state[cell] = set(rng.sample(sorted(checker.digits), rng.randrange(2, size)))
        start = full.packing.pack([digit_set(digits) for digits in state.values()])

        settled = full.ladder.settle(start, level)

        if expected := checker.settle(state, checker.techniques(level)):
            assert full.packing.unpack(settled) == [digit_set(d) for d in expected.values()]
        else:
            assert settled == BROKEN


def struck_line(line, technique, dots=()):
    """The top row after a technique, on a grid whose other cells have every candidate."""
    row = [digit_set(map(int, cell)) for cell in line.split()]
    grid = grid_of(len(row))
    ladder = Ladder(grid.size, [grid.edge(*pair) for pair in dots])
    before = ladder.packing.pack(row + [grid.all_digits] * (len(grid.cells) - grid.size))
    after = ladder.packing.unpack(technique(ladder, before))[: grid.size]
    return " ".join("".join(map(str, digits_in(cell))) for cell in after)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("12345 12345 12345 12345 12345", "12345 234 12345 1245 1245"),
        ("12 23 123456 123456 123456 123456", "12 23 34 1456 1456 1456"),
    ],
)
def test_run(before, after):
    assert struck_line(before, Ladder.apply_runs, [(0, 1), (1, 2)]) == after


@pytest.mark.parametrize(
    ("before", "after"),
    [
        pytest.param("12 12 134 234", "12 12 34 34", id="two cells"),
        pytest.param("12 23 13 145 345", "12 23 13 45 45", id="three cells"),
        pytest.param("1234 1256 3456 3456 3456 3456", "12 12 3456 3456 3456 3456", id="two digits"),
        pytest.param(
            "1245 2356 1367 4567 4567 4567 4567", "12 23 13 4567 4567 4567 4567", id="three digits"
        ),
        pytest.param("12 23 34 14", "12 23 34 14", id="none"),
    ],
)
def test_pairs_and_triples(before, after):
    assert struck_line(before, Ladder.apply_subsets) == after
