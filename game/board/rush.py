"""The rules of Rush, the arcade mode. `tests/board/rushers.py` plays it, to tune the figures."""

from dataclasses import dataclass, field
from os import urandom
from typing import NamedTuple

from game.puzzle.model import Level, Order

STARTING_SECONDS = 150
PENALTY_STEP = 10  # seconds; each wrong digit of a run costs this much more than the last
STREAK_STEP = 5  # right digits in a row to each rise of the multiplier
TOP_MULTIPLIER = 8
DIGIT_POINTS = 10
FLAWLESS_POINTS = 300  # for a board with no wrong digit, times its number in the run


class Stage(NamedTuple):
    size: int
    level: Level
    bonus: int  # seconds, for solving it

    @property
    def order(self) -> Order:
        return Order("renzoku", self.size, self.level)


STAGES = (
    Stage(4, Level.EASY, 50),
    Stage(5, Level.EASY, 50),
    Stage(6, Level.EASY, 70),
    Stage(6, Level.MEDIUM, 100),
    Stage(7, Level.MEDIUM, 130),
    Stage(7, Level.HARD, 160),
    Stage(8, Level.HARD, 190),
    Stage(9, Level.HARD, 190),  # nothing is larger or harder, so it repeats
)


@dataclass
class Run:
    """A run so far. It is saved field by field, so a new field needs a default."""

    token: str = field(default_factory=lambda: urandom(8).hex())
    seconds_left: float = STARTING_SECONDS
    score: int = 0
    boards: int = 0  # solved
    streak: int = 0  # right digits in a row
    best_streak: int = 0
    mistakes: int = 0
    board_mistakes: int = 0  # those made on the present board

    @property
    def over(self) -> bool:
        return self.seconds_left <= 0

    @property
    def stage(self) -> Stage:
        return STAGES[min(self.boards, len(STAGES) - 1)]

    @property
    def multiplier(self) -> int:
        return min(TOP_MULTIPLIER, 1 + self.streak // STREAK_STEP)

    @property
    def charge(self) -> int:
        """The right digits that count toward the next multiplier; a full set at the top."""
        return STREAK_STEP if self.multiplier == TOP_MULTIPLIER else self.streak % STREAK_STEP

    @property
    def penalty(self) -> int:
        """The seconds that the next wrong digit costs. A slip is cheap; a habit is not."""
        return PENALTY_STEP * (self.mistakes + 1)

    @property
    def prize(self) -> int:
        """The points for solving the present board."""
        return 0 if self.board_mistakes else FLAWLESS_POINTS * (self.boards + 1)

    def spend(self, seconds: float) -> None:
        self.seconds_left = max(0, self.seconds_left - seconds)

    def right_digit(self) -> None:
        self.score += DIGIT_POINTS * self.multiplier
        self.streak += 1
        self.best_streak = max(self.best_streak, self.streak)

    def wrong_digit(self) -> None:
        self.spend(self.penalty)
        self.mistakes += 1
        self.board_mistakes += 1
        self.streak = 0

    def board_solved(self) -> None:
        self.seconds_left += self.stage.bonus
        self.score += self.prize
        self.boards += 1
        self.board_mistakes = 0
