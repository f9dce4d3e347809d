"""Puzzles move both ways between this game and Simon Tatham's Unequal."""

import os
import shutil
import subprocess
from itertools import islice
from random import Random

import pytest

from game.puzzle.grid import grid_of
from game.puzzle.model import DEALT_LEVELS
from game.puzzle.renzoku.generate import puzzles
from game.puzzle.renzoku.model import SIZES, Renzoku
from game.puzzle.renzoku.solver import solve
from game.puzzle.renzoku.text import write_id
from game.reading.batch import read_file
from tests.sampling import sample

UNEQUAL = shutil.which("sgt-unequal") or shutil.which("/usr/games/sgt-unequal")
pytestmark = pytest.mark.skipif(
    not UNEQUAL or os.name == "nt",  # Wine sees the Linux program, but cannot wait for it
    reason="sgt-unequal (sgt-puzzles) is not installed",
)


@pytest.fixture
def saved_by_unequal(tmp_path):
    def save(game):
        subprocess.run([UNEQUAL, "--generate", "1", "--save", tmp_path / "game", game], check=True)
        (entry,) = read_file(tmp_path / "game0")
        return entry.puzzle

    return save


@pytest.mark.parametrize("level", DEALT_LEVELS)
@pytest.mark.parametrize("size", sample(SIZES, 2))
def test_it_opens_the_puzzles_that_we_make(saved_by_unequal, size, level):
    for puzzle in islice(puzzles(size, level, Random(size)), 2):
        assert saved_by_unequal(write_id(puzzle)) == puzzle


@pytest.mark.parametrize("size", sample(SIZES, 2))
def test_it_opens_odd_puzzles(saved_by_unequal, size):
    empty, every_edge = (0,) * size**2, frozenset(range(len(grid_of(size).edges)))
    dealt = next(puzzles(size, DEALT_LEVELS[0], Random(1)))
    for puzzle in (
        Renzoku(size, empty, frozenset()),
        Renzoku(size, empty, every_edge),
        Renzoku(size, (*empty[1:], size), frozenset([max(every_edge)])),
        Renzoku(size, solve(dealt).solutions[0].digits, dealt.dots),
    ):
        assert saved_by_unequal(write_id(puzzle)) == puzzle


@pytest.mark.parametrize("size", sample(SIZES, 2))
def test_we_open_the_puzzles_that_it_makes(saved_by_unequal, size):
    puzzle = saved_by_unequal(f"{size}ade#1")
    assert (puzzle.size, solve(puzzle).fault) == (size, None)


def test_it_does_refuse_a_bad_id(saved_by_unequal):
    with pytest.raises(subprocess.CalledProcessError):
        saved_by_unequal("4a:0R," + "0," * 15)
