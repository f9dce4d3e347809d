"""Writes a Renzoku ID in each of the other forms."""

import re
from urllib.parse import quote

PAGE = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/unequal.html"


def link(puzzle_id):
    return f"{PAGE}#{puzzle_id}"


def encoded_link(puzzle_id):
    return link(quote(puzzle_id))


def app_link(puzzle_id):
    return f"sgtpuzzles:unequal:{puzzle_id}"


def mask_grid(puzzle_id):
    size = int(puzzle_id[0])
    cells = re.findall("([0-9])([URDL]*),", puzzle_id)
    values = [given.replace("0", "-") for given, _ in cells]
    values += [str(sum(1 << "RDLU".index(side) for side in sides)) for _, sides in cells]
    rows = [" ".join(values[start : start + size]) for start in range(0, len(values), size)]
    return "\n".join([f"{size} {size}", *rows])


def save_file(puzzle_id, *moves, undone=0):
    """A move is the value of a MOVE record, or the key and value of another."""
    head, cells = puzzle_id.split(":")
    records = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        *(("VERSION", "1"), ("GAME", "Unequal"), ("PARAMS", "7dx"), ("CPARAMS", f"{head}de")),
        *(("DESC", cells), ("NSTATES", str(len(moves) + 1))),
        ("STATEPOS", str(len(moves) + 1 - undone)),
        *(("MOVE", move) if isinstance(move, str) else move for move in moves),
    ]
    return "".join(f"{key:8}:{len(value)}:{value}\n" for key, value in records)


FORMS = [str, link, encoded_link, app_link, mask_grid, save_file]
