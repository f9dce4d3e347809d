"""A player's progress through one lesson."""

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
    scored_positions: set[tuple[Puzzle, Move]] = field(default_factory=set)  # exercises can repeat
    feedback: Feedback | None = None  # on the latest try
    answer: Move = ()  # the right move, once it is on the board
    revealed: bool = False  # whether the player asked to see that move

    @classmethod
    def begin(cls, lesson: Lesson, score: int, chance: Random) -> Self:
        """Start a lesson with an exercise that is ready at once, without a search."""
        number = 0 if lesson.endless else score
        return cls(lesson.exercise(number, chance), number, score)

    def record_answer(self, move: Move) -> bool:
        """Record the right move. Returns whether it scored: a shown or repeated answer does not."""
        self.answer = move
        position = self.exercise.puzzle, self.exercise.setup
        if self.revealed or position in self.scored_positions:
            return False
        self.scored_positions.add(position)
        self.score += 1
        return True

    def advanced_to(self, exercise: Exercise) -> Self:
        """The progress after moving on to the next exercise."""
        return type(self)(exercise, self.number + 1, self.score, self.scored_positions)
