"""The functions through which the workshop edits a Kurodoku."""

from random import Random

from game.puzzle.editing.drafting import Clue, CluePool, Drafting, clues_in, without_implied_marks
from game.puzzle.grid import Grid
from game.puzzle.kurodoku import explain, ladder
from game.puzzle.kurodoku.clash import clash
from game.puzzle.kurodoku.clues import clues_of, freeze, true_arrows
from game.puzzle.kurodoku.division import connected
from game.puzzle.kurodoku.generate import random_solution
from game.puzzle.kurodoku.making.completing import rich_solution
from game.puzzle.kurodoku.model import Kurodoku
from game.puzzle.kurodoku.search import each_solution
from game.puzzle.kurodoku.techniques.facts import Contradiction
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.kurodoku.techniques.table import BASIC, OBVIOUS, TECHNIQUES
from game.puzzle.layers import SHADED, Layer
from game.puzzle.model import Level, Marks


def offered(grid: Grid, solution: Marks) -> list[Clue]:
    """Every clue that is true of the solution."""
    marks = without_implied_marks(grid.size, solution)
    shaded = [cell for cell in grid.cells if marks.shading[cell] == SHADED]
    arrows = true_arrows(grid, marks.digits, connected(grid, shaded))
    return [*arrows, *clues_in(marks, Layer.DIGITS, Layer.EDGES, Layer.SHADING)]


def complete(grid: Grid, marks: Marks, chance: Random) -> Marks | None:
    """A solution that keeps the marks, with large twins if they allow. None if there is none."""
    if marks == Marks.blank(grid.size):
        return random_solution(grid.size, chance)
    puzzle = freeze(grid.size, marks)
    try:
        position = ladder.settle_position(Position.at_start(puzzle), advanced=False)
    except Contradiction:
        return None
    plain = next(each_solution(position), None)
    return plain and (rich_solution(position, plain, chance) or plain)


def finishes(puzzle: Kurodoku, level: Level) -> bool:
    return ladder.finishes(puzzle, advanced=level is Level.HARD)


def stalls(puzzle: Kurodoku, marks: Marks) -> bool:
    return explain.size_of_next_hint(puzzle, marks, None) is None


def hardest(puzzle: Kurodoku) -> str:
    """The name of the hardest technique that the puzzle needs."""
    position = Position.at_start(puzzle)
    for count in range(len(OBVIOUS) + 1, len(TECHNIQUES) + 1):
        before = None
        while position is not before:  # the advanced ones are slow, so they wait for the basic
            before = position = ladder.apply_until_stalled(position, BASIC[:count])
            for technique in TECHNIQUES[len(BASIC) : count]:
                if (position := ladder.apply_until_stalled(position, [technique])) is not before:
                    break
        if position.is_full:
            return TECHNIQUES[count - 1].name
    return ""


def clue_pool(clues: list[Clue], chosen: list[Clue], level: Level, chance: Random) -> CluePool:
    """Keep the setter's arrows, and rank the other clues: arrows first, shading last."""
    fixed = [clue for clue in chosen if clue.layer is Layer.ARROWS]
    if level is Level.EASY:
        fixed += [clue for clue in clues if clue.layer is Layer.EDGES]
    walls = 2 if level is Level.HARD else 1
    rank = {Layer.ARROWS: 0, Layer.DIGITS: 1, Layer.EDGES: walls, Layer.SHADING: 3}
    optional = [clue for clue in clues if clue not in fixed]
    return CluePool(fixed, sorted(optional, key=lambda clue: rank[clue.layer] + chance.random()))


DRAFTING = Drafting(
    freeze,
    clues_of,
    offered,
    complete,
    clash,
    finishes,
    ladder.level_of,
    hardest,
    clue_pool,
    tries=3,
    stalls=stalls,
)
