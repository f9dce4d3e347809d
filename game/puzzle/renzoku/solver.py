"""Count the solutions of any Renzoku, and grade it if it has just one."""

from dataclasses import replace
from itertools import islice

from game.puzzle.grid import digit_set
from game.puzzle.model import Verdict
from game.puzzle.renzoku.ladder import Ladder
from game.puzzle.renzoku.model import Renzoku
from game.puzzle.renzoku.search import Search


def solve(puzzle: Renzoku) -> Verdict:
    ladder = Ladder(puzzle.size, puzzle.dots)
    solutions = tuple(replace(puzzle.start, digits=digits) for digits in _up_to_two(puzzle, ladder))
    if len(solutions) != 1:
        return Verdict(solutions)
    return Verdict(solutions, ladder.grade(ladder.packing.from_digits(puzzle.givens)))


def _up_to_two(puzzle: Renzoku, ladder: Ladder) -> list[tuple[int, ...]]:
    packing, search = ladder.packing, Search(puzzle, ladder)
    if any(puzzle.givens):
        found = search.solutions(packing.from_digits(puzzle.givens))
        return [packing.to_digits(solution) for solution in islice(found, 2)]
    # With no givens, counting digits from the top turns one solution into another. So one will do,
    # and it may as well have a low digit in a cell of our choice.
    candidates = packing.unpack(packing.everything)
    candidates[search.strongest_cell] = digit_set(range(1, (puzzle.size + 1) // 2 + 1))
    if solution := next(search.solutions(packing.pack(candidates)), None):
        digits = packing.to_digits(solution)
        return [digits, tuple(puzzle.size + 1 - digit for digit in digits)]
    return []
