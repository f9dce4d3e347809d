"""A small picture of each lesson's idea."""

from functools import partial

from pygame import FRect

from game.puzzle.teaching.lesson import Lesson
from game.scenes.views.board import illustration
from game.scenes.views.kinds import KIND_VIEWS
from game.ui import icons
from game.ui.assets import Weight
from game.ui.canvas import Canvas, Style
from game.ui.festival import draw_dot, draw_tile
from game.ui.layout import centred, columns, tiles
from game.ui.widgets import Drawing, Widget

# A row of cells: "3" is a given, "=4" the digit to find, and "[2-5]" the notes 2 and 5, with the
# 5 struck out. An "o" is a dot. The notes are far larger than a real board's would be.
ROWS = {
    "line": "1 =3 4 2",
    "dot": "3 o =4",
    "gap": "3 [-2-45]",
    "single": "1 o =2 4",
    "hidden": "[12] [-1-24] [12]",
    "dot-pair": "[2-5] o [13]",
    "gap-pair": "[23] [-2-35]",
    "run": "2 o =3 o =4",
    "pair": "[25] [25] [-2-56]",
    "triple": "[12] [23] [13] [-14]",
    "fork": "[25] ? [-34]",
}
# The corner of a real board, in the notation of its kind's `sketch`.
CORNERS = {
    "K1": "A A B / A B B",
    "K2": "A1 A=4* A6 / A3 A5 A2",
    "K3": "A# A A# / A A A",
    "K4": "A# A A# / A# A A#",
    "K5": "A# A B / A B# B",
    "K6": "2>E # _ / _ # _",
    "K7": "# 1>W>SE _ / _ _ #",
    "K8": "2#r _ 1#w / 3#r _ 5#w",
    "twins": "A# A A* / A# A A*",
    "renban or whisper": "4#* _ 2# / 5#* _ 6#",
    "group clash": "A# A B#* / A A# B",
    "twin in reach": "a# a a* / a# _ _",
    "completions": "a# a _* / a a# _*",
    "either twin": "A# _* _* / A# A _*",
    "shared count": "2>S _ 1>S / #* _ #*",
    "way out": "a# a* _ / A B# B#",
    "what if": "_ #* _ / 2>NE _* _",
}


def lesson_picture(lesson: Lesson, area: FRect, scale: float) -> Widget:
    if corner := CORNERS.get(lesson.name):
        return illustration(area, KIND_VIEWS[lesson.kind].sketch(corner), scale)
    return Drawing(partial(_draw_row, ROWS[lesson.name], area))


def _draw_row(notation: str, area: FRect, canvas: Canvas) -> None:
    words = notation.replace(" o", "o").split()
    gap = 6 if len(words) < 4 else 3
    side = min(54, area.h, (area.w + gap) / len(words) - gap)
    cells = columns(centred(area, (side + gap) * len(words) - gap, side), len(words), gap)
    for word, cell in zip(words, cells, strict=True):
        if word.startswith("["):
            _draw_notes(word.strip("[]o"), cell, canvas)
        elif word == "?":
            canvas.glyphs(
                word, [cell.center], Style(side * 0.7, Weight.FREDOKA), canvas.palette.accent
            )
        else:
            draw_tile(canvas, cell, word.strip("=o"), given="=" not in word)
    for word, cell in zip(words, cells, strict=True):
        if word.endswith("o"):
            draw_dot(canvas, (cell.right + gap / 2, cell.centery), side * 0.1, "[" not in word)


def _draw_notes(notes: str, cell: FRect, canvas: Canvas) -> None:
    palette, size = canvas.palette, cell.w * 0.42
    digits = [note for note in notes if note != "-"]
    canvas.box(cell, palette.socket, cell.w * 0.18)
    canvas.box(cell, palette.card_edge, cell.w * 0.18, width=1)
    down = 1 if len(digits) < 3 else 2
    places = tiles(centred(cell, cell.w * 0.76, cell.h * 0.86), 2, down, 0)
    for digit, place in zip(digits, places, strict=False):
        struck = f"-{digit}" in notes
        colour = palette.muted if struck else palette.ink
        canvas.glyphs(digit, [place.center], Style(size, Weight.FREDOKA), colour)
        if struck:
            canvas.icon(icons.SLASH, place.center, size * 1.15, palette.accent)
