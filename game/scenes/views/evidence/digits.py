"""Draws the digits that a hint shows in cells: candidates, crossed ones, counts and answers."""

from collections import defaultdict
from itertools import groupby
from math import ceil

from pygame import FRect

from game.puzzle.grid import Cell, digits_in
from game.puzzle.layers import Layer
from game.puzzle.model import Move
from game.puzzle.teaching.evidence import Evidence
from game.puzzle.teaching.hints import Reason
from game.scenes.views.evidence.keys import key_colour
from game.scenes.views.geometry import Geometry
from game.ui.assets import Weight
from game.ui.canvas import Canvas, Style
from game.ui.icons import Icon
from game.ui.layout import Point, centred
from game.ui.theme import Colour, mix

STRIKE = Icon((((4.5, 19.5), (19.5, 4.5)),))
MOST_LARGE = 3  # digits in the middle of a crowded cell
_LAYOUTS = {1: (1, 0.58), 2: (2, 0.44), 3: (3, 0.33), 4: (2, 0.38)}  # digits: columns, size
_CROWDED = (3, 0.28)


def digits_of(marks: Move) -> dict[Cell, int]:
    return {cell: digit for layer, cell, digit in marks if layer is Layer.DIGITS}


class CellDigits:
    """What one step shows in each cell, in place of the player's notes."""

    def __init__(self, canvas: Canvas, geometry: Geometry, reason: Reason, evidence: Evidence):
        self._canvas, self._geometry, self._palette = canvas, geometry, canvas.palette
        self._keeps, self._counts = reason.keeps, evidence.counts
        self._found, self._pencilled = digits_of(evidence.found), digits_of(reason.pencilled)
        self._crossed = defaultdict[Cell, dict[int, Colour]](dict)
        for index, point in enumerate(evidence.points):
            for layer, cell, digit in point.crossed:
                if layer is Layer.DIGITS:
                    self._crossed[cell][digit] = key_colour(self._palette, index)
        self._run = {cell for count in self._counts for cell in count.digits}

    @property
    def cells(self) -> set[Cell]:
        return {*self._keeps, *self._crossed, *self._run, *self._found, *self._pencilled}

    @property
    def small_answers(self) -> set[Cell]:
        """The cells whose answer is drawn small, among their other digits."""
        return self._found.keys() & {*self._crossed, *self._keeps}

    def draw(self, filled: set[Cell]) -> None:
        """Draw them all, but for the cells that have a digit on the board."""
        for cell in sorted(self.cells - filled):
            if digit := self._found.get(cell) or self._pencilled.get(cell):
                self._draw_answer(cell, digit)
            elif cell in self._run:
                self._draw_counts(cell)
            else:
                self._draw_candidates(cell)

    def _draw_answer(self, cell: Cell, digit: int) -> None:
        canvas, palette, side = self._canvas, self._palette, self._geometry.side
        others = {*self._crossed.get(cell, ())}
        if cell not in self._pencilled:
            others |= {*digits_in(self._keeps.get(cell, 0))} - {digit}
        size = side * (0.42 if others else 0.7)
        plate = centred(self._geometry.cells[cell], size * (1.3 if others else 1), size)
        if cell in self._pencilled:  # hollow, as it is not on the board
            ink = palette.accent if cell in self._found else palette.ink
            canvas.box(plate, ink, size * 0.24, width=1.4)
        else:
            ink = palette.on_lantern
            canvas.box(plate, palette.lantern, size * 0.24)
        canvas.glyphs(
            str(digit), [plate.center], Style(size * (1 if others else 0.88), Weight.BOLD), ink
        )
        self._draw_rim(cell, others)

    def _draw_candidates(self, cell: Cell) -> None:
        """In a crowded cell, the crossed digits or the others are large: whichever are fewer."""
        crossed = self._crossed.get(cell, {})
        large = {*digits_in(self._keeps.get(cell, 0)), *crossed}
        fewer = min(large - crossed.keys(), {*crossed}, key=len)
        if len(large) > max(_LAYOUTS) and 0 < len(fewer) <= MOST_LARGE:
            self._draw_rim(cell, large - fewer)
            large = fewer
        across, size = _LAYOUTS.get(len(large), _CROWDED)
        size, down = min(size, 0.48) if large is fewer else size, ceil(len(large) / across)
        for index, digit in enumerate(sorted(large)):
            row, column = divmod(index, across)
            offset = (column - (across - 1) / 2) * size * 0.82, (row - (down - 1) / 2) * size
            self._draw_digit(cell, digit, offset, size, crossed.get(digit))

    def _draw_rim(self, cell: Cell, digits: set[int]) -> None:
        """Draw small digits in a row above the middle of a cell, and if need be one below."""
        ordered, crossed = sorted(digits), self._crossed.get(cell, {})
        half = ceil(len(digits) / 2) if len(digits) > MOST_LARGE else MOST_LARGE
        size = 0.27 if half <= MOST_LARGE else 0.235
        for y, row in (-0.33, ordered[:half]), (0.33, ordered[half:]):
            for index, digit in enumerate(row):
                x = (index - (len(row) - 1) / 2) * size * 0.86
                self._draw_digit(cell, digit, (x, y), size, crossed.get(digit), faint=True)

    def _draw_counts(self, cell: Cell) -> None:
        """Draw the cell's digit of each count in its lane, and other crossed digits in the last."""
        crossed = self._crossed.get(cell, {})
        for lane, count in enumerate(self._counts):
            if (digit := count.digits.get(cell)) is not None:
                struck = count.fails_at is not None and (count.fails_at == cell or digit in crossed)
                colour = crossed.get(digit, self._palette.ink) if struck else None
                self._draw_digit(cell, digit, self._in_lane(lane), self._lane_size, colour)
        loose = self._loose(cell)
        size = min(self._lane_size, 1 / max(1, len(loose)))
        for index, digit in enumerate(loose):
            along = (index - (len(loose) - 1) / 2) * size * 0.85
            self._draw_digit(
                cell, digit, self._in_lane(len(self._counts), along), size, crossed[digit]
            )

    def draw_lanes(self, filled: set[Cell]) -> None:
        """Draw a ribbon along the run for each count. It breaks off at a tile."""
        for lane, count in enumerate(self._counts):
            for is_filled, cells in groupby(count.digits, filled.__contains__):
                if not is_filled:
                    self._draw_ribbon([self._geometry.spot(c, self._in_lane(lane)) for c in cells])

    def _draw_ribbon(self, spots: list[Point]) -> None:
        palette, side = self._palette, self._geometry.side
        (left, top), (right, bottom) = spots[0], spots[-1]
        thickness, ends = side * self._lane_width * 0.9, side * 0.62
        ribbon = FRect(left, top, right - left, bottom - top)
        ribbon.inflate_ip((ends, thickness) if self._is_across else (thickness, ends))
        self._canvas.box(ribbon, mix(palette.socket, palette.ink, 0.125), thickness / 2)

    def _loose(self, cell: Cell) -> list[int]:
        """The crossed digits of a cell of the run that no count passes through."""
        laid = {count.digits.get(cell) for count in self._counts}
        return sorted(self._crossed.get(cell, {}).keys() - laid)

    @property
    def _lanes(self) -> int:
        return len(self._counts) + any(map(self._loose, self._run))

    @property
    def _lane_size(self) -> float:
        return min(0.42, self._lane_width * (1.15 if self._is_across else 1.45))

    @property
    def _lane_width(self) -> float:
        return min(0.38, 0.9 / self._lanes)

    @property
    def _is_across(self) -> bool:
        return min(self._run) + 1 in self._run

    def _in_lane(self, lane: int, along: float = 0) -> Point:
        aside = (lane - (self._lanes - 1) / 2) * self._lane_width
        return (along, aside) if self._is_across else (aside, along)

    def _draw_digit(
        self,
        cell: Cell,
        digit: int,
        offset: Point,
        size: float,
        crossed_in: Colour | None,
        faint: bool = False,
    ) -> None:
        canvas, at = self._canvas, self._geometry.spot(cell, offset)
        size *= self._geometry.side
        weight = Weight.SEMIBOLD if crossed_in or faint else Weight.BOLD
        ink = mix(self._palette.ink, self._palette.socket, 0.3 * faint)
        canvas.glyphs(str(digit), [at], Style(size, weight), crossed_in or ink)
        if crossed_in:
            canvas.icon(STRIKE, at, size * 1.1, crossed_in, thickness=1.7)
