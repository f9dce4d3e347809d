from datetime import date, timedelta
from functools import cache
from hashlib import sha256

import pytest

from game.puzzle import engine
from game.puzzle.model import Level
from game.puzzle.renzoku.daily import daily
from tests.puzzle.renzoku.checker import Checker
from tests.sampling import sample, sampled

YEAR = [date(2028, 1, 1) + timedelta(days) for days in range(366)]
FORTNIGHT = [date(2027, 1, 1) + timedelta(days) for days in range(14)]
made = cache(daily)


def fingerprint(puzzles):
    clues = repr([(puzzle.givens, sorted(puzzle.dots)) for puzzle in puzzles])
    return sha256(clues.encode()).hexdigest()[:16]


def test_a_daily_never_changes():
    puzzle = daily(date(2027, 1, 1))
    assert "".join(map(str, puzzle.givens)) == "0200100500050400300020000"
    assert sorted(puzzle.dots) == [0, 1, 3, 4, 5, 15, 17, 22, 23, 29, 30, 31, 32, 35]


def test_a_year_of_dailies_never_changes():
    assert fingerprint(map(daily, YEAR)) == "fddb680f4541859b"


def test_each_day_has_its_own():
    assert len(set(map(daily, YEAR))) == len(YEAR)


def test_it_is_an_easy_five_with_one_solution():
    for day in [date.min, *sample(YEAR[::6], 8), date.max]:
        checker = Checker.of(daily(day))
        assert (checker.size, checker.level(), len(checker.solutions())) == (5, "easy", 1)


@pytest.mark.parametrize(
    ("level", "givens", "pinned"),
    [
        (Level.MEDIUM, {6: 2, 7: 4}, "f1a4e15011141af8"),
        (Level.HARD, {1: 6, 2: 8, 13: 9, 18: 5, 63: 2, 65: 1, 72: 8}, "5638985c76580b37"),
    ],
)
def test_the_larger_dailies_never_change(level, givens, pinned):
    puzzle = made(FORTNIGHT[0], level)
    assert {cell: digit for cell, digit in enumerate(puzzle.givens) if digit} == givens
    days = FORTNIGHT[: 14 if level is Level.MEDIUM else 4]
    assert fingerprint(made(day, level) for day in days) == pinned


@pytest.mark.soak
@pytest.mark.parametrize(("level", "size", "longest"), [(Level.MEDIUM, 7, 5), (Level.HARD, 9, 10)])
def test_a_larger_daily_is_of_its_level_and_falls_to_short_hints_with_no_fork(level, size, longest):
    for day in FORTNIGHT[: sampled(2, 14)]:
        puzzle = made(day, level)
        checker = Checker.of(puzzle)
        assert (checker.size, checker.level()) == (size, level)
        assert sum(map(bool, puzzle.givens)) <= size
        for hint in engine.hints_to_finish(puzzle):
            assert len(hint.because) <= longest
            assert not any("fork" in step.technique for step in hint.because)
