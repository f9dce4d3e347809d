"""Chooses the Kurodoku stock from the generator's runs, and writes it to the game's folder.

    python -m tools.make_stock [SIZE-LEVEL ...]

Each run is what `generate --kind kurodoku --size N --difficulty D --seed stock` prints, with as
large a count as it takes. The stock is its first ten puzzles that are sparse enough.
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
SPARSEST = 3  # the last place of a hard stock is kept for a puzzle with no more givens than this


def chosen(run: Iterable[Puzzle], level: Level) -> list[Puzzle]:
    kept: list[Puzzle] = []
    for puzzle in run:
        if level is not Level.HARD or _givens(puzzle) <= _allowance(puzzle.size, kept):
            kept.append(puzzle)
            if len(kept) == COUNT:
                break
    return kept


def _allowance(size: int, kept: list[Puzzle]) -> int:
    last_chance = len(kept) == COUNT - 1 and min(map(_givens, kept)) > SPARSEST
    return SPARSEST if last_chance else HARD_GIVENS[size]


def _givens(puzzle: Puzzle) -> int:
    return sum(map(bool, puzzle.givens))


def main(names: list[str]) -> None:
    for size, level in product(SIZES, DEALT_LEVELS):
        if (path := stock.path_of(size, level)).stem in names or not names:
            puzzles = chosen(
                engine.fresh_puzzles(PuzzleSpec("kurodoku", size, level), "stock"), level
            )
            lines = "".join(f"{id_of(puzzle)}\n" for puzzle in puzzles)
            path.write_text(lines, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
