"""No round strikes a true digit, however far past the first forced one it is played."""

from random import Random

import pytest

from game.puzzle.renzoku.hinting.chain import Rounds
from game.puzzle.renzoku.making.full_grid import FullGrid
from game.puzzle.renzoku.making.latin import latin_square
from game.puzzle.renzoku.model import SIZES
from game.puzzle.renzoku.packed.ladder import Ladder
from game.puzzle.renzoku.packed.rounds import packed_forks
from tests.sampling import sampled


@pytest.mark.parametrize("size", SIZES)
def test_rounds_and_forks_keep_the_solution(size):
    rng = Random(size)
    for number in range(sampled(15, 300)):
        full = FullGrid(size, latin_square(size, rng))
        truth = full.packing.from_digits(full.solution)
        board = full.board(rng.sample(range(size * size), rng.randrange(1, 2 * size)))
        rounds = Rounds(board, (Ladder.runs, Ladder.subsets))
        if number % 5 == 0:
            assert not any(split.strikes & truth for split in packed_forks(rounds, 20))
        while rounds.advance():
            assert rounds.states[-1] & truth == truth
