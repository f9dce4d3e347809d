"""The functions through which the workshop edits a Renzoku."""

from random import Random

from game.puzzle.editing.drafting import Clue, CluePool, Drafting, clues_in
from game.puzzle.grid import Grid
from game.puzzle.layers import DOT, Layer
from game.puzzle.model import Level, Marks
from game.puzzle.renzoku.clash import clash
from game.puzzle.renzoku.explain import next_hint
from game.puzzle.renzoku.making.latin import latin_square
from game.puzzle.renzoku.model import Renzoku, dots_between
from game.puzzle.renzoku.packed.ladder import Ladder
from game.puzzle.renzoku.techniques.table import TECHNIQUES
from game.puzzle.sat import Formula, digits_of

EFFORT = 1  # solver rounds spent on trying one random digit


def freeze(size: int, marks: Marks) -> Renzoku:
    """Make the puzzle whose clues are these marks."""
    return Renzoku(size, marks.digits, frozenset(e for e, dot in enumerate(marks.dots) if dot))


def clues_of(puzzle: Renzoku) -> list[Clue]:
    dots = (Clue(Layer.DOTS, edge, DOT) for edge in sorted(puzzle.dots))
    return [*clues_in(puzzle.start, Layer.DIGITS), *dots]


def offered(grid: Grid, solution: Marks) -> list[Clue]:
    """Every clue that is true of the solution, which may be unfinished."""
    dots = dots_between(grid, solution.digits)
    return [*clues_in(solution, Layer.DIGITS), *(Clue(Layer.DOTS, edge, DOT) for edge in dots)]


def complete(grid: Grid, marks: Marks, chance: Random) -> Marks | None:
    """Fill the grid as a Latin square that keeps the marks, and is otherwise near a random one."""
    formula = Formula()
    cells = formula.latin_square(grid, [1 << d if d else grid.all_digits for d in marks.digits])
    model, assumed = formula.model(), list[int]()
    for cell, digit in zip(cells, latin_square(grid.size, chance), strict=True):
        if model and (better := formula.quick_model([*assumed, cell[digit]], EFFORT)):
            model, assumed = better, [*assumed, cell[digit]]
    return marks.having(digits=digits_of(cells, model)) if model else None


def finishes(puzzle: Renzoku, level: Level) -> bool:
    ladder = Ladder(puzzle.size, puzzle.dots)
    return ladder.finishes(ladder.packing.from_digits(puzzle.givens), level)


def grade(puzzle: Renzoku) -> Level:
    ladder = Ladder(puzzle.size, puzzle.dots)
    return ladder.grade(ladder.packing.from_digits(puzzle.givens))


def hardest(puzzle: Renzoku) -> str:
    """The name of the hardest technique in the hints that solve the puzzle."""
    names, marks, used = list(TECHNIQUES), puzzle.start, set[str]()
    while not all(marks.digits):
        hint = next_hint(puzzle, marks, marks, None)  # it does not read the solution
        used.add(hint.hardest(names))
        marks = marks.after(hint.move)
    return max(used, key=names.index, default="")


def clue_pool(clues: list[Clue], chosen: list[Clue], level: Level, chance: Random) -> CluePool:
    """Keep every dot, and offer the digits in a random order."""
    digits = [clue for clue in clues if clue.layer is Layer.DIGITS]
    dots = [clue for clue in clues if clue.layer is Layer.DOTS]
    return CluePool(dots, chance.sample(digits, len(digits)))


DRAFTING = Drafting(
    freeze, clues_of, offered, complete, clash, finishes, grade, hardest, clue_pool, tries=200
)
