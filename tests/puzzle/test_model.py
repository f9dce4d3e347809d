import pytest

from game.puzzle.layers import Layer
from game.puzzle.model import Marks, Write


@pytest.mark.parametrize("layer", Layer)
def test_each_layer_is_a_declared_attribute(layer):
    marks = Marks.blank(4).after([Write(layer, 2, 1)])
    assert layer.value in vars(Marks)
    assert getattr(marks, layer.value)[:4] == (0, 0, 1, 0)
