"""Every lesson, in the order of teaching."""

from game.puzzle.lessons import kurodoku, renzoku
from game.puzzle.lessons.exercise import Lesson

LESSONS = {lesson.name: lesson for lesson in (*renzoku.LESSONS, *kurodoku.LESSONS)}


def lessons_of(kind: str) -> list[Lesson]:
    return [lesson for lesson in LESSONS.values() if lesson.kind == kind]


def following(lesson: Lesson) -> Lesson | None:
    """The next lesson about the same puzzle."""
    lessons = lessons_of(lesson.kind)
    return next(iter(lessons[lessons.index(lesson) + 1 :]), None)
