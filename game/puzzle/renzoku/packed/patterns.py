"""`run`, `pair` and `triple` on packed candidates, for grading and for hints alike."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from game.puzzle.bits import bits_of, union
from game.puzzle.grid import Cell, Digits, Line, digit_set, digits_in
from game.puzzle.renzoku.packed.packing import Packed, Packing
from game.puzzle.renzoku.techniques.steps import RunStep, Subset, counts

SPACING = 9  # bits: one for each cell of the longest line


class Pattern(NamedTuple):
    """A run, pair or triple, with what it strikes."""

    step: RunStep | Subset
    strikes: Packed
    needs: Packed = 0  # what must be gone for a pair or triple to hold


class DotRun(NamedTuple):
    """Cells that dots join, with each rising or falling sequence of digits for them."""

    step: RunStep
    line: Packed
    # Each sequence's digits, and what it allows in the line: those, and the digits that it leaves.
    sequences: list[tuple[Packed, Packed]]

    def misfits(self, state: Packed) -> Packed:
        """The candidates of the line that no possible sequence allows."""
        allowed = union(allows for digits, allows in self.sequences if digits & state == digits)
        return self.line & state & ~allowed


@lru_cache(maxsize=512)  # a 9×9 has 504 places for a run
def run_of(packing: Packing, line: Line, cells: tuple[Cell, ...]) -> DotRun:
    rest = packing.spread((cell for cell in line.cells if cell not in cells), 1)
    sequences = []
    for count in counts(packing.grid, len(cells)):
        digits = sum(map(packing.bit, cells, count))
        sequences.append((digits, digits | rest * (packing.grid.all_digits & ~digit_set(count))))
    return DotRun(RunStep("run", {}, line, cells), packing.fields_of(line.cells), sequences)


@lru_cache(maxsize=256)  # most lines are the same from one round to the next
def subsets_in(packing: Packing, line: Line, candidates: Packed) -> list[Pattern]:
    """The pairs and triples of a line, from the candidates of its cells alone."""
    left = {cell: packing.digits_at(candidates, cell) for cell in line.cells}
    cells = [cell for cell in line.cells if left[cell].bit_count() > 1]
    if len(cells) < 4:  # a pair among three open cells would leave a hidden single
        return []
    # A cell that is down to one digit may not be written yet, and is still a place for it.
    taken = union([digits for digits in left.values() if digits.bit_count() == 1])
    digits = digits_in(packing.grid.all_digits & ~taken)
    by_cell = [left[cell] for cell in cells]
    places = _places(by_cell, digits)
    naked = [(some, held, False) for some, held in _tight_subsets(by_cell)]
    hidden = [
        (tuple(bits_of(spots)), digit_set(digits[at] for at in some), True)
        for some, spots in _tight_subsets(places)
    ]
    found = []
    for some, held, is_hidden in sorted(naked + hidden, key=lambda subset: len(subset[0])):
        members = tuple(cells[at] for at in some)
        step = Subset("pair" if len(some) == 2 else "triple", {}, line, members, held, is_hidden)
        inside = packing.spread(members, packing.grid.all_digits & ~held)
        outside = packing.spread((cell for cell in line.cells if cell not in members), held)
        found.append(
            Pattern(step, inside, outside) if is_hidden else Pattern(step, outside, inside)
        )
    return found


def _places(cells: list[Digits], digits: tuple[int, ...]) -> list[int]:
    """For each digit, the indices of the cells that hold it, as bits. All are found in one sum."""
    every = sum([_spaced(held) << index for index, held in enumerate(cells)])
    return [(every >> (SPACING * digit)) & ((1 << SPACING) - 1) for digit in digits]


@cache
def _spaced(digits: Digits) -> int:
    return sum(1 << (SPACING * digit) for digit in digits_in(digits))


def _tight_subsets(sets: list[int]) -> Iterator[tuple[tuple[int, ...], int]]:
    """The indices and union of any two or three sets with only as many members in all."""
    small = [index for index, members in enumerate(sets) if 0 < members.bit_count() <= 3]
    for a, b in combinations(small, 2):
        both = sets[a] | sets[b]
        if both.bit_count() == 2:
            yield (a, b), both
        elif both.bit_count() == 3:
            for c in small:
                if c > b and (sets[c] | both) == both:
                    yield (a, b, c), both
