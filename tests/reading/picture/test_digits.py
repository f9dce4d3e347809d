"""Digits are recognised in forms that no template was made from."""

from random import Random

import pytest
from PIL import Image

from game.reading.picture.digits import rank_digits
from game.reading.picture.glyphs import CLEAR
from tools import handwriting


@pytest.mark.parametrize("lean", [-0.4, 0, 0.5])
def test_a_hand_is_read_however_it_leans(lean):
    for digit in range(1, 10):
        ink = handwriting.write(digit, Random(f"leaning {digit}"))
        shear = 1, lean, -lean * ink.height / 2, 0, 1, 0
        ink = ink.transform(ink.size, Image.Transform.AFFINE, shear, Image.Resampling.BILINEAR)
        distance, read = rank_digits(ink.crop(ink.getbbox()), by_hand=True)[0]
        assert (read, distance < CLEAR) == (digit, True)


def test_a_stroke_one_pixel_wide_is_a_one():
    assert rank_digits(Image.new("L", (1, 20), "white"), by_hand=True)[0][1] == 1
