"""Tells a picture from text by its first bytes, and holds the limits on pictures."""

import re

from game.puzzle.model import PuzzleError

MAX_BYTES = 32 * 2**20
MAX_PIXELS = 64_000_000
HEAD_BYTES = 32  # enough to tell every format below
FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")  # as Pillow names them

_READABLE = (
    rb"\x89PNG",
    rb"\xff\xd8\xff",
    rb"RIFF....WEBP",
    rb"GIF8[79]a.{0,7}[\0-\x08\x80-\xff]",  # text may begin with these letters, and with BMP's
    rb"BM.{10}\0\0.\0\0\0",
)
_SAVE_INSTEAD = "which the game cannot read. Save it as a JPEG or PNG, or take a screenshot of it."
_UNREADABLE = {
    rb"%PDF-": "This is a PDF. Take a screenshot of the puzzle, or save its page as a PNG.",
    rb"....ftyp(hei.|hev.|m[is]f1)": f"This is a HEIC picture, {_SAVE_INSTEAD}",
    rb"....ftypavi[fs]": f"This is an AVIF picture, {_SAVE_INSTEAD}",
    rb"II\*\0|MM\0\*": f"This is a TIFF picture, {_SAVE_INSTEAD}",
}


def is_picture(head: bytes) -> bool:
    """Whether a file begins like a picture. Raises PuzzleError for one that cannot be read."""
    for signature, advice in _UNREADABLE.items():
        if re.match(signature, head, re.DOTALL):
            raise PuzzleError(advice)
    return any(re.match(signature, head, re.DOTALL) for signature in _READABLE)


def check_bytes(count: int) -> None:
    if count > MAX_BYTES:
        raise PuzzleError(f"The picture is over the limit of {MAX_BYTES // 2**20} MB.")
