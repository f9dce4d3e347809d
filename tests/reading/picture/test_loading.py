"""Picture files as people save them, and those that must be refused."""

from io import BytesIO

import pytest
from PIL import ExifTags, Image, ImageChops, ImageOps

from game.puzzle.model import PuzzleError
from game.reading.batch import read_stream
from game.reading.picture import files
from game.reading.picture.loading import decode
from tests.ids import SOUND
from tests.pictures import PUZZLE, as_file, picture

CLEAN = picture().reduce(3).convert("L")


def turned_with_exif():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    return as_file(CLEAN.rotate(90), "JPEG", exif=exif, quality=95)


def ink_on_nothing(colour):
    image = Image.new("RGBA", CLEAN.size, colour)
    image.putalpha(ImageOps.invert(CLEAN))
    return as_file(image)


@pytest.mark.parametrize(
    "save",
    [
        lambda: as_file(CLEAN, "WEBP", quality=95),
        lambda: as_file(CLEAN, "GIF"),
        lambda: as_file(CLEAN.convert("RGB"), "BMP"),
        lambda: as_file(CLEAN.convert("CMYK"), "JPEG", quality=95, progressive=True),
        lambda: as_file(CLEAN.convert("I").point(lambda grey: grey * 257).convert("I;16")),
        lambda: ink_on_nothing("black"),
        turned_with_exif,
    ],
)
def test_every_way_of_saving_gives_the_same_picture(save):
    data = save()
    assert files.is_picture(data[: files.HEAD_BYTES])
    assert ImageChops.difference(decode(data).convert("L"), CLEAN).getextrema()[1] < 40


def test_white_ink_on_nothing_goes_on_black():
    assert decode(ink_on_nothing("white")).convert("L") == ImageOps.invert(CLEAN)


@pytest.mark.parametrize(
    ("save", "said"),
    [
        (lambda: b"%PDF-1.4\n" + SOUND.encode(), "PDF. Take a screenshot"),
        (lambda: b"\0\0\0\x18ftypheic" + bytes(40), "HEIC.*JPEG or PNG"),
        (lambda: as_file(CLEAN, "TIFF"), "TIFF.*JPEG or PNG"),
        (lambda: as_file(CLEAN)[:-400], "cut short"),
        (lambda: as_file(CLEAN, "JPEG")[:-400], "cut short"),
        (lambda: as_file(CLEAN, "WEBP")[:-400], "cut short"),
        (lambda: b"\x89PNG", "cut short"),
        (lambda: b"GIF89a\x41\x1f\x40\x1f" + as_file(CLEAN, "GIF")[10:], "64 megapixels"),
        (lambda: b"GIF89a\xff\xff\xff\xff" + as_file(CLEAN, "GIF")[10:], "64 megapixels"),
        (lambda: as_file(CLEAN).ljust(files.MAX_BYTES + 1), "32 MB"),
    ],
)
def test_a_refusal_names_the_cause(save, said):
    with pytest.raises(PuzzleError, match=said):
        read_stream(BytesIO(save()))


@pytest.mark.parametrize("title", ["BMW's puzzle of the week", "GIF89a is no puzzle, but this is"])
def test_a_text_that_begins_like_a_picture_is_text(title):
    assert read_stream(BytesIO(f"{title}\n{SOUND}".encode()))[0].puzzle == PUZZLE
