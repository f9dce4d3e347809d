"""The files that tools/ makes."""

import pytest
from fontTools.ttLib import TTFont

from game.bundle import font_file
from game.ui.assets import Weight
from game.ui.text_layout import weight_for
from tools import make_fonts


@pytest.mark.sample(2)
@pytest.mark.parametrize("weight", Weight)
def test_a_font_has_truetype_outlines_kerning_and_every_sign_that_it_is_asked_for(weight):
    assert weight in make_fonts.SOURCES
    font = TTFont(font_file(weight))
    assert "glyf" in font
    assert "kern" in {record.FeatureTag for record in font["GPOS"].table.FeatureList.FeatureRecord}
    asked = [sign for sign in "09Azéÿłλж×−·→←…★✓–—’“”•" if weight_for(sign, weight) is weight]
    assert set("09Az×") <= set(asked) <= set(map(chr, font.getBestCmap()))
