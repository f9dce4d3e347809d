"""Makes a new Kurodoku stock, and writes it to the game's folder.

    python -m tools.make_stock [SIZE-LEVEL ...]

For each size and level, it chooses ten of the first puzzles that
`generate --kind kurodoku --size N --difficulty D --seed stock` prints. Good hard puzzles are rare,
so those in stock compete with the new ones, if their hints are still short enough.
"""

import sys
from itertools import islice, product

from game.puzzle import engine
from game.puzzle.kinds import id_of
from game.puzzle.kurodoku import generate, stock
from game.puzzle.kurodoku.division import connected
from game.puzzle.kurodoku.model import SIZES, Kurodoku
from game.puzzle.kurodoku.text import read_json
from game.puzzle.layers import SHADED
from game.puzzle.model import DEALT_LEVELS, Level, Puzzle, PuzzleSpec

COUNT = 10
CANDIDATES = {Level.EASY: 12, Level.MEDIUM: 12, Level.HARD: 18}
MOST_GIVENS = 5  # in a hard puzzle
WITH_FOURS = 3  # places that go first to puzzles with twins of four cells
FAVOURED = ("shared count", "way out", "either twin")  # each is worth one given


def candidates(size: int, level: Level) -> list[Kurodoku]:
    made = engine.fresh_puzzles(PuzzleSpec("kurodoku", size, level), "stock")
    ids = [id_of(puzzle) for puzzle in islice(made, CANDIDATES[level])]
    if level is not Level.HARD:
        return [read_json(one) for one in ids]
    old = [read_json(one) for one in stock.ids(size, level) if one not in ids]
    hard = [*map(read_json, ids), *filter(generate.explains_well, old)]
    return sorted((one for one in hard if count_givens(one) <= MOST_GIVENS), key=cost)


def count_givens(puzzle: Kurodoku) -> int:
    return sum(map(bool, puzzle.givens))


def cost(puzzle: Kurodoku) -> int:
    """The number of givens, less one for each favoured technique that the hints use."""
    return count_givens(puzzle) - len(techniques_used(puzzle).intersection(FAVOURED))


def techniques_used(puzzle: Puzzle) -> set[str]:
    hints = engine.hints_to_finish(puzzle)
    return {step.technique for hint in hints for step in (*hint.because, hint)}


def choose_stock(best_first: list[Kurodoku]) -> list[Kurodoku]:
    fours = [puzzle for puzzle in best_first if _has_twins_of_four(puzzle)][:WITH_FOURS]
    others = [puzzle for puzzle in best_first if puzzle not in fours][: COUNT - len(fours)]
    return sorted(fours + others, key=best_first.index)


def _has_twins_of_four(puzzle: Kurodoku) -> bool:
    (solution,) = engine.solve(puzzle).solutions
    shaded = [cell for cell, mark in enumerate(solution.shading) if mark == SHADED]
    return any(len(group) == 4 for group in connected(puzzle.grid, shaded))


def main(names: list[str]) -> None:
    for level, size in product(DEALT_LEVELS, SIZES):
        if (path := stock.path_of(size, level)).stem in names or not names:
            lines = "".join(f"{id_of(one)}\n" for one in choose_stock(candidates(size, level)))
            path.write_text(lines, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
