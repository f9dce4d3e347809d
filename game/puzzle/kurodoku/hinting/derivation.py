"""Runs the techniques on a board round by round, and records each step."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count

from game.puzzle.bits import lowest, union
from game.puzzle.kurodoku.ladder import apply_until_stalled
from game.puzzle.kurodoku.techniques.facts import Contradiction, Facts, Finding
from game.puzzle.kurodoku.techniques.geometry import CellMask
from game.puzzle.kurodoku.techniques.position import FEW_WAYS, MAX_WAYS, Position
from game.puzzle.kurodoku.techniques.table import ADVANCED, BASIC, OBVIOUS, Finder
from game.puzzle.model import Level
from game.puzzle.teaching.guide import Technique

SIMPLE = BASIC[len(OBVIOUS) :]
COMPARING = [one for one in ADVANCED if one.name in ("twins first", "completions")]


def _check_consistency(position: Position) -> Iterator[Finding]:
    position.check()
    return iter(())


# It finds nothing but contradictions.
CONSISTENCY: Technique[Finder] = Technique("consistency", Level.EASY, _check_consistency)


@dataclass(frozen=True, eq=False)
class Step:
    """One finding, cut down to its new facts. A step that gives nothing is a contradiction."""

    technique: Technique[Finder]
    finding: Finding
    earlier: tuple["Step", ...] = field(repr=False)  # the steps before its round
    supposed: bool = False
    max_ways: int = FEW_WAYS  # that it was allowed to compare
    dead_end: "Step | None" = None  # for what a what-if proves: the contradiction that it reached
    number: int = field(default_factory=count().__next__)

    @property
    def is_shown(self) -> bool:
        return self.technique not in OBVIOUS or not self.finding.gives

    def findings_in(self, position: Position) -> Iterator[Finding]:
        """Rerun the technique on the same subject in another position."""
        focus, most = lowest(self.finding.subject), self.max_ways
        return self.technique.find(Position(position.puzzle, position.known, focus, most))

    def giving(self, wanted: Facts, position: Position) -> Finding | None:
        """The finding that gives these facts in that position, among few ways or no more."""
        missing, most = wanted & ~position.known, max(FEW_WAYS, self.finding.ways)
        try:
            findings = (found for found in self.findings_in(position) if found.ways <= most)
            return next((found for found in findings if not missing & ~found.gives), None)
        except Contradiction:  # inside a what-if, which ends elsewhere
            return None

    def contradiction_in(self, position: Position) -> Contradiction | None:
        try:
            list(self.findings_in(position))
        except Contradiction as fault:
            return fault
        return None


class DeadEndError(Exception):
    def __init__(self, step: Step) -> None:
        self.step = step


class Derivation:
    """A position and the steps that led to it.

    Its methods raise DeadEndError on a contradiction, which only a false supposition can lead to.
    """

    def __init__(
        self, position: Position, steps: tuple[Step, ...] = (), supposed: bool = False
    ) -> None:
        self.position, self.steps, self._supposed = position, steps, supposed
        self.start = position

    def advance(self) -> tuple[Step, ...]:
        """Take a round of all basic techniques, or else of the simplest that finds anything.

        Of the steps that compare ways, those with the fewest come first.
        """
        for techniques, max_ways in self._rounds():
            steps = self.found(techniques, max_ways=max_ways)
            if steps:
                most = min(step.finding.ways for step in steps)
                if techniques is SIMPLE:
                    most = max(most, FEW_WAYS)
                return self.take([step for step in steps if step.finding.ways <= most])
        return ()

    def _rounds(self) -> list[tuple[Sequence[Technique[Finder]], int]]:
        """The techniques to try, in order, each with the most ways that it may compare."""
        singly = [([technique], FEW_WAYS) for technique in ADVANCED if technique not in COMPARING]
        few = [(COMPARING, FEW_WAYS)]
        # With every digit written, whole regions are quicker to see than their single edges.
        full = self.position.placed == self.position.geometry.cells
        return [
            (SIMPLE, FEW_WAYS),
            *(few + singly if full else singly + few),
            (COMPARING, MAX_WAYS),
        ]

    def take(self, steps: Sequence[Step]) -> tuple[Step, ...]:
        """Apply these steps together, and then the obvious ones. Returns them all."""
        before = len(self.steps)
        while steps:
            self.steps += tuple(steps)
            self.position = self.position.after(gained(steps))
            steps = self.found([CONSISTENCY, *OBVIOUS])
        return self.steps[before:]

    def step(
        self, technique: Technique[Finder], finding: Finding, max_ways: int = FEW_WAYS
    ) -> Step:
        """Wrap a finding as a step that could be taken next."""
        new = finding._replace(gives=finding.gives & ~self.position.known)
        return Step(technique, new, self.steps, self._supposed, max_ways)

    def found(
        self,
        techniques: Sequence[Technique[Finder]],
        focus: CellMask = -1,
        max_ways: int = FEW_WAYS,
    ) -> list[Step]:
        position = Position(self.position.puzzle, self.position.known, focus, max_ways)
        new = ~position.known
        steps: list[Step] = []
        for technique in techniques:
            try:
                findings = [found for found in technique.find(position) if found.gives & new]
            except Contradiction as fault:
                raise DeadEndError(
                    self.step(technique, Finding(0, fault.cells), max_ways)
                ) from None
            steps += (self.step(technique, found, max_ways) for found in findings)
        return steps


def with_obvious(position: Position, gives: Facts) -> Position:
    """Add these facts and then apply the obvious techniques, unless those find a contradiction."""
    position = position.after(gives)
    try:
        return apply_until_stalled(position, OBVIOUS)
    except Contradiction:
        return position


def gained(steps: Iterable[Step]) -> Facts:
    return union(step.finding.gives for step in steps)
