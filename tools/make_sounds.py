"""Make the game's sound effects, in sounds/."""

from tools.synthesis import A4, BELL, DRUM, Tone, arpeggio, fanfare, mix, write_sound

G2, G3, C4, E_FLAT4, G4, C5, D5, E5, G5, A5, C6, E6 = 43, 55, 60, 63, 67, 72, 74, 76, 79, 81, 84, 88
SCALE = [C4 + step for step in (0, 2, 4, 5, 7, 9, 11, 12, 14)]  # of the digits 1 to 9: C major
CHIME = [Tone(note, 0.06 * n, 0.4, BELL, 0.5) for n, note in enumerate((E5, G5, C6), 1)]
CRACKLE = [Tone(96 + 5 * n % 11, 0.1 + 0.037 * n, 0.03, volume=0.3 - 0.03 * n) for n in range(8)]

# Each sound's peak, as a share of full scale, and its tones. The more often heard, the softer.
TONES = {
    "tap": (0.10, [Tone(A4, 0, 0.05)]),
    "place": (0.24, [Tone(E5, 0, 0.18)]),
    **{f"digit{digit}": (0.24, [Tone(note, 0, 0.26)]) for digit, note in enumerate(SCALE, 1)},
    # A lantern rings an octave above the digit that lights it.
    **{
        f"lantern{digit}": (0.26, [Tone(note, 0, 0.26), Tone(note + 12, 0.07, 0.4, BELL, 0.4)])
        for digit, note in enumerate(SCALE, 1)
    },
    # A finished line adds a chord to its last digit.
    **{
        f"line{digit}": (0.26, [Tone(note, 0, 0.26), *CHIME]) for digit, note in enumerate(SCALE, 1)
    },
    "firework": (0.16, [Tone(G2, 0, 0.35, DRUM), *CRACKLE]),
    "note": (0.12, [Tone(A5, 0, 0.08)]),
    "erase": (0.18, [Tone(G4, 0, 0.12)]),
    "undo": (0.16, arpeggio(D5, A4, gap=0.045, length=0.10)),
    "conflict": (0.26, arpeggio(E_FLAT4, C4, gap=0.09, length=0.22)),
    "hint": (0.20, arpeggio(G5, C6, gap=0.08, length=0.35)),
    "line": (0.24, arpeggio(C5, E5, G5, gap=0.06, length=0.45, voice=BELL)),
    "victory": (0.34, arpeggio(C5, E5, G5, C6, E6, gap=0.11, length=1.10, voice=BELL)),
    "record": (0.36, fanfare(G4, C5, E5, G5, chord=(E5, G5, C6), length=0.9)),
    "chapter": (0.38, fanfare(C5, C5, G4, C5, E5, G5, chord=(C5, G5, C6, E6), length=1.2)),
    "unlock": (0.24, arpeggio(G4, D5, G5, gap=0.07, length=0.35)),
    **{
        f"star{number}": (0.24, arpeggio(note, note + 7, gap=0.03, length=0.25))
        for number, note in enumerate((C5, E5, G5), 1)
    },
}


def main() -> None:
    for name, (peak, tones) in TONES.items():
        write_sound(name, mix(peak, tones))


if __name__ == "__main__":
    main()
