"""Finds where a game had stalls, slips and unaided marks. It compares marks, and never reasons."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from statistics import median
from typing import NamedTuple

from game.board.log import Act
from game.puzzle.engine import wrong_marks
from game.puzzle.layers import Layer
from game.puzzle.model import Marks, Write
from game.review.replay import Replay

SHORTEST_STALL = 20  # seconds
STALL_FACTOR = 3  # times the game's median wait


class Stall(NamedTuple):
    at: float
    seconds: float
    step: int  # the board that the player looked at longest, with the notes made on it


class Slip(NamedTuple):
    seconds: float
    step: int  # at which the mark was made
    mark: Write
    others: int  # wrong marks that were made while it stood


class Scan:
    def __init__(self, replay: Replay, solution: Marks) -> None:
        self._replay, self._solution = replay, solution
        self.wrong = [wrong_marks(board, solution) for board in replay.boards]  # at each step

    def stalls(self) -> list[Stall]:
        """The long waits for a right mark: since the one before, or the first known time."""
        replay, times = self._replay, self._replay.times
        first = replay.untimed + 1 if replay.untimed else 0
        ends = (step for step in self._moves() if step > first and self._right_marks(step))
        waits = {
            (start, end): round(times[end] - times[start], 1)
            for start, end in pairwise([first, *ends])
        }
        long = max(SHORTEST_STALL, STALL_FACTOR * median(waits.values() or [0]))
        return [
            Stall(times[start], seconds, self._longest_seen(start, end))
            for (start, end), seconds in waits.items()
            if seconds >= long
        ]

    def slips(self) -> Iterator[Slip]:
        """One slip for each stretch in which the board was wrong, as one slip breeds others."""
        for is_wrong, steps in groupby(range(len(self.wrong)), lambda n: bool(self.wrong[n])):
            if is_wrong and (slips := list(self._slips_among(list(steps)))):
                yield max(slips, key=lambda slip: slip.seconds)

    def hints(self) -> list[int]:
        return [step for step, event in enumerate(self._replay.log, 1) if event.act is Act.HINT]

    def unaided_marks(self) -> Iterator[tuple[int, Write]]:
        """The right marks made at the first try, on a correct board, with no hint just before."""
        replay, is_hinted = self._replay, False
        tried: set[tuple[Layer, int]] = set()
        for step, event in enumerate(replay.log, 1):
            is_hinted |= event.act is Act.HINT
            if right := self._right_marks(step):
                is_fair = replay.is_timed(step) and not is_hinted and not self.wrong[step - 1]
                if is_fair and not self.wrong[step] and right[0][:2] not in tried:
                    yield step, right[0]
                is_hinted = False
            tried.update(mark[:2] for mark in replay.marks_made(step))

    def _moves(self) -> list[int]:
        """The steps that are moves. What an undo or a redo puts back is no new mark."""
        return [step for step, event in enumerate(self._replay.log, 1) if event.act is Act.MOVE]

    def _right_marks(self, step: int) -> list[Write]:
        return [mark for mark in self._replay.marks_made(step) if self._is_right(mark)]

    def _is_right(self, mark: Write) -> bool:
        return self._solution[mark.layer][mark.place] == mark.value

    def _longest_seen(self, start: int, end: int) -> int:
        boards, times = self._replay.boards, self._replay.times

        def without_notes(step: int) -> list[tuple[int, ...]]:
            return [boards[step][layer] for layer in Layer if layer.counts]

        stretches = (list(steps) for _, steps in groupby(range(start, end), without_notes))
        return max(stretches, key=lambda steps: times[steps[-1] + 1] - times[steps[0]])[-1]

    def _slips_among(self, steps: list[int]) -> Iterator[Slip]:
        """The wrong marks of one stretch that stood while a mark was made somewhere else."""
        replay, moves = self._replay, set(self._moves())
        for start in filter(replay.is_timed, steps):
            for mark in (one for one in self.wrong[start] if one not in self.wrong[start - 1]):
                gone = (n for n in range(start, replay.last) if mark not in self.wrong[n])
                end = next(gone, replay.last)
                later = [
                    made
                    for step in moves.intersection(range(start + 1, end))
                    for made in replay.marks_made(step)
                ]
                if later:
                    others = {one for one in later if not self._is_right(one)}
                    seconds = round(replay.times[end] - replay.times[start], 1)
                    yield Slip(seconds, start, mark, len(others))
