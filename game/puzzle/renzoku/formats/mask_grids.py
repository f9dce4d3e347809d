"""Reads janko.at's mask grids: a line "N N", N rows of givens, then N rows of dot masks."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from game.puzzle.formats.limits import check_puzzle_size
from game.puzzle.formats.text_match import Entry, TextMatch, line_end
from game.puzzle.grid import Grid
from game.puzzle.model import PuzzleError
from game.puzzle.renzoku.formats import ids
from game.puzzle.renzoku.formats.spreadsheets import BLANK_MASK, spreadsheet_rows
from game.puzzle.renzoku.model import SIZES
from game.puzzle.renzoku.text import checked_grid
from game.puzzle.teaching.phrases import counted

_SIDES = {"R": 1, "D": 2, "L": 4, "U": 8}
_MASKS = {
    str(mask): "".join(side for side, bit in _SIDES.items() if mask & bit) for mask in range(16)
}
_EMPTY = ("-", ".", "_")
_MAX_ROWS = 100  # in one match: more than any grid has, even one that is too large
_MAX_WORDS = 41  # in one row, likewise
_SIZE_LINES = [[str(size)] * 2 for size in SIZES]

_SEPARATORS = str.maketrans(",;\"'", "    ")
_LINE = re.compile(r"""\n[ \t,;"']*+(.+)""")  # that is not blank
_LABEL = re.compile(r"[\[A-Za-z][^0-9{-]*+")  # such as "Dots:"
_SHORT_WORD = re.compile("[^:{/]{1,3}")
_VALUE = re.compile("[0-9]{1,2}|[-._]")
_PAIR = re.compile("([0-9]{1,4})[ xX×]++([0-9]{1,4})")
# A line that holds only numbers, after any numbering. It is the fast first test for a grid.
_NUMBER_LINE = re.compile(
    r"""\n [ \t,;"']*+ (?: [A-Za-z.\ ]{0,12}+ (?: \#?[0-9]{1,6}+[.):] | \#[0-9]{1,6}+ ) )?
    ([-._0-9xX× \t,;"']{3,}+) (?= \n | \# | // )""",
    re.VERBOSE,
)
_NUMBER_BLOCK = re.compile(r"""(?:\n[-._0-9 \t,;"']{5,}+){8}""")  # as many as a 4×4 has
_Rows = Iterable[tuple[list[str], int]]  # the words of each, and where it ends


def find(text: str) -> Iterator[TextMatch]:
    end, after_a_grid = 0, False
    while line := _NUMBER_LINE.search(text, end):
        start, end = line.start(), line_end(text, line.end())
        if head := _head(line[1], _rows(text, end)):
            size = int(head[0])
            rows = list(_rows(text, end, size))
            if after_a_grid and _is_solution([words for words, _ in rows], size):
                end = rows[-1][1]
                continue
            values = [sum(map(bool, map(_VALUE.fullmatch, words))) for words, _ in rows]
            if size in SIZES and values != [size] * 2 * size:
                rows = max(spreadsheet_rows(text, start, size), rows, key=len)
        elif _NUMBER_BLOCK.match(text, start) and _begin_with_values(_rows(text, start), 8):
            rows = list(_rows(text, start))  # a grid without its size line
        else:
            continue
        end, after_a_grid = rows[-1][1] if rows else end, True
        lines = [head, *(words for words, _ in rows)]
        yield TextMatch(start + 1, end, "\n".join(map(" ".join, lines)), read)


def read(line: int, text: str) -> Entry:
    check_puzzle_size(text)
    head, *rows = map(str.split, text.split("\n"))
    grid = _grid_in(head)
    size = grid.size
    _check_shape(rows, size)
    cells = zip(map(grid.name, grid.cells), chain(*rows[:size]), chain(*rows[size:]), strict=True)
    return ids.read(line, f"{size}a:" + ",".join(_cell(*cell) for cell in cells))


def _head(numbers: str, rows: _Rows) -> list[str]:
    """The two sizes on a size line, or []. Unless they are a valid "N N", a row must follow."""
    words = _words(numbers)
    if words in _SIZE_LINES:
        return words
    pair = _PAIR.fullmatch(" ".join(words))
    return list(pair.groups()) if pair and _begin_with_values(rows, 1) else []


def _rows(text: str, position: int, size: int = 0) -> _Rows:
    """Yield the grid's rows from `position`. Blank lines and one label may precede each."""
    count, labelled = 0, False
    for line in _LINE.finditer(text, position):
        if not labelled and _LABEL.fullmatch(line[1]):
            labelled = True
            continue
        words = _words(line[1])
        # A row may hold any short words, so that a typing error is reported.
        if not 3 <= len(words) <= _MAX_WORDS or not all(map(_SHORT_WORD.fullmatch, words)):
            return
        numbers = _NUMBER_LINE.match(text, line.start())
        if count == _MAX_ROWS or (numbers and len(_words(numbers[1])) == 2):  # the next size line
            return
        # Once there are enough, a title must not be taken for one more.
        surplus = line.start() == position and len(words) == size and set(words) <= _MASKS.keys()
        if size and count >= 2 * size and not surplus:
            return
        yield words, line.end()
        count, labelled, position = count + 1, False, line.end()


def _words(line: str) -> list[str]:
    return (
        line.partition("#")[0].partition("//")[0].translate(_SEPARATORS).split(maxsplit=_MAX_WORDS)
    )


def _begin_with_values(rows: _Rows, count: int) -> bool:
    return sum(all(map(_VALUE.fullmatch, words)) for words, _ in islice(rows, count)) == count


def _is_solution(rows: list[list[str]], size: int) -> bool:
    """Whether the rows are a solved grid, which often follows its puzzle and is skipped."""
    digits = [str(digit + 1) for digit in range(len(rows))]
    return 0 < len(rows) == size and all(sorted(row) == digits for row in rows)


def _grid_in(head: list[str]) -> Grid:
    if not head:
        raise PuzzleError("A mask grid must begin with a line that gives its size, such as '6 6'.")
    size, width = map(int, head)
    if size != width:
        raise PuzzleError(f"The grid is {size} by {width}, but must be square.")
    return checked_grid(size)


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
    """Convert a given and a mask to a cell of an ID."""
    if given not in _EMPTY and not given.isdecimal():
        raise PuzzleError(f"Cell {name} holds {given!r}, but must hold a digit, or - for none.")
    if mask == BLANK_MASK:
        raise PuzzleError(
            f"The dots of {name} are blank. Write 0 for none, and check for stray empty rows."
        )
    sides = _MASKS.get("0" if mask in _EMPTY else mask.lstrip("0") or "0")
    if sides is None:
        raise PuzzleError(f"The dots of {name} are {mask!r}, but must be a number from 0 to 15.")
    return ("0" if given in _EMPTY else given) + sides
