"""Makes the picture reader's digit templates: `python -m tools.make_digit_templates FOLDER...`.

The folders are searched for the fonts below, which are under the SIL Open Font License, the
Apache License (Open Sans, Roboto) or the Bitstream Vera licence (DejaVu). On Debian they are in
/usr/share/fonts, from the packages fonts-dejavu, fonts-liberation2, fonts-open-sans, fonts-lato,
fonts-roboto-unhinted, fonts-crosextra-carlito, fonts-sil-charis, fonts-quicksand,
fonts-comic-neue, fonts-oldstandard and fonts-vollkorn. A template is a coarse count of edge
directions, and holds no part of a font.
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFilter, ImageFont

from game.bundle import asset_folder
from game.reading.picture.digits import HANDS, TEMPLATES, outline_of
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
"""
SIZE = 44  # pixels
# Blur and angle: as in a screenshot, in a small picture or a photo, and leaning as if by hand.
VARIANTS = ((0.6, 0), (1.8, 0), (1.3, -9), (1.3, 7))


def printed(font_file: Path) -> Iterator[bytes]:
    font = ImageFont.truetype(font_file, SIZE)
    for blur, angle in VARIANTS:
        for digit in "123456789":
            ink = Image.new("L", (2 * SIZE, 2 * SIZE))
            ImageDraw.Draw(ink).text((SIZE, SIZE), digit, "white", font, anchor="mm")
            yield _outline(ink.rotate(angle, Image.Resampling.BICUBIC), blur)


def handwritten(chance: Random) -> Iterator[bytes]:
    for digit in range(1, 10):
        yield _outline(handwriting.write(digit, chance), chance.uniform(0.6, 1.6))


def _outline(ink: Image.Image, blur: float) -> bytes:
    ink = ink.filter(ImageFilter.GaussianBlur(blur))
    strongest = sorted(ink.tobytes())[-12]
    ink = ink.point([min(255, level * 255 // strongest) for level in range(256)])
    return outline_of(ink.crop(mask_from(ink, INK_LEVEL).getbbox()))


def main(folders: list[str]) -> None:
    roots = [*map(Path, folders), asset_folder("fonts")]
    files = {file.stem: file for root in roots for file in sorted(root.rglob("*.[ot]tf"))}
    if missing := [face for face in FACES.split() if face not in files]:
        sys.exit(f"These fonts were not found: {', '.join(missing)}.")
    rows = [row for face in FACES.split() for row in printed(files[face])]
    rows += [row for hand in range(HANDS) for row in handwritten(Random(hand))]
    Image.frombytes("L", (len(rows[0]), len(rows)), b"".join(rows)).save(TEMPLATES, optimize=True)


if __name__ == "__main__":
    main(sys.argv[1:])
