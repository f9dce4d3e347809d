"""Checks a Kurodoku board against the rules, without using the solution.

It reports a conflict only if the rule stays broken whatever the unknown cells and edges become.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.puzzle.grid import Cell, Digits
from game.puzzle.kurodoku.division import Cells, connected, divide, outline
from game.puzzle.kurodoku.model import Arrow, Kurodoku, whisper_gap
from game.puzzle.kurodoku.shapes import largest_group, shape_of
from game.puzzle.layers import RENBAN, SHADED, UNSHADED, WHISPER, Role
from game.puzzle.model import Conflict, Marks
from game.puzzle.rules import left_to_fill, line_repeats, repeats
from game.puzzle.teaching.phrases import counted, listed


def conflicts(puzzle: Kurodoku, marks: Marks) -> list[Conflict]:
    return list(_RuleChecker(puzzle, marks).conflicts())


def missing(puzzle: Kurodoku, marks: Marks) -> str | None:
    """What a board without conflicts still lacks; None if it is solved."""
    grid = puzzle.grid
    if unfilled := left_to_fill(marks.digits):
        return unfilled
    areas = divide(grid, marks.edges).areas
    for area in areas:
        if len(area) != grid.size:
            return (
                f"Walls are missing: the area at {grid.name(min(area))} has "
                f"{counted(len(area), 'cell')}, and a region has {grid.size}."
            )
    as_it_stands = marks.having(shading=tuple(mark or UNSHADED for mark in marks.shading))
    if broken := conflicts(puzzle, as_it_stands):
        # An arrow may lie outside the region whose shading it is about.
        cells = broken[0].cells
        cell = min(cells - {arrow.cell for arrow in puzzle.arrows} or cells)
        region = next(area for area in areas if cell in area)
        return f"The shading of the region at {grid.name(min(region))} is not finished."
    return None


def forbids(puzzle: Kurodoku, marks: Marks, cell: Cell) -> Iterator[tuple[Cell, Digits]]:
    """The digits that the digit in `cell` rules out, in its lines and its known region."""
    division = divide(puzzle.grid, marks.edges)
    lines = (line.cells for line in puzzle.grid.lines_of(cell))
    for cells in (*lines, *division.pieces, *division.regions):
        if cell in cells:
            yield from ((other, 1 << marks.digits[cell]) for other in cells)


class _Group(NamedTuple):
    cells: Cells  # those that are shaded so far
    room: Cells  # all that it could grow to

    @property
    def settled(self) -> bool:
        return len(self.cells) == len(self.room)


class _RuleChecker:
    def __init__(self, puzzle: Kurodoku, marks: Marks) -> None:
        self.puzzle, self.grid = puzzle, puzzle.grid
        self.digits, self.shading = marks.digits, marks.shading
        self.division = divide(self.grid, marks.edges)
        self.room_of = {cell: room for room in self._patches(0, SHADED) for cell in room}
        self.groups = [_Group(cells, self.room_of[min(cells)]) for cells in self._patches(SHADED)]

    def conflicts(self) -> Iterator[Conflict]:
        yield from line_repeats("K2", self.grid, self.digits)
        yield from self._wrong_sizes()
        yield from self._shading_across_walls()
        for name, cells in self._parts_of_regions():
            groups = [group for group in self.groups if group.cells & cells]
            yield from repeats("K2", self.grid, self.digits, name, sorted(cells))
            yield from self._walls_inside(name, cells)
            if conflict := self._wrong_count(name, cells, groups) or self._wrong_twins(groups):
                yield conflict
        yield from filter(None, map(self._wrong_group, self.groups))
        yield from filter(None, map(self._wrong_arrow, sorted(self.puzzle.arrows)))

    def _patches(self, *shades: int) -> tuple[Cells, ...]:
        """The connected sets of cells with any of these marks. Walls separate them."""
        cells = (cell for cell, shade in enumerate(self.shading) if shade in shades)
        return connected(self.grid, cells, lambda edge: edge not in self.division.walls)

    def _parts_of_regions(self) -> Iterator[tuple[str, Cells]]:
        """The largest sets of cells that are known to share a region, with their names."""
        regions = self.division.regions
        for region in regions:
            yield f"the region at {self._at(region)}", region
        for piece in self.division.pieces:
            if 1 < len(piece) < self.grid.size and not any(piece <= each for each in regions):
                yield f"the joined piece at {self._at(piece)}", piece

    def _wrong_sizes(self) -> Iterator[Conflict]:
        size = self.grid.size
        rule = f"A region has exactly {size} cells"
        for piece in self.division.pieces:
            if len(piece) > size:
                text = f"{rule}, but the joined piece at {self._at(piece)} has {len(piece)}."
                yield Conflict(
                    "K1", text, piece, self.grid.edges_within(piece) - self.division.walls
                )
        for area in self.division.areas:
            if len(area) % size:
                text = (
                    f"{rule}, so the {counted(len(area), 'cell')} walled in at {self._at(area)} "
                    "cannot make whole regions."
                )
                yield Conflict("K1", text, area, frozenset(outline(self.grid, area)))

    def _walls_inside(self, name: str, cells: Cells) -> Iterator[Conflict]:
        for edge in sorted(self.grid.edges_within(cells) & self.division.walls):
            where = self.grid.between(edge)
            text = f"A wall parts two regions, but the one {where} is inside {name}."
            yield Conflict("K1", text, frozenset(self.grid.edges[edge]), frozenset([edge]))

    def _shading_across_walls(self) -> Iterator[Conflict]:
        for edge in sorted(self.division.walls):
            a, b = self.grid.edges[edge]
            if self.shading[a] == self.shading[b] == SHADED:
                where = self.grid.between(edge)
                text = f"Groups may not share a side, but two do at the wall {where}."
                yield Conflict("K5", text, frozenset((a, b)), frozenset([edge]))

    def _wrong_count(self, name: str, cells: Cells, groups: list[_Group]) -> Conflict | None:
        rule = "A region has exactly two shaded groups"
        if (apart := len({group.room for group in groups})) > 2:
            return Conflict("K3", f"{rule}, but {name} has {apart}.", _cells_of(groups))
        decided = len(cells) == self.grid.size and all(self.shading[cell] for cell in cells)
        if decided and len(groups) < 2:
            return Conflict("K3", f"{rule}, but {name} has {'one' if groups else 'none'}.", cells)
        return None

    def _wrong_twins(self, groups: list[_Group]) -> Conflict | None:
        """A conflict between a settled group and another group of its region."""
        for first in (group for group in groups if group.settled):
            for second in (group for group in groups if group is not first):
                if fault := self._fault_between(first, second):
                    rule, text = fault
                    places = listed(map(self._at, sorted([first.cells, second.cells], key=min)))
                    return Conflict(rule, text.format(places), _cells_of([first, second]))
        return None

    def _fault_between(self, settled: _Group, other: _Group) -> tuple[str, str] | None:
        if not len(other.cells) <= len(settled.cells) <= len(other.room):
            return "K4", "A region's groups are twins, but those at {} differ in size."
        if not other.settled or len(other.cells) == 1:
            return None
        if shape_of(self.grid, settled.cells) != shape_of(self.grid, other.cells):
            return "K4", "A region's groups are twins, but those at {} differ in shape."
        roles = self._roles(settled.cells)
        if len(roles) == 1 and roles == self._roles(other.cells):
            lacking = "whisper" if RENBAN in roles else "renban"
            rule = "One twin is a renban and the other a whisper"
            return "K8", f"{rule}, but neither of the groups at {{}} can be the {lacking}."
        return None

    def _wrong_group(self, group: _Group) -> Conflict | None:
        cells, size = group.cells, self.grid.size
        if len(cells) > largest_group(size):
            text = (
                f"The group at {self._at(cells)} has {len(cells)} cells, "
                f"which leaves no room for its twin in a region of {size}."
            )
            return Conflict("K4", text, cells)
        if group.settled and not self._roles(cells):
            text = (
                f"The group at {self._at(cells)} is neither a renban (consecutive digits) "
                f"nor a whisper (neighbours at least {whisper_gap(size)} apart)."
            )
            return Conflict("K8", text, cells)
        return None

    def _roles(self, cells: Cells) -> set[Role]:
        """The roles that the digits so far allow a settled group."""
        digits = {cell: self.digits[cell] for cell in cells if self.digits[cell]}
        span = max(digits.values(), default=0) - min(digits.values(), default=0)
        steps = [
            abs(digits[a] - digits[b])
            for a in digits
            for b in self.grid.neighbours[a]
            if b in digits
        ]
        allowed = {
            RENBAN: span < len(cells),
            WHISPER: all(step >= whisper_gap(self.grid.size) for step in steps),
        }
        return {role for role, possible in allowed.items() if possible}

    def _wrong_arrow(self, arrow: Arrow) -> Conflict | None:
        here, there = map(self.grid.name, arrow)
        if self.shading[arrow.cell] == SHADED:
            text = f"A cell with an arrow is never shaded, but {here} is."
            return Conflict("K6", text, frozenset([arrow.cell]))
        if self.shading[arrow.target] == UNSHADED:
            text = f"The arrow in {here} must point at a shaded cell, but {there} is unshaded."
            return Conflict("K6", text, frozenset(arrow))
        digit, group = self.digits[arrow.cell], self._group_at(arrow.target)
        if not digit or len(group.cells) <= digit <= len(group.room):
            return None
        size = counted(len(group.cells if len(group.cells) > digit else group.room), "cell")
        verb = "has" if group.settled or len(group.cells) > digit else "has room for only"
        if sum(other.cell == arrow.cell for other in self.puzzle.arrows) > 1:
            rule, demand = "K7", f"Each arrow in {here}, on its own,"
        else:
            rule, demand = "K6", f"The arrow in {here}"
        text = f"{demand} points at a group of {digit}, but the group at {there} {verb} {size}."
        return Conflict(rule, text, group.cells | {arrow.cell})

    def _group_at(self, cell: Cell) -> _Group:
        """The group of a cell that is shaded, or will have to be."""
        groups = (group for group in self.groups if cell in group.cells)
        return next(groups, _Group(frozenset([cell]), self.room_of[cell]))

    def _at(self, cells: Cells) -> str:
        return self.grid.name(min(cells))


def _cells_of(groups: list[_Group]) -> Cells:
    return frozenset(cell for group in groups for cell in group.cells)
