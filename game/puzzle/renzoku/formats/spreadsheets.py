"""Reads the rows of a mask grid from a spreadsheet, where an empty cell means no given."""

import re
from itertools import islice

from game.puzzle.formats.text_match import lines_from

BLANK_MASK = "(blank)"  # an error, since it may be a 0 or a lost value
_DELIMITER = re.compile(r"""[0-9][ "']*+([,;\t])""")
_VALUE = re.compile("[0-9]{2}|.?")


def spreadsheet_rows(text: str, start: int, size: int) -> list[tuple[list[str], int]]:
    """The rows under the size line at `start`, each with its end. The caller checks their shape."""
    (head, _), *lines = islice(lines_from(text, start), 4 * size + 4)
    if not (found := _DELIMITER.search(head)):
        return []
    delimiter = found[1]
    head_fields = _fields(head, delimiter)
    margin = next(column for column, field in enumerate(head_fields) if field)
    rows = []
    for line, end in lines:
        fields = _fields(line, delimiter)
        # A full row may hold one stray word, such as #N/A, so that its cell is reported.
        strays = sum(not _VALUE.fullmatch(field) for field in fields[margin:])
        if strays > (1 if len(fields) >= size else 0) or fields == head_fields:
            break
        if line.strip() or delimiter == "\t":  # an editor may strip the tabs of an empty row
            rows.append((fields[margin:], end))
    # An empty row may separate the givens from the dots, unless the first row is empty too.
    if len(rows) > size and not any(rows[size][0]) and any(rows[0][0]):
        del rows[size]
    del rows[2 * size :]
    while rows and not any(rows[-1][0]):
        rows.pop()
    return [
        (_values(fields, size, delimiter, "-" if index < size else BLANK_MASK), end)
        for index, (fields, end) in enumerate(rows)
    ]


def _values(fields: list[str], size: int, delimiter: str, blank: str) -> list[str]:
    """One row, with `blank` in its empty cells and without the empty columns after the grid."""
    if delimiter == "\t" and "-" not in fields:  # trailing tabs may have been stripped
        fields = fields + [""] * size
    words = ["".join(field.split())[:12] for field in fields]
    return [word or blank for word in words[:size]] + [*filter(None, words[size:])]


def _fields(line: str, delimiter: str) -> list[str]:
    """Split a line into bare values. A table with empty cells may write 4 as 4.0."""
    return [field.strip(" \t\"'").removesuffix(".0") for field in line.split(delimiter, 100)]
