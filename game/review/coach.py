"""Names the technique that has cost the player most time of late."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from game.puzzle.model import Level, Puzzle
from game.puzzle.teaching.course import lesson_for
from game.puzzle.teaching.hints import SEARCH
from game.review.moments import Moment
from game.review.wording import topic_of, waits_text

RECENT_GAMES = 20


class GameMoment(NamedTuple):
    """A moment of one of the player's games."""

    token: str  # of the game
    puzzle: Puzzle
    level: Level
    moment: Moment


@dataclass(frozen=True)
class Weakness:
    """A technique, and the stalls at which it gave the simplest move."""

    title: str
    positions: list[GameMoment]  # the longest stall first

    @property
    def seconds(self) -> int:
        """The sum of the times that the review shows."""
        return sum(int(position.moment.seconds) for position in self.positions)

    @property
    def lesson(self) -> str | None:
        first = self.positions[0]
        return lesson_for(first.puzzle.kind, first.moment.technique or "")

    @property
    def text(self) -> str:
        return f"“{self.title}” stops you most: {waits_text(len(self.positions), self.seconds)}."


def costliest(stalls: Iterable[GameMoment]) -> Weakness | None:
    """The technique with the most time in these stalls. One behind a wrong mark has none."""
    groups = defaultdict(list)
    for stall in sorted(stalls, key=lambda stall: -stall.moment.seconds):
        if (technique := stall.moment.technique) and technique != SEARCH:
            groups[topic_of(stall.puzzle.kind, technique)].append(stall)
    weaknesses = (Weakness(topic.heading, positions) for topic, positions in groups.items())
    return max(weaknesses, key=lambda weakness: weakness.seconds, default=None)
