from tests.sampling import sampled
from tests.storage.kills import survive_kills

KILLS = sampled(2, 50)


def test_every_move_that_was_drawn_survives_a_kill(home):
    *_, moves = survive_kills(home, KILLS, seed=1)
    assert moves > KILLS
