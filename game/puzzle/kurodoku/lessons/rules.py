"""A lesson for each of Kurodoku's rules."""

from functools import partial
from random import Random

from game.puzzle.kurodoku.lessons.rule_exercise import Task
from game.puzzle.layers import Layer
from game.puzzle.teaching.lesson import Exercise, Lesson


def _exercise(tasks: tuple[Task, ...], number: int, _: Random) -> Exercise:
    return tasks[number % len(tasks)].exercise()


def _lesson(rule: str, title: str, idea: str, *tasks: Task) -> Lesson:
    exercise = partial(_exercise, tasks)
    return Lesson(rule, "kurodoku", rule, title, idea, len(tasks), exercise, endless=False)


RULE_LESSONS = (
    _lesson(
        "K1",
        "Six regions of six",
        "Walls cut a 6×6 board into six regions of six cells. To draw a wall, tap an edge, or "
        "press Shift and an arrow key.",
        Task(
            "One wall is missing. Split the 12 lit cells.",
            (Layer.EDGES, "r1c5 r1c6"),
            "That wall leaves six cells on each side: column 6, and the region beside it.",
            lit="r1c5 r1c6",
        ),
        Task(
            "Two regions run together again. Part them.",
            (Layer.EDGES, "r5c1 r6c1"),
            "Six cells above and six below. A region may bend, as long as it stays in one piece.",
            lit="r5c1 r6c1",
        ),
    ),
    _lesson(
        "K2",
        "Each digit once",
        "Every row and every column holds 1 to 6 once, and so does every region.",
        Task(
            "Write the digit that the lit region lacks.",
            (Layer.DIGITS, "r2c3"),
            "The region has 1, 2, 3, 5 and 6, so its last cell takes the 4.",
            lit="r2c3",
            digits="r1c1 r1c2 r2c1 r2c2 r3c1",
        ),
        Task(
            "Use its row, column and region to fill r3c3.",
            (Layer.DIGITS, "r3c3"),
            "Its row has 3 and 6, its column 1 and 4, and its region the 2. Only the 5 is left.",
            lit="r3c3",
            digits="r2c4 r3c5 r3c6 r2c3 r6c3",
        ),
    ),
    _lesson(
        "K3",
        "Two shaded groups",
        "Each region has just two groups: lone shaded cells, or several that share sides. A dot "
        "marks a cell as unshaded. Tap or press Space to shade.",
        Task(
            "Shade the lit region's second group.",
            (Layer.SHADING, "r4c4"),
            "r4c4 was the only cell left. It meets r3c5 at just a corner, so they are two groups.",
            lit="r4c4",
            shaded="r3c5",
            clear="r1c5 r2c5 r4c5 r5c5",
        ),
        Task(
            "Two lit cells are open. Shade the second group.",
            (Layer.SHADING, "r5c3"),
            "r5c3 stands apart from r4c1, so the region now has its two groups.",
            lit="r5c3",
            shaded="r4c1",
            clear="r4c2 r4c3 r5c4",
            traps={"r5c1": "r5c1 shares a side with r4c1. That makes one larger group, not two."},
        ),
    ),
    _lesson(
        "K4",
        "The groups are twins",
        "The two groups of a region match in size and shape. One may be turned or mirrored.",
        Task(
            "Make the lower group match the upper one.",
            (Layer.SHADING, "r5c6"),
            "The upper group has two cells, so its twin needs two, and could grow only downward.",
            lit="r5c6",
            shaded="r1c6 r2c6 r4c6",
            clear="r3c6",
            traps={"r6c6": "r6c6 does not touch r4c6. It would start a third group."},
        ),
        Task(
            "Finish the twin that starts at r3c3.",
            (Layer.SHADING, "r3c2"),
            "One twin stands and the other lies down. A quarter turn makes them the same shape.",
            lit="r3c2",
            shaded="r1c4 r2c4 r3c3",
            clear="r1c3 r3c4",
        ),
    ),
    _lesson(
        "K5",
        "Groups keep apart",
        "Two groups never share a side, even with a wall between them. Their corners may touch.",
        Task(
            "The lit region needs a second group. Shade it.",
            (Layer.SHADING, "r2c1"),
            "r3c1 would lie against the group across the wall. r2c1 touches only at corners.",
            lit="r2c1",
            shaded="r1c2 r3c2 r3c3",
            clear="r1c1 r2c2 r2c3",
        ),
        Task(
            "Only one open lit cell can be shaded. Which?",
            (Layer.SHADING, "r4c1"),
            "r5c1 would share a side with r6c1. r4c1 meets r3c2 at a corner, and that is allowed.",
            lit="r4c1",
            shaded="r5c3 r6c1 r6c2 r3c2 r3c3",
            clear="r4c2 r4c3 r5c4",
        ),
    ),
    _lesson(
        "K6",
        "Arrows",
        "An arrow points at a shaded cell right next to it, straight or diagonally. The digit "
        "with the arrow is the size of that cell's group.",
        Task(
            "Shade the cell that this arrow points at.",
            (Layer.SHADING, "r4c4"),
            "The arrow points up and left, at r4c4. Its 1 says that this cell is the whole group.",
            digits="r5c5",
            arrows="r5c5 r4c4",
            traps={"r3c3": "That is the right way, but too far: an arrow reaches only one cell."},
        ),
        Task(
            "Write the digit of the arrow in r3c1.",
            (Layer.DIGITS, "r3c1"),
            "The group that it points at has two cells. It counts although it is across a wall.",
            shaded="r3c2 r3c3",
            clear="r3c4",
            arrows="r3c1 r3c2",
        ),
    ),
    _lesson(
        "K7",
        "Several arrows",
        "Each arrow in a cell counts its own group, and the counts are never added. Where there "
        "is no arrow, a cell may be shaded or not.",
        Task(
            "Write the digit of the two arrows in r1c1.",
            (Layer.DIGITS, "r1c1"),
            "Each arrow points at a group of one cell, so the digit is 1 for both.",
            shaded="r1c2 r2c1",
            clear="r2c2 r3c1",
            arrows="r1c1 r1c2 r2c1",
            traps={"2": "That adds the two groups. Each arrow counts alone, and sees one cell."},
        ),
        Task(
            "These arrows share a group. Fill r4c3.",
            (Layer.DIGITS, "r4c3"),
            "Both arrows point at the same group of two cells, so each of them says 2.",
            shaded="r3c2 r3c3",
            clear="r3c4",
            arrows="r4c3 r3c2 r3c3",
            traps={"4": "That counts the group once for each arrow. Arrows are never added."},
        ),
    ),
    _lesson(
        "K8",
        "Renban and whisper",
        "Of twins with two or more cells, the renban has consecutive digits in any order. In the "
        "other, the whisper, neighbours differ by 3 or more on a 6×6.",
        Task(
            "Which twin is which? Fill r6c5.",
            (Layer.DIGITS, "r6c5"),
            "6 and 3 are the whisper, so this twin is the renban: 4 or 6 beside the 5. "
            "The row has its 6.",
            lit="r6c5",
            digits="r6c1 r6c2 r6c4",
            shaded="r6c1 r6c2 r6c4 r6c5",
            clear="r5c2 r6c3",
        ),
        Task(
            "Now the other way round. Fill r2c4.",
            (Layer.DIGITS, "r2c4"),
            "4 and 5 are the renban, so this twin is the whisper: 1, 2 or 3 beside the 6. "
            "The region has its 1 and 3.",
            lit="r2c4",
            digits="r3c2 r3c3 r1c4 r1c3 r3c4",
            shaded="r3c2 r3c3 r1c4 r2c4",
            clear="r1c3 r3c4",
        ),
    ),
)
