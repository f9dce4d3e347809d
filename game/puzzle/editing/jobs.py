"""The workshop's slow jobs, for any kind of puzzle."""

from random import Random
from typing import Any, NamedTuple

from game.puzzle import engine
from game.puzzle.editing.drafting import (
    Clash,
    Clue,
    Drafting,
    fewest,
    flag_of,
    is_given,
    marks_of,
    plain,
)
from game.puzzle.grid import grid_of
from game.puzzle.kinds import KINDS
from game.puzzle.layers import Layer
from game.puzzle.model import Level, Marks, Puzzle, Verdict

HARDER_STILL = 8  # clues; each may take seconds to try


class DraftVerdict(NamedTuple):
    verdict: Verdict
    hardest: str = ""  # technique, if the named ones finish the puzzle


def drafting_of(kind: str) -> Drafting[Any]:
    if (drafting := KINDS[kind].drafting) is None:
        raise LookupError(kind)
    return drafting


def clues_of(puzzle: Puzzle) -> list[Clue]:
    return drafting_of(puzzle.kind).clues(puzzle)


def examine(puzzle: Puzzle) -> DraftVerdict:
    verdict = engine.solve(puzzle)
    if verdict.level in (None, Level.BEYOND):
        return DraftVerdict(verdict)
    return DraftVerdict(verdict, drafting_of(puzzle.kind).hardest(puzzle))


def clash(puzzle: Puzzle) -> Clash:
    return drafting_of(puzzle.kind).clash(puzzle)


def composition(size: int, solution: Marks, given: list[Clue]) -> Marks:
    """A composed draft's marks."""
    flags = marks_of(size, (flag_of(clue) for clue in given if clue.layer is not Layer.DOTS))
    return plain(size, solution).after(Marks.blank(size).writes_to_reach(flags))


def recomposed(puzzle: Puzzle, solution: Marks) -> Marks:
    """The composition that gives a sound puzzle."""
    return composition(puzzle.size, solution, clues_of(puzzle))


def complete(kind: str, size: int, marks: Marks, seed: int) -> Marks | None:
    """A composition with these marks of a solution, the rest by chance, and nothing given."""
    solution = drafting_of(kind).complete(grid_of(size), plain(size, marks), Random(seed))
    return solution and plain(size, solution)


def finish(kind: str, size: int, marks: Marks, level: Level, seed: int) -> Marks | None:
    """The composition with clues added or removed to reach a level; None if no way is found."""
    drafting, chance = drafting_of(kind), Random(seed)
    offered = drafting.offered(grid_of(size), marks)
    chosen = [clue for clue in offered if is_given(clue, marks)]
    if drafting.grade(drafting.freeze(size, marks_of(size, chosen))) is level:
        return marks
    for attempt in range(drafting.tries):
        fixed, loose = drafting.recipe(offered, chosen, level, chance)
        # Later tries keep less and less of the setter's choice.
        kept = [clue for clue in loose if clue in chosen and chance.random() < 0.5**attempt]
        others = [clue for clue in loose if clue not in kept]
        if clues := _Carving(drafting, size, fixed).to_reach(level, kept, others):
            return composition(size, marks, clues)
    return None


class _Carving(NamedTuple):
    drafting: Drafting[Any]
    size: int
    fixed: list[Clue]

    def to_reach(self, level: Level, kept: list[Clue], others: list[Clue]) -> list[Clue] | None:
        """Add until it can be solved; then, while it is too easy, take away."""
        quick = Level.MEDIUM if level is Level.HARD else level  # hard techniques fail slowly
        if not self._finishes(kept + others, quick):
            return None
        added = fewest(others, lambda some: self._finishes(kept + some, quick))
        clues = kept + added
        if level is not Level.EASY and self._grade(clues) is Level.EASY:
            clues = fewest(clues, lambda some: self._finishes(some, quick))
        if level is Level.HARD:
            clues = self._hardened(clues, kept)
        return self.fixed + clues if self._grade(clues) is level else None

    def _hardened(self, clues: list[Clue], kept: list[Clue]) -> list[Clue]:
        """Take away until it is hard, and then try a few more that the setter did not choose."""
        since_hard = 0
        for clue in reversed(clues.copy()):
            if since_hard or not self._finishes(clues, Level.MEDIUM):
                since_hard += 1
                if clue in kept or since_hard > HARDER_STILL:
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
