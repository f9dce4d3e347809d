"""Small Renzoku boards, for the guide."""

from functools import cache

from game.puzzle.grid import digit_set, grid_of
from game.puzzle.layers import Layer
from game.puzzle.model import Write
from game.puzzle.renzoku.model import Renzoku
from game.puzzle.renzoku.rules import conflicts
from game.scenes.views.painter import BoardView, Illustration


@cache
def sketch(notation: str) -> Illustration:
    """A picture from a row such as "3 o =4 [15]": of a 6×6, unless it begins like "4: ".

    A digit is a given, "=4" the player's digit, "[15]" notes and "_" an empty cell.
    An "o" is a dot between two cells, and "*" after a cell outlines it.
    """
    head, _, rows = notation.rpartition(":")
    size, lines = int(head or 6), rows.split("/")
    grid = grid_of(size)
    givens, dots, lit, writes = [0] * size**2, set(), set(), []
    for row, line in enumerate(lines):
        cell = row * size
        for word in line.split():
            if word == "o":
                dots.add(grid.edge(cell - 1, cell))
                continue
            digits = [int(letter) for letter in word if letter.isdigit()]
            if word.endswith("*"):
                lit.add(cell)
            if word.startswith("["):
                writes.append(Write(Layer.NOTES, cell, digit_set(digits)))
            elif word.startswith("="):
                writes.append(Write(Layer.DIGITS, cell, digits[0]))
            elif digits:
                givens[cell] = digits[0]
            cell += 1
    puzzle = Renzoku(size, tuple(givens), frozenset(dots))
    marks = puzzle.start.after(writes)
    view = BoardView(puzzle, marks, conflicts=conflicts(puzzle, marks), selection=frozenset(lit))
    return Illustration(view, (len(lines), cell % size or size))
