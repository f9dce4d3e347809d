import pytest

from benchmarks.monkey import Monkey
from benchmarks.sessions import session_in


@pytest.mark.parametrize("seed", [1, 2])
def test_random_events_break_nothing(home, seed):
    with session_in(home) as session:
        monkey = Monkey(session, seed)
        monkey.run(5000)
    assert len(monkey.visits) >= 6
