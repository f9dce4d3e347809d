"""Makes the picture reader's digit templates: `python -m tools.make_digit_templates FOLDER...`.

The folders are searched for the fonts below, which are under the SIL Open Font License, the
Apache License (Open Sans, Roboto) or the Bitstream Vera licence (DejaVu). On Debian they are in
/usr/share/fonts, from the packages fonts-dejavu, fonts-liberation2, fonts-open-sans, fonts-lato,
fonts-roboto-unhinted, fonts-crosextra-carlito, fonts-sil-charis, fonts-quicksand,
fonts-comic-neue, fonts-oldstandard, fonts-vollkorn, fonts-manrope, fonts-b612,
fonts-jetbrains-mono, fonts-karla, fonts-comfortaa, fonts-cantarell and fonts-ebgaramond.
A template is a blend of coarse counts of edge directions, and holds no part of a font.
"""

import sys
from array import array
from collections.abc import Iterator
from itertools import chain, product
from math import hypot
from operator import mul
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFilter, ImageFont

from game.bundle import asset_folder
from game.reading.picture.digits import AXES, TEMPLATES, UNIT, dot_products, outline_of
from game.reading.picture.glyphs import INK_LEVEL
from game.reading.picture.patches import mask_from
from tools import handwriting

FACES = """
    Fredoka-Medium Fredoka-Bold Inter-Regular Inter-SemiBold
    DejaVuSans DejaVuSans-Bold DejaVuSansMono DejaVuSerif DejaVuSerif-Bold
    LiberationSans-Regular LiberationSans-Bold LiberationSans-Italic LiberationMono-Regular
    LiberationSerif-Regular LiberationSerif-Bold LiberationSerif-Italic
    OpenSans-Regular OpenSans-Bold OpenSans-CondBold Lato-Light Lato-Bold
    Roboto-Regular Roboto-Black RobotoCondensed-Regular Carlito-Regular Carlito-Bold
    CharisSIL-Regular CharisSIL-Bold CharisSIL-BoldItalic Quicksand-Regular Quicksand-Bold
    ComicNeue-Regular ComicNeue-BoldItalic OldStandard-Regular OldStandard-Bold Vollkorn-Regular
    Manrope-Light Manrope-Bold B612-Regular B612-Bold JetBrainsMono-Light Karla-Regular
    Comfortaa-Regular Cantarell-Regular EBGaramond12-Regular
"""
SIZE = 44  # pixels
# Blur and angle: as in a screenshot, a scan, a small picture, and photos taken a little askew.
VARIANTS = ((0.6, 0), (1.2, 0), (1.9, 0), (1.0, -4), (1.5, 4))
HANDS = 600  # of each digit
ROUNDS = 12  # of the search for each axis
TRUST = 0.975  # the length of each axis but the first, so that an extreme blend has some distance

Vector = list[float]


def printed(digit: int, fonts: list[ImageFont.FreeTypeFont]) -> Iterator[Vector]:
    shapes = "1I" if digit == 1 else str(digit)  # a plain or old-style 1 looks like an I
    for font, shape, (blur, angle) in product(fonts, shapes, VARIANTS):
        ink = Image.new("L", (2 * SIZE, 2 * SIZE))
        ImageDraw.Draw(ink).text((SIZE, SIZE), shape, "white", font, anchor="mm")
        yield outline_of(_as_seen(ink.rotate(angle, Image.Resampling.BICUBIC), blur), by_hand=False)


def handwritten(digit: int) -> Iterator[Vector]:
    chance = Random(digit)
    for _ in range(HANDS):
        ink = _as_seen(handwriting.write(digit, chance), chance.uniform(0.6, 1.6))
        yield outline_of(ink, by_hand=True)


def _as_seen(ink: Image.Image, blur: float) -> Image.Image:
    ink = ink.filter(ImageFilter.GaussianBlur(blur))
    strongest = sorted(ink.tobytes())[-12]
    ink = ink.point([min(255, level * 255 // strongest) for level in range(256)])
    return ink.crop(mask_from(ink, INK_LEVEL).getbbox())


def main_axes(outlines: list[Vector]) -> list[Vector]:
    """The directions that hold most of the outlines, at right angles, by power iteration."""
    size = len(outlines[0]), len(outlines)
    rows = Image.frombytes("F", size, array("f", chain(*outlines)).tobytes())
    columns = rows.transpose(Image.Transpose.TRANSPOSE)
    axes: list[Vector] = []
    for axis in outlines[:AXES]:
        for _ in range(ROUNDS):
            axis = _at_right_angles(dot_products(columns, dot_products(rows, axis)), axes)
        axes.append(axis)
    return [axes[0], *([TRUST * part for part in axis] for axis in axes[1:])]


def _at_right_angles(vector: Vector, axes: list[Vector]) -> Vector:
    """What the axes leave of the vector, at length 1."""
    for axis in axes:
        along = sum(map(mul, vector, axis))
        vector = [part - along * other for part, other in zip(vector, axis, strict=True)]
    length = hypot(*vector)
    return [part / length for part in vector]


def main(folders: list[str]) -> None:
    roots = [*map(Path, folders), asset_folder("fonts")]
    files = {file.stem: file for root in roots for file in sorted(root.rglob("*.[ot]tf"))}
    if missing := [face for face in FACES.split() if face not in files]:
        sys.exit(f"These fonts were not found: {', '.join(missing)}.")
    fonts = [ImageFont.truetype(files[face], SIZE) for face in FACES.split()]
    samples = [printed(digit, fonts) for digit in range(1, 10)]
    samples += map(handwritten, range(1, 10))
    rows = [axis for outlines in samples for axis in main_axes(list(outlines))]
    sheet = Image.new("I;16", (len(rows[0]), len(rows)))
    sheet.putdata([round((part + 1) * UNIT) for part in chain(*rows)])
    sheet.save(TEMPLATES, optimize=True)


if __name__ == "__main__":
    main(sys.argv[1:])
