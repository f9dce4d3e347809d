import pytest

from game.puzzle import engine
from game.puzzle.kinds import id_of
from game.puzzle.renzoku.rush_boards import rush_board, stage_of
from tests.sampling import sampled

PINNED = [
    "4a:0RD,0DL,0D,0D,0U,0U,0URD,0UDL,0D,1D,0URD,0UDL,0UR,0UL,4U,0U,",
    "4a:0R,0DL,0R,1DL,0D,0UR,0DL,0U,0UR,0DL,0UR,0DL,0,0UR,0L,0U,",
    "5a:0,0R,0DL,0R,0L,0D,0RD,0URL,0DL,0D,0UD,0U,0,0UR,0UL,0URD,0DL,0RD,0L,0D,0UR,0UL,1U,0R,4UL,",
    "5a:0R,0L,0R,0DL,0D,0D,0,0,0U,0UD,4UR,0DL,5,0RD,0UL,0,0UR,3DL,0U,0D,0,0R,0URL,0RL,0UL,",
    "6a:0D,0D,0RD,0DL,0,0D,0UD,0U,0UR,3UL,1D,0U,0UD,0RD,0DL,6,0URD,0DL,0U,0UR,0UL,0,0URD,2UL,0RD,0RDL,0L,5RD,0UDL,0,0UR,0UL,0,0UR,0UL,0,",
    "6a:0,0,0,0RD,0DL,0,0D,4R,0DL,0UR,3UL,0,0U,0D,0U,0D,0,3D,0D,0UR,0RDL,0URL,0L,2U,0UD,5,0UD,0,0D,0,0U,0R,0UL,0R,0URL,0L,",
]


def test_the_daily_rush_of_a_date_never_changes():
    assert [id_of(rush_board("2026-08-20", number)) for number in range(1, 7)] == PINNED


@pytest.mark.parametrize("number", range(1, 7))
def test_a_board_has_one_solution_and_the_size_and_level_of_its_stage(number):
    stage = stage_of(number)
    for seed in range(sampled(3, 60)):
        puzzle = rush_board(str(seed), number)
        verdict = engine.solve(puzzle)
        assert (puzzle.size, verdict.level, len(verdict.solutions)) == (stage.size, stage.level, 1)
