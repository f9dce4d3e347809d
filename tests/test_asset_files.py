"""The files that tools/ makes."""

import struct
import wave

import pytest
from fontTools.ttLib import TTFont

from tools import make_fonts, make_sounds


@pytest.mark.sample(1)
@pytest.mark.parametrize("weight", make_fonts.WEIGHTS)
def test_a_font_has_truetype_outlines_kerning_and_the_signs(weight):
    font = TTFont(make_fonts.FONTS / f"Inter-{weight}.ttf")
    assert "glyf" in font
    assert "kern" in {record.FeatureTag for record in font["GPOS"].table.FeatureList.FeatureRecord}
    assert set(map(ord, "09Azéłλж×−·→←…★✓’")) <= font.getBestCmap().keys()


@pytest.mark.parametrize("name", make_sounds.TONES)
def test_a_sound_is_soft_and_has_no_click_at_either_end(name):
    with wave.open(str(make_sounds.SOUNDS / f"{name}.wav")) as file:
        samples = struct.unpack(f"<{file.getnframes()}h", file.readframes(file.getnframes()))
    assert 2_000 < max(map(abs, samples)) < 16_000
    assert max(map(abs, samples[:5] + samples[-5:])) < 10
