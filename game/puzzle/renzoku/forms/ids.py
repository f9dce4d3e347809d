"""Renzoku IDs, one a line, among titles and numbering. The other Renzoku forms end up here too."""

import re
from collections.abc import Iterator

from game.puzzle.limits import LONGEST_PUZZLE, check_puzzle
from game.puzzle.model import Puzzle
from game.puzzle.passage import COMMENT, Entry, Passage, line_end
from game.puzzle.renzoku.text import read_id

LINK = re.compile(r"(?:unequal(?:\.html?)?(?:#|%23)|sgtpuzzles:/{0,2}unequal(?::|%3A))", re.I)
# Something that each of the signs needs. It passes over other lines without a step of Python.
_CUE = re.compile(
    r"""[0-9](?: (?:A|A?D[A-Z])[ ]*+[:\#] | \#[0-9]
    | [A-Z]{0,3}+[ ]*+:[ ]*+[0-9]{1,2}+[URDL]{0,4}+[ "]*+[,;\t]
    | [URDL]{1,4}+[ "]*+[,;\t][ \t"]*+[0-9] )""",
    re.IGNORECASE | re.VERBOSE,
)
# The first group is the ID. These are wider than the real syntax on purpose: a broken puzzle must
# be reported, not skipped as if it were a title.
_SIGNS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        # Anywhere on the line: a head and two cells, or the start of an ID or a seed.
        r"\b([0-9]{1,9}(?:[A-Z]{1,3} ?: ?|:)(?:[0-9]{1,2}[URDL]{0,4},){2}.*)",
        r"\b([0-9]{1,2}A(?:D[A-Z])?(?::[0-9]|#[0-9]{3}).*)",
        r"^\W{0,20}+(?:(?:puzzle|n[or]\.?)?\W{0,3}+[0-9]{1,6}\W{1,20}+)??"  # any numbering,
        r"([0-9]{1,9}(?:(?:A|A?D[A-Z]) ?[:#]|#[0-9]).*)",  # then a head alone
        r"^(?=.*?[0-9][URDL]{1,4},(?:[0-9]{1,2}[URDL]{0,4},){2})(.*)",  # cells alone
    )
]
_SEPARATOR = re.compile(r'"?(?:[,;]\s*|\t+)"?')  # a spreadsheet splits an ID at its commas
_AFTER_ID = re.compile(r"""["'](?=[,. ]*+$)| #""")


def passages(text: str) -> Iterator[Passage]:
    end = 0
    while cue := _CUE.search(text, end):
        start, end = text.rindex("\n", 0, cue.start()) + 1, line_end(text, cue.start())
        line = COMMENT.sub("", text[start:end])
        if '{"' in line or LINK.search(line):
            continue  # what looked like a head is part of another form, or its title
        if len(line) > LONGEST_PUZZLE:  # it will be refused, so a glance is enough
            nearby = line[max(0, cue.start() - start - 40) :][:LONGEST_PUZZLE]
            found = _id_in(nearby) and line
        else:
            found = _id_in(line)
        if found:
            yield Passage(cue.start(), end, found, read)


def read(line: int, text: str) -> Entry:
    return Entry(line, puzzle_of(text))


def puzzle_of(text: str) -> Puzzle:
    check_puzzle(text)
    return read_id(text.rstrip(",. "))


def _id_in(line: str) -> str | None:
    line = " ".join(_SEPARATOR.sub(",", line).split()).replace(" ,", ",")
    for sign in _SIGNS:
        if match := sign.search(line):
            return _AFTER_ID.split(match[1], maxsplit=1)[0]
    return None
