"""The candidates of a whole grid in one integer, so that one shift or mask acts on every cell.

Each cell has a field of size + 1 bits, r1c1 lowest. A field is a `Digits`: bit d stands for the
digit d. Bit 0 is spare, and so catches the carry from the field below. That carry is the cell's
*flag*: adding `everything` raises the flag of just those cells that hold a candidate.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from game.puzzle.grid import Cell, Digits, grid_of

Packed = int
BROKEN: Packed = 0  # no candidates at all: what is left once a rule cannot be kept


class Axis:
    """Acts on all rows, or all columns. A line's summary lies in the field of its first cell."""

    def __init__(self, size: int, stride: int, heads: Packed) -> None:
        self.heads = heads  # every digit, in the first cell of each line
        self._strides = tuple(stride * step for step in range(1, size))
        # Multiplying a summary by this copies it to every cell of its line.
        self.spread = 1 + sum(1 << shift for shift in self._strides)
        # Shifts that double a window of cells until it covers a line.
        widths = (1 << power for power in range((size - 1).bit_length()))
        self._doublings = tuple(stride * min(width, size - width) for width in widths)

    def anywhere(self, packed: Packed) -> Packed:
        """The summary of the digits that each line holds."""
        for shift in self._doublings:
            packed |= packed >> shift
        return packed & self.heads

    def with_one_place(self, packed: Packed) -> Packed | None:
        """The candidates that are alone in their line, or None if some digit has no place."""
        once, twice = packed, 0
        for shift in self._strides:
            cell = packed >> shift
            twice |= once & cell
            once |= cell
        if (once & self.heads) != self.heads:
            return None
        just_once = self.heads ^ (twice & self.heads)
        return packed & (just_once * self.spread)

    def with_two_places(self, packed: Packed) -> Iterator[tuple[Packed, Packed]]:
        """Both places of each digit that has just two in a line."""
        once, twice, thrice = packed, 0, 0
        for shift in self._strides:
            cell = packed >> shift
            thrice |= twice & cell
            twice |= once & cell
            once |= cell
        for digit in bits((twice ^ thrice) & self.heads):
            yield split(packed & (digit * self.spread))


class Packing:
    """Masks for one size. Get it from `packing_of`, which computes them once."""

    def __init__(self, size: int) -> None:
        self.grid = grid = grid_of(size)
        self.size = size
        self.width = size + 1
        self._shifts = tuple(cell * self.width for cell in grid.cells)
        self.fields = tuple(grid.all_digits << shift for shift in self._shifts)
        self.everything = sum(self.fields)
        self.flags = sum(1 << (shift + self.width) for shift in self._shifts)
        self.lines = [(line, self.fields_of(line.cells)) for line in grid.lines]
        self.rows = Axis(size, self.width, self.fields_of(grid.columns[0].cells))
        self.columns = Axis(size, self.width * size, self.fields_of(grid.rows[0].cells))

    def fields_of(self, cells: Iterable[Cell]) -> Packed:
        return sum(map(self.fields.__getitem__, cells))

    def pack(self, candidates: Sequence[Digits]) -> Packed:
        return sum(map(int.__lshift__, candidates, self._shifts))

    def unpack(self, packed: Packed) -> list[Digits]:
        all_digits = self.grid.all_digits
        return [(packed >> shift) & all_digits for shift in self._shifts]

    def digits_at(self, packed: Packed, cell: Cell) -> Digits:
        return (packed >> self._shifts[cell]) & self.grid.all_digits

    def from_digits(self, digits: Sequence[int]) -> Packed:
        """The candidates of a board, before any reasoning: all of them where the digit is 0."""
        all_digits = self.grid.all_digits
        return self.pack([1 << digit if digit else all_digits for digit in digits])

    def to_digits(self, finished: Packed) -> tuple[int, ...]:
        return tuple(digits.bit_length() - 1 for digits in self.unpack(finished))

    def is_finished(self, packed: Packed) -> bool:
        return packed.bit_count() == len(self.fields)

    def bit(self, cell: Cell, digit: int) -> Packed:
        return 1 << (self._shifts[cell] + digit)

    def spread(self, cells: Iterable[Cell], digits: Digits) -> Packed:
        """These digits in each of these cells."""
        return sum(digits << self._shifts[cell] for cell in cells)

    def cells_holding(self, packed: Packed) -> int:
        """How many cells have a candidate."""
        return ((packed + self.everything) & self.flags).bit_count()

    def cell_of(self, candidate: Packed) -> Cell:
        return (candidate.bit_length() - 1) // self.width

    def empty_fields(self, packed: Packed) -> Packed:
        """A mask of the cells that have no candidate: only they leave their flag standing."""
        flags = (self.flags - packed) & self.flags
        return flags - (flags >> self.size)

    def without_lowest(self, packed: Packed) -> Packed:
        """Remove each cell's lowest candidate. This is x & (x - 1), in every field."""
        return packed & (packed + self.everything)

    def place(self, packed: Packed, chosen: Packed) -> Packed:
        """Cut the cells that have a chosen candidate down to it."""
        return packed & (self.empty_fields(chosen) | chosen)

    def last_options(self, packed: Packed) -> Packed | None:
        """The candidates that are alone in a cell or a line, or None if one has no option left."""
        in_rows, in_columns = self.rows.with_one_place(packed), self.columns.with_one_place(packed)
        if in_rows is None or in_columns is None or self.empty_fields(packed):
            return None
        return in_rows | in_columns | (packed & self.empty_fields(self.without_lowest(packed)))

    def two_way_choices(self, packed: Packed) -> Iterator[tuple[Packed, Packed]]:
        """Pairs of candidates of which one must be true: in a cell, or of a digit in a line."""
        beyond_first = self.without_lowest(packed)
        seconds = beyond_first & self.empty_fields(self.without_lowest(beyond_first))
        for second in bits(seconds):
            yield split(packed & self.fields[self.cell_of(second)])
        yield from self.rows.with_two_places(packed)
        yield from self.columns.with_two_places(packed)


@cache
def packing_of(size: int) -> Packing:
    return Packing(size)


def bits(packed: Packed) -> Iterator[Packed]:
    """Each candidate alone, highest first."""
    while packed:
        highest = 1 << (packed.bit_length() - 1)
        yield highest
        packed ^= highest


def split(two: Packed) -> tuple[Packed, Packed]:
    """Separate a mask of two candidates into the lower and the higher."""
    higher = 1 << (two.bit_length() - 1)
    return two ^ higher, higher
