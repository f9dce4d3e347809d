"""The rules of Kurodoku as a SAT formula."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import combinations

from game.puzzle.bits import mask_of
from game.puzzle.grid import Cell, Line
from game.puzzle.kurodoku.model import Arrow, whisper_gap
from game.puzzle.kurodoku.region_labels import CellSet, add_regions
from game.puzzle.kurodoku.shapes import placements
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.layers import JOIN, RENBAN, SHADED, UNSHADED, WALL, WHISPER
from game.puzzle.model import Marks
from game.puzzle.sat import FALSE, TRUE, Formula, Literal, digits_of


class Encoding:
    """A formula whose models are the solutions of a position. What is ruled out has no variable."""

    def __init__(self, position: Position) -> None:
        known = position.marks
        self.grid = grid = position.grid
        self.formula = formula = Formula()
        self.digit = formula.latin_square(grid, position.candidates)
        fixed: dict[int, int] = {SHADED: TRUE, UNSHADED: FALSE}
        self.shaded = [fixed.get(mark) or formula.variable() for mark in known.shading]
        self.renban = [formula.variable(mark != UNSHADED) for mark in known.shading]
        self.whisper = [formula.variable(mark != UNSHADED) for mark in known.shading]
        drawn: dict[int, int] = {JOIN: TRUE, WALL: FALSE}
        self.joins = [drawn.get(mark) or formula.variable() for mark in known.edges]
        self.regions = add_regions(formula, position, self.joins)
        self.live = {(it.mask, it.role) for it in position.catalogue.each(position.live)}
        masks = {mask for mask, _ in self.live}
        every = placements(grid)
        self.groups = {
            place: formula.variable() for place in every if mask_of(place.cells) in masks
        }
        shapes = dict.fromkeys(place.shape for place in every)
        # Every cell, shaded or not, carries the shape of its region's twins.
        self.shape = [{shape: formula.variable() for shape in shapes} for _ in grid.cells]
        self._close: dict[tuple[Cell, Cell, int], Literal] = {}

        self._regions_hold_each_digit()
        self._shading_is_groups()
        self._groups_are_twins()
        self._groups_have_roles()
        for arrow in sorted(position.puzzle.arrows):
            self.add_arrow(arrow)

    def add_arrow(self, arrow: Arrow, only_if: Literal = TRUE) -> None:
        """The arrow's cell is unshaded, and its digit is the size of the group it points at."""
        any_of = partial(self.formula.any_of, -only_if)
        digits, shapes = self.digit[arrow.cell], self.shape[arrow.target]
        any_of(-self.shaded[arrow.cell])
        any_of(self.shaded[arrow.target])
        for shape, literal in shapes.items():
            any_of(-literal, digits[len(shape)])
        for digit, literal in digits.items():
            any_of(-literal, *(shapes[it] for it in shapes if len(it) == digit))

    def solutions(self, effort: int | None = None) -> Iterator[Marks]:
        """Yield every solution, or with an effort, those that are quick to find."""
        digits = [literal for cell in self.digit for literal in cell.values()]
        blank = Marks.blank(self.grid.size)
        for model in self.formula.models([*digits, *self.shaded, *self.joins], effort):
            yield blank.having(
                digits=digits_of(self.digit, model),
                shading=tuple(SHADED if each in model else UNSHADED for each in self.shaded),
                edges=tuple(JOIN if each in model else WALL for each in self.joins),
            )

    def _regions_hold_each_digit(self) -> None:
        """Asking which row supplies the digit takes fewer variables than asking which cell."""
        for region in self.regions:
            for digit in self.grid.digits:
                rows = [self._row_supplies(row, digit, region) for row in self.grid.rows]
                self.formula.exactly_one(rows)

    def _row_supplies(self, row: Line, digit: int, region: CellSet) -> Literal:
        """Whether the row's one cell with this digit is in the region."""
        cells = [cell for cell in row.cells if self.digit[cell][digit] != FALSE]
        supplies = self.formula.variable(any(region[cell] != FALSE for cell in cells))
        self.formula.any_of(-supplies, *(region[cell] for cell in cells))
        for cell in cells:
            self.formula.any_of(-self.digit[cell][digit], -supplies, region[cell])
            self.formula.any_of(-self.digit[cell][digit], supplies, -region[cell])
        return supplies

    def _shading_is_groups(self) -> None:
        """Each shaded cell is in a group, which lies in one region and has an unshaded rim."""
        any_of, shaded = self.formula.any_of, self.shaded
        covering = defaultdict(list)
        for place, group in self.groups.items():
            for cell in place.cells:
                any_of(-group, shaded[cell])
                any_of(-group, self.shape[cell][place.shape])
                covering[cell, place.shape].append(group)
            for cell in place.rim:
                any_of(-group, -shaded[cell])
        for cell, shapes in enumerate(self.shape):
            for shape, literal in shapes.items():
                any_of(-shaded[cell], -literal, *covering[cell, shape])
        for (a, b), join in zip(self.grid.edges, self.joins, strict=True):
            any_of(-shaded[a], -shaded[b], join)

    def _groups_are_twins(self) -> None:
        """Each region has one shape, which all its cells carry."""
        formula = self.formula
        for shapes in self.shape:
            formula.exactly_one(shapes.values())
        for region in self.regions:
            twins = {shape: formula.variable() for shape in self.shape[0]}
            formula.exactly_one(twins.values())
            for inside, shapes in zip(region, self.shape, strict=True):
                for shape, carried in shapes.items():
                    formula.any_of(-inside, -carried, twins[shape])
                    formula.any_of(-inside, carried, -twins[shape])

    def _groups_have_roles(self) -> None:
        """Each region has one renban and one whisper. A single cell can pass for either."""
        any_of, far = self.formula.any_of, range(whisper_gap(self.grid.size), self.grid.size)
        for cell, shaded in enumerate(self.shaded):
            self.formula.exactly_one([-shaded, self.renban[cell], self.whisper[cell]])
            for other in self.grid.neighbours[cell]:
                any_of(-self.renban[cell], -self.whisper[other])
                both = self.whisper[cell], self.shaded[other]
                self.formula.differ_by(far, self.digit[cell], self.digit[other], only_if=both)
        for place, group in self.groups.items():
            for tag, role in (RENBAN, self.renban), (WHISPER, self.whisper):
                if len(place.cells) > 1 and (mask_of(place.cells), tag) not in self.live:
                    any_of(-group, -role[min(place.cells)])
            for a, b in combinations(sorted(place.cells), 2):
                any_of(-group, -self.renban[a], self._closer_than(len(place.cells), a, b))
        firsts = self._first_cells()
        for role in self.renban, self.whisper:
            begins = [*map(self.formula.both, firsts, role)]
            for region in self.regions:
                self.formula.exactly(1, [*map(self.formula.both, region, begins)])

    def _first_cells(self) -> list[Literal]:
        """For each cell, whether a group begins there, in reading order."""
        firsts = [self.formula.variable(shaded != FALSE) for shaded in self.shaded]
        beginning = defaultdict(list)
        for place, group in self.groups.items():
            first, *others = sorted(place.cells)
            beginning[first].append(group)
            self.formula.any_of(-group, firsts[first])
            for cell in others:
                self.formula.any_of(-group, -firsts[cell])
        for cell, literal in enumerate(firsts):
            self.formula.any_of(-literal, *beginning[cell])
        return firsts

    def _closer_than(self, span: int, a: Cell, b: Cell) -> Literal:
        """True only if the digits of two cells differ by less than the span."""
        if (a, b, span) not in self._close:
            self._close[a, b, span] = close = self.formula.variable()
            for cell, other in (a, b), (b, a):
                self.formula.differ_by(range(1, span), self.digit[cell], self.digit[other], [close])
        return self._close[a, b, span]
