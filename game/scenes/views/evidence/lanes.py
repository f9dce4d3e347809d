"""Draws the counts of a run as ribbons: inside its cells if there is room, or else beside them."""

from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise

from pygame import FRect, Vector2

from game.puzzle.grid import Cell
from game.puzzle.teaching.evidence import Count
from game.scenes.views.evidence import strokes
from game.scenes.views.evidence.callouts import Callouts, draw_callout
from game.scenes.views.geometry import Geometry
from game.ui.canvas import Canvas
from game.ui.icons import Icon
from game.ui.layout import Point, centred
from game.ui.theme import Colour, mix

MOST_INSIDE = 2  # counts
LANE, WIDEST_LANE = 0.47, 26  # in sides of a cell; in points
_BOTH_WAYS = ((8, 7), (3, 12), (8, 17)), ((3, 12), (21, 12)), ((16, 7), (21, 12), (16, 17))
LEFT_RIGHT = Icon(_BOTH_WAYS)
UP_DOWN = Icon(tuple(tuple((y, x) for x, y in path) for path in _BOTH_WAYS))


class Lanes:
    """The counts of one run. `crossed` has the colour of each digit that the card crosses out."""

    def __init__(
        self,
        geometry: Geometry,
        counts: Sequence[Count],
        colour: Colour,
        crossed: Mapping[Cell, Mapping[int, Colour]],
    ) -> None:
        self._geometry, self._counts = geometry, counts
        self._colour, self._crossed = colour, crossed
        self.run = counts[0].run
        self._home = geometry.cells[self.run[0]].union(geometry.cells[self.run[-1]])
        self._is_across = self._home.w > self._home.h
        self._lane = geometry.side * min(0.38, 0.9 / len(counts))
        self.callout: FRect | None = None
        line = next(one for one in geometry.grid.lines if {*self.run} <= {*one.cells})
        elsewhere = (crossed.get(cell, {}) for cell in line.cells if cell not in self.run)
        barred = {digit for digits in elsewhere for digit in digits if digits[digit] == colour}
        self._used_up = barred.intersection(*(count.digits for count in counts))

    @property
    def can_stay_inside(self) -> bool:
        """Whether the counts are few, and pass through every digit that is crossed in the run."""
        return len(self._counts) <= MOST_INSIDE and not any(map(self.off_the_counts, self.run))

    def off_the_counts(self, cell: Cell) -> set[int]:
        """The crossed digits of one of the run's cells that no count passes through."""
        laid = {count.digits[self.run.index(cell)] for count in self._counts}
        return {digit for digit in self._crossed.get(cell, ()) if digit not in laid}

    def move_out(self, callouts: Callouts) -> None:
        lane = min(self._geometry.side * LANE, WIDEST_LANE)
        self.callout = callouts.beside(self._home, lane * (len(self._counts) + 0.3))
        if self.callout:
            self._lane = lane

    def draw(self, canvas: Canvas, filled: set[Cell]) -> None:
        """Inside the run, a ribbon breaks off at a tile."""
        hidden = set() if self.callout else filled
        if self.callout:  # its tail passes between two cells, clear of their digits
            first, second = (self._geometry.cells[cell] for cell in self.run[:2])
            draw_callout(canvas, self._geometry, first.union(second), self.callout, self._colour)
        for lane, count in enumerate(self._counts):
            laid = {c: n for c, n in zip(self.run, count.digits, strict=True) if n is not None}
            for is_hidden, cells in groupby(laid, hidden.__contains__):
                if not is_hidden:
                    self._draw_count(canvas, lane, count, {cell: laid[cell] for cell in cells})

    def _draw_count(self, canvas: Canvas, lane: int, count: Count, laid: dict[Cell, int]) -> None:
        palette, spots = canvas.palette, [self._spot(cell, lane) for cell in laid]
        size = self._geometry.side * 0.7, self._lane * 0.86
        first, last = (FRect(spots[at], (0, 0)) for at in (0, -1))
        ends = (centred(end, *size[:: 1 if self._is_across else -1]) for end in (first, last))
        canvas.box(FRect.union(*ends), mix(palette.socket, palette.ink, 0.14), size[1] / 2)
        middles = [((x + u) / 2, (y + v) / 2) for (x, y), (u, v) in pairwise(spots)]
        if count.either_way:
            for middle in middles:
                arrow = LEFT_RIGHT if self._is_across else UP_DOWN
                canvas.icon(arrow, middle, self._lane * 0.8, self._colour)
        elif self.callout:  # the run's dots again, which show which way to read
            canvas.discs(middles, self._lane * 0.11, self._colour)
        digit_size = self._lane * (0.86 if self.callout else 1.1)
        for spot, (cell, digit) in zip(spots, laid.items(), strict=True):
            colour = self._crossed.get(cell, {}).get(digit)
            struck = count.fails_at == cell or (count.fails_at is not None and colour is not None)
            ink = (colour or self._colour) if struck else palette.ink
            if count.fails_at is None and digit in self._used_up:
                strokes.draw_gold_digit(canvas, digit, spot, digit_size)
            else:
                strokes.draw_digit(canvas, digit, spot, digit_size, ink, struck)

    def _spot(self, cell: Cell, lane: int) -> Point:
        shift = Vector2((self.callout or self._home).center) - self._home.center
        x, y = self._geometry.cells[cell].center + shift
        aside = (lane - (len(self._counts) - 1) / 2) * self._lane
        return (x, y + aside) if self._is_across else (x + aside, y)
