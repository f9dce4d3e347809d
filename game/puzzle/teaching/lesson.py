"""The types that describe a lesson and its exercises, for every kind of puzzle."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from game.puzzle.grid import Cell
from game.puzzle.model import Move, Puzzle, Write
from game.puzzle.teaching.hints import Reason


class Outcome(Enum):
    """How an exercise judges a move."""

    RIGHT = auto()
    TRUE = auto()  # agrees with the solution, but is not what the lesson is about
    OTHER = auto()  # beside the point
    WRONG = auto()


@dataclass(frozen=True)
class Feedback:
    """An exercise's response to a move."""

    outcome: Outcome
    reason: Reason
    because: tuple[Reason, ...] = ()  # the steps that lead up to it


class Tip(NamedTuple):
    """A digit that one rule decides."""

    cell: Cell
    digit: int
    rule: str  # in a sentence
    reason: Reason


@dataclass(frozen=True)
class Exercise(ABC):
    """A position, and one move to find on it."""

    puzzle: Puzzle
    setup: Move  # the marks that are on the board beside the clues
    question: str
    clue: Reason  # where to look
    answer: Write  # one of the right moves

    @abstractmethod
    def judge(self, move: Move) -> Feedback | None:
        """Judge the player's move. None for a note or colour, which is always allowed."""


@dataclass(frozen=True)
class Lesson:
    """A series of exercises on one rule or technique."""

    name: str
    kind: str
    rank: str  # a technique's level, or a rule's number
    title: str
    idea: str
    goal: int  # the exercises to get right
    # Exercise number n. The first is quick to make; others may take a search. It must pickle.
    exercise: Callable[[int, Random], Exercise]
    endless: bool

    def is_finished_at(self, score: int) -> bool:
        return score >= self.goal
