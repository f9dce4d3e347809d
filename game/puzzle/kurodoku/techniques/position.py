"""A puzzle with the facts known so far, and the derived data that techniques share."""

from collections.abc import Iterable
from functools import cached_property

from game.puzzle.bits import bits_of, first, lowest, mask_of, union
from game.puzzle.grid import Cell, Digits, digit_set, digits_in
from game.puzzle.kurodoku.model import Kurodoku
from game.puzzle.kurodoku.shapes import largest_group
from game.puzzle.kurodoku.techniques.candidates import candidate_table
from game.puzzle.kurodoku.techniques.facts import (
    Contradiction,
    Facts,
    facts,
    fields_of,
    placing,
)
from game.puzzle.kurodoku.techniques.geometry import CellMask, geometry_of, parts_of
from game.puzzle.kurodoku.techniques.options import Option, Options, catalogue_of
from game.puzzle.kurodoku.techniques.partition import Partition, partition_of
from game.puzzle.layers import JOIN, SHADED, UNSHADED, WALL, Layer
from game.puzzle.model import Marks, Move, Write
from game.puzzle.teaching.phrases import listed

MAX_WAYS = 60  # that a step may compare in grading
FEW_WAYS = 12  # that one card can show, and a step of a dealt puzzle may compare


class Position:
    """An immutable puzzle state.

    Techniques look only at subjects that overlap `focus`. Those that compare possibilities give up
    when there are more than `max_ways`.
    """

    def __init__(
        self, puzzle: Kurodoku, known: Facts, focus: CellMask = -1, max_ways: int = MAX_WAYS
    ) -> None:
        self.puzzle, self.known, self.focus, self.max_ways = puzzle, known, focus, max_ways
        self.size, self.grid = puzzle.size, puzzle.grid
        self.geometry, self.catalogue = geometry_of(self.size), catalogue_of(self.size)
        self.placed, self.shaded, self.unshaded, self.walls, self.joins, struck, dropped = (
            fields_of(known)
        )
        self._table = candidate_table(self.size, struck)
        self.candidates, self.places = self._table.candidates, self._table.places
        self.live: Options = self.catalogue.everything & ~dropped
        self.unwalled = self.geometry.edges & ~self.walls
        self._barred: dict[CellMask, CellMask] = {}

    @classmethod
    def of(cls, puzzle: Kurodoku, marks: Marks) -> "Position":
        edges = list(zip(geometry_of(puzzle.size).edge_bits, marks.edges, strict=True))
        known = facts(
            shaded=mask_of(cell for cell, mark in enumerate(marks.shading) if mark == SHADED),
            unshaded=mask_of(cell for cell, mark in enumerate(marks.shading) if mark == UNSHADED),
            walls=mask_of(bit for bit, mark in edges if mark == WALL),
            joins=mask_of(bit for bit, mark in edges if mark == JOIN),
        )
        digits = sum(placing(digit, cell) for cell, digit in enumerate(marks.digits) if digit)
        return cls(puzzle, known | digits)

    @classmethod
    def at_start(cls, puzzle: Kurodoku) -> "Position":
        return cls.of(puzzle, puzzle.start)

    @property
    def marks(self) -> Marks:
        """The board with all that is known written on it."""
        return Marks.blank(self.size).after(self.writes(self.known))

    @property
    def is_full(self) -> bool:
        """Whether every digit, shading and edge is known."""
        cells = self.placed & (self.shaded | self.unshaded)
        return cells == self.geometry.cells and self.walls | self.joins == self.geometry.edges

    def after(self, gained: Facts) -> "Position":
        return Position(self.puzzle, self.known | gained)

    def check(self) -> None:
        """Raise Contradiction if two facts conflict."""
        if both := self.shaded & self.unshaded:
            cell = lowest(both)
            raise Contradiction(f"{self.names(cell)} would be both shaded and unshaded", cell)
        if both := self.walls & self.joins:
            ends = self.geometry.ends(lowest(both))
            raise Contradiction(f"{self.names(ends)} would be both joined and walled apart", ends)
        if 0 in self.candidates:
            cell = 1 << self.candidates.index(0)
            raise Contradiction(f"no digit would be left for {self.names(cell)}", cell)

    def writes(self, gained: Facts) -> Move:
        """Convert facts to a move. Candidates and options leave no mark."""
        new, after = fields_of(gained), self.after(gained)
        edge_of = self.geometry.edge_bits.index
        return (
            *(Write(Layer.DIGITS, cell, after.digit(cell)) for cell in bits_of(new.placed)),
            *(Write(Layer.SHADING, cell, SHADED) for cell in bits_of(new.shaded)),
            *(Write(Layer.SHADING, cell, UNSHADED) for cell in bits_of(new.unshaded)),
            *(Write(Layer.EDGES, edge_of(bit), WALL) for bit in bits_of(new.walls)),
            *(Write(Layer.EDGES, edge_of(bit), JOIN) for bit in bits_of(new.joins)),
        )

    def names(self, cells: CellMask, last: str = "and") -> str:
        return listed(map(self.grid.name, bits_of(cells)), last)

    def piece_name(self, piece: CellMask) -> str:
        """Name a piece after its first cell."""
        name = self.grid.name(first(piece))
        if piece.bit_count() == 1:
            return name
        return f"the {'region' if piece.bit_count() == self.size else 'piece'} at {name}"

    def unit_name(self, unit: CellMask) -> str:
        lines = (name for name, line in self.geometry.lines.items() if line == unit)
        return next(lines, None) or self.piece_name(unit)

    def in_focus(self, subjects: Iterable[CellMask]) -> list[CellMask]:
        return [subject for subject in subjects if subject & self.focus]

    def digit(self, cell: Cell) -> int:
        return first(self.candidates[cell])

    def digits_of(self, cells: CellMask) -> Digits:
        """Every candidate of these cells."""
        return union([self.candidates[cell] for cell in bits_of(cells)])

    def places_of(self, digits: Digits) -> CellMask:
        return union([self.places[digit] for digit in digits_in(digits)])

    def unwritten(self, cells: CellMask) -> Digits:
        """The digits that are not written in any of these cells."""
        return self.grid.all_digits & ~self.digits_of(cells & self.placed)

    @cached_property
    def partition(self) -> Partition:
        return partition_of(self.geometry, self.walls, self.joins)

    def barred(self, piece: CellMask) -> CellMask:
        """The pieces that a wall, a repeated digit or their size keeps out of this one's region."""
        if piece not in self._barred:
            cells = self.geometry.ends(self.geometry.outline(piece) & self.walls)
            cells |= self.geometry.cells & ~self.places_of(self.unwritten(piece))
            room = self.size - piece.bit_count()
            for other in self.partition.joined:
                if other & cells or other.bit_count() > room:
                    cells |= other
            self._barred[piece] = cells & ~piece
        return self._barred[piece]

    def reach(self, piece: CellMask, without: CellMask = 0) -> CellMask:
        """The cells that the region of this piece could hold."""
        within = ~(self.barred(piece) | without)
        steps = max(0, self.size - piece.bit_count())
        return self.geometry.flood(piece, self.unwalled, within, steps)

    def cut_off_by(self, region: CellMask) -> CellMask:
        """The smallest area that this region would cut off and that makes no whole regions."""
        rest = parts_of(self.geometry, self.geometry.cells & ~region, self.unwalled)
        odd = (area for area in rest if area.bit_count() % self.size)
        return min(odd, key=int.bit_count, default=0)

    @cached_property
    def patches(self) -> dict[CellMask, Options]:
        """Each connected set of shaded cells, with the options for its whole group."""
        covering = self.catalogue.covering
        parts = parts_of(self.geometry, self.shaded, self.geometry.edges)
        return {patch: self.live & covering[first(patch)] for patch in parts}

    @property
    def largest_group(self) -> int:
        return largest_group(self.size)

    @property
    def group_sizes(self) -> Digits:
        return digit_set(range(1, self.largest_group + 1))

    def arrows_at(self, cells: CellMask) -> CellMask:
        """The cells with an arrow that points at one of these."""
        return mask_of(cell for cell, target in self.puzzle.arrows if (cells >> target) & 1)

    def groups_in(self, cells: CellMask) -> list[Options]:
        return [options for patch, options in self.patches.items() if patch & cells]

    def usable(self, option: Option) -> tuple[Digits, ...]:
        """The digits that each of the option's cells could hold: none, if it cannot be filled."""
        return self._table.fillings(option).usable

    def digit_sets(self, option: Option) -> tuple[Digits, ...]:
        """Each set of digits that the option could hold."""
        return self._table.fillings(option).digit_sets

    def fillable(self, options: Options) -> Options:
        """The options that the candidates can fill."""
        every = self.catalogue.options
        return sum(1 << index for index in bits_of(options) if self.digit_sets(every[index]))
