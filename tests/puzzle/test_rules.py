import pytest

from game.puzzle.grid import grid_of
from game.puzzle.rules import line_repeats


@pytest.mark.parametrize(("count", "words"), [(2, "twice"), (3, "three times"), (9, "nine times")])
def test_a_count_beside_a_digit_is_a_word(count, words):
    digits = [1] * count + [0] * (81 - count)
    (conflict,) = line_repeats("R1", grid_of(9), digits)
    assert conflict.text == f"Row 1 has the digit 1 {words}."
