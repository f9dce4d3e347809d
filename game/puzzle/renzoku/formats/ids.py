"""Finds Renzoku IDs among other text. The other formats convert their puzzles to an ID."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from math import isqrt

from game.puzzle.formats.limits import MAX_PUZZLE_BYTES, check_puzzle_size
from game.puzzle.formats.text_match import CLAIMED, Entry, TextMatch, line_end
from game.puzzle.model import Puzzle, PuzzleError
from game.puzzle.renzoku.formats.id_cells import cells_from
from game.puzzle.renzoku.model import SIZES
from game.puzzle.renzoku.text import read_id

# A fast first test: every pattern in _ID_LIKE needs one of these on its line.
_CANDIDATE = re.compile(
    r"""[0-9](?: (?:A|A?D[A-Z])[ ]*+[:\#] | \#[0-9]
    | [A-Z]{0,3}+[ ]*+:[ ]*+[0-9]{1,2}+[URDL]{0,4}+[ "]*+[,;\t]
    | [URDL]{1,4}+[ "]*+[,;\t][ \t"]*+[0-9] )""",
    re.IGNORECASE | re.VERBOSE,
)
# The first group is the ID. These are wider than the real syntax on purpose: a broken puzzle must
# be reported, not skipped as if it were a title.
_ID_LIKE = [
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
_CLEAN_CELLS = re.compile(r"(?:[0-9][URDL]*+,)++(?=\n)")
_BARE_CELLS = re.compile("(?=.*,)[0-9URDL,]++", re.IGNORECASE)
_FIRST_CELL = re.compile(r"""\b[0-9][URDL]*+[ "]*+[,;\t]""", re.IGNORECASE)
_LIKE_A_HEAD = re.compile(r"[0-9](?:A|A?D[A-Z]|[A-Z]{0,3}:)[ :]*+$|[0-9]A:\S*+$", re.I)
_SEPARATOR = re.compile(r'"?(?:[,;]\s*|\t+)"?')  # a spreadsheet splits an ID at its commas
_DOTTED_CELL = re.compile(r"""[0-9][URDL]{1,4}+[ "]*+[,;\t][ \t"]*+[0-9]""", re.IGNORECASE)
_AFTER_ID = re.compile(rf"""["'](?=[,. ]*+$)| #| //|[^0-9URDL]{{0,200}}?[{{{CLAIMED}]""")


def find(text: str) -> Iterator[TextMatch]:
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
    while candidate := _CANDIDATE.search(text, end):
        start, end = text.rindex("\n", 0, candidate.start()) + 1, line_end(text, candidate.start())
        if id_like := _id_like_text(text[start:end], candidate.start() - start):
            yield TextMatch(candidate.start(), candidate.end(), id_like, read)


def complete_at(text: str, start: int) -> TextMatch | None:
    """The ID that begins exactly at `start`, if its cells can be followed to its end."""
    head = _HEAD.match(text, start)
    return _from_head(text, head) if head else None


def read(line: int, text: str) -> Entry:
    return Entry(line, parse(text))


def parse(text: str) -> Puzzle:
    check_puzzle_size(text)
    return read_id(text.rstrip(",. "))


def _from_head(text: str, head: re.Match[str]) -> TextMatch | None:
    """The ID with this head, or None if its cells stop short on one line, as at a typing error."""
    size = int(head[1])
    clean = _CLEAN_CELLS.match(text, head.end())  # a fast path, which nearly every ID takes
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
        count = next((n for n in at_a_line_end if _is_whole_puzzle(cells[:n])), len(cells))
        if (size := isqrt(count)) in SIZES and size**2 == count:
            return TextMatch(first.start(), ends[count - 1], _id_of(size, cells[:count]), read)
        break
    return None


def _cells_above(text: str, limit: int, start: int) -> int:
    """The start of the lines of cells directly above `start`, missed so far as they have no dot."""
    while start > limit:
        above = text.rfind("\n", limit, start - 1) + 1
        if not above or not _BARE_CELLS.fullmatch(text, above, start - 1):
            break
        start = above
    return start


def _is_whole_puzzle(cells: list[str]) -> bool:
    """Whether the cells are a valid puzzle with every dot paired, unlike part of a larger one."""
    with suppress(PuzzleError):
        dots = read_id(_id_of(isqrt(len(cells)), cells)).dots
        return 2 * len(dots) == sum(letter.isalpha() for cell in cells for letter in cell)
    return False


def _id_of(size: int, cells: list[str]) -> str:
    return f"{size}a:{','.join(cells)}"


def _id_like_text(line: str, candidate: int) -> str | None:
    """The part of a line that looks like an ID. Parsing it names what is wrong with it."""
    if len(line) > MAX_PUZZLE_BYTES:  # it will be refused, so check only a slice
        return _id_like_text(line[max(0, candidate - 40) :][:MAX_PUZZLE_BYTES], 0) and line
    line = " ".join(_SEPARATOR.sub(",", line).split()).replace(" ,", ",")
    for pattern in _ID_LIKE:
        if match := pattern.search(line):
            return _AFTER_ID.split(match[1], maxsplit=1)[0]
    return None
