"""Renzoku IDs, among any other words. The other Renzoku forms end up here too."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from math import isqrt

from game.puzzle.formats.limits import LONGEST_PUZZLE, check_puzzle
from game.puzzle.formats.text_match import CLAIMED, Entry, TextMatch, line_end
from game.puzzle.model import Puzzle, PuzzleError
from game.puzzle.renzoku.formats.cells import cells_from
from game.puzzle.renzoku.model import SIZES
from game.puzzle.renzoku.text import read_id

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
        rf"^(?!.*{CLAIMED})"  # on a line with no other puzzle,
        r"\W{0,20}+(?:(?:puzzle|n[or]\.?)?\W{0,3}+[0-9]{1,6}\W{1,20}+)??"  # any numbering,
        r"([0-9]{1,9}(?:(?:A|A?D[A-Z]) ?[:#]|#[0-9]).*)",  # then a head alone
        r"^(?=.*?[0-9][URDL]{1,4},(?:[0-9]{1,2}[URDL]{0,4},){2})(.*)",  # cells alone
    )
]
_HEAD = re.compile(r"(?<![^\W_])([4-9])A(?:D[A-Z])?[ ]*+:", re.IGNORECASE)
_CLEAN = re.compile(r"(?:[0-9][URDL]*+,)++(?=\n)")
_BARE_CELLS = re.compile("(?=.*,)[0-9URDL,]++", re.IGNORECASE)
_FIRST_CELL = re.compile(r"""\b[0-9][URDL]*+[ "]*+[,;\t]""", re.IGNORECASE)
_LIKE_A_HEAD = re.compile(r"[0-9](?:A|A?D[A-Z]|[A-Z]{0,3}:)[ :]*+$|[0-9]A:\S*+$", re.I)
_SEPARATOR = re.compile(r'"?(?:[,;]\s*|\t+)"?')  # a spreadsheet splits an ID at its commas
_DOTTED_CELL = re.compile(r"""[0-9][URDL]{1,4}+[ "]*+[,;\t][ \t"]*+[0-9]""", re.IGNORECASE)
_AFTER_ID = re.compile(rf"""["'](?=[,. ]*+$)| #| //|[^0-9URDL]{{0,200}}?[{{{CLAIMED}]""")


def passages(text: str) -> Iterator[TextMatch]:
    """Find each ID whose cells can be followed from its head to its end."""
    for head in _HEAD.finditer(text):
        if match := _from_head(text, head):
            yield match


def find_headless(text: str) -> Iterator[TextMatch]:
    """Find each list of cells that has no head, but makes a square."""
    end = 0
    while cell := _DOTTED_CELL.search(text, end):
        start = max(end, text.rfind("\n", end, cell.start()) + 1)
        above = _cells_above(text, end, start)
        if match := _headless(text, above, cell.end()) or _headless(text, start, cell.end()):
            yield match
        end = match.end if match else line_end(text, cell.start())


def find_broken(text: str) -> Iterator[TextMatch]:
    """Find each line that still looks like an ID once the whole ones are claimed."""
    end = 0
    while cue := _CUE.search(text, end):
        start, end = text.rindex("\n", 0, cue.start()) + 1, line_end(text, cue.start())
        if loose := _loosest(text[start:end], cue.start() - start):
            yield TextMatch(cue.start(), cue.end(), loose, read)


def complete_at(text: str, start: int) -> TextMatch | None:
    """The ID that begins just here, if it has all its cells."""
    head = _HEAD.match(text, start)
    return _from_head(text, head) if head else None


def read(line: int, text: str) -> Entry:
    return Entry(line, puzzle_of(text))


def puzzle_of(text: str) -> Puzzle:
    check_puzzle(text)
    return read_id(text.rstrip(",. "))


def _from_head(text: str, head: re.Match[str]) -> TextMatch | None:
    """The ID with this head, or None if its cells stop short on one line, as at a typing error."""
    size = int(head[1])
    clean = _CLEAN.match(text, head.end())  # as nearly all are, which spares a step for each cell
    if clean and clean[0].count(",") == size**2:
        return TextMatch(head.start(), clean.end(), f"{size}a:{clean[0]}", read)
    cells, ends = cells_from(text, head.end(), wrap_below=size**2)
    # One that is wrapped and short is reported once, and not for each of its lines.
    later_lines = text[head.end() : ends[-1]].partition("\n")[2] if len(cells) > 1 else ""
    if len(cells) < size**2 and not any(map(str.isalpha, later_lines)):
        return None
    return TextMatch(head.start(), ends[-1], _id_of(size, cells), read)


def _headless(text: str, start: int, stop: int) -> TextMatch | None:
    """The square of cells that begins between `start` and `stop`, perhaps over several lines."""
    for first in islice(_FIRST_CELL.finditer(text, start, stop), 3):  # a number may come first
        if _LIKE_A_HEAD.search(text, max(start, first.start() - 20), first.start()):
            break
        cells, ends = cells_from(text, first.start(), wrap_below=SIZES[-1] ** 2)
        if len(cells) < 3 or all(map(str.isdecimal, cells)):
            continue
        counts = [n * n for n in SIZES if n * n < len(cells)]
        at_a_line_end = [n for n in counts if "\n" in text[ends[n - 1] : ends[n]]]
        count = next((n for n in at_a_line_end if _stands_alone(cells[:n])), len(cells))
        if (size := isqrt(count)) in SIZES and size**2 == count:
            return TextMatch(first.start(), ends[count - 1], _id_of(size, cells[:count]), read)
        break
    return None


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
