"""Make the files in fonts/ from Inter's .otf files and Fredoka's .woff files.

Inter is at https://rsms.me/inter, and Fredoka in the npm package @fontsource/fredoka. They are
cut down to the characters that the game can show, and given TrueType outlines, which PDF
libraries need.
"""

import argparse
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

FONTS = Path(__file__).resolve().parent.parent / "fonts"
SOURCES = {
    "Inter-Regular": "Inter-Regular.otf",
    "Inter-Medium": "Inter-Medium.otf",
    "Inter-SemiBold": "Inter-SemiBold.otf",
    "Fredoka-Medium": "fredoka-latin-500-normal.woff",
    "Fredoka-SemiBold": "fredoka-latin-600-normal.woff",
    "Fredoka-Bold": "fredoka-latin-700-normal.woff",
}
CHARACTERS = (
    *range(0x0020, 0x0180),  # Latin, with its supplement and Extended-A
    *range(0x0370, 0x0500),  # Greek and Cyrillic
    *range(0x2000, 0x2070),  # punctuation
    *map(ord, "−←↑→↓★✓"),
)
CURVE_ERROR = 1.0  # in font units, of which an em has thousands
SPACE = 0.29  # of an em. With Fredoka's own, small words run together


def subset(font: TTFont) -> None:
    # Kerning stays. Inter's contextual alternates go: they would redraw "4×4" and "->".
    options = Options(layout_features=["kern"], name_IDs=["*"], notdef_outline=True)
    subsetter = Subsetter(options)
    subsetter.populate(unicodes=CHARACTERS)
    subsetter.subset(font)


def convert_to_truetype(font: TTFont) -> None:
    outlines = font.getGlyphSet()
    glyphs = {}
    for name in font.getGlyphOrder():
        pen = TTGlyphPen(outlines)
        outlines[name].draw(Cu2QuPen(pen, CURVE_ERROR, reverse_direction=True))
        glyphs[name] = pen.glyph()
    del font["CFF "]
    font.sfntVersion = "\0\1\0\0"
    builder = FontBuilder(font=font)
    builder.isTTF = True
    builder.setupGlyf(glyphs)
    builder.setupMaxp()
    builder.setupHorizontalMetrics(
        {name: (font["hmtx"][name][0], glyph.xMin) for name, glyph in glyphs.items()}
    )


def widen_space(font: TTFont) -> None:
    font["hmtx"]["space"] = round(SPACE * font["head"].unitsPerEm), 0


def make(name: str, source: Path) -> None:
    font = TTFont(source, recalcTimestamp=False)
    subset(font)
    if "CFF " in font:
        convert_to_truetype(font)
    if name.startswith("Fredoka"):
        widen_space(font)
    font.flavor = None  # unpacks WOFF
    font.save(FONTS / f"{name}.ttf")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the folder that holds both fonts' files")
    folder = parser.parse_args().folder
    for name, file in SOURCES.items():
        if not (folder / file).is_file():
            parser.error(f"{folder / file} is missing")
        make(name, folder / file)


if __name__ == "__main__":
    main()
