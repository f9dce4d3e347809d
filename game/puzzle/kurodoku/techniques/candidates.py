"""The digits that are left. Cached, as most steps strike none."""

from functools import lru_cache

from game.puzzle.grid import Digits, grid_of
from game.puzzle.kurodoku.techniques.facts import Candidates
from game.puzzle.kurodoku.techniques.geometry import DIGIT_BITS, CellMask, geometry_of
from game.puzzle.kurodoku.techniques.options import Fillings, Option, fillings_of


class CandidateTable:
    """The candidates by cell, by digit and by group. Get it from `candidate_table`."""

    def __init__(self, size: int, struck: Candidates) -> None:
        self._size = size
        width, left, digits = DIGIT_BITS * size * size, ~struck, grid_of(size).all_digits
        self.candidates: list[Digits] = [
            (left >> shift) & digits for shift in range(0, width, DIGIT_BITS)
        ]
        # Slicing text transposes the bits fastest. The text has the highest bit first.
        text, cells = format(struck, f"0{width}b"), geometry_of(size).cells
        self.places: list[CellMask] = [
            cells ^ int(text[start::DIGIT_BITS], 2) for start in reversed(range(DIGIT_BITS))
        ]
        self._fillings: dict[tuple[CellMask, int], Fillings] = {}

    def fillings(self, option: Option) -> Fillings:
        key = option.mask, option.role
        if not (found := self._fillings.get(key)):
            held = tuple(map(self.candidates.__getitem__, option.cells))
            found = self._fillings[key] = fillings_of(self._size, option.role, option.sides, held)
        return found


@lru_cache(maxsize=32)
def candidate_table(size: int, struck: Candidates) -> CandidateTable:
    return CandidateTable(size, struck)
