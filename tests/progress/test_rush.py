from itertools import pairwise
from statistics import mean, median

import pytest

from game.progress.rush import (
    BOARDS,
    PACE_STEP,
    QUICK_SECONDS,
    STARTING_SECONDS,
    STREAK_STEP,
    TOP_MULTIPLIER,
    Run,
)
from game.puzzle.model import DEALT_LEVELS
from tests.progress.rush_simulation import results


def test_five_right_digits_in_a_row_raise_the_multiplier():
    run = Run()
    for _ in range(12):
        run.spend(QUICK_SECONDS)
        run.right_digit()
    assert (run.score, run.multiplier, run.charge) == (5 * 10 + 5 * 20 + 2 * 30, 3, 2)


def test_the_multiplier_has_a_top():
    run = Run(streak=1001)
    assert (run.multiplier, run.charge) == (TOP_MULTIPLIER, STREAK_STEP)


def test_each_wrong_digit_costs_more_and_ends_the_streak():
    run = Run(streak=11, score=1000)
    run.right_digit()
    lost = []
    for _ in range(3):
        run.wrong_digit()
        lost.append((STARTING_SECONDS - run.seconds_left, 1030 - run.score))
    assert lost == [(10, 0), (30, 100), (60, 300)]
    assert (run.multiplier, run.best_streak) == (1, 12)


def test_no_fine_takes_more_than_a_third_of_the_score():
    run = Run(score=320, mistakes=5)
    run.wrong_digit()
    assert run.score == 220


def test_a_quick_digit_scores_double_until_the_boards_first_mistake():
    run = Run()
    assert [run.right_digit(), run.right_digit()] == [10, 20]
    run.spend(QUICK_SECONDS)
    assert [run.right_digit(), run.right_digit()] == [10, 20]
    run.wrong_digit()
    assert [run.right_digit(), run.right_digit()] == [10, 10]
    run.board_solved()
    assert [run.right_digit(), run.right_digit()] == [10, 20]


def test_the_first_rules_have_no_quick_digits_and_no_fines():
    run = Run(rules=1, mistakes=3)
    assert [run.right_digit(), run.right_digit()] == [10, 10]
    run.wrong_digit()
    assert run.score == 20


def test_a_run_is_raced_by_time_played_which_no_penalty_adds_to():
    best = Run()
    for _ in range(3):
        best.score += 100
        best.spend(PACE_STEP)
    run = Run(score=150)
    run.wrong_digit()
    leads = []
    for _ in range(3):
        run.spend(PACE_STEP)
        leads.append(run.lead_over(best.pace))
    assert leads == [50, -50, None]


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
    for before, after in pairwise(BOARDS):
        harder = DEALT_LEVELS.index(after.level) - DEALT_LEVELS.index(before.level)
        assert sorted([after.size - before.size, harder]) == [0, 1]
    assert Run(boards=100).board_spec.spec == ("renzoku", 9, "hard")


def test_a_beginners_run_lasts_about_three_minutes():
    _, seconds, boards = results("beginner")
    assert 160 <= mean(seconds) <= 210
    assert min(boards) >= 1


@pytest.mark.sample(2)
@pytest.mark.parametrize(
    ("guesser", "thinker"),
    [
        ("blind guesser", "beginner"),
        ("obvious guesser", "beginner"),
        ("obvious guesser who quits", "beginner"),
        ("expert who guesses when stuck", "expert"),
    ],
)
@pytest.mark.parametrize("average", [mean, median])
def test_thinking_scores_half_as_much_again_as_guessing(guesser, thinker, average):
    assert 1.5 * average(results(guesser)[0]) < average(results(thinker)[0])
