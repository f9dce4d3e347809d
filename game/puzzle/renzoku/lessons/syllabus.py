"""A lesson for each of Renzoku's techniques."""

from functools import partial
from itertools import chain
from random import Random

from game.puzzle.model import Level
from game.puzzle.renzoku import generate
from game.puzzle.renzoku.lessons.exercise import RenzokuExercise
from game.puzzle.renzoku.lessons.positions import fresh_positions, position_needing
from game.puzzle.renzoku.lessons.rules import IDEAS, RuleExercise
from game.puzzle.renzoku.techniques.table import TECHNIQUES
from game.puzzle.renzoku.text import read_id
from game.puzzle.teaching.lesson import Exercise, Lesson

GOAL = 3


def _exercise(technique: str, example: str, number: int, rng: Random) -> Exercise:
    """Exercise number n: the table's example first, then fresh positions of its size."""
    puzzle = read_id(example)
    position = None if number else position_needing(puzzle, technique)
    position = position or next(fresh_positions(technique, puzzle.size, rng))
    return RenzokuExercise.on(position, technique)


def _rule_exercise(technique: str, example: str, number: int, rng: Random) -> Exercise:
    """Exercise number n: the example first, then fresh boards, larger after the goal."""
    first = read_id(example)
    rng = rng if number else Random(0)
    fresh = generate.puzzles(first.size + (number >= GOAL), Level.EASY, rng)
    boards = fresh if number else chain([first], fresh)
    return next(filter(None, (RuleExercise.on(board, technique, rng) for board in boards)))


LESSONS = tuple(
    Lesson(
        name,
        "renzoku",
        technique.level,
        topic.heading,
        IDEAS.get(name, topic.text),
        GOAL,
        partial(_rule_exercise if name in IDEAS else _exercise, name, technique.example),
        endless=True,
    )
    for name, technique in TECHNIQUES.items()
    if (topic := technique.topic)
)
