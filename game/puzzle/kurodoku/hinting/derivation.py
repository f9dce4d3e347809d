"""The steps that the techniques take from a board, and which earlier ones each step needs."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass

from game.puzzle.bits import union
from game.puzzle.guide import Technique
from game.puzzle.kurodoku.techniques.facts import Contradiction, Facts, Finding, marks_in
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.kurodoku.techniques.table import OBVIOUS, Finder


@dataclass(frozen=True, eq=False)
class Step:
    technique: Technique[Finder]
    finding: Finding  # it gives only what was new
    earlier: int  # how many steps came before its round

    @property
    def is_told(self) -> bool:
        return self.technique not in OBVIOUS

    @property
    def makes_marks(self) -> bool:
        return self.is_told and bool(marks_in(self.finding.gives))

    def findings_in(self, position: Position) -> list[Finding]:
        """What the technique finds of this step in a position with fewer facts."""
        subject = self.finding.subject
        focused = Position(position.puzzle, position.known, focus=subject & -subject)
        return [f for f in self.technique.find(focused) if f.gives & self.finding.gives]

    def follows_in(self, position: Position) -> bool:
        try:
            found = position.known | union(f.gives for f in self.findings_in(position))
        except Contradiction:  # inside a what-if, which ends elsewhere
            return False
        return not self.finding.gives & ~found


class Derivation:
    def __init__(self, board: Position) -> None:
        self.board = self.position = board
        self.steps: list[Step] = []
        self._supports: dict[Step, list[Step]] = {}

    def branch(self) -> "Derivation":
        other = copy(self)
        other.steps = list(self.steps)
        return other

    def advance(self, techniques: Sequence[Technique[Finder]]) -> list[Step]:
        """Take one round: all that the simplest technique with anything new has found."""
        for technique in techniques:
            new = ~self.position.known
            if findings := [f for f in technique.find(self.position) if f.gives & new]:
                return self.take(technique, [f._replace(gives=f.gives & new) for f in findings])
        return []

    def take(self, technique: Technique[Finder], findings: list[Finding]) -> list[Step]:
        steps = [Step(technique, finding, len(self.steps)) for finding in findings]
        self.steps += steps
        self.position = self.position.after(_gained(steps))
        self.position.check()
        return steps

    def supports(self, step: Step) -> Iterator[Step]:
        """The steps that this one uses directly, latest first. Lazy, since each takes a search."""
        if step not in self._supports:
            found = []
            for support in self.needed_for(step.follows_in, step.earlier):
                found.append(support)
                yield support
            self._supports[step] = found
        else:
            yield from self._supports[step]

    def needed_for(self, holds: Callable[[Position], bool], count: int) -> Iterator[Step]:
        """Enough of the first `count` steps for a test to hold, and none to spare.

        Techniques are monotone, so bisection finds the shortest run of steps that is enough.
        Its last step is needed; the search then repeats on the steps before that one.
        """
        gained = [0]
        for step in self.steps[:count]:
            gained.append(gained[-1] | step.finding.gives)
        kept = 0
        while count and not holds(self.board.after(kept)):
            short = 0
            while count - short > 1:
                middle = (short + count) // 2
                if holds(self.board.after(kept | gained[middle])):
                    count = middle
                else:
                    short = middle
            count -= 1
            kept |= self.steps[count].finding.gives
            yield self.steps[count]

    def before(self, step: Step) -> Position:
        """The board, with only what the step needs added."""
        return self.board_with(self.supports(step))

    def board_with(self, steps: Iterable[Step]) -> Position:
        return self.board.after(_gained(steps))

    def chain(self, ends: Iterable[Step], stop: Callable[[Step], bool]) -> list[Step]:
        """These steps and all that they rest on, in order.

        If `stop` accepts one of them, the result is instead the chain of an earliest such step.
        """
        needed: set[Step] = set()

        def visit(step: Step) -> list[Step] | None:
            if step in needed:
                return None
            if stop(step):
                earlier = self.chain(self.supports(step), stop)
                return earlier if earlier and stop(earlier[-1]) else [*earlier, step]
            needed.add(step)
            return next(filter(None, map(visit, self.supports(step))), None)

        return next(filter(None, map(visit, ends)), None) or sorted(needed, key=self.steps.index)


def _gained(steps: Iterable[Step]) -> Facts:
    return union(step.finding.gives for step in steps)
