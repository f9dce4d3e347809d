"""All lessons, in teaching order. Their names are stored, so they must never change."""

from game.puzzle.kinds import KINDS
from game.puzzle.teaching.hints import Hint
from game.puzzle.teaching.lesson import Lesson

LESSONS = {lesson.name: lesson for kind in KINDS.values() for lesson in kind.lessons}


def following(lesson: Lesson) -> Lesson | None:
    """The next lesson about the same puzzle."""
    lessons = KINDS[lesson.kind].lessons
    return next(iter(lessons[lessons.index(lesson) + 1 :]), None)


def technique_of(kind: str, hint: Hint) -> str:
    """The name of the hardest technique in a hint and its steps."""
    return hint.hardest([one.name for one in KINDS[kind].techniques])


def lesson_for(kind: str, technique: str) -> str | None:
    """The name of the lesson that a hint's technique links to."""
    return next((one.lesson for one in KINDS[kind].techniques if one.name == technique), None)


def title_of(kind: str, technique: str) -> str:
    """What a card calls a technique: its heading in the guide, if it has one to itself."""
    topics = {one.name: one.topic for one in KINDS[kind].techniques}
    topic = topics.get(technique)
    return topic.heading if topic and [*topics.values()].count(topic) == 1 else technique
