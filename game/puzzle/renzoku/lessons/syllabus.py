"""A lesson for each of Renzoku's techniques."""

from functools import partial
from random import Random

from game.puzzle.lesson import Exercise, Lesson
from game.puzzle.renzoku.lessons.exercise import RenzokuExercise
from game.puzzle.renzoku.lessons.positions import fresh_positions, reach
from game.puzzle.renzoku.techniques.table import TECHNIQUES
from game.puzzle.renzoku.text import read_id

GOAL = 3


def _exercise(technique: str, example: str, number: int, rng: Random) -> Exercise:
    """The example, and then fresh positions of its size."""
    puzzle = read_id(example)
    position = None if number else reach(puzzle, technique)
    position = position or next(fresh_positions(technique, puzzle.size, rng))
    return RenzokuExercise.on(position, technique)


def _lesson(technique: str, title: str, idea: str, example: str) -> Lesson:
    level, exercise = TECHNIQUES[technique].level, partial(_exercise, technique, example)
    return Lesson(technique, "renzoku", level, title, idea, GOAL, exercise, endless=True)


TECHNIQUE_LESSONS = (
    _lesson(
        "line",
        "Rows and columns",
        "Small notes list what a cell might be. A large digit rules out the same note all along "
        "its row and column. Dots join digits that differ by 1; they come next.",
        "4a:0RD,0L,0R,0L,2URD,1DL,0RD,0DL,0UR,0URDL,0URL,4UL,0R,0UL,1R,0L,",
    ),
    _lesson(
        "dot",
        "Across a dot",
        "A dot joins digits that differ by 1. Across a dot from a 3, only 2 or 4 can stand, and "
        "every other note there goes.",
        "4a:0R,0RDL,0L,1,4D,0URD,0DL,0D,0U,0UR,0UDL,0U,0,4R,0URL,2L,",
    ),
    _lesson(
        "gap",
        "Across a gap",
        "No dot is a clue too: those neighbours never differ by 1. Across a plain gap from a 3, "
        "the notes 2 and 4 go.",
        "4a:1RD,2RDL,0RDL,0DL,0URD,0UL,0UR,0UL,0URD,4DL,0RD,1DL,0UR,0UL,0UR,0UL,",
    ),
    _lesson(
        "single",
        "One digit left",
        "Test a cell against its row, its column, and the dots and gaps to digits beside it. "
        "In some cells, only one digit passes.",
        "4a:0RD,0DL,0D,0D,0U,0U,0URD,3UL,0D,0RD,3UDL,0D,3U,1U,0U,0U,",
    ),
    _lesson(
        "hidden",
        "One place left",
        "Each row and column needs every digit. If a note appears in just one cell of a line, "
        "it is that cell's digit, whatever else is noted there.",
        "5a:0,0D,0,0D,0,0R,0URL,0DL,0UR,0L,0R,0DL,0UR,0L,0,0D,0UR,0DL,0D,0,3U,0,0U,2U,0,",
    ),
    _lesson(
        "dot-pair",
        "Notes across a dot",
        "When a dot joins two empty cells, each note needs a partner on the other side, 1 higher "
        "or 1 lower. A note without a partner goes.",
        "5a:0R,0L,4RD,5L,0,0,0,0UR,0DL,0,0RD,0L,0,0UR,0DL,0U,0R,0DL,0RD,0UL,0,0,0U,0U,0,",
    ),
    _lesson(
        "gap-pair",
        "Notes across a gap",
        "When two empty neighbours have no dot, each note needs a partner on the other side "
        "that is 2 or more away. Beside a cell that is 2 or 3, both 2 and 3 go.",
        "5a:0,0,0,0D,0,0R,0L,0D,0UR,0L,0R,0DL,0UR,0DL,0,1,0UR,0DL,0URD,0L,3R,2L,0U,0U,0,",
    ),
    _lesson(
        "run",
        "Runs of dots",
        "Three or more dotted cells in a line count straight up or down. A note that fits no "
        "such count goes, and a digit that every count uses leaves the rest of the line.",
        "5a:0,0D,0,0D,4,0R,4URDL,0DL,0UR,0DL,0,0UR,4URL,0L,0U,4D,0RD,0DL,0D,0,0U,0UR,0UL,4UR,0L,",
    ),
    _lesson(
        "pair",
        "Pairs",
        "Two cells of a line with the same two notes use them up: they go from the rest of it. "
        "And if two digits fit only two cells, other notes in those cells go.",
        "6a:0D,2RD,0L,0R,0L,0D,0U,1U,0,0RD,0RL,0UL,0,0D,0RD,0UDL,0R,0DL,0R,0UL,0UR,"
        "0URDL,0L,0U,0RD,0L,0D,0U,0,0,0U,0,0UR,0L,0R,0L,",
    ),
    _lesson(
        "triple",
        "Triples",
        "Three cells of a line with three digits between them use them up: they go from the "
        "rest of it. If three digits fit only three cells, other notes there go.",
        "6a:0RD,0L,0,0R,0L,0,0UD,2D,0,0D,0,0D,0UD,0UR,0DL,0URD,0DL,0U,0U,0,0U,0UR,"
        "0UL,0,0D,0D,0,0RD,0L,0D,0U,0U,0,0U,0,0U,",
    ),
    _lesson(
        "fork",
        "Forks",
        "Take a cell with two notes, or a digit with two places in a line, and follow each choice "
        "in your head. A note goes if it ends in a broken rule, or if both choices remove it.",
        "5a:2R,0L,0D,0R,0L,0R,0L,2UR,0L,0,0R,2DL,0D,0,0,0,0U,0UR,0L,2D,0R,0L,0R,2RL,0UL,",
    ),
)
