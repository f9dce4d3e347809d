"""Where the cells of an ID end, when other words follow them or they are wrapped over lines."""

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
    cells: list[str]
    ends: list[int]  # of each, in the text


def cells_from(text: str, start: int, wrap_below: int) -> Cells:
    """The cells from here on. While there are fewer than `wrap_below`, a new line may hold more."""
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
        if cell and separator[0] != usual and not _belongs(text, cell, separator[0], usual):
            break
    return found


def _belongs(text: str, cell: re.Match[str], separator: str, usual: str) -> bool:
    """After a separator that is not the ID's usual one, a number may be a column, or numbering."""
    if separator.strip(" \n>") != usual.strip(" \n>") and "\n" not in separator:
        return False
    if not cell[0].isdecimal():
        return True
    if "\n" not in separator:
        return bool(_CLOSED.match(text, cell.end()))
    onward = _SEPARATOR.match(text, cell.end())
    if _LINE_ENDS.match(text, cell.end()):
        return bool(onward) or cell[0] == "0"
    return bool(onward and _CELL.match(text, onward.end()))
