"""Count the solutions of any Renzoku, and grade it if it has just one."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from game.puzzle.model import Level, Verdict
from game.puzzle.renzoku.ladder import Ladder
from game.puzzle.renzoku.model import Renzoku
from game.puzzle.renzoku.packing import Packed, bits


def solve(puzzle: Renzoku) -> Verdict:
    ladder = Ladder(puzzle.size, puzzle.dots)
    start = ladder.packing.from_digits(puzzle.givens)
    found = islice(_search(ladder, ladder.settle(start, Level.MEDIUM)), 2)
    solutions = tuple(replace(puzzle.start, digits=ladder.packing.to_digits(s)) for s in found)
    return Verdict(solutions, ladder.grade(start) if len(solutions) == 1 else None)


def _search(ladder: Ladder, candidates: Packed) -> Iterator[Packed]:
    if ladder.packing.is_finished(candidates):
        yield candidates
    elif candidates:
        cells = (candidates & field for field in ladder.packing.fields)
        for choice in bits(min((c for c in cells if c.bit_count() > 1), key=int.bit_count)):
            yield from _search(ladder, ladder.suppose(candidates, choice))
