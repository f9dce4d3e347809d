"""Reads a SudokuPad link back, from the format's description alone."""

import json
from urllib.parse import unquote

from lzstring import decompress_from_base64

BLACK, GREY = "#000000", "#CFCFCF"


def decoded(link):
    assert link.startswith("https://sudokupad.app/scl")
    packed = link.removeprefix("https://sudokupad.app/scl")
    assert packed.replace("%", "").isalnum()
    return json.loads(decompress_from_base64(unquote(packed)))


def cell_at(record, point):
    return int(point[0]) * len(record["cells"]) + int(point[1])


def cells_beside(record, point):
    """The two cells whose common side has this point as its middle."""
    return tuple(cell_at(record, (point[0] + by, point[1] + by)) for by in (-0.25, 0.25))


def givens(record):
    return tuple(cell.get("value", 0) for row in record["cells"] for cell in row)


def dots(record):
    return {cells_beside(record, dot["center"]) for dot in record["overlays"]}


def walls(record, given=True):
    ends = (
        line["wayPoints"]
        for line in record["lines"]
        if (line["color"] == BLACK) == given and len(line["wayPoints"]) == 2
    )
    return {
        cells_beside(record, ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2))
        for a, b in ends
        if all(part == int(part) for part in a)  # a join starts inside a cell
    }


def shaded(record, given=True):
    squares = (one for one in record["underlays"] if one["width"] == 1)
    return {
        cell_at(record, s["center"]) for s in squares if (s["backgroundColor"] == GREY) == given
    }


def arrows(record):
    """Each arrow's cell, and the cell that it points to."""
    return {
        (cell_at(record, tip), cell_at(record, [2 * t - s for s, t in zip(tail, tip, strict=True)]))
        for tail, tip in (arrow["wayPoints"] for arrow in record["arrows"])
    }


def drawn_digits(record):
    texts = (one for one in record["underlays"] if "text" in one)
    return {cell_at(record, one["center"]): int(one["text"]) for one in texts}
