"""Every place that a shaded group could take, as a renban or as a whisper."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations, permutations
from typing import NamedTuple

from game.puzzle.bits import bits_of, mask_of, union
from game.puzzle.grid import Cell, Digits, Grid, grid_of
from game.puzzle.kurodoku.model import whisper_gap
from game.puzzle.kurodoku.shapes import Shape, placements
from game.puzzle.kurodoku.techniques.geometry import DIGIT_BITS, CellMask, geometry_of
from game.puzzle.layers import RENBAN, WHISPER

Options = int  # bit i is Catalogue.options[i]
Sides = tuple[tuple[int, int], ...]  # which of a group's cells, counted in order, share a side

LONE = 0  # the role of a group of one cell
TWIN_ROLE = {LONE: LONE, RENBAN: WHISPER, WHISPER: RENBAN}


class Option(NamedTuple):
    """One place for a group, in one role."""

    mask: CellMask
    cells: tuple[Cell, ...]
    rim: CellMask
    sides: Sides
    shape: Shape
    role: int


class Catalogue:
    """All options of one size, indexed. Get it from `catalogue_of`, which caches it."""

    def __init__(self, size: int) -> None:
        geometry = geometry_of(size)
        self.options = tuple(_options(grid_of(size)))
        self.everything: Options = (1 << len(self.options)) - 1
        self.covering = [0] * geometry.area
        self.touching = [0] * geometry.area
        self.crossing = [0] * 2 * geometry.area
        self.of_size = [0] * (size + 1)
        self.of_role = [0] * len(TWIN_ROLE)
        self.of_shape: dict[Shape, Options] = defaultdict(int)
        self._geometry = geometry
        self._twins_near: dict[tuple[CellMask, int], Options] = {}
        for index, option in enumerate(self.options):
            bit = 1 << index
            for cell in option.cells:
                self.covering[cell] |= bit
            for cell in bits_of(option.rim):
                self.touching[cell] |= bit
            for edge in bits_of(geometry.inner(option.mask)):
                self.crossing[edge] |= bit
            self.of_size[len(option.cells)] |= bit
            self.of_role[option.role] |= bit
            self.of_shape[option.shape] |= bit

    def each(self, options: Options) -> list[Option]:
        return [self.options[index] for index in bits_of(options)]

    def meeting(self, cells: CellMask) -> Options:
        """The options that cover any of these cells."""
        return _meeting(self, cells)

    def lying_on(self, place: CellMask) -> Options:
        """The options that cover exactly these cells: one for each role."""
        options = self.of_size[place.bit_count()]
        for cell in bits_of(place):
            options &= self.covering[cell]
        return options

    def sizes_of(self, options: Options) -> list[int]:
        return [size for size, sized in enumerate(self.of_size) if sized & options]

    def shaped_like(self, options: Options) -> Options:
        return sum(alike for alike in self.of_shape.values() if alike & options)

    def twins_for(self, options: Options) -> Options:
        """The options with the shape of one of these, and the other role."""
        roles = sum(self.of_role[b] for a, b in TWIN_ROLE.items() if self.of_role[a] & options)
        return roles & self.shaped_like(options)

    def twins_near(self, option: Option) -> Options:
        """The options that could be this one's twin on an empty board."""
        key = option.mask, option.role
        if key not in self._twins_near:
            geometry = self._geometry
            steps = geometry.size - 2 * len(option.cells) + 1
            near = self.meeting(geometry.flood(option.mask, geometry.edges, steps=steps))
            alike = self.of_shape[option.shape] & self.of_role[TWIN_ROLE[option.role]]
            self._twins_near[key] = alike & near & ~self.meeting(option.mask | option.rim)
        return self._twins_near[key]


@cache
def catalogue_of(size: int) -> Catalogue:
    return Catalogue(size)


@lru_cache(maxsize=1024)
def _meeting(catalogue: Catalogue, cells: CellMask) -> Options:
    return union(catalogue.covering[cell] for cell in bits_of(cells))


def _options(grid: Grid) -> Iterator[Option]:
    for placement in placements(grid):
        cells = tuple(sorted(placement.cells))
        pairs = combinations(enumerate(cells), 2)
        sides = tuple((i, j) for (i, a), (j, b) in pairs if b in grid.neighbours[a])
        mask, rim = mask_of(cells), mask_of(placement.rim)
        for role in (RENBAN, WHISPER) if sides else (LONE,):
            yield Option(mask, cells, rim, sides, placement.shape, role)


class Fillings(NamedTuple):
    """A summary of the valid ways to fill a group from its candidates."""

    usable: tuple[Digits, ...]  # for each cell, the digits that some way gives it
    digit_sets: tuple[Digits, ...]  # the digits of the whole group, for each way


@lru_cache(maxsize=4096)
def fillings_of(size: int, role: int, sides: Sides, candidates: tuple[Digits, ...]) -> Fillings:
    shifts = range(0, DIGIT_BITS * len(candidates), DIGIT_BITS)
    struck = ~sum(digits << shift for digits, shift in zip(candidates, shifts, strict=True))
    used, digit_sets = 0, set()
    for filling, digits in _valid_fillings(size, role, sides, len(candidates)):
        if not filling & struck:
            used |= filling
            digit_sets.add(digits)
    usable = ((used >> shift) & digits for digits, shift in zip(candidates, shifts, strict=True))
    return Fillings(tuple(usable), tuple(sorted(digit_sets)))


@cache
def _valid_fillings(size: int, role: int, sides: Sides, count: int) -> list[tuple[int, Digits]]:
    """Each valid filling of a group: packed as one digit for each cell, and as a digit set."""
    gap = whisper_gap(size)
    return [
        (
            sum((1 << digit) << (DIGIT_BITS * place) for place, digit in enumerate(digits)),
            mask_of(digits),
        )
        for digits in permutations(range(1, size + 1), count)
        if (
            all(abs(digits[a] - digits[b]) >= gap for a, b in sides)
            if role == WHISPER
            else max(digits) - min(digits) < count
        )
    ]
