"""The text of Kurodoku's How to play pages."""

from game.puzzle.kurodoku.model import Kurodoku, whisper_gap
from game.puzzle.kurodoku.original import CREDIT
from game.puzzle.model import Level
from game.puzzle.teaching.guide import Guide, Topic

LEVELS = {
    Level.EASY: "Every wall is drawn for you. Find the shading and the digits.",
    Level.MEDIUM: "Half of the walls at most. Grow the regions as you learn their digits.",
    Level.HARD: "No walls at all, like the original. Weigh the ways that a region can be finished.",
}


def reminder(puzzle: Kurodoku) -> list[str]:
    size = puzzle.size
    return [
        *([] if puzzle.gives_every_wall else [f"Find {size} regions of {size} cells."]),
        f"Rows, columns and regions hold 1 to {size}.",
        "Each region has twin shaded groups.",
        f"Twins of 2+ cells: a renban (consecutive), a whisper (steps of {whisper_gap(size)}+).",
        "An arrow counts its group's cells.",
    ]


def caption(size: int) -> str:
    return f"whispers differ by {whisper_gap(size)}+"


RULES = [
    Topic(
        "Find the regions",
        "A 6×6 board splits into six regions of six cells, each in one piece. Larger boards have "
        "as many as their size. Where they lie is for you to find.",
        "A A A B / A C A B / A C C B",
    ),
    Topic(
        "Each digit once",
        "Every row, every column and every region holds each digit exactly once.",
        "a1 a=4 a6 _ / a=3 _ a2 _ / a5 _ _ _",
    ),
    Topic(
        "Two shaded groups",
        "Every region has exactly two shaded groups. A group is one cell, or several that share "
        "sides.",
        "a# a a# _ / a _ a _ / a _ _ _",
    ),
    Topic(
        "The two are twins",
        "Both groups of a region have the same size and shape. One may be turned or mirrored.",
        "a# a a# a# / a# a _ _ / _ _ _ _",
    ),
    Topic(
        "Groups keep apart",
        "No two groups share a side, not even across a wall: that turns red. They may touch at "
        "a corner.",
        "A# A B B / A A# B# B / _ _ _ _",
    ),
    Topic(
        "Arrows count a group",
        "An arrow's cell is unshaded. The very next cell that way, diagonals too, is shaded, and "
        "the arrow's digit is the size of its group, in whatever region.",
        "2>SE _ _ _ / _ # # _ / _ _ _ _",
    ),
    Topic(
        "Each arrow counts alone",
        "Arrows in one cell are never added up, and may point at the same group. A missing arrow "
        "tells you nothing.",
        "_ _ # _ / # 2>W>SW>E # _ / # _ _ _",
    ),
    Topic(
        "A renban and a whisper",
        "Of twins with two or more cells, one holds consecutive digits in any order (purple). "
        "In the other (green), neighbours differ by half the size or more: 5 on a 9×9.",
        "a=3#r a a1#w a=5#w / a4#r a _ _ / _ _ _ _",
    ),
]

TOOLS = [
    Topic(
        "Three tools",
        "Switch between Digits (D), Shade (S) and Regions (R). The pad and the digit keys work "
        "under all three. Each stroke is one move.",
        icon="LIST",
    ),
    Topic(
        "Shade",
        "A tap, or Space, goes from unknown to shaded to unshaded (a dot). The right button or a "
        "long press gives the dot at once. A drag paints unknown cells.",
        icon="HALF_SHADED",
    ),
    Topic(
        "Renban or whisper",
        "With Shade and Notes on, a tap marks a group as a renban (purple, straight) or a whisper "
        "(green, zigzag). It is only a reminder.",
        icon="ZIGZAG",
    ),
    Topic(
        "Walls",
        "With Regions, tap an edge or drag along edges. By keyboard, Shift and an arrow toggles "
        "the wall on that side of the selected cell. Erase clears its walls and joins.",
        icon="WALL",
    ),
    Topic(
        "Joins",
        "With Regions, drag through cells, or use Ctrl or Alt and an arrow. A selected piece shows "
        "its size, and a full region gets its walls by itself.",
        icon="LINK",
    ),
    Topic(
        "Corner marks",
        "Notes sit in the centre. Corner (X), or Alt with a digit, marks the cells of which one "
        "must hold that digit.",
        icon="CORNERS",
    ),
    Topic(
        "Givens",
        "Given digits are bold, given walls are thick, and given shading has a turned corner. "
        "None can be changed. What a hint only pencils in is amber.",
        icon="LOCK",
    ),
    Topic(
        "Winning",
        "Fill every digit, close every region and shade every group. Unshaded cells need no dot. "
        "The solution code is the shaded digits of row 3, then of column 5.",
        icon="TICK",
    ),
    Topic(
        "Where it comes from",
        f"Kurodoku began as a single puzzle, which ends the Journey: The original. {CREDIT}",
        icon="STAR",
    ),
]

TIPS = [
    Topic(
        "Start at the arrows",
        "Shade every cell that an arrow points at. Twins must fit in one region with a gap between "
        "them, so an arrow's digit is small: 2 at most on a 6×6.",
        "_ _ # _ / _ _>NE>S _ _ / _ # _ _",
    ),
    Topic(
        "Fence off a whole group",
        "When a group has reached its size, every cell that shares a side with it is unshaded.",
        "_ _* _ _ / 1>E # _* _ / _ _* _ _",
    ),
    Topic(
        "Groups join cells",
        "Shaded cells that share a side are one group, so they lie in one region. Join them.",
        "_ _ _ _ / _ a# a# _ / _ _ _ _",
    ),
    Topic(
        "Repeats make walls",
        "A region cannot hold a digit twice. This piece has a 4, so it cannot take the other one.",
        "a4 a a _ / _ _ b4* _ / _ _ _ _",
    ),
]

GUIDE = Guide(reminder, LEVELS, RULES, TIPS, TOOLS, caption, always_remind=True)
