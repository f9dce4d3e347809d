"""A mask grid from a spreadsheet, where a cell without a given is left empty."""

import re
from itertools import islice

from game.puzzle.formats.text_match import lines_from

_DELIMITER = re.compile(r"""[0-9][ "']*+([,;\t])""")


def spreadsheet_rows(text: str, start: int, size: int) -> list[tuple[list[str], int]] | None:
    """The rows under the head at `start`, each with its end, if there is one way to take them."""
    (head, _), *lines = islice(lines_from(text, start), 4 * size + 4)
    if not (found := _DELIMITER.search(head)):
        return None
    delimiter = found[1]
    margin = next(column for column, field in enumerate(_fields(head, delimiter)) if field)
    if delimiter != "\t":  # an empty row keeps its commas, but an editor may strip its tabs
        lines = [(line, end) for line, end in lines if line.strip()]
    rows = [(_fields(line, delimiter)[margin:], end) for line, end in lines]
    blank = [not any(fields) for fields, _ in rows]
    # An empty row may part the givens from the dots. If the first is empty too, either may be it.
    if blank[size : size + 1] == [True] and not blank[0]:
        del rows[size]
    givens, masks = rows[:size], rows[size : 2 * size]
    if len(masks) < size or any(any(fields[size:]) for fields, _ in givens + masks):
        return None
    if not all(len(fields) >= size and all(fields[:size]) for fields, _ in masks):
        return None
    if any(len(fields) < size and (delimiter != "\t" or "-" in fields) for fields, _ in givens):
        return None
    return [
        ([field or "-" for field in fields[:size]] + ["-"] * (size - len(fields)), end)
        for fields, end in givens + masks
    ]


def _fields(line: str, delimiter: str) -> list[str]:
    """A table with empty cells may write its numbers as 4.0."""
    return [field.strip(" \t\"'").removesuffix(".0") for field in line.split(delimiter, 100)]
