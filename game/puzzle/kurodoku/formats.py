"""Finds Kurodoku JSON that is not valid as it stands: wrapped, cut short, or with odd quotes."""

import re
from collections.abc import Iterator

from game.puzzle.formats.limits import MAX_PUZZLE_BYTES, check_puzzle_size
from game.puzzle.formats.text_match import Entry, TextMatch, line_end
from game.puzzle.kurodoku.text import read_json

_START = re.compile(
    r"""\{ (?= [ \t]*+ (?: ["'\n] | \w{1,20}+\ ?: ) )  # a brace, then a key or a new line,
    (?= (?: [^{}] | \{[^{}]*+\} ){0,4000}?  # and among the object's own keys, one of a Kurodoku
        \b (?i: kind \W{1,8}+ kurodoku | (?:givens|arrows) ["'\ ]*+ : ) )
    | "(?i: kind"\ *+:\ *+"kurodoku )  # or an object that has lost its brace""",
    re.VERBOSE,
)
_TOKEN = re.compile(r'"[^"\n]{0,200}+"|"[\w\n]{1,200}+"|[{}]')
_WRAPPED = re.compile(r'"[\w\n]*+"')  # an email or a terminal may break a line inside a string
_OBJECT_KEY = re.compile(r'"(?:puzzle|solution|arrows)"\s*+:$', re.IGNORECASE)
_KIND = re.compile(r'\{\s*+"kind"', re.IGNORECASE)
_NON_JSON_LINE = re.compile(r"""\n(?![ \t]*+[\n"'{}\[\]])""")
JSON_KEYS = frozenset({"givens", "arrows", "kind=kurodoku"})


def find(text: str) -> Iterator[TextMatch]:
    """Find each such object. One that is not closed ends before the next line of other text."""
    searched = 0
    while match := _START.search(text, searched):
        start = match.start()
        searched, closed = _object_end(text, start)
        other = None if closed else _NON_JSON_LINE.search(text, start, searched)
        end = other.start() if other else searched
        yield TextMatch(start, end, text[start:end], read)


def read(line: int, text: str) -> Entry:
    """Undo doubled quotes and line wrapping, then parse the JSON."""
    check_puzzle_size(text)
    if text.startswith('{""'):  # a spreadsheet doubles the quotes in a cell
        text = text.replace('""', '"')
    unwrapped = _WRAPPED.sub(lambda string: string[0].replace("\n", ""), text)
    return Entry(line, read_json(unwrapped))


def _object_end(text: str, start: int) -> tuple[int, bool]:
    """Where the object ends, and whether that is at its closing brace."""
    if text[start] != "{":
        return line_end(text, start), False
    limit = min(start + MAX_PUZZLE_BYTES + 1, len(text) - 1)
    # It may be broken, so a puzzle on a later line may seem to be part of it.
    second_line = text.find("\n", start, limit)
    depth = 0
    for token in _TOKEN.finditer(text, start, limit):
        at = token.start()
        if token[0] == "{" and start < second_line < at and _begins_another(text, at):
            return at, False
        depth += (token[0] == "{") - (token[0] == "}")
        if not depth:
            return token.end(), True
    return line_end(text, limit), False


def _begins_another(text: str, brace: int) -> bool:
    """Whether the brace opens something that is not the value of a key."""
    before = text[max(0, brace - 60) : brace].rstrip()
    if _OBJECT_KEY.search(before):
        return False
    return not before.endswith('":') or bool(_KIND.match(text, brace))
