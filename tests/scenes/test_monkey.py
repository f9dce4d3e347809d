import pytest

from tests.sampling import sampled, soak
from tests.scenes.monkey import Monkey
from tests.scenes.player import Player


@pytest.mark.parametrize("seed", [soak(1), 2])
def test_random_events_break_nothing(seed):
    monkey = Monkey(Player().session, seed)
    for step in monkey.steps(sampled(1500, 5000)):
        step()
    assert len(monkey.visits) >= 6
