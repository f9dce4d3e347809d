import pytest

from game.puzzle.model import Level
from game.scenes import routes
from tests.sampling import sampled, soak
from tests.scenes.monkey import Monkey
from tests.scenes.player import Player, stocked_game


@pytest.mark.parametrize("seed", [soak(1), 3])
def test_random_events_break_nothing(seed):
    monkey = Monkey(Player().session, seed)
    for step in monkey.steps(sampled(800, 5000)):
        step()
    assert len(monkey.visits) >= 6


@pytest.mark.soak
@pytest.mark.parametrize("seed", sampled([3], range(4)))
def test_random_gestures_on_a_kurodoku_break_nothing(seed):
    monkey = Monkey(Player().session, seed)
    monkey.manager.session.change(tidy_notes=True, fill_notes=seed % 2 == 0)
    game = stocked_game(7, Level.HARD)
    for step in monkey.steps(sampled(600, 3000)):
        if getattr(monkey.manager.scene, "game", None) is not game:
            monkey.manager.go(routes.Play(game))
        step()
    assert monkey.feats >= {"several cells", "a held digit", "colours", "corners", "shading"}


@pytest.mark.soak
@pytest.mark.parametrize("seed", sampled([5], range(5, 9)))
def test_a_frame_painted_over_the_last_is_as_if_painted_afresh(seed):
    monkey = Monkey(Player().session, seed, exacting=True)
    for step in monkey.steps(sampled(60, 1000)):
        step()
    assert len(monkey.visits) >= 3
