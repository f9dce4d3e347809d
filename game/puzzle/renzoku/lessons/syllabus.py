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


LESSONS = tuple(
    Lesson(
        name,
        "renzoku",
        technique.level,
        topic.heading,
        topic.text,
        GOAL,
        partial(_exercise, name, technique.example),
        endless=True,
    )
    for name, technique in TECHNIQUES.items()
    if (topic := technique.topic)
)
