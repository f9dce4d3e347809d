"""The match that a format finds in a text, and the entry that parsing it gives."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.puzzle.model import Move, Puzzle, PuzzleError

COMMENT_SIGN = r"(?://|#(?![0-9]{1,6}\b))"  # "#7" numbers a puzzle
CLAIMED = "\x7f"  # replaces each character of a match, so that later formats do not see it
_LINE = re.compile(r"\n(.*)")


class Entry(NamedTuple):
    """One puzzle of an input, or the error that it gave."""

    line: int  # where it begins, counted from 1
    puzzle: Puzzle | PuzzleError
    progress: Move = ()  # a save file's digits and notes, as writes on `puzzle.start`
    warning: str = ""  # if some of that progress was lost


class TextMatch(NamedTuple):
    """A span of text that looks like one puzzle, valid or broken."""

    start: int
    end: int
    text: str  # what `read` parses, which may be a cleaned copy of the span
    read: Callable[[int, str], Entry]  # takes the line number and `text`; raises PuzzleError


def line_end(text: str, position: int) -> int:
    return text.index("\n", position)


def lines_from(text: str, position: int) -> Iterator[tuple[str, int]]:
    """Each line that begins after the position, and where it ends."""
    return ((line[1], line.end()) for line in _LINE.finditer(text, position))
