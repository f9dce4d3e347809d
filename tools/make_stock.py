"""Makes a new Kurodoku stock, and writes it to the game's folder.

    python -m tools.make_stock [SIZE-LEVEL ...]

For each size and level, it keeps the first ten puzzles with few enough givens of those that
`generate --kind kurodoku --size N --difficulty D --seed stock` prints.
"""

import sys
from collections.abc import Iterable
from itertools import product

from game.puzzle import engine
from game.puzzle.kinds import id_of
from game.puzzle.kurodoku import stock
from game.puzzle.kurodoku.model import SIZES
from game.puzzle.model import DEALT_LEVELS, Level, Puzzle, PuzzleSpec

COUNT = 10
HARD_GIVENS = {6: 2, 7: 3, 8: 5, 9: 5}  # the most, by size
FEWEST_GIVENS = 3  # each hard stock has a puzzle with no more than this


def choose_stock(puzzles: Iterable[Puzzle], level: Level) -> list[Puzzle]:
    kept: list[Puzzle] = []
    for puzzle in puzzles:
        if level is not Level.HARD or _count_givens(puzzle) <= _most_givens(puzzle.size, kept):
            kept.append(puzzle)
            if len(kept) == COUNT:
                break
    return kept


def _most_givens(size: int, kept: list[Puzzle]) -> int:
    last_chance = len(kept) == COUNT - 1 and min(map(_count_givens, kept)) > FEWEST_GIVENS
    return FEWEST_GIVENS if last_chance else HARD_GIVENS[size]


def _count_givens(puzzle: Puzzle) -> int:
    return sum(map(bool, puzzle.givens))


def main(names: list[str]) -> None:
    for size, level in product(SIZES, DEALT_LEVELS):
        if (path := stock.path_of(size, level)).stem in names or not names:
            puzzles = choose_stock(
                engine.fresh_puzzles(PuzzleSpec("kurodoku", size, level), "stock"), level
            )
            lines = "".join(f"{id_of(puzzle)}\n" for puzzle in puzzles)
            path.write_text(lines, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
