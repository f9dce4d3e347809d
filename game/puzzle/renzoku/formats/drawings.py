"""Reads the drawing from Unequal's Game > Copy, where a bar or dash between cells is a dot."""

import re
from collections.abc import Iterator

from game.puzzle.formats.limits import check_puzzle_size
from game.puzzle.formats.text_match import Entry, TextMatch, lines_from
from game.puzzle.model import PuzzleError
from game.puzzle.renzoku.formats import ids
from game.puzzle.teaching.phrases import counted

_ROW = re.compile(
    r"""( [ \t"']*+ (?: [A-Za-z.\ ]{0,12}+ \#?[0-9]{1,6}+ [.):] \ ++ )? )  # a margin, or numbering
    ( [.1-9] (?: [\ |<>] [.1-9] ){2,40} ) [ \t"']*+ (?=\n|$)""",
    re.VERBOSE,
)
_CANDIDATE = re.compile(r"[.1-9][ |<>][.1-9][ |<>][.1-9]")
_BETWEEN = re.compile(r"[ \t]*+[-^v][- ^v]*+")
_MIN_ROWS = 3  # fewer are a title, or a table of something else


def find(text: str) -> Iterator[TextMatch]:
    end = 0
    while candidate := _CANDIDATE.search(text, end):
        start, end = text.rindex("\n", 0, candidate.start()), text.index("\n", candidate.end())
        lines, last = _lines(text, start)
        rows = lines[::2]
        drawn = "".join(lines)
        # Without a dot, only the blank lines between its rows distinguish it from other numbers.
        spaced = text.count("\n", start, last) >= len(lines)
        evidence = sum([spaced, "." in drawn, any(sign in drawn for sign in "|<>-")])
        if len(rows) >= _MIN_ROWS and evidence >= 2:
            yield TextMatch(start + 1, last, "\n".join(lines), read)
        end = max(end, last)


def read(line: int, text: str) -> Entry:
    check_puzzle_size(text)
    if re.search("[<>^v]", text):
        raise PuzzleError("This drawing is of Futoshiki, another puzzle. A Renzoku's has bars.")
    lines = text.split("\n")
    rows, below = lines[::2], [*lines[1::2], ""]
    cells = []
    for number, (row, dashes) in enumerate(zip(rows, below, strict=True), 1):
        if len(row[::2]) != len(rows):
            raise PuzzleError(
                f"Row {number} of the drawing has {counted(len(row[::2]), 'cell')}, "
                f"but there are {counted(len(rows), 'row')}."
            )
        if "-" in dashes[1::2] + dashes[len(row) :]:
            raise PuzzleError(f"A dash below row {number} of the drawing is not under a cell.")
        for at in range(0, len(row), 2):
            sides = "R" * row.startswith("|", at + 1) + "D" * dashes.startswith("-", at)
            cells.append(row[at].replace(".", "0") + sides)
    return ids.read(line, f"{len(rows)}a:{','.join(cells)}")


def _lines(text: str, start: int) -> tuple[list[str], int]:
    """The drawing's lines without their margin, cells and dashes in turn, and where it ends."""
    lines: list[str] = []
    dashes, last, blanks = "", start, 0
    for line, end in lines_from(text, start):
        if row := _ROW.fullmatch(line):
            # The first row's margin may be lost or numbered, so the row below says where cells are.
            margin = len(row[1])
            stray = "-" in dashes[:margin]
            lines += [" -" if stray else dashes[margin:], row[2]] if lines else [row[2]]
            dashes, last, blanks = "", end, 0
            if len(lines[::2]) == len(lines[0][::2]):
                break
        elif lines and not dashes and _BETWEEN.fullmatch(line):
            dashes, blanks = line, 0
        elif not lines or line.strip() or (blanks := blanks + 1) > 3:
            break
    return lines, last
