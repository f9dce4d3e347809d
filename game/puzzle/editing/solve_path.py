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
    solved: bool


def solve_path(puzzle: Puzzle, solutions: Sequence[Marks]) -> SolvePath:
    """Follow the hints until the puzzle is solved, or the next would come from the solution.

    With several solutions, each step holds in all of them. What-ifs are then not tried: most would
    fail, and slowly.
    """
    kind, stalls = kind_of(puzzle), drafting_of(puzzle.kind).stalls
    levels = {technique.name: technique.level for technique in kind.techniques}
    steps: list[PathStep] = []
    marks, near = puzzle.start, None
    while not (solved := engine.is_solved(puzzle, marks)):
        if len(solutions) > 1 and stalls(puzzle, marks):
            break
        hint = kind.hint(puzzle, marks, solutions[0], near)
        if hint.technique == SEARCH:
            break
        technique = hint.hardest(list(levels))
        steps.append(PathStep(marks, hint, technique, levels.get(technique, Level.BEYOND)))
        marks, near = marks.after(hint.move), puzzle.cell_of(hint.move[0])
    return SolvePath(steps, marks, solved)
