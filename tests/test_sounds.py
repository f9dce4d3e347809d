"""The files in sounds/."""

import wave
from array import array
from itertools import pairwise
from math import log2

import pytest

from game.ui.music import LAYERS
from tools import make_music, make_sounds
from tools.synthesis import RATE, SOUNDS, mix


def samples_of(name):
    with wave.open(str(SOUNDS / f"{name}.wav")) as file:
        return array("h", file.readframes(file.getnframes()))


def pitch_of(name):
    """The pitch in Hz of a sound's first twentieth of a second."""
    start = samples_of(name)[: RATE // 20]
    rises = [index for index, (a, b) in enumerate(pairwise(start)) if a < 0 <= b]
    return RATE * (len(rises) - 1) / (rises[-1] - rises[0])


@pytest.mark.parametrize("name", sorted(path.stem for path in SOUNDS.glob("*.wav")))
def test_no_sound_clips_or_clicks_at_either_end(name):
    samples = samples_of(name)
    assert 2_000 < max(max(samples), -min(samples)) < 16_000
    assert max(map(abs, samples[:5] + samples[-5:])) < 10


@pytest.mark.sample(1)
@pytest.mark.parametrize("name", make_sounds.TONES)
def test_a_sound_is_what_the_script_makes(name):
    made = array("h", mix(*make_sounds.TONES[name]))
    assert max(abs(a - b) for a, b in zip(made, samples_of(name), strict=True)) <= 1


@pytest.mark.parametrize("family", ["digit", "lantern", "line"])
def test_the_digits_play_a_major_scale(family):
    pitches = [pitch_of(f"{family}{digit}") for digit in range(1, 10)]
    assert [round(12 * log2(b / a)) for a, b in pairwise(pitches)] == [2, 2, 1, 2, 2, 2, 1, 2]


@pytest.mark.parametrize("name", LAYERS)
def test_a_layer_of_music_is_whole_bars_so_that_all_stay_in_step(name):
    bars, _, tones = make_music.MUSIC[name]
    assert len(samples_of(f"music-{name}")) == bars * 39_690
    assert max(tone.start + tone.length for tone in tones) <= bars * make_music.BAR + 1e-9


def test_all_the_music_and_the_loudest_effect_together_cannot_clip():
    music = sum(peak for _, peak, _ in make_music.MUSIC.values())
    assert music + max(peak for peak, _ in make_music.TONES.values()) < 1
