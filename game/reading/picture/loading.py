"""Decodes a picture, from a file or the clipboard, into upright RGB of a workable size."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from math import ceil

from PIL import Image, ImageOps

from game.puzzle.model import PuzzleError
from game.reading.picture.files import FORMATS, MAX_PIXELS

LONGEST_SIDE = 3000  # pixels; a larger picture is reduced
_TOO_LARGE = f"The picture is over the limit of {MAX_PIXELS // 10**6} megapixels."


def decode(data: bytes) -> Image.Image:
    """Decode a picture file. Raises PuzzleError if it is damaged or too large."""
    with decoding_errors():
        return prepare(Image.open(BytesIO(data), formats=FORMATS))


@contextmanager
def decoding_errors() -> Iterator[None]:
    """Turn what Pillow raises for a bad picture into a PuzzleError."""
    try:
        with warnings.catch_warnings(action="ignore"):  # of odd metadata, and of great size
            yield
    except PuzzleError:
        raise
    except Image.DecompressionBombError as error:
        raise PuzzleError(_TOO_LARGE) from error
    except (OSError, SyntaxError, ValueError, EOFError) as error:
        raise PuzzleError("The picture is damaged or cut short. Save it again.") from error


def prepare(picture: Image.Image) -> Image.Image:
    """Load an opened picture: within the limit, reduced, upright and opaque."""
    if picture.width * picture.height > MAX_PIXELS:
        raise PuzzleError(_TOO_LARGE)
    factor = ceil(max(picture.size) / LONGEST_SIDE)
    picture.draft("RGB", (ceil(picture.width / factor), ceil(picture.height / factor)))
    picture.load()
    if picture.mode.startswith("I"):  # 16-bit grey, which `convert` would clip
        picture = picture.point(lambda value: value / 256).convert("L")
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    picture = picture if picture.mode == mode else picture.convert(mode)
    if (factor := ceil(max(picture.size) / LONGEST_SIDE)) > 1:
        picture = picture.reduce(factor)
    picture = ImageOps.exif_transpose(picture)
    return _on_paper(picture) if mode == "RGBA" else picture


def _on_paper(picture: Image.Image) -> Image.Image:
    """Put a transparent picture on white, or on black if all that it draws is light."""
    on_white, on_black = (Image.new("RGB", picture.size, colour) for colour in ("white", "black"))
    for paper in on_white, on_black:
        paper.paste(picture, mask=picture)
    return on_white if any(on_white.convert("L").histogram()[:160]) else on_black
