"""Valid JSON, taken as it stands: its puzzles are objects of their own, or in its strings."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from game.puzzle.formats.limits import check_puzzle
from game.puzzle.formats.text_match import Entry, TextMatch, search_outside_comments
from game.puzzle.kinds import KINDS
from game.puzzle.model import PuzzleError

Search = Callable[[str], Iterable[TextMatch]]

_OPENING = re.compile(r'\{\s*+["}]|\[\s*+["{\[]')
_TOKEN = re.compile(r'("(?:[^"\\]++|\\.)*+")(\s*+:)?|[{}\[\]]')
_DECODER = json.JSONDecoder(parse_int=len)  # its numbers are not used, and may be too long for int
_SOLUTION = re.compile("solution|answer")
_MOST_FORMS = 4  # in which one record has its puzzle
_SHORTEST = len('"5ade#123"')  # of the strings that are worth a search


def spans(text: str) -> Iterator[tuple[int, int]]:
    """Where each valid object or list begins and ends."""
    end = 0
    while opening := search_outside_comments(_OPENING, text, end):
        start = opening.start()
        length, valid = _measure(text, start)
        end = start + max(1, length)
        if valid:
            yield start, end


def _measure(text: str, start: int) -> tuple[int, bool]:
    """How far the JSON goes, and whether it is whole.

    It is tried on ever longer pieces, since json's errors count the lines of all before them.
    """
    room = 1024
    while True:
        piece = text[start : start + room]
        try:
            return _DECODER.raw_decode(piece)[1], True
        except RecursionError:
            return len(piece), False
        except json.JSONDecodeError as error:
            cut_short = error.pos > room - 16 or error.msg.startswith("Unterminated")
            if len(piece) < room or not cut_short:
                return error.pos, False
        room *= 4


@dataclass
class _Container:
    """An object or list whose end has not been reached."""

    start: int
    key: str = ""  # the latest
    signs: set[str] = field(default_factory=set)  # its keys, and "kind=" with the value of that
    found: list[TextMatch] = field(default_factory=list)
    flat: bool = True  # all that was found is in its own strings

    def add(self, passages: list[TextMatch]) -> None:
        if not _SOLUTION.search(self.key):
            self.found += passages


def puzzles_in(text: str, start: int, end: int, search: Search) -> list[TextMatch]:
    """Those of one span, each starting where its object or its string does."""
    stack = [_Container(start)]
    for token in _TOKEN.finditer(text, start, end):
        inner = stack[-1]
        if token[0] in ("{", "["):
            stack.append(_Container(token.start()))
        elif not token[1]:
            stack.pop()
            stack[-1].add(found := _closed(inner, text, token.end()))
            stack[-1].flat &= not found
        else:
            string = json.loads(token[1]).encode(errors="replace").decode()  # no lone surrogates
            if token[2]:
                inner.key = string.strip().lower()
                inner.signs.add(inner.key)
            elif inner.key == "kind":
                inner.signs.add(f"kind={string.strip().lower()}")
            if len(token[1]) >= _SHORTEST:
                inner.add([passage._replace(start=token.start()) for passage in search(string)])
    return stack[0].found


def _closed(inner: _Container, text: str, end: int) -> list[TextMatch]:
    for name, kind in KINDS.items():
        # One sign alone may be a note about a puzzle that is inside. Otherwise it is a broken one.
        if len(kind.json_signs & inner.signs) > bool(inner.found):
            return [TextMatch(inner.start, end, text[inner.start : end], partial(_read, name))]
    if "puzzle" in inner.signs and len(inner.found) == 1:
        return [inner.found[0]._replace(start=inner.start)]
    is_record = inner.signs and inner.flat and 1 < len(inner.found) <= _MOST_FORMS
    return _distinct(inner.found) if is_record else inner.found


def _read(kind: str, line: int, text: str) -> Entry:
    check_puzzle(text)
    return Entry(line, KINDS[kind].read(text))


def _distinct(passages: list[TextMatch]) -> list[TextMatch]:
    """A record may have one puzzle in several forms."""
    kept: dict[object, TextMatch] = {}
    for index, passage in enumerate(passages):
        puzzle: object = index
        with suppress(PuzzleError):
            puzzle = passage.read(0, passage.text).puzzle
        kept.setdefault(puzzle, passage)
    return list(kept.values())
