"""Mask grids, as on janko.at: a line "N N", N rows of givens, then N rows of dot masks."""

import re
from collections.abc import Iterator
from itertools import chain

from game.puzzle.grid import grid_of
from game.puzzle.limits import check_puzzle
from game.puzzle.model import PuzzleError
from game.puzzle.passage import Entry, Passage
from game.puzzle.phrases import counted
from game.puzzle.renzoku.forms import ids
from game.puzzle.renzoku.model import SIZES

_SIDES = {"R": 1, "D": 2, "L": 4, "U": 8}
_MASKS = {
    str(mask): "".join(side for side, bit in _SIDES.items() if mask & bit) for mask in range(16)
}
_EMPTY = ("-", ".", "_")
_MOST_ROWS = 100  # in one passage: more than any grid has, even one that is too large

_GAP = r"""[ \t,;"']"""
_WORD = re.compile(r"""[^\s,;"']+""")
_END = rf"{_GAP}*+(?:(?:#|//).*+)?(?=\n)"
_VALUE = r"(?:[0-9]{1,2}+|[-._])"
_NUMBERING = r"(?:[A-Za-z. ]{0,12}+(?:#?[0-9]{1,6}+[.):]|#[0-9]{1,6}+))?"
# Blank lines, or a label such as "Dots:", may come before a row.
_BEFORE_ROW = r"""\n[\s,;"']*+(?:[\[A-Za-z][^\n0-9{-]*+\n[\s,;"']*+)?"""
_VALUES = rf"{_VALUE}(?:{_GAP}++{_VALUE}){{2,40}}"
_ANY_WORD = r"""[^\s,;"':{#/]{1,3}+"""
# A row may hold any short words, so that a slip of the finger is reported as one.
_ROW = re.compile(
    rf"{_BEFORE_ROW}(?!{_NUMBERING}{_GAP}*+[0-9]{_GAP}++[0-9]{_END})"  # but not the next head
    rf"({_ANY_WORD}(?:{_GAP}++{_ANY_WORD}){{2,40}}){_END}"
)
_START = re.compile(
    rf"\n(?=...){_GAP}*+(?:{_NUMBERING}{_GAP}*+(?P<head>"
    rf"(?P<size>[{SIZES[0]}-{SIZES[-1]}]){_GAP}++(?P=size)(?={_END})"
    # Other pairs of numbers may be a title, unless a row follows.
    rf"""|[0-9]{{1,4}}+[ \t,;"'xX×]++[0-9]{{1,4}}+(?={_END}{_BEFORE_ROW}{_VALUES}{_END})"""
    rf"){_END}|(?P<rows>(?:{_VALUES}{_GAP}*+\n{_GAP}*+){{{2 * SIZES[0] - 1}}}{_VALUES}){_END})"
)


def passages(text: str) -> Iterator[Passage]:
    end = 0
    while start := _START.search(text, end):
        head = re.findall("[0-9]+", start["head"] or "")
        rows = list(_rows(text, start.end(), int(head[0]) if head else None))
        end = rows[-1].end() if rows else start.end()
        lines = [" ".join(head), *(row[1] for row in rows)]
        yield Passage(start.start() + 1, end, "\n".join(lines), read)


def read(line: int, text: str) -> Entry:
    check_puzzle(text)
    head, *rows = map(_WORD.findall, text.split("\n"))
    size = _size_in(head)
    _check_shape(rows, size)
    grid = grid_of(size)
    cells = zip(map(grid.name, grid.cells), chain(*rows[:size]), chain(*rows[size:]), strict=True)
    return ids.read(line, f"{size}a:" + ",".join(_cell(*cell) for cell in cells))


def _rows(text: str, position: int, size: int | None) -> Iterator[re.Match[str]]:
    """The rows from here on. Once there are enough, a title must not be taken for one more."""
    for count in range(_MOST_ROWS):
        row = _ROW.match(text, position)
        if row is None or (size and count >= 2 * size and not _is_surplus(row, size)):
            return
        yield row
        position = row.end()


def _is_surplus(row: re.Match[str], size: int) -> bool:
    words = _WORD.findall(row[1])
    return row[0].count("\n") == 1 and len(words) == size and set(words) <= _MASKS.keys()


def _size_in(head: list[str]) -> int:
    if not head:
        raise PuzzleError("A mask grid must begin with a line that gives its size, such as '6 6'.")
    size, width = map(int, head)
    if size != width:
        raise PuzzleError(f"The grid is {size} by {width}, but must be square.")
    if size not in SIZES:
        raise PuzzleError(f"The size is {size}, but must be from {SIZES[0]} to {SIZES[-1]}.")
    return size


def _check_shape(rows: list[list[str]], size: int) -> None:
    if len(rows) != 2 * size:
        raise PuzzleError(
            f"The grid has {counted(len(rows), 'row')}, "
            f"but size {size} needs {size} of givens and then {size} of dots."
        )
    for index, row in enumerate(rows):
        if len(row) != size:
            raise PuzzleError(
                f"Row {index % size + 1} of the {'givens' if index < size else 'dots'} "
                f"has {counted(len(row), 'cell')}, but the size is {size}."
            )


def _cell(name: str, given: str, mask: str) -> str:
    """The cell as an ID writes it."""
    if given not in _EMPTY and not given.isdecimal():
        raise PuzzleError(f"Cell {name} holds {given!r}, but must hold a digit, or - for none.")
    sides = _MASKS.get("0" if mask in _EMPTY else mask.lstrip("0") or "0")
    if sides is None:
        raise PuzzleError(f"The dots of {name} are {mask!r}, but must be a number from 0 to 15.")
    return ("0" if given in _EMPTY else given) + sides
