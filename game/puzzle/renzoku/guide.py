"""Renzoku, explained."""

from game.puzzle.grid import digit_set, grid_of
from game.puzzle.hints import Reason
from game.puzzle.model import Layer, Level, Write
from game.puzzle.renzoku.model import Renzoku
from game.puzzle.renzoku.rules import conflicts
from game.puzzle.renzoku.text import read_id
from game.scenes.controls_guide import CONTROLS
from game.scenes.views.painter import BoardView
from game.scenes.views.pictures import Chapters, Picture, Topic

LEVELS = {
    Level.EASY: "Work outward from the digits you know: their lines, dots and empty gaps.",
    Level.MEDIUM: "Few digits are given. Take notes, and compare the notes of two neighbours.",
    Level.HARD: "Fit runs of dots, spot pairs and triples, and follow both sides of a choice.",
}


def reminder(size: int) -> Topic:
    return Topic(
        "Rules",
        f"Fill each row and column with 1 to {size}. A dot joins digits that differ by 1. "
        "Where there is no dot, they must not.",
        sketch("=2 o 1 4 o =3"),
    )


def sketch(*lines: str, size: int = 6) -> Picture:
    """A picture from rows such as "3 o =4 [15]".

    A digit is a given, "=4" the player's digit, "[15]" notes and "_" an empty cell.
    An "o" is a dot between two cells, and "*" after a cell lights it.
    """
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
    reason = Reason(cells=frozenset(lit))
    view = BoardView(puzzle, marks, conflicts=conflicts(puzzle, marks), reason=reason)
    return Picture(view, (len(lines), cell % size or size))


RULES = [
    Topic(
        "Each digit once in a line",
        "On a 4×4 board, every row and every column holds 1, 2, 3 and 4. Larger boards count "
        "on up to their size. There are no boxes.",
        sketch("2 =4* 1 3", size=4),
    ),
    Topic(
        "A dot means one apart",
        "Two cells joined by a dot hold consecutive digits. Either of them can be the larger.",
        sketch("=4 o 3 o =2"),
    ),
    Topic(
        "No dot means not one apart",
        "Every possible dot is shown, so an empty gap is a clue too. This 4 cannot stand beside "
        "the 3: cells that break a rule turn coral.",
        sketch("=6 3 =4"),
    ),
    Topic(
        "The ends do not meet",
        "The smallest digit and the largest are not consecutive. On a 6×6 board, 1 and 6 never "
        "share a dot. Fill the board without breaking a rule, and you win.",
        sketch("=2 o 1 6 o =5"),
    ),
]

TECHNIQUES = [
    Topic(
        "Easy · Line",
        "A placed digit is ruled out of the rest of its row and column.",
        sketch("2* _ [1346] 5*"),
    ),
    Topic("Easy · Dot", "Across a dot from a 3, only 2 or 4 can stand.", sketch("3* o [24] _")),
    Topic(
        "Easy · Gap",
        "Across an empty gap from a 3, neither 2 nor 4 can stand.",
        sketch("3* [156] _"),
    ),
    Topic(
        "Easy · Single and hidden",
        "Fill a cell that has one digit left. Or find a digit that has one place left in a line: "
        "here, the 4.",
        sketch("[12] o [123] o [234]* [123]", size=4),
    ),
    Topic(
        "Medium · Dot pair",
        "Across a dot, every candidate needs a partner. The 6 would need a 5, so it goes.",
        sketch("[13]* o [246] _"),
    ),
    Topic(
        "Medium · Gap pair",
        "Beside a cell that is 2 or 3, with no dot, neither 2 nor 3 can stand: it would be the "
        "same digit, or one apart.",
        sketch("[23]* [1456] _"),
    ),
    Topic(
        "Hard · Run",
        "Cells joined by dots along a line count straight up or down. On a 6×6 board, a run of "
        "four always uses 3 and 4.",
        sketch("_* o [2345]* o [2345]* o _*"),
    ),
    Topic(
        "Hard · Pair and triple",
        "Two cells of a line that share just two digits use them up, as do three with three. "
        "So do two digits that fit in just two cells.",
        sketch("[15]* [2346] o [2346] [15]*"),
    ),
    Topic(
        "Hard · Fork",
        "Where there are two choices, follow each. Keep what both force; if one breaks a rule, "
        "take the other. Here, either way, the last cell is no 3.",
        sketch("[13]* o [24]* [12456]"),
    ),
]

TIPS = [
    Topic(
        "Start at a dot",
        "Look for a dot with one known digit. The other side has two choices at most, and beside "
        "a 1 there is only the 2.",
        sketch("1* o =2 _"),
    ),
    Topic(
        "Read the empty gaps",
        "Cross off what they forbid. With no dots here, the 1 rules out 2, and the 4 rules out 3 "
        "and 5. On a 6×6 board, that leaves the 6.",
        sketch("1* =6 4*"),
    ),
    Topic(
        "Use the ends",
        "1 and the largest digit are not consecutive, and each has one partner only. So neither "
        "can sit between two dots of a line.",
        sketch("_ o [2345]* o _"),
    ),
    Topic(
        "Begin small",
        "Try a 4×4 on easy, or the daily. You never need to guess: when you are stuck, Hint shows "
        "the simplest step and says why it holds.",
        sketch("=1 o 2 o =3 o =4", size=4),
    ),
]

CHAPTERS: Chapters = {"Rules": RULES, "Controls": CONTROLS, "Techniques": TECHNIQUES, "Tips": TIPS}


def _cover() -> BoardView[Renzoku]:
    puzzle = read_id("4a:0RD,2RDL,0RDL,0L,0UR,0URL,4UL,0,4D,0R,0RDL,0DL,0UR,0L,0UR,2UL,")
    digits = (Write(Layer.DIGITS, cell, digit) for cell, digit in {0: 1, 2: 3, 5: 3, 12: 3}.items())
    return BoardView(puzzle, puzzle.start.after(digits), selected=5)


COVER = _cover()
