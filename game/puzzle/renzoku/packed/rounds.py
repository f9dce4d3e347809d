"""Plays rounds of elimination and logs each, so that a hint can ask when a candidate was struck."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

from game.puzzle.model import Level
from game.puzzle.renzoku.packed.ladder import Ladder
from game.puzzle.renzoku.packed.packing import Packed, bits


class PackedBoard(NamedTuple):
    """The digits that are written, and the candidates that they leave."""

    ladder: Ladder
    written: Packed
    candidates: Packed

    @classmethod
    def of(cls, ladder: Ladder, digits: Sequence[int]) -> Self:
        packing = ladder.packing
        written = packing.pack([digit and 1 << digit for digit in digits])
        return cls(ladder, 0, packing.everything).after(written)

    def after(self, digits: Packed) -> Self:
        """The board with these digits written, less what they forbid."""
        candidates = self.candidates
        for digit in bits(digits):
            candidates ^= candidates & self.ladder.bans_of(digit)
        return type(self)(self.ladder, self.written | digits, candidates)

    def after_easy_steps(self) -> Self:
        """The board with every digit written that easy techniques lead to."""
        packing = self.ladder.packing
        candidates = self.ladder.settle(self.candidates, Level.EASY)
        written = candidates & packing.empty_fields(packing.without_lowest(candidates))
        return type(self)(self.ladder, written, candidates)

    def forced(self, candidates: Packed) -> Packed:
        """The singles and hidden singles among these candidates that are not yet written."""
        return (self.ladder.packing.last_options(candidates) or 0) & ~self.written


class RoundLog:
    """The candidates after each round. Round n turns `states[n]` into `states[n + 1]`."""

    def __init__(self, board: PackedBoard) -> None:
        self.board = board
        self.packing = board.ladder.packing
        self.states = [board.candidates]

    def strike(self, bans: Packed) -> bool:
        """Log a round that strikes `bans`, if that changes anything. Returns whether it did."""
        if struck := self.states[-1] & bans:
            self.states.append(self.states[-1] ^ struck)
        return bool(struck)

    def last_round(self, gone: Packed) -> int:
        """The round that struck the last of these candidates; -1 if none was there to strike."""
        number = len(self.states) - 2
        while number >= 0 and not self.states[number] & gone:
            number -= 1
        return number

    def weight(self, gone: Packed) -> int:
        """Estimate the steps that it takes to strike these: one a cell for each round."""
        weight = 0
        for state in self.states:
            if not (gone := gone & state):
                break
            weight += self.packing.cells_holding(gone)
        return weight


class Trial(RoundLog):
    """One choice of a fork, followed by easy and medium techniques.

    What is true outright joins in round by round, so that the first dead end is a shallow one.
    """

    def __init__(self, outright: RoundLog, choice: Packed, max_rounds: int) -> None:
        super().__init__(outright.board.after(choice))
        self.choice = choice
        self.placed: list[Packed] = []  # in each round
        self.own = 0  # what it strikes sooner than the outright rounds do
        self.failed = False
        self._follow(outright.states, max_rounds)

    def _follow(self, outright: list[Packed], max_rounds: int) -> None:
        ladder, written, state = self.board.ladder, self.board.written, self.states[0]
        while (options := self.packing.last_options(state)) is not None:
            number = len(self.states)
            placed, written = options & ~written, written | options
            bans = ladder.pair_bans(state)
            for digit in bits(placed):
                bans |= ladder.bans_of(digit)
            state &= outright[min(number, len(outright) - 1)]
            if number > max_rounds or not (state & bans or number < len(outright)):
                return
            self.own |= state & bans
            state ^= state & bans
            self.states.append(state)
            self.placed.append(placed)
        self.failed = True


class PackedFork(NamedTuple):
    """A fork: one trial that fails, or two that agree."""

    options: Packed  # the two that its slot has left
    trials: tuple[Trial, ...]
    strikes: Packed

    @property
    def rounds(self) -> int:
        return sum(len(trial.placed) for trial in self.trials)


def packed_forks(log: RoundLog, max_rounds: int) -> Iterator[PackedFork]:
    """Every fork that strikes something after the last round of the log."""
    state = log.states[-1]
    trials: dict[Packed, Trial] = {}  # a candidate is often a side of several forks
    for choices in log.packing.two_way_choices(state):
        for choice in choices:
            if choice not in trials:
                trials[choice] = Trial(log, choice, max_rounds)
        first, second = both = trials[choices[0]], trials[choices[1]]
        options = first.choice | second.choice
        if first.failed or second.failed:
            yield from (PackedFork(options, (one,), one.choice) for one in both if one.failed)
        elif agreed := state & ~(first.states[-1] | second.states[-1]):
            yield PackedFork(options, both, agreed)
