import pygame
import pytest

from game.ui.assets import Weight
from game.ui.text_layout import fit


@pytest.mark.parametrize("width", [-2, -1, 0, 1])
def test_text_with_no_room_is_cut_to_an_ellipsis(width):
    pygame.font.init()
    block = fit("Renzoku", Weight.REGULAR, 15, 11, width, 20)
    assert block.lines == ("…",) and block.cut
