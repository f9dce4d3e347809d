"""Make Rush's music and sounds, in sounds/. All of it is in C major pentatonic, so nothing clashes.

Each layer of the music is a whole number of bars, and its last tone dies away before its end. So
the layers stay in step, and each loops without a seam.
"""

from tools.synthesis import BELL, DRUM, MALLET, Tone, Voice, arpeggio, fanfare, mix, write_sound

RATE = 22_050  # half the usual, to keep the files small
BAR = 1.8  # seconds; a whole number of samples at this rate, and at any that a device uses
STEP = BAR / 16

C2, G2, C3, G3, C4, G4, C5, E5, G5, C6, E6 = 36, 43, 48, 55, 60, 67, 72, 76, 79, 84, 88
PENTATONIC = (0, 2, 4, 7, 9)  # semitones

PLUCK = Voice(((1, 1.0), (2, 0.6), (3, 0.35), (4, 0.15)), decay=2.6, attack=0.004)
FLUTE = Voice(((1, 1.0), (2, 0.25), (3, 0.12)), decay=1.3, attack=0.02)
STICK = Voice(((1, 1.0), (1.47, 0.8), (2.09, 0.6), (2.56, 0.5)), decay=7, attack=0.004)


def degree(number: int, tonic: int) -> int:
    """The note so many steps up the pentatonic scale."""
    octave, step = divmod(number, len(PENTATONIC))
    return tonic + 12 * octave + PENTATONIC[step]


def beats(pattern: str, note: int, length: float, voice: Voice) -> list[Tone]:
    """A drum part, a character to a step: `X` is loud, `x` soft and `.` a rest."""
    steps = pattern.replace(" ", "")
    return [
        Tone(note, at * STEP, min(length, (len(steps) - at) * STEP), voice, 1 if x == "X" else 0.5)
        for at, x in enumerate(steps)
        if x != "."
    ]


def melody(pattern: str, tonic: int, voice: Voice) -> list[Tone]:
    """A line, a character to two steps: a digit is a degree of the scale, and `-` holds it."""
    steps = pattern.replace(" ", "")
    starts = [at for at, sign in enumerate(steps) if sign != "-"]
    return [
        Tone(degree(int(steps[at]), tonic), 2 * at * STEP, 2 * (end - at) * STEP, voice)
        for at, end in zip(starts, [*starts[1:], len(steps)], strict=True)
    ]


# Each layer's bars, its peak as a share of full scale, and its tones.
MUSIC = {
    "drums": (
        1,
        0.17,
        beats("X... ..x. X... ....", C3, 0.3, DRUM) + beats(".... x... .... x..x", G4, 0.07, DRUM),
    ),
    "bass": (4, 0.10, melody("5--5-35- 4--4-24- 1--1-41- 3--3-34-", C2, PLUCK)),
    "tune": (
        8,
        0.075,
        melody("5-57 8-7- 9-87 4--- 6-67 9-76 8-76 3---", C4, FLUTE)
        + [
            tone._replace(start=tone.start + 4 * BAR)
            for tone in melody("5-57 8-89 9-87 9--- 6789 7-6- 3467 5---", C4, FLUTE)
        ],
    ),
    "sticks": (1, 0.07, beats("x.Xx x.Xx x.Xx xxXx", E6, 0.06, STICK)),
    "taiko": (
        2,
        0.19,
        beats("X..X ..X. X.xx X... X..X ..X. xxxx XxXX", G3, 0.22, DRUM)
        + melody("0235 7532 0235 7897", C5, MALLET._replace(decay=9, attack=0.009)),
    ),
}
CHAIN_NOTES = 10

# Each sound's peak, and its tones.
TONES = {
    "count": (0.22, [Tone(C5, 0, 0.16)]),
    "go": (0.30, fanfare(chord=(C5, G5, C6), length=0.4)),
    "pulse": (0.26, arpeggio(G3, G3, gap=0.13, length=0.11)),
    "multiplier": (0.22, arpeggio(G5, C6, E6, gap=0.045, length=0.22)),
    "fever": (0.32, [Tone(C3, 0, 0.4, DRUM), *fanfare(C5, E5, G5, chord=(C6, E6), length=0.5)]),
    "cleared": (0.30, arpeggio(C5, E5, G5, C6, gap=0.05, length=0.45, voice=BELL)),
    "stun": (0.30, [Tone(G3, 0, 0.45, PLUCK._replace(bend=-9)), Tone(G2, 0, 0.3, DRUM)]),
    "timeout": (0.32, arpeggio(C5, G4, C4, G3, gap=0.13, length=0.5)),
    **{
        f"chain{link}": (0.24, [Tone(degree(link - 1, C5), 0, 0.2)])
        for link in range(1, CHAIN_NOTES + 1)
    },
}


def loop(bars: int, peak: float, tones: list[Tone]) -> bytes:
    size = 2 * round(bars * BAR * RATE)
    return mix(peak, tones, RATE)[:size].ljust(size, b"\0")


def main() -> None:
    for name, layer in MUSIC.items():
        write_sound(f"music-{name}", loop(*layer), RATE)
    for name, (peak, tones) in TONES.items():
        write_sound(name, mix(peak, tones))


if __name__ == "__main__":
    main()
