from statistics import mean

import pytest

from game.progress.rush import FEVER, IDLE_SECONDS, MEDALS, MOST_HEAT, SECONDS, Run, medal_for
from game.puzzle.renzoku.making.full_grid import FullGrid
from tests.progress.rush_simulation import cost_of_gambling, runs_of, share_with

SOLUTION = (1, 2, 3, 4, 3, 4, 1, 2, 4, 1, 2, 3, 2, 3, 4, 1)
PUZZLE = FullGrid(4, SOLUTION).puzzle([])


def points_for(run, *cells):
    digits, points = [0] * 16, []
    for cell in cells:
        digits[cell] = SOLUTION[cell]
        points.append(run.right_digit(PUZZLE, digits, cell).points)
    return points


def test_each_link_across_a_dot_is_worth_more():
    assert points_for(Run(), 0, 1, 2) == [10, 20, 30]


@pytest.mark.parametrize("cells", [(0, 4), (0, 2)], ids=["no dot", "not a neighbour"])
def test_any_other_digit_starts_a_new_chain(cells):
    assert points_for(Run(), *cells) == [10, 10]


def test_the_multiplier_applies_to_the_chain_and_to_a_finished_line():
    assert points_for(Run(), 0, 1, 2, 3)[-1] == (40 + 10) * 2


def test_a_cleared_board_pays_a_bonus_and_no_time_and_keeps_the_heat():
    run = Run(heat=MOST_HEAT, struck=[2] * 16)
    assert points_for(run, *range(16))[-1] == (10 + 2 * 10 + 50) * FEVER
    assert (run.boards, run.seconds_left, run.chain, run.struck) == (1, SECONDS, [], [])
    assert run.fever


def test_idling_drains_the_heat():
    run = Run(heat=MOST_HEAT)
    run.spend(IDLE_SECONDS)
    assert run.heat == MOST_HEAT
    for _ in range(10):
        run.spend(1)
    assert run.multiplier == FEVER - 1


def test_a_wrong_digit_costs_the_heat_and_a_short_stun():
    run = Run(heat=20, score=70)
    run.wrong_digit(PUZZLE, 5, 1)
    assert (run.heat, run.stun, run.score, run.seconds_left) == (0, 2, 70, SECONDS)
    assert [run.is_struck(5, 1), run.is_struck(5, 2), run.is_struck(4, 1)] == [True, False, False]


def test_only_slips_in_quick_succession_stun_for_longer():
    run, stuns = Run(), []
    for cell, pause in enumerate([0, 1, 14, 15, 30, 1]):
        run.spend(run.stun + pause)
        run.wrong_digit(PUZZLE, cell, SOLUTION[cell] % 4 + 1)
        stuns.append(run.stun)
    assert stuns == [2, 4, 6, 2, 2, 4]


def test_a_run_lasts_three_minutes_and_keeps_its_pace():
    run = Run(score=30)
    run.spend(999)
    assert (run.over, run.lasted, run.pace) == (True, 180, [30] * 90)


def test_a_medal_takes_its_score_exactly():
    assert [medal_for(medal.score) for medal in MEDALS] == list(MEDALS)
    assert [medal_for(medal.score - 1) for medal in MEDALS] == [None, *MEDALS[:-1]]


def mean_score(name):
    return mean(run.score for run in runs_of(name))


def test_a_beginner_soon_earns_the_first_medal_and_pure_guessing_never_does():
    assert share_with(MEDALS[0], runs_of("beginner")) >= 1 / 3
    assert share_with(MEDALS[0], runs_of("blind guesser")) == 0
    assert mean_score("blind guesser") < mean_score("beginner") / 2


@pytest.mark.soak
@pytest.mark.parametrize("name", ["line guesser", "line guesser who follows chains"])
def test_fast_guessing_by_rows_and_columns_scores_less_than_a_beginner(name):
    assert mean_score(name) < 0.9 * mean_score("beginner")


@pytest.mark.soak
def test_an_expert_needs_luck_for_the_last_medal():
    assert 0.03 < share_with(MEDALS[-1], runs_of("expert")) < 0.25


@pytest.mark.soak
@pytest.mark.parametrize("name", ["regular", "expert"])
def test_guessing_when_stuck_scores_less_than_thinking(name):
    cost, error = cost_of_gambling(name)
    assert cost > 2 * error
