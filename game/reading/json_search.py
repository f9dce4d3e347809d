"""Finds the puzzles in JSON, as objects or in its strings. Broken JSON is read up to the break."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from game.puzzle.formats.limits import MAX_PUZZLE_BYTES, check_puzzle_size
from game.puzzle.formats.text_match import Entry, TextMatch, line_end
from game.puzzle.kinds import KINDS
from game.puzzle.model import PuzzleError

Search = Callable[[str], Iterable[tuple[int, TextMatch]]]

_OPENING = re.compile(r'\{\s*+["}]|\[\s*+["{\[]')
_TOKEN = re.compile(r'("(?:[^"\\]++|\\.)*+")(\s*+:)?|[{}\[\]"]')
_DECODER = json.JSONDecoder(parse_int=len)  # its numbers are not used, and may be too long for int
# Matches a key with a word that begins so, in snake_case, camelCase or with spaces.
_SOLUTION_KEY = re.compile("(?<![A-Za-z])(?i:solution|answer)|(?<=[a-z])(?:Solution|Answer)")
_MAX_COPIES = 4  # of one puzzle in a record, each in another format
_MIN_STRING = len('"5ade#123"')  # a shorter string cannot hold a puzzle


class JsonMatch(NamedTuple):
    """A JSON object or list that holds a puzzle, or is broken."""

    start: int
    end: int  # if it is broken, the end of its last puzzle: the rest is searched as plain text
    matches: list[TextMatch]
    error: TextMatch | None = None  # reading it reports the break
    bracket: int = 0  # the start of the innermost object or list that is open at the break


def find(text: str, search: Search) -> Iterator[JsonMatch]:
    """Find the JSON in a text. `search` finds the puzzles in one of its strings."""
    end = 0
    while opening := _OPENING.search(text, end):
        start = opening.start()
        try:
            length, valid = _measure(text, start)
        except RecursionError:
            end = max(line_end(text, start), start + MAX_PUZZLE_BYTES)
            yield JsonMatch(start, start, [], _error(start, "The JSON is nested too deeply."))
            continue
        end = start + max(1, length)
        stack, last = _walk(text, start, end, search)
        matches = [match for container in stack for match in container.found]
        if valid and last > start:
            yield JsonMatch(start, end, matches)
        elif not valid and (last > start or opening[0].startswith("{")):
            # Leave an unfinished puzzle object unclaimed, so that its own format reports it.
            first = matches[0].start if matches and any(map(_kind_of, stack)) else start
            yield JsonMatch(first, last, matches, _break_at(text, start, end), stack[-1].start)


def _break_at(text: str, start: int, end: int) -> TextMatch:
    """The error for JSON that is valid from `start` to `end`. It names the last good character."""
    last = start + len(text[start:end].rstrip()) - 1
    column = last - text.rindex("\n", 0, last)
    excerpt = text[max(last - column + 1, last - 19) : last + 1].strip()
    return _error(last, f"The JSON is broken at column {column}, after {excerpt!r}.")


def _error(position: int, message: str) -> TextMatch:
    return TextMatch(position, position, message, _report)


def _report(line: int, message: str) -> Entry:
    return Entry(line, PuzzleError(message))


def _measure(text: str, start: int) -> tuple[int, bool]:
    """The length of the valid JSON at `start`, and whether it is complete.

    It parses ever longer slices, since a JSONDecodeError counts every line before the error.
    """
    limit = 1024
    while True:
        piece = text[start : start + limit]
        try:
            return _DECODER.raw_decode(piece)[1], True
        except json.JSONDecodeError as error:
            cut_short = error.pos > limit - 16 or error.msg.startswith("Unterminated")
            if len(piece) < limit or not cut_short:
                # Since 3.13, Python points at a trailing comma and not past it.
                return error.pos + error.msg.startswith("Illegal trailing comma"), False
        limit *= 4


@dataclass
class _Container:
    """An object or list that is being read."""

    start: int
    wanted: bool = True  # False anywhere under the key of a solution
    key: str = ""  # the latest key read
    keys: set[str] = field(default_factory=set)  # its keys, and "kind=" with the value of that
    found: list[TextMatch] = field(default_factory=list)
    flat: bool = True  # no puzzle was found in a nested container

    @property
    def wants_value(self) -> bool:
        """Whether puzzles under the latest key are kept."""
        return self.wanted and not _SOLUTION_KEY.search(self.key)


def _walk(text: str, start: int, end: int, search: Search) -> tuple[list[_Container], int]:
    """Collect the puzzles. Returns the containers left open, and where the last puzzle ends."""
    stack, last = [_Container(start)], start
    for token in _TOKEN.finditer(text, start, end):
        inner, found = stack[-1], []
        if token[0] == '"':  # the break is inside this string
            break
        if token[0] in ("{", "["):
            stack.append(_Container(token.start(), inner.wants_value))
        elif not token[1]:
            found = _puzzles_of(stack.pop(), text, token.end())
            stack[-1].flat &= not found
        else:
            string = json.loads(token[1]).encode(errors="replace").decode()  # no lone surrogates
            if token[2]:
                inner.key = string.strip()
                inner.keys.add(inner.key.lower())
            elif inner.key.lower() == "kind":
                inner.keys.add(f"kind={string.strip().lower()}")
            if len(token[1]) >= _MIN_STRING:
                found = [TextMatch(*token.span(), one.text, one.read) for _, one in search(string)]
        if found:
            last = token.end()
            stack[-1].found += found if stack[-1].wants_value else []
    return stack, last


def _kind_of(container: _Container) -> str | None:
    """The kind of puzzle that an object is, judged by its keys."""
    # A single key may only describe a puzzle nested inside. Without one, it marks a broken puzzle.
    needed = 2 if container.found else 1
    counts = ((name, len(kind.json_keys & container.keys)) for name, kind in KINDS.items())
    return next((name for name, count in counts if count >= needed), None)


def _puzzles_of(inner: _Container, text: str, end: int) -> list[TextMatch]:
    """The puzzles of an object or list that has just ended."""
    if kind := _kind_of(inner):
        return [TextMatch(inner.start, end, text[inner.start : end], partial(_read, kind))]
    if "puzzle" in inner.keys and len(inner.found) == 1:
        return [inner.found[0]._replace(start=inner.start)]
    is_record = inner.keys and inner.flat and 1 < len(inner.found) <= _MAX_COPIES
    return _distinct(inner.found) if is_record else inner.found


def _read(kind: str, line: int, text: str) -> Entry:
    check_puzzle_size(text)
    return Entry(line, KINDS[kind].read(text))


def _distinct(matches: list[TextMatch]) -> list[TextMatch]:
    """Drop repeats, since a record may hold one puzzle in several formats."""
    kept: dict[object, TextMatch] = {}
    for index, match in enumerate(matches):
        puzzle: object = index
        with suppress(PuzzleError):
            puzzle = match.read(0, match.text).puzzle
        kept.setdefault(puzzle, match)
    return list(kept.values())
