"""Kurodoku, explained."""

from game.puzzle.grid import Cell, grid_of
from game.puzzle.hints import Reason
from game.puzzle.kurodoku.model import COMPASS, Arrow, Kurodoku, whisper_gap
from game.puzzle.kurodoku.original import CREDIT
from game.puzzle.kurodoku.rules import conflicts
from game.puzzle.model import JOIN, RENBAN, SHADED, WALL, WHISPER, Layer, Level, Write
from game.scenes.controls_guide import CONTROLS
from game.scenes.views.painter import BoardView
from game.scenes.views.pictures import Chapters, Picture, Topic

LEVELS = {
    Level.EASY: "Every wall is drawn for you. Find the shading and the digits.",
    Level.MEDIUM: "Half of the walls at most. Grow the regions as you learn their digits.",
    Level.HARD: "No walls at all, like the original. Weigh the ways that a region can be finished.",
}


def reminder(size: int) -> Topic:
    return Topic(
        "Rules",
        f"Find {size} regions of {size} cells. Rows, columns and regions hold 1 to {size}. Each "
        "region has two twin shaded groups: a renban and a whisper. An arrow's digit is the size "
        "of the group that it points at.",
    )


def standing(size: int) -> str:
    return f"whisper gap {whisper_gap(size)}"


def sketch(*lines: str) -> Picture:
    """The corner of a 6×6, from rows such as "a2>E a# b=5#r".

    A cell may have a letter, which joins it to neighbours with the same and walls it off from
    others; a given or, after "=", the player's digit; "#" for shading, then "r" or "w" for a tag;
    "*" to light it; and ">" before each arrow. "_" is an empty cell.
    """
    grid = grid_of(6)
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
            writes.append(Write(Layer.EDGES, edge, JOIN if letters[a] == letters[b] else WALL))
    puzzle = Kurodoku(grid.size, tuple(givens), frozenset(arrows))
    board = puzzle.start.after(writes)
    lit = Reason(cells=frozenset(c for c in words if "*" in words[c]))
    view = BoardView(puzzle, board, conflicts=conflicts(puzzle, board), reason=lit)
    return Picture(view, (len(lines), len(lines[0].split())))


RULES = [
    Topic(
        "Find the regions",
        "A 6×6 board splits into six regions of six cells, each in one piece. Larger boards have "
        "as many as their size. Where they lie is for you to find.",
        sketch("a a a b", "a c a b", "a c c b"),
    ),
    Topic(
        "Each digit once",
        "Every row, every column and every region holds each digit exactly once.",
        sketch("a1 a=4 a6 _", "a=3 _ a2 _", "a5 _ _ _"),
    ),
    Topic(
        "Two shaded groups",
        "Every region has exactly two shaded groups. A group is one cell, or several that share "
        "sides.",
        sketch("a# a a# _", "a _ a _", "a _ _ _"),
    ),
    Topic(
        "The two are twins",
        "Both groups of a region have the same size and shape. One may be turned or mirrored.",
        sketch("a# a a# a#", "a# a _ _", "_ _ _ _"),
    ),
    Topic(
        "Groups keep apart",
        "No two groups share a side, not even across a wall: that turns coral. They may touch at "
        "a corner.",
        sketch("a# a b b", "a a# b# b", "_ _ _ _"),
    ),
    Topic(
        "Arrows count a group",
        "An arrow's cell is unshaded. The very next cell that way, diagonals too, is shaded, and "
        "the arrow's digit is the size of its group, in whatever region.",
        sketch("2>SE _ _ _", "_ # # _", "_ _ _ _"),
    ),
    Topic(
        "Each arrow counts alone",
        "Arrows in one cell are never added up, and may point at the same group. A missing arrow "
        "tells you nothing.",
        sketch("_ _ # _", "# 2>W>SW>E # _", "# _ _ _"),
    ),
    Topic(
        "A renban and a whisper",
        "Of twins with two or more cells, one holds consecutive digits in any order (R). In the "
        "other (W), neighbours differ by half the size or more: 3 on a 6×6, 5 on a 9×9.",
        sketch("a=3#r a a1#w a=5#w", "a4#r a _ _", "_ _ _ _"),
    ),
]

TOOLS = [
    Topic(
        "Three tools",
        "Switch between Digits (D), Shade (S) and Regions (R). The pad and the digit keys work "
        "under all three. Each stroke is one move.",
    ),
    Topic(
        "Shade",
        "A tap, or Space, goes from unknown to shaded to unshaded (a dot). A drag paints. With "
        "Notes on, it tags a group R or W, as a reminder only.",
    ),
    Topic(
        "Walls",
        "With Regions, tap an edge or drag along edges. By keyboard, Shift and an arrow toggles "
        "the wall on that side of the selected cell.",
    ),
    Topic(
        "Joins",
        "With Regions, drag through cells, or use Ctrl or Alt and an arrow. Joined cells show "
        "their count, and a full region gets its walls by itself.",
    ),
    Topic(
        "Winning",
        "Fill every digit, close every region and shade every group. Unshaded cells need no dot. "
        "The solution code is the shaded digits of row 3, then of column 5.",
    ),
    Topic(
        "Where it comes from",
        f"Kurodoku began as a single puzzle, which the menu has as The original. {CREDIT}",
    ),
]

TECHNIQUES = [
    Topic(
        "Basic · Arrows",
        "An arrow's target is shaded. Its digit sets the size of that group, and the sizes that "
        "the group could have limit the digit.",
    ),
    Topic(
        "Basic · Last digit, last place",
        "Fill a cell with one digit left, or a digit with one place left in a row, a column or a "
        "region.",
    ),
    Topic(
        "Basic · Group shape",
        "Picture every way that a group could lie. Cells in all of them are shaded, and cells "
        "beside all of them are not.",
    ),
    Topic(
        "Basic · Walls and joins",
        "Draw a wall where a join would repeat a digit or make a piece too big. Join where a "
        "piece has no other room to grow.",
    ),
    Topic(
        "Basic · Twins",
        "In a closed region, try each way to fit two matching groups, and keep what they all "
        "agree on.",
    ),
    Topic(
        "Basic · Group digits",
        "A shaded cell keeps only the digits that a renban or a whisper can use. If one twin "
        "cannot be the renban, the other is.",
    ),
    Topic(
        "Hard · Group clash, needed digit",
        "A piece cannot take in a third group, or an unlike one. It must take in its only way to "
        "a digit that it lacks.",
    ),
    Topic(
        "Hard · Pointing and claiming",
        "If a region can have a digit in one line only, the rest of that line cannot. The same "
        "holds the other way round.",
    ),
    Topic(
        "Hard · Naked and hidden sets",
        "Two or three cells with as many digits between them use those up. So do two or three "
        "digits with as many places.",
    ),
    Topic(
        "Hard · Completions",
        "When a piece can become a whole region in only a few ways, list them, and keep what they "
        "all agree on.",
    ),
]

TIPS = [
    Topic(
        "Start at the arrows",
        "Shade every cell that an arrow points at. Twins must fit in one region with a gap between "
        "them, so an arrow's digit is small: 2 at most on a 6×6.",
        sketch("_ _ # _", "_ _>NE>S _ _", "_ # _ _"),
    ),
    Topic(
        "Fence off a whole group",
        "When a group has reached its size, every cell that shares a side with it is unshaded.",
        sketch("_ _* _ _", "1>E # _* _", "_ _* _ _"),
    ),
    Topic(
        "Groups join cells",
        "Shaded cells that share a side are one group, so they lie in one region. Join them.",
        sketch("_ _ _ _", "_ a# a# _", "_ _ _ _"),
    ),
    Topic(
        "Repeats make walls",
        "A region cannot hold a digit twice. This piece has a 4, so it cannot take the other one.",
        sketch("a4 a a _", "_ _ b4* _", "_ _ _ _"),
    ),
]

CHAPTERS: Chapters = {
    "Rules": RULES,
    "Controls": TOOLS + CONTROLS,
    "Techniques": TECHNIQUES,
    "Tips": TIPS,
}
