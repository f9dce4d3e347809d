from datetime import date

import pytest

from game.progress.streaks import streaks


@pytest.mark.parametrize(
    ("solved", "today", "expected"),
    [
        ([], 10, (0, 0)),
        ([8, 9, 10], 10, (3, 3)),
        ([8, 9], 10, (2, 2)),  # there is still time today
        ([7, 8], 10, (0, 2)),
        ([1, 2, 3, 9, 10], 10, (2, 3)),
        ([8, 9, 10, 11], 10, (4, 4)),  # the clock has gone back
        ([9, 20, 21], 10, (1, 2)),
    ],
)
def test_streaks(solved, today, expected):
    assert streaks({date(2026, 3, day) for day in solved}, date(2026, 3, today)) == expected


def test_a_streak_crosses_the_new_year():
    assert streaks({date(2025, 12, 31), date(2026, 1, 1)}, date(2026, 1, 1)) == (2, 2)
