"""Splits an ID into cells, though words may follow it or it may be wrapped over lines."""

import re
from typing import NamedTuple

# Its letters may be wrapped too. A time, a date or a word that begins with a digit is no cell.
_CELL = re.compile(
    r"[0-9]{1,2}+[URDL]*+(?:\n[ >]*+[URDL]{1,4}+(?=[,;\n]))*(?![^\W_]|[-:./][0-9])", re.I
)
_SEPARATOR = re.compile(r'[ "]*+(?:\n[ >]*+)?[,;\t][ "]*+(?:(?:\n[ \t>]*+){1,2})?')
_MARGIN = re.compile(r"[ \t]*+(?:\n[ >]*+)?")
_CLOSED = re.compile(r"""[ "'.]*+[,;\t\n]""")
_LINE_ENDS = re.compile(r"""[ \t,;"']*+\n""")


class Cells(NamedTuple):
    """The text of each cell, and the index at which each ends."""

    cells: list[str]
    ends: list[int]


def cells_from(text: str, start: int, wrap_below: int) -> Cells:
    """Read the cells from `start`, going on to the next line while fewer than `wrap_below`."""
    margin = _MARGIN.match(text, start)
    found, usual, cell = Cells([], []), "", margin and _CELL.match(text, margin.end())
    while cell:
        found.cells.append(re.sub(r"[\n >]", "", cell[0]))
        found.ends.append(cell.end())
        if not (separator := _SEPARATOR.match(text, cell.end())):
            break
        usual = usual or separator[0]
        cell = _CELL.match(text, separator.end())
        wrapped = "\n" in separator[0]
        if wrapped and len(found.cells) >= wrap_below:
            break
        if cell and separator[0] != usual and not _is_cell(text, cell, separator[0], usual):
            break
    return found


def _is_cell(text: str, cell: re.Match[str], separator: str, usual: str) -> bool:
    """Whether a number after an unusual separator is a cell, and not a column or numbering."""
    if separator.strip(" \n>") != usual.strip(" \n>") and "\n" not in separator:
        return False
    if not cell[0].isdecimal():
        return True
    if "\n" not in separator:
        return bool(_CLOSED.match(text, cell.end()))
    following = _SEPARATOR.match(text, cell.end())
    if _LINE_ENDS.match(text, cell.end()):
        return bool(following) or cell[0] == "0"
    return bool(following and _CELL.match(text, following.end()))
