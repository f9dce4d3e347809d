"""The workshop's slow jobs, for any kind of puzzle."""

from random import Random
from typing import Any, NamedTuple

from game.puzzle import engine
from game.puzzle.editing.drafting import (
    Clash,
    Clue,
    Drafting,
    fewest,
    given_flag,
    is_given,
    marks_of,
    without_implied_marks,
)
from game.puzzle.grid import grid_of
from game.puzzle.kinds import KINDS
from game.puzzle.layers import Layer
from game.puzzle.model import Level, Marks, Puzzle, Verdict

EXTRA_REMOVALS = 8  # clues to try removing once a puzzle is hard; each may take seconds


class DraftVerdict(NamedTuple):
    verdict: Verdict
    hardest: str = ""  # the hardest technique needed, or empty if the puzzle needs a search


def drafting_of(kind: str) -> Drafting[Any]:
    if (drafting := KINDS[kind].drafting) is None:
        raise LookupError(kind)
    return drafting


def clues_of(puzzle: Puzzle) -> list[Clue]:
    return drafting_of(puzzle.kind).clues(puzzle)


def examine(puzzle: Puzzle, name_hardest: bool = True) -> DraftVerdict:
    """Count the puzzle's solutions, grade it, and name the hardest technique that it needs."""
    verdict = engine.solve(puzzle)
    if verdict.level in (None, Level.BEYOND) or not name_hardest:
        return DraftVerdict(verdict)
    return DraftVerdict(verdict, drafting_of(puzzle.kind).hardest(puzzle))


def clash(puzzle: Puzzle) -> Clash:
    """Find clues that contradict each other, in a puzzle with no solution."""
    return drafting_of(puzzle.kind).clash(puzzle)


def composition(size: int, solution: Marks, given: list[Clue]) -> Marks:
    """Build a composed draft's marks from a solution and the clues that are given."""
    flags = marks_of(size, (given_flag(clue) for clue in given if clue.layer is not Layer.DOTS))
    return without_implied_marks(size, solution).after(Marks.blank(size).writes_to_reach(flags))


def recomposed(puzzle: Puzzle, solution: Marks) -> Marks:
    """Turn a puzzle and its one solution into a composed draft's marks."""
    return composition(puzzle.size, solution, clues_of(puzzle))


def complete(kind: str, size: int, marks: Marks, seed: int) -> Marks | None:
    """Complete the marks to a random solution with no clue given, or return None if none fits."""
    solution = drafting_of(kind).complete(
        grid_of(size), without_implied_marks(size, marks), Random(seed)
    )
    return solution and without_implied_marks(size, solution)


def finish(kind: str, size: int, marks: Marks, level: Level, seed: int) -> Marks | None:
    """Add or remove given clues until the draft has this level. Returns None if that fails."""
    drafting, chance = drafting_of(kind), Random(seed)
    offered = drafting.offered(grid_of(size), marks)
    chosen = [clue for clue in offered if is_given(clue, marks)]
    if drafting.grade(drafting.freeze(size, marks_of(size, chosen))) is level:
        return marks
    for attempt in range(drafting.tries):
        fixed, optional = drafting.clue_pool(offered, chosen, level, chance)
        # Later tries keep less and less of the setter's choice.
        kept = [clue for clue in optional if clue in chosen and chance.random() < 0.5**attempt]
        others = [clue for clue in optional if clue not in kept]
        if clues := _ClueChooser(drafting, size, fixed).choose(level, kept, others):
            return composition(size, marks, clues)
    return None


class _ClueChooser(NamedTuple):
    drafting: Drafting[Any]
    size: int
    fixed: list[Clue]

    def choose(self, level: Level, kept: list[Clue], others: list[Clue]) -> list[Clue] | None:
        """Add clues until the puzzle can be solved, then remove some while it is too easy."""
        quick = Level.MEDIUM if level is Level.HARD else level  # hard techniques fail slowly
        if not self._finishes(kept + others, quick):
            return None
        added = fewest(others, lambda some: self._finishes(kept + some, quick))
        clues = kept + added
        if level is not Level.EASY and self._grade(clues) is Level.EASY:
            clues = fewest(clues, lambda some: self._finishes(some, quick))
        if level is Level.HARD:
            clues = self._make_hard(clues, kept)
        return self.fixed + clues if self._grade(clues) is level else None

    def _make_hard(self, clues: list[Clue], kept: list[Clue]) -> list[Clue]:
        """Remove clues until the puzzle is hard, then a few more that the setter did not choose."""
        since_hard = 0
        for clue in reversed(clues.copy()):
            if since_hard or not self._finishes(clues, Level.MEDIUM):
                since_hard += 1
                if clue in kept or since_hard > EXTRA_REMOVALS:
                    break
            fewer = [other for other in clues if other != clue]
            if self._finishes(fewer, Level.HARD):
                clues = fewer
        return clues

    def _finishes(self, clues: list[Clue], level: Level) -> bool:
        return self.drafting.finishes(self._puzzle(clues), level)

    def _grade(self, clues: list[Clue]) -> Level:
        return self.drafting.grade(self._puzzle(clues))

    def _puzzle(self, clues: list[Clue]) -> Puzzle:
        puzzle: Puzzle = self.drafting.freeze(self.size, marks_of(self.size, self.fixed + clues))
        return puzzle
