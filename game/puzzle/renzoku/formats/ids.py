"""Renzoku IDs, among any other words. The other Renzoku forms end up here too."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from math import isqrt

from game.puzzle.formats.limits import LONGEST_PUZZLE, check_puzzle
from game.puzzle.formats.text_match import COMMENT, Entry, TextMatch, line_end
from game.puzzle.model import Puzzle, PuzzleError
from game.puzzle.renzoku.formats.cells import cells_from
from game.puzzle.renzoku.model import SIZES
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
_HEAD = re.compile(r"(?<![^\W_])([4-9])A(?:D[A-Z])?[ ]*+:", re.IGNORECASE)
_CLEAN = re.compile(r"(?:[0-9][URDL]*+,)++(?=\n)")
_BARE_CELLS = re.compile("(?=.*,)[0-9URDL,]++", re.IGNORECASE)
_FIRST_CELL = re.compile(r"""\b[0-9][URDL]*+[ "]*+[,;\t]""", re.IGNORECASE)
_LIKE_A_HEAD = re.compile(r"[0-9](?:A|A?D[A-Z]|[A-Z]{0,3}:)[ :]*+$", re.IGNORECASE)
_SEPARATOR = re.compile(r'"?(?:[,;]\s*|\t+)"?')  # a spreadsheet splits an ID at its commas
_AFTER_ID = re.compile(r"""["'](?=[,. ]*+$)| #""")


def passages(text: str) -> Iterator[TextMatch]:
    end = 0
    while cue := _CUE.search(text, end):
        start = max(end, text.rfind("\n", end, cue.start()) + 1)
        above, end = _cells_above(text, end, start), line_end(text, cue.start())
        line = COMMENT.sub("", text[start:end])
        if '{"' in line or LINK.search(line):
            continue  # what looked like a head is part of another form, or its title
        if found := (
            _with_heads(text, start, start + len(line))
            or (above < start and _headless(text, above, text[above : start + len(line)]))
            or _headless(text, start, line)
        ):
            yield from found
            end = max(end, found[-1].end)
        elif loose := _loosest(line, cue.start() - start):
            yield TextMatch(cue.start(), end, loose, read)


def complete_at(text: str, start: int) -> TextMatch | None:
    """The ID that begins just here, if it has all its cells."""
    head = _HEAD.match(text, start)
    passage, complete = _after(text, head) if head else (None, False)
    return passage if complete else None


def read(line: int, text: str) -> Entry:
    return Entry(line, puzzle_of(text))


def puzzle_of(text: str) -> Puzzle:
    check_puzzle(text)
    return read_id(text.rstrip(",. "))


def _with_heads(text: str, start: int, stop: int) -> list[TextMatch]:
    """The IDs that begin on a line, if the cells of any can be followed to its end."""
    found = [_after(text, head) for head in _HEAD.finditer(text, start, stop)]
    if not any(complete for _, complete in found):
        return []
    return [passage for passage, _ in found if passage]


def _after(text: str, head: re.Match[str]) -> tuple[TextMatch | None, bool]:
    """The ID with this head, and whether nothing of it can have been missed."""
    size = int(head[1])
    clean = _CLEAN.match(text, head.end())  # as nearly all are, which spares a step for each cell
    if clean and clean[0].count(",") == size**2:
        return TextMatch(head.start(), clean.end(), f"{size}a:{clean[0]}", read), True
    cells, ends = cells_from(text, head.end(), wrap_below=size**2)
    if len(cells) < 2:
        return None, False
    # One that is wrapped and short is reported once, and not for each of its lines.
    later_lines = text[head.end() : ends[-1]].partition("\n")[2]
    wrapped = any(map(str.isalpha, later_lines))
    return TextMatch(head.start(), ends[-1], _id_of(size, cells), read), len(
        cells
    ) >= size**2 or wrapped


def _headless(text: str, start: int, line: str) -> list[TextMatch]:
    """Cells alone, if they make a square. The next line may be more of them, or another puzzle."""
    for first in islice(_FIRST_CELL.finditer(line), 3):  # a number may come before them
        if _LIKE_A_HEAD.search(line[: first.start()][-20:]):
            break
        cells, ends = cells_from(text, start + first.start(), wrap_below=SIZES[-1] ** 2)
        if len(cells) < 3 or all(map(str.isdecimal, cells)):
            continue
        counts = [n * n for n in SIZES if n * n < len(cells)]
        at_a_line_end = [n for n in counts if "\n" in text[ends[n - 1] : ends[n]]]
        count = next((n for n in at_a_line_end if _stands_alone(cells[:n])), len(cells))
        if (size := isqrt(count)) in SIZES and size**2 == count:
            return [
                TextMatch(start + first.start(), ends[count - 1], _id_of(size, cells[:count]), read)
            ]
        break
    return []


def _cells_above(text: str, limit: int, start: int) -> int:
    """Where the lines of bare cells just before this one begin: without dots, they gave no cue."""
    while start > limit:
        above = text.rfind("\n", limit, start - 1) + 1
        if not above or not _BARE_CELLS.fullmatch(text, above, start - 1):
            break
        start = above
    return start


def _stands_alone(cells: list[str]) -> bool:
    """Whether they are a puzzle with each dot on both its cells, as part of a larger one is not."""
    with suppress(PuzzleError):
        dots = read_id(_id_of(isqrt(len(cells)), cells)).dots
        return 2 * len(dots) == sum(letter.isalpha() for cell in cells for letter in cell)
    return False


def _id_of(size: int, cells: list[str]) -> str:
    return f"{size}a:{','.join(cells)}"


def _loosest(line: str, cue: int) -> str | None:
    """The rest of a line that looks like an ID. Most are broken, and reading them says how."""
    if len(line) > LONGEST_PUZZLE:  # it will be refused, so a glance is enough
        return _loosest(line[max(0, cue - 40) :][:LONGEST_PUZZLE], 0) and line
    line = " ".join(_SEPARATOR.sub(",", line).split()).replace(" ,", ",")
    for sign in _SIGNS:
        if match := sign.search(line):
            return _AFTER_ID.split(match[1], maxsplit=1)[0]
    return None
