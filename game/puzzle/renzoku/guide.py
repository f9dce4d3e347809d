"""The text of Renzoku's How to play pages."""

from game.puzzle.model import Level, Puzzle
from game.puzzle.teaching.guide import Guide, Topic

LEVELS = {
    Level.EASY: "Each digit follows from those you already know. No notes needed.",
    Level.MEDIUM: "Few digits are given. Take notes, and compare the notes of two neighbours.",
    Level.HARD: "Reason about several cells at once, and think a few steps ahead.",
}


def reminder(puzzle: Puzzle) -> list[str]:
    return [
        f"Put 1 to {puzzle.size} in each row and column.",
        "Neighbours with a dot differ by 1.",
        "Neighbours without one never do.",
    ]


RULES = [
    Topic(
        "Each digit once in a line",
        "On a 4×4 board, every row and every column holds 1, 2, 3 and 4. A 6×6 board "
        "uses 1 to 6, and so on. There are no boxes.",
        "4: 2 =4* 1 3",
    ),
    Topic(
        "A dot means one apart",
        "Two cells joined by a dot hold consecutive digits. Either of them can be the larger.",
        "=4 o 3 o =2",
    ),
    Topic(
        "No dot means not one apart",
        "Every possible dot is shown, so an empty gap is a clue too. This 4 cannot stand beside "
        "the 3: cells that break a rule turn red.",
        "=6 3 =4",
    ),
    Topic(
        "The ends do not meet",
        "The smallest digit and the largest are not consecutive. On a 6×6 board, 1 and 6 never "
        "share a dot. Fill the board without breaking a rule, and you win.",
        "=2 o 1 6 o =5",
    ),
]

TIPS = [
    Topic(
        "Start at a dot",
        "Look for a dot with one known digit. The other side has two choices at most, and beside "
        "a 1 there is only the 2.",
        "1* o =2 _",
    ),
    Topic(
        "Read the empty gaps",
        "Cross off what they forbid. With no dots here, the 1 rules out 2, and the 4 rules out 3 "
        "and 5. On a 6×6 board, that leaves the 6.",
        "1* =6 4*",
    ),
    Topic(
        "Use the ends",
        "1 and the largest digit are not consecutive, and each has one partner only. So neither "
        "can sit between two dots of a line.",
        "_ o [2345]* o _",
    ),
    Topic(
        "Begin small",
        "Try a 4×4 on easy, or the daily. You never need to guess: when you are stuck, Hint shows "
        "the simplest step and says why it holds.",
        "4: =1 o 2 o =3 o =4",
    ),
]

GUIDE = Guide(reminder, LEVELS, RULES, TIPS)
