"""Small Kurodoku boards, for the guide."""

from functools import cache

from game.puzzle.grid import Cell, grid_of
from game.puzzle.kurodoku.model import COMPASS, Arrow, Kurodoku
from game.puzzle.kurodoku.rules import conflicts
from game.puzzle.layers import JOIN, RENBAN, SHADED, WALL, WHISPER, Layer
from game.puzzle.model import Write
from game.puzzle.teaching.hints import Reason
from game.scenes.views.painter import BoardView, Illustration


@cache
def sketch(notation: str) -> Illustration:
    """The corner of a 6×6, from rows such as "a2>E a# b=5#r", parted by "/".

    A cell may have a letter, which walls it off from neighbours with another and, unless it is a
    capital, joins it to those with the same; a given or, after "=", the player's digit; "#" for
    shading, then "r" or "w" for a tag; "*" to light it; and ">" before each arrow. "_" is empty.
    """
    grid, lines = grid_of(6), notation.split("/")
    words = {
        row * grid.size + column: word
        for row, line in enumerate(lines)
        for column, word in enumerate(line.split())
    }
    givens, arrows, writes = [0] * len(grid.cells), set(), []
    for cell, word in words.items():
        marks, *ways = word.split(">")
        arrows |= {Arrow(cell, grid.step(cell, COMPASS[way]) or 0) for way in ways}
        digit = next((int(letter) for letter in marks if letter.isdigit()), 0)
        givens[cell] = 0 if "=" in marks else digit
        tag = RENBAN if "#r" in marks else WHISPER if "#w" in marks else 0
        writes += [Write(Layer.DIGITS, cell, digit), Write(Layer.TAGS, cell, tag)]
        writes += [Write(Layer.SHADING, cell, SHADED)] if "#" in marks else []
    letters: dict[Cell, str] = {cell: word[0] for cell, word in words.items() if word[0].isalpha()}
    for edge, (a, b) in enumerate(grid.edges):
        if a in letters and b in letters:
            mark = WALL if letters[a] != letters[b] else JOIN if letters[a].islower() else 0
            writes.append(Write(Layer.EDGES, edge, mark))
    puzzle = Kurodoku(grid.size, tuple(givens), frozenset(arrows))
    board = puzzle.start.after(writes)
    lit = Reason(cells=frozenset(c for c in words if "*" in words[c]))
    view = BoardView(puzzle, board, conflicts=conflicts(puzzle, board), reason=lit)
    return Illustration(view, (len(lines), len(lines[0].split())))
