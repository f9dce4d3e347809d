"""What the reader learns from is labelled truly, and is not what it is tested on."""

from types import SimpleNamespace

import pytest
from PIL import Image

from benchmarks import unseen
from game.bundle import font_file
from game.reading.picture.cells import SIDE, CellView
from game.reading.picture.network import guess_marks
from tools.practice import handwriting, lettering
from tools.practice.grids import PracticeGrid
from tools.practice.lessons import Role

OWN_LETTERING = SimpleNamespace(
    families=[[font_file("Inter-Regular"), font_file("Fredoka-Bold")]],
    hand=lambda chance: lambda digit: handwriting.write(digit, chance),
)


def test_no_font_of_the_benchmark_is_trained_on():
    trained = f"{lettering.TYPEFACES} {lettering.HANDWRITING_FONTS}".split()
    assert set(trained).isdisjoint(f"{unseen.TYPEFACES} {unseen.HANDWRITING_FONTS}".split())


@pytest.mark.soak
def test_the_network_agrees_with_the_answers_of_new_practice_grids():
    agreements = []
    for seed in range(10**6, 10**6 + 20):
        pixels, measures, answers = PracticeGrid(seed, OWN_LETTERING).lesson()
        count = len(measures) // len(answers)
        views = [
            CellView(
                Image.frombytes("L", (SIDE, SIDE), pixels[index * SIDE**2 :][: SIDE**2]),
                measures[index * count :][:count],
                is_light=False,
                is_red=False,
            )
            for index in range(len(answers))
        ]
        for guess, (role, digit, _) in zip(guess_marks(views), answers, strict=True):
            is_read = role is Role.NOBODY or guess.digits[digit - 1] > 0.5
            agreements.append(guess.owner[role] > 0.5 and is_read)
    assert sum(agreements) > 0.95 * len(agreements) > 150
