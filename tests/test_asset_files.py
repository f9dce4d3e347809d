"""The files that tools/ makes."""

import struct
import wave

import pytest
from fontTools.ttLib import TTFont

from game.bundle import font_file
from game.ui.assets import Weight
from game.ui.text_layout import weight_for
from tools import make_fonts, make_sounds


@pytest.mark.sample(2)
@pytest.mark.parametrize("weight", Weight)
def test_a_font_has_truetype_outlines_kerning_and_every_sign_that_it_is_asked_for(weight):
    assert weight in make_fonts.SOURCES
    font = TTFont(font_file(weight))
    assert "glyf" in font
    assert "kern" in {record.FeatureTag for record in font["GPOS"].table.FeatureList.FeatureRecord}
    asked = [sign for sign in "09Azéÿłλж×−·→←…★✓–—’“”•" if weight_for(sign, weight) is weight]
    assert set("09Az×") <= set(asked) <= set(map(chr, font.getBestCmap()))


@pytest.mark.parametrize("name", make_sounds.TONES)
def test_a_sound_is_soft_and_has_no_click_at_either_end(name):
    with wave.open(str(make_sounds.SOUNDS / f"{name}.wav")) as file:
        samples = struct.unpack(f"<{file.getnframes()}h", file.readframes(file.getnframes()))
    assert 2_000 < max(map(abs, samples)) < 16_000
    assert max(map(abs, samples[:5] + samples[-5:])) < 10
