"""Synthesises tones and writes them as WAV files. Every run gives the same bytes."""

import math
import struct
import wave
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

SOUNDS = Path(__file__).resolve().parent.parent / "sounds"
RATE = 44_100
A4 = 69  # the MIDI note of 440 Hz


class Voice(NamedTuple):
    """The timbre of a tone."""

    overtones: tuple[tuple[float, float], ...]  # a multiple of the pitch, and its strength
    decay: float = 5.0  # over its length a tone falls to e to the minus this
    attack: float = 0.006  # seconds: slow enough not to click
    bend: float = 0.0  # semitones that the pitch slides over the tone's length


MALLET = Voice(((1, 1.0), (2, 0.22), (4, 0.05)))
BELL = Voice(((1, 1.0), (2, 0.35), (3, 0.16), (4.2, 0.08)), decay=3.5)
DRUM = Voice(((1, 1.0), (1.6, 0.4), (2.3, 0.25)), bend=-12)


class Tone(NamedTuple):
    note: int  # as in MIDI
    start: float  # seconds
    length: float
    voice: Voice = MALLET
    volume: float = 1.0  # compared with the other tones of its sound


def arpeggio(*notes: int, gap: float, length: float, voice: Voice = MALLET) -> list[Tone]:
    return [Tone(note, place * gap, length, voice) for place, note in enumerate(notes)]


def fanfare(*notes: int, chord: tuple[int, ...], length: float) -> list[Tone]:
    gap = 0.09
    lead = arpeggio(*notes, gap=gap, length=0.2)
    return lead + [Tone(note, gap * len(notes), length, BELL) for note in chord]


@cache
def synthesise(note: int, length: float, voice: Voice, rate: int = RATE) -> list[float]:
    """Compute a tone's samples. They begin and end at zero, and the overtones fade first."""
    samples, phase = [], 0.0
    for index in range(round(length * rate)):
        time = index / rate
        age = time / length
        envelope = math.sin(min(time / voice.attack, 1) * math.pi / 2) ** 2 * (1 - age**4)
        ring = sum(
            strength * math.exp(-voice.decay * age * n) * math.sin(phase * n)
            for n, strength in voice.overtones
        )
        samples.append(envelope * ring)
        phase += math.tau * 440 * 2 ** ((note + voice.bend * age - A4) / 12) / rate
    return samples


def mix(peak: float, tones: Iterable[Tone], rate: int = RATE) -> bytes:
    """Mix tones into 16-bit samples, whose loudest is `peak` of full scale."""
    total: list[float] = []
    for tone in tones:
        samples = synthesise(tone.note, tone.length, tone.voice, rate)
        first = round(tone.start * rate)
        total += [0.0] * (first + len(samples) + 1 - len(total))
        for index, sample in enumerate(samples, first):
            total[index] += sample * tone.volume
    gain = peak * 32_767 / max(map(abs, total))
    return struct.pack(f"<{len(total)}h", *(round(sample * gain) for sample in total))


def write_sound(name: str, samples: bytes, rate: int = RATE) -> None:
    with wave.open(str(SOUNDS / f"{name}.wav"), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(rate)
        file.writeframes(samples)
