"""Which of the network's doubts reach the player."""

import pytest

from game.reading.picture.choosing import choose_reading
from game.reading.picture.dots import Split
from game.reading.picture.marks import Mark
from game.reading.picture.network import Owner
from tests.pictures import PUZZLE

DOTS = Split(1, [1 if edge in PUZZLE.dots else -1 for edge in range(len(PUZZLE.grid.edges))])


def mark(digit, given):
    digits = {other: 1 if other == digit else 1e-9 for other in PUZZLE.grid.digits}
    return Mark(Owner(given, 1 - given, 1e-9), digits, is_light=False, is_red=False)


@pytest.mark.parametrize(
    ("others", "flagged"), [({}, set()), ({2: mark(4, given=1e-6)}, {1})], ids=["new", "started"]
)
def test_a_slight_doubt_of_a_given_counts_once_the_player_has_written(others, flagged):
    marks = {0: mark(1, given=1 - 1e-6), 1: mark(2, given=0.996), **others}
    reading, is_sound = choose_reading(4, marks, [DOTS])
    assert (reading.givens, reading.doubtful_cells, is_sound) == ({0: 1, 1: 2}, flagged, True)
