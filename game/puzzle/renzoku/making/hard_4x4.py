"""All hard 4×4 puzzles. They are too rare to find by trial, so they are enumerated."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, permutations

from game.puzzle.grid import Cell
from game.puzzle.model import Level
from game.puzzle.renzoku.making.full_grid import FullGrid
from game.puzzle.renzoku.model import Renzoku
from game.puzzle.renzoku.packed.packing import Packed

SIZE = 4
CELLS = range(SIZE * SIZE)

Square = tuple[int, ...]  # digits in reading order, 0 for none


@cache
def hard_4x4_puzzles() -> tuple[Renzoku, ...]:
    """Every hard 4×4. Symmetry keeps the level, so one square of each family is searched."""
    found: set[tuple[Square, Square]] = set()
    searched: set[Square] = set()
    for square in _latin_squares():
        if square not in searched:
            variants = _symmetries(square)
            searched.update(variants)
            full = FullGrid(SIZE, square)
            for givens in _hard_givens(full):
                found.update(zip(variants, _symmetries(full.puzzle(givens).givens), strict=True))
    return tuple(
        Renzoku(SIZE, givens, FullGrid(SIZE, square).dots) for square, givens in sorted(found)
    )


def _latin_squares() -> list[Square]:
    rows = list(permutations(range(1, SIZE + 1)))
    fits_under = {a: {b for b in rows if all(map(int.__ne__, a, b))} for a in rows}
    squares: list[tuple[Square, set[Square]]] = [((), set(rows))]
    for _ in range(SIZE):
        squares = [
            (top + row, fit & fits_under[row]) for top, fit in squares for row in sorted(fit)
        ]
    return [square for square, _ in squares]


def _symmetries(board: Square) -> list[Square]:
    """The board turned and reflected, and each of those with its digits counted from the top."""
    variants = []
    for _ in range(4):
        transposed = tuple(digit for column in range(SIZE) for digit in board[column::SIZE])
        board = tuple(digit for row in range(SIZE) for digit in board[row::SIZE][::-1])
        variants += [transposed, board]
    return variants + [tuple(digit and SIZE + 1 - digit for digit in image) for image in variants]


def _hard_givens(full: FullGrid) -> Iterator[tuple[Cell, ...]]:
    """Each set of givens that makes a hard puzzle, from cells filled where medium stalls."""
    for stall in _stalls(full):
        filled = [cell for cell in CELLS if not full.is_open(cell, stall)]
        if filled and full.ladder.finishes(stall, Level.HARD):
            for count in range(1, len(filled) + 1):
                for givens in combinations(filled, count):
                    if full.ladder.settle(full.start(givens), Level.MEDIUM) == stall:
                        yield givens


def _stalls(full: FullGrid) -> list[Packed]:
    """Every position in which medium techniques stall, whatever the givens."""
    stalls = [full.ladder.settle(full.start([]), Level.MEDIUM)]
    for stall in stalls:  # grows as it is read
        for cell in CELLS:
            if full.is_open(cell, stall):
                after = full.ladder.settle(full.reveal([cell], stall), Level.MEDIUM)
                if not full.packing.is_finished(after) and after not in stalls:
                    stalls.append(after)
    return stalls
