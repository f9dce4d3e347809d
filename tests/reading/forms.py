"""Writes a Renzoku ID in each of the other forms."""

import json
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


def headless(puzzle_id):
    return puzzle_id.partition(":")[2]


def wrapped(puzzle_id, width=23):
    return "\n".join(puzzle_id[at : at + width] for at in range(0, len(puzzle_id), width))


def spreadsheet(puzzle_id, delimiter=","):
    return mask_grid(puzzle_id).replace(" ", delimiter).replace("-", "")


def drawing(puzzle_id):
    size, cells = int(puzzle_id[0]), re.findall("([0-9])([URDL]*),", puzzle_id)
    lines = []
    for row in (cells[start : start + size] for start in range(0, len(cells), size)):
        lines.append("".join(d.replace("0", ".") + " |"["R" in sides] for d, sides in row)[:-1])
        lines.append(" ".join(" -"["D" in sides] for _, sides in row))
    return "\n".join(lines[:-1])


def page(puzzle_id, solution):
    size = int(puzzle_id[0])
    problem = mask_grid(puzzle_id).split("\n")[1 : size + 1]
    rows = ["[problem]", *problem, "[solution]", *map(" ".join, solution), "[moves]", "1;2;3;"]
    return "\n".join(["begin", "puzzle sudoku, cs", f"size {size}", *rows, "end"])


def in_json(text):
    return json.dumps({"title": "The “big” one", "data": [{"problem": text, "year": 2024}]})


FORMS = [str, link, encoded_link, app_link, mask_grid, save_file]
NEWER_FORMS = [wrapped, spreadsheet, drawing, in_json, lambda text: in_json(mask_grid(text))]
