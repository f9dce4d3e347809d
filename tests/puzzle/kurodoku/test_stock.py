import pytest

from game.puzzle import engine
from game.puzzle.kurodoku import stock, text
from game.puzzle.kurodoku.model import SIZES
from game.puzzle.model import DEALT_LEVELS, Level
from tests.puzzle.kurodoku.dealt import PAIRS, SOME_PAIRS, check_dealt, group_sizes
from tests.sampling import sample
from tests.stocked import stocked


@pytest.mark.parametrize(("size", "level"), PAIRS)
def test_the_stock_has_ten_different_puzzles(size, level):
    puzzles = stocked(size, level)
    assert list(map(text.write_json, puzzles)) == stock.ids(size, level)  # as the dealer notes them
    assert len(puzzles) == len(set(puzzles)) == 10


@pytest.mark.parametrize(("size", "level"), SOME_PAIRS)
def test_stocked_puzzles_are_fit_to_deal_and_have_different_solutions(size, level):
    puzzles = sample(stocked(size, level), 2)
    solutions = {check_dealt(puzzle, size, level) for puzzle in puzzles}
    assert len(puzzles) == len(solutions)


@pytest.mark.parametrize("size", SIZES)
def test_easy_puzzles_differ_in_their_number_of_givens(size):
    assert len({sum(map(bool, puzzle.givens)) for puzzle in stocked(size, Level.EASY)}) >= 4


def test_the_hard_9x9s_have_five_givens_or_fewer_and_one_has_three_or_fewer():
    givens = [sum(map(bool, puzzle.givens)) for puzzle in stocked(9, Level.HARD)]
    assert max(givens) <= 5
    assert min(givens) <= 3


@pytest.mark.soak
@pytest.mark.parametrize("level", DEALT_LEVELS)
def test_twins_vary_and_a_quarter_of_the_9x9s_have_twins_of_four(level):
    rows = [text.solution_rows(it, *engine.solve(it).solutions) for it in stocked(9, level)]
    sizes = [tuple(sorted(group_sizes(each))) for each in rows]
    assert len(set(sizes)) >= 3
    assert sum(4 in each for each in sizes) >= len(sizes) / 4
