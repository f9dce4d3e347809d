"""Typefaces and handwriting that the picture reader was neither trained nor tuned on.

The fonts are packages of npm's @fontsource. Real handwriting comes from the test part of MNIST, by
Yann LeCun, Corinna Cortes and Christopher Burges, whose writers are not those of its training part.
"""

from functools import partial
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFont

from benchmarks.drawn_pictures import Hand, Typeface
from tools.practice.lettering import font_file, read_mnist

TYPEFACES = """
    be-vietnam-pro bona-nova commissioner epilogue faustina gantari hanken-grotesk mada petrona
    sintony space-mono
"""
HANDWRITING_FONTS = "delicious-handrawn edu-au-vic-wa-nt-hand fuzzy-bubbles single-day yomogi"
UNSEEN_SAMPLES = slice(1, None, 2)  # the others were used in tuning


def find() -> tuple[list[Typeface], list[Hand]]:
    """Half of the hands are MNIST's. Raises OSError until `tools/fetch_lettering.py` has run."""
    real = mnist_hand(UNSEEN_SAMPLES)
    hands = [font_hand(font_file(name, 400)) for name in HANDWRITING_FONTS.split()]
    typefaces: list[Typeface] = [
        (font_file(name, 400), font_file(name, 700)) for name in TYPEFACES.split()
    ]
    return typefaces, hands + [real] * len(hands)


def font_hand(file: Path) -> Hand:
    return partial(_write_in_font, ImageFont.truetype(file, 120))


def mnist_hand(part: slice) -> Hand:
    """Takes each digit from another writer."""
    samples = read_mnist("t10k")

    def write(digit: int, chance: Random) -> Image.Image:
        ink = Image.frombytes("L", (28, 28), chance.choice(samples[digit][part]))
        return ink.resize((140, 140)).point(lambda level: (level - 110) * 3)  # a finer pen

    return write


def _write_in_font(font: ImageFont.FreeTypeFont, digit: int, chance: Random) -> Image.Image:
    ink = Image.new("L", (240, 240))
    ImageDraw.Draw(ink).text((120, 120), str(digit), "white", font, "mm")
    return ink.rotate(chance.uniform(-12, 8), Image.Resampling.BICUBIC)
