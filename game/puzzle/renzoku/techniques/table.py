"""Renzoku's techniques, simplest first, each with its level, its lesson and its guide topic.

`packed/ladder.py` reads the levels from here to grade and make puzzles. It imports this module, so
the functions that find each technique's steps are listed in `finders.FINDERS` instead.
"""

from game.puzzle.model import DEALT_LEVELS, Level
from game.puzzle.teaching.guide import Technique, Topic


def _technique(
    name: str, level: Level, title: str, gist: str, idea: str, sketch: str, example: str
) -> Technique[None]:
    """A row of the table. Its lesson has the technique's name."""
    return Technique(name, level, None, name, Topic(title, idea, sketch, gist), example)


_LADDER = (
    _technique(
        "line",
        Level.EASY,
        "Rows and columns",
        "a line has each digit once",
        "Small notes list what a cell might be. A large digit rules out the same note all along "
        "its row and column. Dots join digits that differ by 1; they come next.",
        "2* _ [1346] 5*",
        "4a:0RD,0L,0R,0L,2URD,1DL,0RD,0DL,0UR,0URDL,0URL,4UL,0R,0UL,1R,0L,",
    ),
    _technique(
        "dot",
        Level.EASY,
        "Across a dot",
        "a dot joins digits that differ by 1",
        "A dot joins digits that differ by 1. Across a dot from a 3, only 2 or 4 can stand, and "
        "every other note there goes.",
        "3* o [24] _",
        "4a:0R,0RDL,0L,1,4D,0URD,0DL,0D,0U,0UR,0UDL,0U,0,4R,0URL,2L,",
    ),
    _technique(
        "gap",
        Level.EASY,
        "Across a gap",
        "with no dot, digits never differ by 1",
        "No dot is a clue too: those neighbours never differ by 1. Across a plain gap from a 3, "
        "the notes 2 and 4 go.",
        "3* [156] _",
        "4a:1RD,2RDL,0RDL,0DL,0URD,0UL,0UR,0UL,0URD,4DL,0RD,1DL,0UR,0UL,0UR,0UL,",
    ),
    _technique(
        "single",
        Level.EASY,
        "One digit left",
        "only one digit fits the cell",
        "Test a cell against its row, its column, and the dots and gaps to digits beside it. "
        "In some cells, only one digit passes.",
        "4: 2 [4]* 1 3",
        "4a:0RD,0DL,0D,0D,0U,0U,0URD,3UL,0D,0RD,3UDL,0D,3U,1U,0U,0U,",
    ),
    _technique(
        "hidden",
        Level.EASY,
        "One place left",
        "a digit fits only one cell of a line",
        "Each row and column needs every digit. If a note appears in just one cell of a line, "
        "it is that cell's digit, whatever else is noted there.",
        "4: [12] o [123] o [234]* [123]",
        "5a:0,0D,0,0D,0,0R,0URL,0DL,0UR,0L,0R,0DL,0UR,0L,0,0D,0UR,0DL,0D,0,3U,0,0U,2U,0,",
    ),
    _technique(
        "dot-pair",
        Level.MEDIUM,
        "Notes across a dot",
        "each note needs a partner across its dot",
        "When a dot joins two empty cells, each note needs a partner on the other side, 1 higher "
        "or 1 lower. A note without a partner goes.",
        "[13]* o [246] _",
        "5a:0R,0L,4RD,5L,0,0,0,0UR,0DL,0,0RD,0L,0,0UR,0DL,0U,0R,0DL,0RD,0UL,0,0,0U,0U,0,",
    ),
    _technique(
        "gap-pair",
        Level.MEDIUM,
        "Notes across a gap",
        "each note needs room across a gap",
        "When two empty neighbours have no dot, each note needs a partner on the other side "
        "that is 2 or more away. Beside a cell that is 2 or 3, both 2 and 3 go.",
        "[23]* [1456] _",
        "5a:0,0,0,0D,0,0R,0L,0D,0UR,0L,0R,0DL,0UR,0DL,0,1,0UR,0DL,0URD,0L,3R,2L,0U,0U,0,",
    ),
    _technique(
        "run",
        Level.HARD,
        "Runs of dots",
        "a dotted line counts up or down",
        "Three or more dotted cells in a line count straight up or down. A note that fits no "
        "such count goes, and a digit that every count uses leaves the rest of the line.",
        "_* o [2345]* o [2345]* o _*",
        "5a:0,0D,0,0D,4,0R,4URDL,0DL,0UR,0DL,0,0UR,4URL,0L,0U,4D,0RD,0DL,0D,0,0U,0UR,0UL,4UR,0L,",
    ),
    _technique(
        "pair",
        Level.HARD,
        "Pairs",
        "two cells use up two digits",
        "Two cells of a line with the same two notes use them up: they go from the rest of it. "
        "And if two digits fit only two cells, other notes in those cells go.",
        "[15]* [2346] o [2346] [15]*",
        "6a:0D,2RD,0L,0R,0L,0D,0U,1U,0,0RD,0RL,0UL,0,0D,0RD,0UDL,0R,0DL,0R,0UL,0UR,"
        "0URDL,0L,0U,0RD,0L,0D,0U,0,0,0U,0,0UR,0L,0R,0L,",
    ),
    _technique(
        "triple",
        Level.HARD,
        "Triples",
        "three cells use up three digits",
        "Three cells of a line with three digits between them use them up: they go from the "
        "rest of it. If three digits fit only three cells, other notes there go.",
        "[13]* [35]* [15]* [246]",
        "6a:0RD,0L,0,0R,0L,0,0UD,2D,0,0D,0,0D,0UD,0UR,0DL,0URD,0DL,0U,0U,0,0U,0UR,"
        "0UL,0,0D,0D,0,0RD,0L,0D,0U,0U,0,0U,0,0U,",
    ),
    _technique(
        "fork",
        Level.HARD,
        "Forks",
        "try both choices, and see where they lead",
        "Take a cell with two notes, or a digit with two places in a line, and follow each choice "
        "in your head. A note goes if it ends in a broken rule, or if both choices remove it.",
        "[13]* o [24]* [12456]",
        "5a:2R,0L,0D,0R,0L,0R,0L,2UR,0L,0,0R,2DL,0D,0,0,0,0U,0UR,0L,2D,0R,0L,0R,2RL,0UL,",
    ),
)
TECHNIQUES = {technique.name: technique for technique in _LADDER}


def levels_with(*names: str) -> tuple[Level, ...]:
    """The levels that may use these techniques, which must all start at the same level."""
    (lowest,) = {TECHNIQUES[name].level for name in names}
    return DEALT_LEVELS[DEALT_LEVELS.index(lowest) :]
