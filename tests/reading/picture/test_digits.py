"""Digits are recognised in forms that the network was not trained on."""

from random import Random

import pytest
from PIL import Image

from game.reading.picture.digits import guess_digit, outline_of
from tools import handwriting
from tools.learning import Learner


@pytest.mark.parametrize("lean", [-0.3, 0, 0.4])
def test_a_hand_is_read_however_it_leans(lean):
    right = 0
    for digit in range(1, 10):
        ink = handwriting.write(digit, Random(f"leaning {digit}")).reduce(2)
        shear = 1, lean, -lean * ink.height / 2, 0, 1, 0
        ink = ink.transform(ink.size, Image.Transform.AFFINE, shear, Image.Resampling.BILINEAR)
        guess = guess_digit(outline_of(ink.crop(ink.getbbox())))
        right += guess.digit == digit and guess.legibility > 0.5
    assert right >= 8  # some of these hands are barely legible


def test_a_stroke_one_pixel_wide_is_a_one():
    assert guess_digit(outline_of(Image.new("L", (1, 20), "white"))).digits()[0] > 0.5


@pytest.mark.soak
def test_the_trainer_learns_what_no_straight_line_can_part():
    examples = [((x, y), int(x == y)) for x in (-1, 1) for y in (-1, 1)]
    learner = Learner(inputs=2, units=8, classes=2)
    learner.study(examples, 10, 5)
    assert all(learner.network.chances(inputs)[answer] > 0.9 for inputs, answer in examples)
