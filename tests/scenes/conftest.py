import pytest

from tests.scenes.player import Player, game_of

# 1•2 4•3    Its givens are the 1 in r1c1 and the 2 in r4c4.
# 2•3 1 4
# 3•4 2•1
# 4 1 3•2
EASY = "4a:1RD,0DL,0R,0DL,0URD,0UDL,0D,0U,0URD,0UL,0URD,0DL,0U,0,0UR,2UL,"


@pytest.fixture
def player():
    return Player(game_of(EASY))
