import pytest

from game.puzzle.kurodoku import stock
from tests.puzzle.kurodoku.dealt import PAIRS, check_dealt


@pytest.mark.parametrize(("size", "level"), PAIRS)
def test_the_stock_has_ten_different_puzzles_that_are_fit_to_deal(size, level):
    puzzles = stock.puzzles(size, level)
    solutions = {check_dealt(puzzle, size, level) for puzzle in puzzles}
    assert len(puzzles) == len(solutions) == 10
