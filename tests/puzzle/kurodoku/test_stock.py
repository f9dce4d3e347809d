import pytest

from game.puzzle.kurodoku import stock
from tests.puzzle.kurodoku.dealt import PAIRS, SOME_PAIRS, check_dealt
from tests.sampling import sample


@pytest.mark.parametrize(("size", "level"), PAIRS)
def test_the_stock_has_ten_different_puzzles(size, level):
    puzzles = stock.puzzles(size, level)
    assert len(puzzles) == len(set(puzzles)) == 10


@pytest.mark.parametrize(("size", "level"), SOME_PAIRS)
def test_stocked_puzzles_are_fit_to_deal_and_have_different_solutions(size, level):
    puzzles = sample(stock.puzzles(size, level), 2)
    solutions = {check_dealt(puzzle, size, level) for puzzle in puzzles}
    assert len(puzzles) == len(solutions)
