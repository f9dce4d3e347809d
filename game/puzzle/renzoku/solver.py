"""Count the solutions of any Renzoku, and grade it if it has just one."""

from collections import Counter
from itertools import islice

from game.puzzle.grid import digit_set
from game.puzzle.model import Level, Verdict
from game.puzzle.renzoku import search
from game.puzzle.renzoku.model import Renzoku
from game.puzzle.renzoku.packed.ladder import Ladder
from game.puzzle.renzoku.packed.packing import BROKEN


def solve(puzzle: Renzoku) -> Verdict:
    ladder = Ladder(puzzle.size, puzzle.dots)
    solutions = tuple(puzzle.start.having(digits=digits) for digits in _up_to_two(puzzle, ladder))
    if len(solutions) != 1:
        return Verdict(solutions)
    return Verdict(solutions, ladder.grade(ladder.packing.from_digits(puzzle.givens)))


def _up_to_two(puzzle: Renzoku, ladder: Ladder) -> list[tuple[int, ...]]:
    packing = ladder.packing
    settled = ladder.settle(packing.from_digits(puzzle.givens), Level.HARD)
    if settled == BROKEN:
        return []
    if packing.is_finished(settled):
        return [packing.to_digits(settled)]
    candidates = packing.unpack(settled)
    if any(puzzle.givens):
        return list(islice(search.solutions(puzzle, candidates), 2))
    # With no givens, counting digits from the top turns one solution into another. So one will do,
    # and it may as well have a low digit in the cell with the most dots.
    dots = Counter(cell for edge in puzzle.dots for cell in puzzle.grid.edges[edge])
    low_digits = digit_set(range(1, (puzzle.size + 1) // 2 + 1))
    candidates[max(puzzle.grid.cells, key=dots.__getitem__)] &= low_digits
    if digits := next(search.solutions(puzzle, candidates), None):
        return [digits, tuple(puzzle.size + 1 - digit for digit in digits)]
    return []
