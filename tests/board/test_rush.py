from itertools import pairwise
from statistics import mean, median

import pytest

from game.board.rush import STAGES, STARTING_SECONDS, STREAK_STEP, TOP_MULTIPLIER, Run
from game.puzzle.model import DEALT_LEVELS
from tests.board.rushers import results


def test_five_right_digits_in_a_row_raise_the_multiplier():
    run = Run()
    for _ in range(12):
        run.right_digit()
    assert (run.score, run.multiplier, run.charge) == (5 * 10 + 5 * 20 + 2 * 30, 3, 2)


def test_the_multiplier_has_a_top():
    run = Run(streak=1001)
    assert (run.multiplier, run.charge) == (TOP_MULTIPLIER, STREAK_STEP)


def test_each_wrong_digit_costs_more_and_ends_the_streak():
    run = Run(streak=11)
    run.right_digit()
    lost = []
    for _ in range(3):
        run.wrong_digit()
        lost.append(STARTING_SECONDS - run.seconds_left)
    assert lost == [10, 30, 60]
    assert (run.score, run.multiplier, run.best_streak) == (30, 1, 12)


def test_a_penalty_can_end_the_run():
    run = Run(seconds_left=3)
    run.wrong_digit()
    assert run.over
    assert run.seconds_left == 0


def test_every_solved_board_adds_time_but_only_a_flawless_one_adds_points():
    run = Run(seconds_left=11)
    run.wrong_digit()
    run.board_solved()
    assert (run.seconds_left, run.score) == (51, 0)
    run.board_solved()
    assert (run.seconds_left, run.score) == (101, 600)


def test_each_board_is_larger_or_harder_until_nothing_is():
    for before, after in pairwise(STAGES):
        harder = DEALT_LEVELS.index(after.level) - DEALT_LEVELS.index(before.level)
        assert sorted([after.size - before.size, harder]) == [0, 1]
    assert Run(boards=100).stage.order == ("renzoku", 9, "hard")


def test_a_beginners_run_lasts_about_three_minutes():
    _, seconds, boards = results("beginner")
    assert 160 <= mean(seconds) <= 210
    assert min(boards) >= 1


@pytest.mark.parametrize(
    ("guesser", "thinker"),
    [
        ("blind guesser", "beginner"),
        ("obvious guesser", "beginner"),
        ("expert who guesses when stuck", "expert"),
    ],
)
@pytest.mark.parametrize("average", [mean, median])
def test_guessing_loses_to_thinking(guesser, thinker, average):
    assert average(results(guesser)[0]) < average(results(thinker)[0])
