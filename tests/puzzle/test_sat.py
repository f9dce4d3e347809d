import os
import subprocess
import sys
import time
from itertools import combinations, product
from pathlib import Path

import pytest

from game.puzzle.sat import FALSE, TRUE, Formula


def one_of_four():
    formula = Formula()
    choices = [formula.variable() for _ in range(4)]
    formula.exactly_one(choices)
    return formula, choices


def crowded(holes):
    """One pigeon too many: false, but slow to refute."""
    formula = Formula()
    pigeons = [[formula.variable() for _ in range(holes)] for _ in range(holes + 1)]
    spared = formula.variable()
    for pigeon in pigeons:
        formula.any_of(spared, *pigeon)
    for hole in zip(*pigeons, strict=True):
        for a, b in combinations(hole, 2):
            formula.any_of(-a, -b)
    return formula, spared


def test_each_model_comes_once():
    formula, choices = one_of_four()
    chosen = [max(model & {*choices}) for model in formula.models([*choices, TRUE, FALSE])]
    assert sorted(chosen) == choices


@pytest.mark.parametrize("wanted", range(8))
def test_exactly_allows_each_choice_of_so_many_and_no_other(wanted):
    formula = Formula()
    free = [formula.variable() for _ in range(5)]
    formula.exactly(wanted, [*free, TRUE, FALSE])
    chosen = sorted(tuple(each for each in free if each in model) for model in formula.models(free))
    assert chosen == ([*combinations(free, wanted - 1)] if wanted else [])


def test_a_variable_in_no_clause_can_be_assumed():
    formula = Formula()
    free = formula.variable()
    assert free in formula.model([free])
    assert -free in formula.model([-free])


def test_the_assumptions_that_clash_are_named():
    formula, (a, b, _, _) = one_of_four()
    assert formula.refute([formula.variable(), a, b]) == {a, b}
    assert formula.refute([a]) is None


def test_clauses_that_contradict_each_other_leave_no_model():
    formula, (a, *_) = one_of_four()
    formula.any_of(a)
    formula.any_of(-a)
    formula.any_of()
    formula.any_of(formula.variable(), a)
    assert formula.model() is None
    assert formula.refute([a]) is not None


def test_a_search_goes_on_for_as_many_rounds_as_it_needs():
    formula, spared = crowded(holes=7)
    assert formula.refute([-spared], effort=1) is None
    assert formula.refute([-spared]) == {-spared}


def test_a_model_is_found_that_needs_more_decisions_than_one_round_has():
    formula = Formula()
    for _ in range(12_000):
        formula.any_of(formula.variable(), formula.variable())
    assert formula.quick_model((), effort=10)


def test_a_quick_search_gives_up():
    formula, spared = crowded(holes=14)
    assert formula.quick_model([-spared], effort=1) is None
    assert spared in formula.model()


def test_a_search_stops_at_the_same_step_however_slow_the_machine():
    def searches_needed(pause):
        (formula, spared), searches = crowded(holes=7), 1
        while not formula.refute([-spared], effort=0):
            searches += 1
            time.sleep(pause)
        return searches

    assert searches_needed(0) == searches_needed(0.01) > 2


INTERRUPTED_SEARCH = """
import signal
from tests.puzzle.test_sat import crowded
formula, spared = crowded(holes=14)
formula.model()
signal.signal(signal.SIGALRM, signal.default_int_handler)
try:
    signal.setitimer(signal.ITIMER_REAL, 0.1)
    formula.model([-spared])
except KeyboardInterrupt:
    print("heard")
"""


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
def test_ctrl_c_reaches_python_and_the_solver_prints_nothing():
    command, root = [sys.executable, "-c", INTERRUPTED_SEARCH], Path(__file__).parents[2]
    done = subprocess.run(command, cwd=root, capture_output=True, text=True, timeout=60)
    assert (done.stdout, done.stderr) == ("heard\n", "")


def ways_with_exactly_one(picks):
    formula = Formula()
    keys = [formula.variable(), formula.variable()]
    formula.exactly_one(picks)
    return {tuple(key if key in model else -key for key in keys) for model in formula.models(keys)}


def test_exactly_one_counts_constants_repeats_and_opposites():
    ways = list(product((2, -2), (3, -3)))
    for picks in product((TRUE, FALSE, 2, -2, 3), repeat=3):
        right = {way for way in ways if sum(pick in (TRUE, *way) for pick in picks) == 1}
        assert ways_with_exactly_one(picks) == right, picks
