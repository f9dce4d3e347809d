"""Solved Kurodoku grids, and ways to write boards down briefly."""

import json
from itertools import islice, pairwise

from game.puzzle.grid import grid_of
from game.puzzle.kurodoku.search import each_solution
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.kurodoku.text import read_json
from game.puzzle.layers import JOIN, SHADED, UNSHADED, WALL, Layer
from game.puzzle.model import Marks, Write

SIX = {
    "digits": ["134652", "526341", "452136", "263514", "615423", "341265"],
    "regions": ["abbbbb", "accccb", "addcee", "addcef", "adeeef", "adffff"],
    "shading": [".##.##", "#..#..", "#.#.#.", ".#.#.#", "#.#..#", "#..##."],
}
SEVEN = {
    "digits": ["4523167", "6472513", "5137624", "2654371", "3241756", "1765432", "7316245"],
    "regions": ["aaabbbc", "ddabccc", "daabccc", "dabbeff", "deeeeef", "ddeggff", "gggggff"],
    "shading": ["##.#..#", "..#.#.#", "#.#.#..", "...#.##", "#.#.#.#", "...#.#.", "##.#.##"],
}
EASY_SIX = (
    '{"kind":"kurodoku","size":6,"givens":["034000","000340","000030","003004","000420","300000"],'
    '"arrows":{"r2c2":["N","NE","SW","W"],"r2c6":["SW"],"r3c4":["N","E","S","W"],"r4c1":["N","S"],'
    '"r4c5":["N","W"],"r5c2":["N","E"],"r5c5":["NE","E","S","SW"],"r6c3":["N"]},"borders":['
    '["r1c1","r1c2"],["r1c2","r2c2"],["r1c3","r2c3"],["r1c4","r2c4"],["r1c5","r2c5"],'
    '["r2c1","r2c2"],["r2c2","r3c2"],["r2c3","r3c3"],["r2c5","r2c6"],["r2c5","r3c5"],'
    '["r2c6","r3c6"],["r3c1","r3c2"],["r3c3","r3c4"],["r3c4","r3c5"],["r3c6","r4c6"],'
    '["r4c1","r4c2"],["r4c3","r4c4"],["r4c3","r5c3"],["r4c4","r4c5"],["r4c4","r5c4"],'
    '["r4c5","r4c6"],["r5c1","r5c2"],["r5c2","r5c3"],["r5c3","r6c3"],["r5c4","r6c4"],'
    '["r5c5","r5c6"],["r5c5","r6c5"],["r6c1","r6c2"],["r6c2","r6c3"]]}'
)  # its solution is SIX
# As our solver finds it, which takes seconds.
ORIGINAL = {
    "digits": [
        "943562817",
        "286914735",
        "175849623",
        "432675189",
        "597281364",
        "769138542",
        "651327498",
        "328456971",
        "814793256",
    ],
    "regions": [
        "aabbbbbcc",
        "aaabbbbcc",
        "aaacccccd",
        "eaddddddd",
        "eeffffffd",
        "egggggffh",
        "egihgggfh",
        "eeihhhhhh",
        "eeiiiiiii",
    ],
    "shading": [
        "##..#.#.#",
        "#.#.#.#..",
        ".##..#..#",
        "#..##...#",
        "#.#....#.",
        ".#..##..#",
        ".#.#....#",
        "#..###.##",
        "#.#...#..",
    ],
}


def clues(size=6, **keys):
    """A puzzle's JSON form, with no clues but these."""
    return {"kind": "kurodoku", "size": size, "givens": ["0" * size] * size, "arrows": {}} | keys


def puzzle_of(record):
    return read_json(json.dumps(record))


def marks_of(solution):
    digits, regions, shading = ("".join(solution[key]) for key in ("digits", "regions", "shading"))
    grid = grid_of(len(solution["digits"]))
    return Marks.blank(grid.size).having(
        digits=tuple(map(int, digits)),
        shading=tuple(SHADED if sign == "#" else UNSHADED for sign in shading),
        edges=tuple(JOIN if regions[a] == regions[b] else WALL for a, b in grid.edges),
    )


def sketch(puzzle, digits="", shading="", walls="", joins=""):
    """Marks in the top left corner.

    Digits and shading are rows with spaces between and ? for unknown. Walls and joins are paths of
    rows and columns, such as "11-12-22".
    """
    size = puzzle.size
    writes = [
        Write(layer, row * size + column, {"#": SHADED, ".": UNSHADED}.get(sign) or int(sign))
        for layer, rows in ((Layer.DIGITS, digits), (Layer.SHADING, shading))
        for row, signs in enumerate(rows.split())
        for column, sign in enumerate(signs)
        if sign != "?"
    ]
    for mark, paths in (WALL, walls), (JOIN, joins):
        for path in paths.split():
            cells = [(int(row) - 1) * size + int(column) - 1 for row, column in path.split("-")]
            writes += [Write(Layer.EDGES, puzzle.grid.edge(*two), mark) for two in pairwise(cells)]
    return puzzle.start.after(writes)


def searched(puzzle, known=None):
    """Up to two solutions that agree with the known marks, found by search alone."""
    known = known or puzzle.start
    given = list(Marks.blank(puzzle.size).writes_to_reach(puzzle.start))
    if any(known[layer][place] not in (0, value) for layer, place, value in given):
        return ()
    return tuple(islice(each_solution(Position.of(puzzle, known.after(given))), 2))
