from datetime import date, timedelta
from hashlib import sha256

from game.puzzle.renzoku.daily import daily
from tests.puzzle.renzoku.checker import Checker
from tests.sampling import sample

YEAR = [date(2028, 1, 1) + timedelta(days) for days in range(366)]


def test_a_daily_never_changes():
    puzzle = daily(date(2027, 1, 1))
    assert "".join(map(str, puzzle.givens)) == "0200100500050400300020000"
    assert sorted(puzzle.dots) == [0, 1, 3, 4, 5, 15, 17, 22, 23, 29, 30, 31, 32, 35]


def test_a_year_of_dailies_never_changes():
    clues = repr([(puzzle.givens, sorted(puzzle.dots)) for puzzle in map(daily, YEAR)])
    assert sha256(clues.encode()).hexdigest()[:16] == "fddb680f4541859b"


def test_each_day_has_its_own():
    assert len(set(map(daily, YEAR))) == len(YEAR)


def test_it_is_an_easy_five_with_one_solution():
    for day in [date.min, *sample(YEAR[::6], 8), date.max]:
        checker = Checker.of(daily(day))
        assert (checker.size, checker.level(), len(checker.solutions())) == (5, "easy", 1)
