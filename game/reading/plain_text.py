"""Decodes bytes, and normalises text so that the formats see only plain characters."""

import re
from string import printable

from game.puzzle.formats.limits import MAX_BYTES
from game.puzzle.formats.text_match import CLAIMED, COMMENT_SIGN
from game.puzzle.model import PuzzleError

_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
_COMMENT_LINE = re.compile(rf"\n[ \t]*+{COMMENT_SIGN}.*")
_QUOTING = re.compile(r"\n(?:[ ]?>)++[ ]?")  # as in an email reply
_CONTROL = re.compile("[\0-\x08\x0e-\x19]")
# Characters from word processors and web pages. Unicode's normalisation covers some of these,
# but it takes quadratic time on a run of accents.
_PLAIN = {
    **dict.fromkeys("\r\v\f", "\n"),
    **dict.fromkeys("\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad\x1a" + CLAIMED, ""),
    **dict.fromkeys(["\xa0", "\u202f", "\u3000", *map(chr, range(0x2000, 0x200B))], " "),
    **dict.fromkeys("\u2018\u2019`", "'"),
    **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"),
    **{chr(ord(sign) + 0xFEE0): sign for sign in set(printable[:94]) - set('"\\')},  # full width
}
_UNUSUAL = re.compile(f"[{''.join(_PLAIN)}]")
# These are replaced only after the search for JSON, as their plain forms would break its strings.
_STRAIGHT = {
    **dict.fromkeys("\x85\u2028\u2029", "\n"),
    **dict.fromkeys("\u201c\u201d\u201e«»\uff02", '"'),
}


def decode(data: bytes) -> str:
    """Decode a file. Valid UTF-8 is always read as UTF-8. Raises PuzzleError if it is binary."""
    import chardet  # slow to import, and most runs read no bytes

    detected = chardet.detect(data, max_bytes=MAX_BYTES, include_encodings=_ENCODINGS)
    text = data.decode(detected["encoding"] or "utf-8", errors="replace")
    if _CONTROL.search(text):
        raise PuzzleError("This is a binary file, not text.")
    return text


def normalise(text: str) -> str:
    """Replace unusual characters, strip email quoting, and blank the comment lines.

    The result begins and ends with a line feed, which a pattern finds far faster than `^`.
    """
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n")
    text = _UNUSUAL.sub(lambda unusual: _PLAIN[unusual[0]], text)
    return _COMMENT_LINE.sub("\n", _QUOTING.sub("\n", f"\n{text}\n"))


def straighten_quotes(text: str) -> str:
    """Replace curly quotes and Unicode line ends. Every character keeps its index."""
    for unusual, plain in _STRAIGHT.items():
        text = text.replace(unusual, plain)
    return text
