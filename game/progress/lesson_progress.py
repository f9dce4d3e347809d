"""A player's way through one lesson."""

from dataclasses import dataclass, field
from random import Random
from typing import Self

from game.puzzle.model import Move, Puzzle
from game.puzzle.teaching.lesson import Exercise, Feedback, Lesson


@dataclass
class LessonProgress:
    exercise: Exercise
    number: int  # of the exercise
    score: int  # exercises solved, on earlier visits too
    counted: set[tuple[Puzzle, Move]] = field(default_factory=set)  # one may come round again
    feedback: Feedback | None = None  # on the latest try
    made: Move = ()  # the right move, once it is on the board
    shown: bool = False  # whether the player asked to see that move
    noting: bool = False  # as the player left it on the board before

    @classmethod
    def begin(cls, lesson: Lesson, score: int, chance: Random) -> Self:
        """With an exercise that needs no search."""
        number = 0 if lesson.endless else score
        return cls(lesson.exercise(number, chance), number, score)

    def settle(self, move: Move) -> bool:
        """Take the right move, and say whether it scores."""
        self.made = move
        position = self.exercise.puzzle, self.exercise.setup
        if self.shown or position in self.counted:
            return False
        self.counted.add(position)
        self.score += 1
        return True

    def on_to(self, exercise: Exercise, noting: bool) -> Self:
        return type(self)(exercise, self.number + 1, self.score, self.counted, noting=noting)
