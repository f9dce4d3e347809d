"""Kurodoku's lessons: the rules, and then the techniques."""

from functools import partial
from random import Random

from game.puzzle.kurodoku.lessons.examples import EXAMPLES
from game.puzzle.kurodoku.lessons.rules import RULE_LESSONS
from game.puzzle.kurodoku.lessons.technique_exercise import TechniqueExample
from game.puzzle.model import Level
from game.puzzle.teaching.lesson import Exercise, Lesson

GOAL = 2


def _exercise(name: str, level: Level, prompt: str, number: int, _: Random) -> Exercise:
    examples = EXAMPLES[name]
    return TechniqueExample(name, level, prompt, examples[number % len(examples)]).exercise()


def _lesson(name: str, level: Level, title: str, idea: str, prompt: str) -> Lesson:
    exercise = partial(_exercise, name, level, prompt)
    return Lesson(name, "kurodoku", level, title, idea, GOAL, exercise, endless=False)


LESSONS = (
    *RULE_LESSONS,
    _lesson(
        "twins",
        Level.EASY,
        "Fitting the twins",
        "Try each way to fit two matching groups into a closed region. What every way shades is "
        "shaded.",
        "Fit the twins into the lit region.",
    ),
    _lesson(
        "renban or whisper",
        Level.EASY,
        "Renban or whisper?",
        "Try a group's digits as a renban and as a whisper. If one fails it is the other, and its "
        "twin the reverse.",
        "Decide the role of the lit group.",
    ),
    _lesson(
        "shared count",
        Level.HARD,
        "A shared count",
        "Two arrows in one line or piece have different digits. So they cannot count the same "
        "group.",
        "Compare the two lit arrows.",
    ),
    _lesson(
        "group clash",
        Level.HARD,
        "A wall forced by groups",
        "A region has two groups, and they match. A join that would bring in a third, or an unlike "
        "one, is a wall.",
        "Compare the lit groups.",
    ),
    _lesson(
        "twin in reach",
        Level.HARD,
        "A twin in reach",
        "Twins share a region, so only its few unshaded cells link them. A group cannot lie where "
        "no twin fits that near.",
        "Seek a twin for the lit group.",
    ),
    _lesson(
        "way out",
        Level.HARD,
        "The only way out",
        "A region cannot pass through a group unlike its own. It takes every cell that is its only "
        "way to a twin.",
        "Find the lit group's way to a twin.",
    ),
    _lesson(
        "either twin",
        Level.HARD,
        "Either twin",
        "If a group's twin has only a few places, what they all agree on is true, even before you "
        "know which it is.",
        "List the twins of the lit group.",
    ),
    _lesson(
        "completions",
        Level.HARD,
        "Completing a region",
        "List the few ways to finish a region with twins and every digit, cutting nothing off. "
        "Keep what all agree on.",
        "Finish the lit group's region in every way.",
    ),
    _lesson(
        "what if",
        Level.BEYOND,
        "What if?",
        "When all else stalls, suppose something, and follow it. If it breaks a rule, the opposite "
        "is true.",
        "",
    ),
)
