"""A puzzle's title and author, as typed by its setter."""

import unicodedata
from typing import NamedTuple

MAX_LENGTH = 60  # of each
# Control characters, lone surrogates, and line and paragraph separators.
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}


class Byline(NamedTuple):
    title: str = ""
    author: str = ""


NO_BYLINE = Byline()


def one_line(text: str) -> str:
    """The text with accents composed, and a space for each character that cannot be drawn."""
    letters = unicodedata.normalize("NFC", text)
    return "".join(" " if unicodedata.category(c) in _UNPRINTABLE else c for c in letters)
