"""Draws the digits that a hint shows in cells: candidates, crossed ones, counts and answers."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from itertools import groupby
from math import ceil

from pygame import FRect

from game.puzzle.grid import Cell, digits_in
from game.puzzle.layers import Layer
from game.puzzle.model import Move
from game.puzzle.teaching.evidence import KEYS, Evidence
from game.puzzle.teaching.hints import Reason
from game.scenes.views.evidence.bubbles import Bubble, Letter, bubble_near
from game.scenes.views.evidence.callouts import Callouts, draw_callout
from game.scenes.views.evidence.keys import draw_badge, key_colour
from game.scenes.views.evidence.lanes import Lanes
from game.scenes.views.evidence.strokes import ADVANCE, draw_digit, draw_gold_digit
from game.scenes.views.geometry import Geometry
from game.ui.canvas import Canvas
from game.ui.layout import Point, centred
from game.ui.theme import Colour, mix

ROOMY = 4  # digits that one cell has room for
LARGE_CELL = 70  # points: in a smaller cell an answer has room for only one other digit
MOST_LARGE = 3  # digits in the middle of a crowded cell
BUBBLE_DIGIT, LARGEST_BUBBLE_DIGIT = 0.46, 24  # in sides of a cell; in points
_LAYOUTS = {1: (1, 0.58), 2: (2, 0.46), 3: (2, 0.38), 4: (2, 0.38)}  # digits: columns, size
_CROWDED = (3, 0.28)


def digits_of(marks: Move) -> dict[Cell, int]:
    return {cell: digit for layer, cell, digit in marks if layer is Layer.DIGITS}


class CellDigits:
    """What one step shows in each cell, in place of the player's notes."""

    def __init__(self, canvas: Canvas, geometry: Geometry, reason: Reason, evidence: Evidence):
        self._canvas, self._geometry, self._palette = canvas, geometry, canvas.palette
        self._found, self._pencilled = digits_of(evidence.found), digits_of(reason.pencilled)
        self._kept = {cell: {*digits_in(digits)} for cell, digits in reason.keeps.items()}
        self._answers = self._pencilled | self._found
        self._kept |= {cell: {digit} for cell, digit in self._answers.items()}
        self._choices = {(cell, digit) for _, cell, digit in evidence.choices}
        self._removes = reason.removes
        for cell, digit in self._choices:
            self._kept.setdefault(cell, set()).add(digit)
        self._crossed = defaultdict[Cell, dict[int, Colour]](dict)
        self._lanes: list[Lanes] = []
        self._colours = [key_colour(self._palette, n) for n in range(len(evidence.points))]
        for point, colour in zip(evidence.points, self._colours, strict=True):
            for _, cell, digit in point.recalled:
                self._crossed[cell].setdefault(digit, colour)
            for layer, cell, digit in point.crossed:
                if layer is Layer.DIGITS:
                    self._crossed[cell][digit] = colour
            for _, counts in groupby(point.counts, lambda count: count.run):
                self._lanes.append(Lanes(geometry, [*counts], colour, self._crossed))
        self._bubbles: dict[Cell, Bubble] = {}

    @property
    def cells(self) -> set[Cell]:
        return {*self._kept, *self._crossed}.union(*(lanes.run for lanes in self._lanes))

    @property
    def bubble_areas(self) -> list[FRect]:
        return [bubble.area for bubble in self._bubbles.values()]

    @property
    def small_answers(self) -> set[Cell]:
        """The cells whose answer is drawn small, beside their crossed digits."""
        return {cell for cell in self._found if self._crossed_inside(cell)}

    def make_room(self, callouts: Callouts) -> None:
        """Move to callouts the counts and the crossed digits that would crowd their cells."""
        taken = {*self._answers, *(cell for cell, _ in self._choices)}
        for lanes in self._lanes[::-1]:
            if not lanes.can_stay_inside or not taken.union(self._kept).isdisjoint(lanes.run):
                lanes.move_out(callouts)
            if lanes.callout:
                continue
            if taken.isdisjoint(lanes.run):
                taken.update(lanes.run)
            else:  # an earlier step's run, with no room left for its counts
                self._lanes.remove(lanes)
        size = min(self._geometry.side * BUBBLE_DIGIT, LARGEST_BUBBLE_DIGIT)
        crowded, keyed = [*filter(self._is_crowded, sorted(self._crossed))], len(self._colours) > 1
        for cells in crowded, crowded[::-1]:
            room, self._bubbles = callouts.copy(), {}
            for cell in cells:
                if bubble := bubble_near(room, cell, self._overflow(cell), size, keyed):
                    self._bubbles[cell] = bubble
            if not room.is_tangled:
                break

    def _overflow(self, cell: Cell) -> dict[int, int]:
        """The digits that leave a crowded cell, each with the index of its point.

        If the first point leaves an answer just one rival, the two stay side by side.
        """
        points = {digit: self._colours.index(one) for digit, one in self._crossed[cell].items()}
        first = {digit: point for digit, point in points.items() if point == min(points.values())}
        return first if cell in self._answers and len(points) - len(first) == 1 else points

    def _crossed_inside(self, cell: Cell) -> set[int]:
        bubble = self._bubbles.get(cell)
        return {*self._crossed.get(cell, ())} - (bubble.digits if bubble else set())

    def _is_crowded(self, cell: Cell) -> bool:
        """Whether the cell has too much in it, and moving its crossed digits out would help."""
        kept, crossed = self._kept.get(cell, set()), self._crossed[cell]
        if lanes := self._lanes_in(cell):
            return bool(lanes.off_the_counts(cell))
        room = 2 if cell in self._answers and self._geometry.side < LARGE_CELL else ROOMY
        return len({*crossed, *kept}) > room and len(kept) <= min(ROOMY, len(crossed))

    def _lanes_in(self, cell: Cell) -> Lanes | None:
        return next((one for one in self._lanes if not one.callout and cell in one.run), None)

    def gild_answers(self, filled: set[Cell], tile_area: Callable[[Cell], FRect]) -> None:
        """Turn the answer's tile gold, so that it stands out from the tiles that prove it."""
        for cell in self._found.keys() & filled:
            area, canvas, palette = tile_area(cell), self._canvas, self._palette
            canvas.box(area, palette.lantern, self._geometry.radius)
            draw_digit(canvas, self._found[cell], area.center, area.w * 0.62, palette.on_lantern)

    def draw_lanes(self, filled: set[Cell], in_callouts: bool) -> None:
        for lanes in self._lanes:
            if bool(lanes.callout) == in_callouts:
                lanes.draw(self._canvas, filled)

    def draw(self, filled: set[Cell]) -> None:
        """Draw them all, but for the cells that have a digit on the board."""
        for cell, bubble in self._bubbles.items():
            self._draw_bubble(cell, bubble)
        for cell in sorted(self.cells - filled):
            crossed = self._crossed_inside(cell)
            if lanes := self._lanes_in(cell):
                self._draw_rim(cell, crossed & lanes.off_the_counts(cell))
            else:
                self._draw_cell(cell, self._kept.get(cell, set()) - crossed, crossed)

    def _draw_cell(self, cell: Cell, kept: set[int], crossed: set[int]) -> None:
        """In a crowded cell, the crossed digits or the others are large: whichever are fewer."""
        large, fewer, side = kept | crossed, min(kept, crossed, key=len), self._geometry.side
        if len(large) > ROOMY and 0 < len(fewer) <= MOST_LARGE:
            self._draw_rim(cell, large - fewer)
            large, across, size = fewer, len(fewer), min(0.44, 1 / len(fewer))
        else:
            across, size = _LAYOUTS.get(len(large), _CROWDED)
        for digit, at in _in_rows(self._geometry.cells[cell], large, across, size * side):
            if digit == self._answers.get(cell):
                self._draw_answer(cell, digit, at, size * side, is_alone=len(large) == 1)
            else:
                self._draw_digit(cell, digit, at, size * side)

    def _draw_answer(self, cell: Cell, digit: int, at: Point, size: float, is_alone: bool) -> None:
        canvas, palette = self._canvas, self._palette
        plate = centred(FRect(at, (0, 0)), size * (1.2 if is_alone else 0.84), size * 1.2)
        if cell in self._pencilled:  # hollow, as it is not on the board
            ink = palette.accent if cell in self._found else palette.ink
            canvas.box(plate, ink, size * 0.24, width=1.4)
        else:
            ink = palette.on_lantern
            canvas.box(plate, palette.lantern, size * 0.24)
        draw_digit(canvas, digit, at, size, ink)

    def _draw_rim(self, cell: Cell, digits: set[int]) -> None:
        """Draw small digits in a row above the middle of a cell, and if need be one below."""
        ordered, side = sorted(digits), self._geometry.side
        half = ceil(len(digits) / 2) if len(digits) > MOST_LARGE else MOST_LARGE
        size = side * (0.27 if half <= MOST_LARGE else 0.235)
        for y, row in (-0.33, ordered[:half]), (0.33, ordered[half:]):
            for digit, at in _in_rows(
                self._geometry.cells[cell].move(0, y * side), row, half, size
            ):
                self._draw_digit(cell, digit, at, size, faintness=0.3)

    def _draw_bubble(self, cell: Cell, bubble: Bubble) -> None:
        canvas, palette = self._canvas, self._palette
        draw_callout(canvas, self._geometry, self._geometry.cells[cell], bubble.area, palette.muted)
        for item, at in bubble.places():
            if isinstance(item, Letter):
                colour = key_colour(palette, item.point)
                draw_badge(canvas, at, bubble.size * 0.36, KEYS[item.point], colour)
            else:
                self._draw_digit(cell, item, at, bubble.size)

    def _draw_digit(
        self, cell: Cell, digit: int, at: Point, size: float, faintness: float = 0
    ) -> None:
        """What the step itself strikes is on a plate, to stand out from what it argues from."""
        palette, colour = self._palette, self._crossed.get(cell, {}).get(digit)
        ink = colour or mix(palette.ink, palette.socket, faintness)
        if colour and digit in digits_in(self._removes.get(cell, 0)):
            plate = centred(FRect(at, (0, 0)), size * (ADVANCE - 0.05), size * 0.95)
            self._canvas.box(plate, colour, size * 0.18)
            ink, size = palette.socket, size * 0.9
        if not colour and (cell, digit) in self._choices:
            draw_gold_digit(self._canvas, digit, at, size)
        else:
            draw_digit(self._canvas, digit, at, size, ink, crossed=colour is not None)


def _in_rows(
    area: FRect, digits: Collection[int], across: int, size: float
) -> Iterator[tuple[int, Point]]:
    """Each digit with its place, in centred rows."""
    down = ceil(len(digits) / across)
    for index, digit in enumerate(sorted(digits)):
        row, column = divmod(index, across)
        x = column - (min(across, len(digits) - row * across) - 1) / 2
        yield (
            digit,
            (area.centerx + x * size * ADVANCE, area.centery + (row - (down - 1) / 2) * size),
        )
