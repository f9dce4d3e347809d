"""The positions of a game as it was played, with their times."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate

from game.board.log import Event, positions
from game.puzzle.model import Marks, Move, Puzzle


class Replay:
    """Step n is the board after n events of the log. Step 0 is the bare puzzle."""

    def __init__(self, puzzle: Puzzle, log: Sequence[Event]) -> None:
        self.puzzle, self.log = puzzle, log
        self.boards = positions(puzzle.start, log)
        self.last = len(log)
        # A game that was begun in an older format has no times for its first events.
        self.untimed = sum(event.at is None for event in log)
        known = [event.at for event in log if event.at is not None]
        first = known[0] if known else self.untimed
        spread = [first * step / (self.untimed + 1) for step in range(self.untimed + 1)]
        self.times = list(accumulate([*spread, *known], max))

    @property
    def seconds(self) -> float:
        return self.times[-1]

    def step_at(self, seconds: float) -> int:
        return max(0, bisect_right(self.times, seconds) - 1)

    def is_timed(self, step: int) -> bool:
        return not self.untimed or step > self.untimed

    def marks_made(self, step: int) -> Move:
        """The marks that led to this step, without erasures and notes."""
        return tuple(one for one in self.log[step - 1].writes if one.layer.counts and one.value)

    @cached_property
    def progress(self) -> list[float]:
        """For each step, the share of the finished board's marks that are in place."""
        finished = self.boards[-1]
        counts = [0]
        for before, event in zip(self.boards, self.log, strict=False):
            counts.append(counts[-1] + _gain(before, event.writes, finished))
        return [count / max(1, counts[-1]) for count in counts]


def _gain(before: Marks, writes: Move, finished: Marks) -> int:
    values = {(layer, place): value for layer, place, value in writes if layer.counts}
    return sum(
        (value == goal) - (before[layer][place] == goal)
        for (layer, place), value in values.items()
        if (goal := finished[layer][place])
    )
