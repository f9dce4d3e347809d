"""The ladder of techniques on packed candidates. It explains nothing, and so is fast.

Every technique only strikes candidates, and fewer candidates never make it strike less. So the
order of work cannot change where a level stalls, and is chosen here for speed alone. So is
`a ^ (a & b)`, which is `a` less `b` without the slow negative number of `a & ~b`.
"""

from collections.abc import Collection, Iterator
from functools import cached_property

from game.puzzle.bits import union
from game.puzzle.grid import Edge
from game.puzzle.model import DEALT_LEVELS, Level
from game.puzzle.renzoku.model import dotted_runs
from game.puzzle.renzoku.packed.packing import BROKEN, Packed, packing_of
from game.puzzle.renzoku.packed.patterns import DotRun, Pattern, run_of, subsets_in
from game.puzzle.renzoku.techniques.table import levels_with

ALL: Packed = (1 << 1024) - 1  # every candidate of any grid

# Every level has line, dot, gap, single and hidden. The table says which levels have the others.
_NEIGHBOURS = levels_with("dot-pair", "gap-pair")
_RUNS = levels_with("run")
_SUBSETS = levels_with("pair", "triple")
_FORKS = levels_with("fork")


class Ladder:
    """Applies the techniques to packed candidates, for one pattern of dots."""

    def __init__(self, size: int, dots: Collection[Edge]) -> None:
        self.packing = packing = packing_of(size)
        self.dots = dots
        self._bans: dict[Packed, Packed] = {}
        pairs = [packing.grid.edges[edge] for edge in dots]
        # The cells with a dot, or a gap, on the named side.
        self._dot_right = packing.fields_of([a for a, b in pairs if b == a + 1])
        self._dot_below = packing.fields_of([a for a, b in pairs if b != a + 1])
        self._dot_left = self._dot_right << packing.width
        self._dot_above = self._dot_below << (packing.width * size)
        self._gap_left = packing.everything ^ packing.rows.heads ^ self._dot_left
        self._gap_right = self._gap_left >> packing.width

    def grade(self, candidates: Packed) -> Level:
        """The lowest level that finishes the grid."""
        for level in DEALT_LEVELS:
            candidates = self.settle(candidates, level)
            if self.packing.is_finished(candidates):
                return level
        return Level.BEYOND

    def finishes(self, candidates: Packed, level: Level) -> bool:
        return self.packing.is_finished(self.settle(candidates, level))

    def settle(self, candidates: Packed, level: Level) -> Packed:
        """Apply the level's techniques until they stall. Returns the candidates left, or BROKEN."""
        return self._settle(candidates, level, level in _FORKS, ALL)

    def rules_out(self, targets: Packed, candidates: Packed, level: Level) -> bool:
        """Whether a level strikes all of `targets` without a fork. It stops as soon as it has."""
        return not targets & self._settle(candidates, level, False, targets)

    def suppose(self, candidates: Packed, choice: Packed) -> Packed:
        """Place the chosen candidate, and apply easy and medium techniques until they stall."""
        return self._settle_simple(self.packing.place(candidates, choice), True)

    def bans_of(self, digit: Packed) -> Packed:
        """All that one written digit forbids: in its cell, along its lines and across its edges."""
        if (bans := self._bans.get(digit)) is None:
            field = self.packing.fields[self.packing.cell_of(digit)]
            beside = ((digit << 1) | (digit >> 1)) & field
            across = self._across_edges(field ^ beside, beside)
            bans = self._bans[digit] = (field ^ digit) | self._line_bans(digit) | across
        return bans

    def pair_bans(self, candidates: Packed) -> Packed:
        """What one round of dot-pair and gap-pair forbids."""
        packing = self.packing
        beyond_lowest = packing.without_lowest(candidates)
        alone = candidates & packing.empty_fields(beyond_lowest)
        beside_alone = ((alone << 1) | (alone >> 1)) & packing.everything
        return self._pair_bans(candidates, beyond_lowest, beside_alone)

    def _pair_bans(self, candidates: Packed, beyond_lowest: Packed, beside_alone: Packed) -> Packed:
        """`pair_bans`, for a caller that has worked out the last two masks already."""
        everything = self.packing.everything
        beside_any = ((candidates << 1) | (candidates >> 1)) & everything
        gap_bans = beside_alone | self._gap_pair_bans(candidates, beyond_lowest)
        return self._across_edges(everything ^ beside_any, gap_bans)

    def runs(self, candidates: Packed) -> Iterator[Pattern]:
        """Each run that strikes something."""
        for run in self._runs:
            if strikes := run.misfits(candidates):
                yield Pattern(run.step, strikes)

    def subsets(self, candidates: Packed) -> Iterator[Pattern]:
        """Each pair and triple that strikes something."""
        for line, fields in self.packing.lines:
            for pattern in subsets_in(self.packing, line, candidates & fields):
                if pattern.strikes & candidates:
                    yield pattern

    def apply_runs(self, candidates: Packed) -> Packed:
        return candidates & ~union(run.strikes for run in self.runs(candidates))

    def apply_subsets(self, candidates: Packed) -> Packed:
        return candidates & ~union(subset.strikes for subset in self.subsets(candidates))

    def _settle_simple(self, candidates: Packed, pairs: bool, targets: Packed = ALL) -> Packed:
        """Apply the easy techniques, and perhaps dot-pair and gap-pair, to all cells at once."""
        packing = self.packing
        everything, flags = packing.everything, packing.flags
        known = 0
        while candidates & targets:
            carried = candidates + everything
            if (carried & flags) != flags:
                return BROKEN
            beyond_lowest = candidates & carried
            filled = packing.empty_fields(beyond_lowest)
            placed = candidates & filled
            beside_placed = ((placed << 1) | (placed >> 1)) & everything
            if pairs:
                bans = self._pair_bans(candidates, beyond_lowest, beside_placed)
            else:
                bans = self._across_edges(filled ^ (beside_placed & filled), beside_placed)
            if placed != known:
                known = placed
                bans |= self._line_bans(placed)
            if struck := candidates & bans:
                candidates ^= struck
            elif placed == candidates or (narrowed := self._hidden(candidates)) == candidates:
                return candidates
            else:
                candidates = narrowed
        return candidates

    def _gap_pair_bans(self, candidates: Packed, beyond_lowest: Packed) -> Packed:
        """For gap-pair: the digits d such that the cell has nothing outside d − 1, d and d + 1.

        With m its lowest candidate, that is m if it has nothing above m + 1, and m + 1 if it has
        nothing above m + 2. (It is m − 1 only in a filled cell, which `gap` covers.)
        """
        packing = self.packing
        lowest = candidates ^ beyond_lowest
        second = (lowest << 1) & packing.everything
        third = second << 1
        far = beyond_lowest ^ (beyond_lowest & second)
        farther = far ^ (far & third)
        return (lowest & packing.empty_fields(far)) | (second & packing.empty_fields(farther))

    def _across_edges(self, dot_bans: Packed, gap_bans: Packed) -> Packed:
        """Move what each cell bans across a dot, and across a gap, onto its four neighbours."""
        across, down = self.packing.width, self.packing.width * self.packing.size
        differences = dot_bans ^ gap_bans  # shifting off the top or bottom needs no mask
        return (
            (((dot_bans & self._dot_right) | (gap_bans & self._gap_right)) << across)
            | (((dot_bans & self._dot_left) | (gap_bans & self._gap_left)) >> across)
            | ((gap_bans ^ (differences & self._dot_below)) << down)
            | ((gap_bans ^ (differences & self._dot_above)) >> down)
        )

    def _line_bans(self, placed: Packed) -> Packed:
        """What the placed digits ban in their lines: everything, if one is repeated."""
        rows, columns = self.packing.rows, self.packing.columns
        in_rows, in_columns = rows.anywhere(placed), columns.anywhere(placed)
        if in_rows.bit_count() + in_columns.bit_count() != 2 * placed.bit_count():
            return self.packing.everything
        return ((in_rows * rows.spread) | (in_columns * columns.spread)) ^ placed

    def _hidden(self, candidates: Packed) -> Packed:
        """Place every hidden single."""
        packing = self.packing
        in_rows = packing.rows.with_one_place(candidates)
        in_columns = packing.columns.with_one_place(candidates)
        if in_rows is None or in_columns is None:
            return BROKEN
        alone = in_rows | in_columns
        two_in_one_cell = packing.without_lowest(alone)
        return BROKEN if two_in_one_cell else packing.place(candidates, alone)

    def _settle(self, candidates: Packed, level: Level, forks: bool, targets: Packed) -> Packed:
        """Apply the level's techniques, cheapest first, until they stall or `targets` are gone."""
        techniques = [self.apply_runs] if level in _RUNS else []
        if forks:
            techniques.append(self._forks)
        if level in _SUBSETS:
            techniques.append(self.apply_subsets)
        while True:
            candidates = self._settle_simple(candidates, level in _NEIGHBOURS, targets)
            if not candidates & targets or self.packing.is_finished(candidates):
                return candidates
            for technique in techniques:
                if (narrowed := technique(candidates)) != candidates:
                    candidates = narrowed
                    break
            else:
                return candidates

    @cached_property
    def _runs(self) -> list[DotRun]:
        return [run_of(self.packing, *run) for run in dotted_runs(self.packing.grid, self.dots)]

    def _forks(self, candidates: Packed) -> Packed:
        """Try each two-way choice once. A broken side leaves nothing, so the other stands."""
        outcomes: dict[Packed, Packed] = {}  # a candidate is often a side of several forks
        for first, second in self.packing.two_way_choices(candidates):
            if not (candidates & first and candidates & second):
                continue
            for side in (first, second):
                if side not in outcomes:
                    outcomes[side] = self.suppose(candidates, side)
            candidates &= outcomes[first] | outcomes[second]
        return candidates
