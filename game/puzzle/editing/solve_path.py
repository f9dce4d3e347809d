"""The path by which the hints solve a draft, as far as they get without its solution."""

from collections.abc import Sequence
from typing import NamedTuple

from game.puzzle import engine
from game.puzzle.editing.jobs import drafting_of
from game.puzzle.kinds import kind_of
from game.puzzle.model import Level, Marks, Puzzle
from game.puzzle.teaching.hints import SEARCH, Hint


class PathStep(NamedTuple):
    before: Marks
    hint: Hint
    technique: str  # the hardest that it uses
    level: Level  # of that technique


class SolvePath(NamedTuple):
    steps: Sequence[PathStep]
    end: Marks
    solved: bool = False
    what_if_untried: bool = False  # one might get past the stall at its end


def solve_path(puzzle: Puzzle, solution: Marks, stalled: SolvePath | None = None) -> SolvePath:
    """Follow the hints until the puzzle is solved, or the usual techniques stall.

    Given a `stalled` path, it goes on from there with a what-if, which may take seconds to find.
    """
    kind, stalls = kind_of(puzzle), drafting_of(puzzle.kind).stalls
    levels = {technique.name: technique.level for technique in kind.techniques}
    start = stalled or SolvePath((), puzzle.start)
    steps, marks = list(start.steps), start.end
    while not engine.is_solved(puzzle, marks):
        if not (stalled and marks == stalled.end) and stalls(puzzle, marks):
            return SolvePath(steps, marks, what_if_untried=True)
        near = puzzle.cell_of(steps[-1].hint.move[0]) if steps else None
        hint = kind.hint(puzzle, marks, solution, near)
        if hint.technique == SEARCH:
            return SolvePath(steps, marks)
        technique = hint.hardest(list(levels))
        steps.append(PathStep(marks, hint, technique, levels.get(technique, Level.BEYOND)))
        marks = marks.after(hint.move)
    return SolvePath(steps, marks, solved=True)
