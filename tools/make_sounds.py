"""Make the files in sounds/: soft mallet tones, the same on every run."""

import math
import struct
import wave
from pathlib import Path
from typing import NamedTuple

SOUNDS = Path(__file__).resolve().parent.parent / "sounds"
RATE = 44_100
ATTACK = 0.006  # seconds: slow enough not to click
DECAY = 5.0  # over its length a tone falls to e to the minus this
OVERTONES = ((1, 1.0), (2, 0.22), (4, 0.05))  # a multiple of the pitch, and its strength
G3, C4, E_FLAT4, G4, A4, C5, D5, E5, G5, A5, C6, E6 = 55, 60, 63, 67, 69, 72, 74, 76, 79, 81, 84, 88


class Tone(NamedTuple):
    note: int  # as in MIDI
    start: float  # seconds
    length: float


def arpeggio(*notes: int, gap: float, length: float) -> list[Tone]:
    return [Tone(note, place * gap, length) for place, note in enumerate(notes)]


def fanfare(*notes: int, chord: tuple[int, ...], length: float) -> list[Tone]:
    gap = 0.09
    lead = arpeggio(*notes, gap=gap, length=0.2)
    return lead + [Tone(note, gap * len(notes), length) for note in chord]


# Each sound's peak, as a share of full scale, and its tones. The more often heard, the softer.
TONES = {
    "tap": (0.10, [Tone(A4, 0, 0.05)]),
    "place": (0.24, [Tone(E5, 0, 0.18)]),
    "note": (0.12, [Tone(A5, 0, 0.08)]),
    "erase": (0.18, [Tone(G4, 0, 0.12)]),
    "undo": (0.16, arpeggio(D5, A4, gap=0.045, length=0.10)),
    "conflict": (0.26, arpeggio(E_FLAT4, C4, gap=0.09, length=0.22)),
    "hint": (0.20, arpeggio(G5, C6, gap=0.08, length=0.35)),
    "line": (0.24, arpeggio(C5, E5, G5, gap=0.06, length=0.35)),
    "victory": (0.34, arpeggio(C5, E5, G5, C6, E6, gap=0.11, length=1.10)),
    "record": (0.36, fanfare(G4, C5, E5, G5, chord=(E5, G5, C6), length=0.9)),
    "chapter": (0.38, fanfare(C5, C5, G4, C5, E5, G5, chord=(C5, G5, C6, E6), length=1.2)),
    "unlock": (0.24, arpeggio(G4, D5, G5, gap=0.07, length=0.35)),
    "count": (0.22, [Tone(C5, 0, 0.16)]),
    "go": (0.30, fanfare(chord=(C5, G5, C6), length=0.4)),
    "pulse": (0.26, arpeggio(G3, G3, gap=0.13, length=0.11)),
    "multiplier": (0.28, arpeggio(G5, C6, E6, gap=0.045, length=0.22)),
    "timeout": (0.32, arpeggio(G4, E_FLAT4, C4, G3, gap=0.13, length=0.5)),
    **{
        f"star{number}": (0.24, arpeggio(note, note + 7, gap=0.03, length=0.25))
        for number, note in enumerate((C5, E5, G5), 1)
    },
    # Rush's right digits, up a pentatonic scale, on which no two notes clash.
    **{
        f"streak{step}": (0.22, [Tone(C4 + 12 * (step // 5) + (0, 2, 4, 7, 9)[step % 5], 0, 0.14)])
        for step in range(14)
    },
}


def synthesise(tone: Tone) -> list[float]:
    """Compute a tone's samples. They begin and end at zero, and the overtones fade first."""
    pitch = 440 * 2 ** ((tone.note - A4) / 12)
    samples = []
    for index in range(round(tone.length * RATE)):
        time = index / RATE
        age = time / tone.length
        envelope = math.sin(min(time / ATTACK, 1) * math.pi / 2) ** 2 * (1 - age**4)
        ring = sum(
            strength * math.exp(-DECAY * age * n) * math.sin(math.tau * pitch * n * time)
            for n, strength in OVERTONES
        )
        samples.append(envelope * ring)
    return samples


def mix(peak: float, tones: list[Tone]) -> bytes:
    """Mix the tones into 16-bit samples."""
    total = [0.0] * (round(max(tone.start + tone.length for tone in tones) * RATE) + 1)
    for tone in tones:
        for index, sample in enumerate(synthesise(tone), round(tone.start * RATE)):
            total[index] += sample
    gain = peak * 32_767 / max(map(abs, total))
    return struct.pack(f"<{len(total)}h", *(round(sample * gain) for sample in total))


def main() -> None:
    for name, (peak, tones) in TONES.items():
        with wave.open(str(SOUNDS / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(mix(peak, tones))


if __name__ == "__main__":
    main()
