"""The rules of Rush, the arcade mode. `tests/progress/rush_simulation.py` tunes the figures."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from os import urandom
from random import Random
from typing import NamedTuple

from game.puzzle.grid import Cell, Digits
from game.puzzle.model import Puzzle
from game.puzzle.renzoku.rush_boards import across_dots

RULES = 3  # stored with each score; it rises whenever scores stop comparing
SECONDS = 180
PACE_STEP = 2  # seconds between the scores that are kept, for later runs to race

# Points, all of which are multiplied.
DIGIT_POINTS = 10  # times the digit's place in its chain
LINE_POINTS = 10
BOARD_POINTS = 50

FEVER = 8  # the top multiplier
HEAT_STEP = 3  # heat to each rise of the multiplier; a right digit gives 1
MOST_HEAT = FEVER * HEAT_STEP
IDLE_SECONDS = 7  # after a right digit, before the heat drains
DRAIN = 0.07  # heat a second, times the multiplier
STUN_SECONDS = 2
# A slip within this many seconds of a stun's end adds that stun to its own. Honest slips seldom
# come so close together, and guesses nearly always do.
QUICK_SLIP = 15


class Medal(NamedTuple):
    name: str
    score: int  # the least that earns it


MEDALS = (
    Medal("Bronze", 2_000),
    Medal("Silver", 5_000),
    Medal("Gold", 10_000),
    Medal("Diamond", 15_000),
)


def medal_for(score: int) -> Medal | None:
    """The best medal that a score earns."""
    return next((medal for medal in reversed(MEDALS) if score >= medal.score), None)


def next_medal(score: int) -> Medal | None:
    return next((medal for medal in MEDALS if score < medal.score), None)


class Gain(NamedTuple):
    """What one right digit scored."""

    points: int  # bonuses included
    lines: int  # that it finished


@dataclass
class Run:
    """The state of a run. It is saved field by field, so a new field needs a default."""

    token: str = field(default_factory=lambda: urandom(8).hex())
    seed: str = ""  # decides the boards
    daily: str = ""  # the date in ISO form, if this is a daily Rush
    practice: bool = False  # a daily Rush played again, which does not count
    seconds_left: float = SECONDS
    score: int = 0
    boards: int = 0  # cleared
    heat: float = 0
    idle: float = 0  # seconds since the last right digit
    stun: float = 0  # seconds in which no digit can be entered
    full_stun: float = STUN_SECONDS  # what the latest stun began with
    quick_slip_left: float = 0  # seconds in which another slip stuns for longer
    chain: list[Cell] = field(default_factory=list)  # it ends at the last right digit
    struck: list[Digits] = field(default_factory=list)  # each cell's wrong digits, once any has one
    longest_chain: int = 0
    mistakes: int = 0
    fever_seconds: float = 0
    pace: list[int] = field(default_factory=list)  # the score after each PACE_STEP

    @classmethod
    def random(cls, chance: Random) -> "Run":
        return cls(seed=f"{chance.getrandbits(64):x}")

    @classmethod
    def of_day(cls, day: date, practice: bool = False) -> "Run":
        return cls(seed=day.isoformat(), daily=day.isoformat(), practice=practice)

    @property
    def over(self) -> bool:
        return self.seconds_left <= 0

    @property
    def lasted(self) -> float:
        return SECONDS - self.seconds_left

    @property
    def multiplier(self) -> int:
        return min(FEVER, 1 + int(self.heat / HEAT_STEP))

    @property
    def fever(self) -> bool:
        return self.multiplier == FEVER

    @property
    def charge(self) -> float:
        """The heat within the present multiplier, from 0 to 1."""
        return self.heat / HEAT_STEP - (self.multiplier - 1)

    def is_struck(self, cell: Cell, digit: int) -> bool:
        return cell < len(self.struck) and bool(self.struck[cell] >> digit & 1)

    def links(self, puzzle: Puzzle) -> list[Cell]:
        """The cells across a dot from the last right digit: those that continue the chain."""
        return across_dots(puzzle, self.chain[-1]) if self.chain else []

    def lead_over(self, pace: list[int]) -> int | None:
        """The points by which this run leads another now. None if the other ended sooner."""
        steps = len(self.pace)
        return self.score - [0, *pace][steps] if steps < len(pace) else None

    def spend(self, seconds: float) -> None:
        """Advance the run by this much playing time."""
        seconds = min(seconds, self.seconds_left)
        self.seconds_left -= seconds
        self.stun = max(0, self.stun - seconds)
        self.quick_slip_left = max(0, self.quick_slip_left - seconds)
        self.fever_seconds += seconds * self.fever
        self.idle += seconds
        draining = min(seconds, max(0, self.idle - IDLE_SECONDS))
        self.heat = max(0, self.heat - DRAIN * self.multiplier * draining)
        self.pace += [self.score] * (int(self.lasted / PACE_STEP) - len(self.pace))

    def right_digit(self, puzzle: Puzzle, digits: Sequence[int], cell: Cell) -> Gain:
        """Score a right digit. `digits` is the board with it in place."""
        self.chain = [*self.chain, cell] if cell in self.links(puzzle) else [cell]
        self.longest_chain = max(self.longest_chain, len(self.chain))
        lines = sum(all(digits[c] for c in line.cells) for line in puzzle.grid.lines_of(cell))
        bonus = (LINE_POINTS * lines + BOARD_POINTS * all(digits)) * self.multiplier
        points = DIGIT_POINTS * len(self.chain) * self.multiplier + bonus
        self.score += points
        self.heat, self.idle = min(MOST_HEAT, self.heat + 1), 0
        if all(digits):
            self.boards += 1
            self.chain, self.struck = [], []
        return Gain(points, lines)

    def wrong_digit(self, puzzle: Puzzle, cell: Cell, digit: int) -> None:
        self.struck = self.struck or [0] * puzzle.size**2
        self.struck[cell] |= 1 << digit
        self.mistakes += 1
        self.full_stun = STUN_SECONDS + (self.full_stun if self.quick_slip_left else 0)
        self.heat, self.stun = 0, self.full_stun
        self.quick_slip_left = self.stun + QUICK_SLIP
