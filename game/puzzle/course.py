"""Every lesson, in the order of teaching."""

from game.puzzle.kurodoku.lessons.syllabus import RULE_LESSONS
from game.puzzle.lesson import Lesson
from game.puzzle.renzoku.lessons.syllabus import TECHNIQUE_LESSONS

LESSONS = {lesson.name: lesson for lesson in (*TECHNIQUE_LESSONS, *RULE_LESSONS)}


def lessons_of(kind: str) -> list[Lesson]:
    return [lesson for lesson in LESSONS.values() if lesson.kind == kind]


def following(lesson: Lesson) -> Lesson | None:
    """The next lesson about the same puzzle."""
    lessons = lessons_of(lesson.kind)
    return next(iter(lessons[lessons.index(lesson) + 1 :]), None)
