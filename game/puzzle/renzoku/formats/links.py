"""Reads and writes links to Simon Tatham's Unequal, on the web or in its Android app."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from game.puzzle.formats.limits import check_puzzle_size
from game.puzzle.formats.text_match import CLAIMED, Entry, TextMatch
from game.puzzle.renzoku.formats import ids
from game.puzzle.renzoku.model import Renzoku
from game.puzzle.renzoku.text import write_id

WEB_VERSION = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/unequal.html"

_LINK = re.compile(r"(?:unequal(?:\.html?)?(?:#|%23)|sgtpuzzles:/{0,2}unequal(?::|%3A))", re.I)
# A link may stand in a sentence or in brackets. A space ends it, unless it is between two cells.
_END = re.compile(rf"""[\n"'<>)\]{CLAIMED}]|(?<![,;: ])[ \t]|(?<![ ])[ ]++(?![0-9])""")


def address(puzzle: Renzoku) -> str:
    """The puzzle's link. Its final comma is percent-encoded, since chat programs drop one."""
    return f"{WEB_VERSION}#{write_id(puzzle).removesuffix(',')}%2C"


def find(text: str) -> Iterator[TextMatch]:
    end = 0
    while link := _LINK.search(text, end):
        if whole := ids.complete_at(text, link.end()):
            end = whole.end
            yield whole._replace(start=link.start())
        else:
            end = next(_END.finditer(text, link.end())).start()
            yield TextMatch(link.start(), end, text[link.end() : end], read)


def read(line: int, text: str) -> Entry:
    check_puzzle_size(text)
    text = unquote(unquote(text))  # a redirecting link encodes it once more
    text = text.replace(";", ",").rstrip("!?")
    whole = ids.complete_at(f"{text}\n", 0)
    return ids.read(line, whole.text if whole else text)
