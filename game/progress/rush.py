"""The rules of Rush, the arcade mode. `tests/progress/rush_simulation.py` tunes the figures."""

from dataclasses import dataclass, field
from os import urandom
from typing import NamedTuple

from game.puzzle.model import Level, PuzzleSpec

RULES = 2  # rises whenever scores stop comparing; the first had no quick digits or fines
STARTING_SECONDS = 150
PENALTY_STEP = 10  # seconds; each wrong digit of a run costs this much more than the last
FINE_STEP = 100  # points, likewise, but the first is free
STREAK_STEP = 5  # right digits in a row to each rise of the multiplier
TOP_MULTIPLIER = 8
DIGIT_POINTS = 10
QUICK_SECONDS = 4  # a right digit so soon after another scores double, on a flawless board
PACE_STEP = 2  # seconds between the scores that are kept, for later runs to race
FLAWLESS_POINTS = 300  # for a board with no wrong digit, times its number in the run


class BoardSpec(NamedTuple):
    """The size, level and time bonus of one board in a run."""

    size: int
    level: Level
    bonus: int  # seconds, for solving it

    @property
    def spec(self) -> PuzzleSpec:
        return PuzzleSpec("renzoku", self.size, self.level)


BOARDS = (
    BoardSpec(4, Level.EASY, 50),
    BoardSpec(5, Level.EASY, 50),
    BoardSpec(6, Level.EASY, 70),
    BoardSpec(6, Level.MEDIUM, 100),
    BoardSpec(7, Level.MEDIUM, 130),
    BoardSpec(7, Level.HARD, 160),
    BoardSpec(8, Level.HARD, 190),
    BoardSpec(9, Level.HARD, 190),  # nothing is larger or harder, so it repeats
)


def board_after(boards: int) -> BoardSpec:
    """The board that follows so many solved ones."""
    return BOARDS[min(boards, len(BOARDS) - 1)]


@dataclass
class Run:
    """The state of a run. It is saved field by field, so a new field needs a default."""

    token: str = field(default_factory=lambda: urandom(8).hex())
    seconds_left: float = STARTING_SECONDS
    score: int = 0
    boards: int = 0  # solved
    streak: int = 0  # right digits in a row
    best_streak: int = 0
    mistakes: int = 0
    board_mistakes: int = 0  # those made on the present board
    rules: int = RULES
    lasted: float = 0  # seconds of play
    quick_left: float = 0  # seconds in which the next right digit is quick
    quick_digits: int = 0
    pace: list[int] = field(default_factory=list)  # the score after each PACE_STEP

    @property
    def over(self) -> bool:
        return self.seconds_left <= 0

    @property
    def board_spec(self) -> BoardSpec:
        return board_after(self.boards)

    @property
    def multiplier(self) -> int:
        return min(TOP_MULTIPLIER, 1 + self.streak // STREAK_STEP)

    @property
    def charge(self) -> int:
        """The right digits that count toward the next multiplier; a full set at the top."""
        return STREAK_STEP if self.multiplier == TOP_MULTIPLIER else self.streak % STREAK_STEP

    @property
    def penalty(self) -> int:
        """The seconds that the next wrong digit costs. It rises with each mistake."""
        return PENALTY_STEP * (self.mistakes + 1)

    @property
    def fine(self) -> int:
        """The points that the next wrong digit costs, so that guessing does not pay."""
        a_third = self.score // (3 * DIGIT_POINTS) * DIGIT_POINTS  # so no run ends with nothing
        return min(a_third, FINE_STEP * self.mistakes) if self.rules == RULES else 0

    @property
    def prize(self) -> int:
        """The points for solving the present board."""
        return 0 if self.board_mistakes else FLAWLESS_POINTS * (self.boards + 1)

    def lead_over(self, pace: list[int]) -> int | None:
        """The points by which this run leads another now. None if the other ended sooner."""
        steps = len(self.pace)
        return self.score - [0, *pace][steps] if steps < len(pace) else None

    def spend(self, seconds: float) -> None:
        """Advance the run's clocks by this much playing time."""
        self.lasted += min(seconds, self.seconds_left)
        self.seconds_left = max(0, self.seconds_left - seconds)
        self.quick_left = max(0, self.quick_left - seconds)
        self.pace += [self.score] * (int(self.lasted / PACE_STEP) - len(self.pace))

    def right_digit(self) -> int:
        """Score a right digit, and return its points."""
        quick = self.quick_left > 0
        points = DIGIT_POINTS * self.multiplier * (2 if quick else 1)
        self.score += points
        self.quick_digits += quick
        self.quick_left = QUICK_SECONDS if self.rules == RULES and not self.board_mistakes else 0
        self.streak += 1
        self.best_streak = max(self.best_streak, self.streak)
        return points

    def wrong_digit(self) -> None:
        self.seconds_left = max(0, self.seconds_left - self.penalty)
        self.score -= self.fine
        self.quick_left = 0
        self.mistakes += 1
        self.board_mistakes += 1
        self.streak = 0

    def board_solved(self) -> None:
        self.seconds_left += self.board_spec.bonus
        self.score += self.prize
        self.boards += 1
        self.board_mistakes = 0
