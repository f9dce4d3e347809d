"""Finds room on the dimmed cells for what is too much to draw inside a lit one."""

from collections.abc import Iterable
from copy import copy
from itertools import combinations, product

from pygame import FRect, Vector2

from game.puzzle.grid import Cell
from game.scenes.views.evidence import strokes
from game.scenes.views.geometry import Geometry
from game.ui.canvas import Canvas
from game.ui.layout import centred, inset
from game.ui.theme import Colour, mix

CLEARANCE = 0.14  # in sides of a cell: how far a callout keeps from what is lit
FARTHEST = 2.3  # from its cell
# Each is as bad as being this many cells farther off.
CROSSING_AN_ARROW, COVERING_A_DIGIT = 0.7, 0.35


class Callouts:
    """Places callouts one by one, each clear of the lit cells and of those before it."""

    def __init__(
        self,
        geometry: Geometry,
        lit: Iterable[Cell],
        arrows: Iterable[FRect],
        filled: Iterable[Cell] = (),
    ) -> None:
        self._geometry, self._arrows = geometry, list(arrows)
        self._digits = [inset(geometry.cells[cell], geometry.side * 0.3) for cell in filled]
        self._margin = geometry.side * CLEARANCE
        self._taken = [geometry.cells[cell] for cell in lit]
        self._tails: list[tuple[Vector2, Vector2]] = []

    @property
    def is_tangled(self) -> bool:
        """Whether the tails of two callouts cross."""
        return any(_straddles(a, b) and _straddles(b, a) for a, b in combinations(self._tails, 2))

    def copy(self) -> "Callouts":
        """The room that is left, to try some callouts in."""
        other = copy(self)
        other._taken, other._tails = self._taken[:], self._tails[:]
        return other

    def near(self, cell: Cell, sizes: Iterable[tuple[float, float]]) -> FRect | None:
        """Take the best place for one of these sizes near a cell, if there is room."""
        return self.near_area(self._geometry.cells[cell], sizes)

    def near_area(self, area: FRect, sizes: Iterable[tuple[float, float]]) -> FRect | None:
        step = self._geometry.pitch / 2
        options = [
            option.move(x * step, y * step)
            for size in sizes
            for option in self._flush_with(area, centred(area, *size))
            for x, y in product(range(-4, 5), repeat=2)
        ]
        reach = inset(area, -FARTHEST * self._geometry.side)
        return self._take(area, filter(reach.colliderect, options))

    def beside(self, run: FRect, thickness: float) -> FRect | None:
        """Take the nearest place that lies cell for cell alongside a run, if there is room."""
        across, pitch = run.w > run.h, self._geometry.pitch
        strip = centred(run, *((run.w, thickness) if across else (thickness, run.h)))
        first = (min(run.size) + thickness) / 2 + self._margin
        shifts = (way * (first + steps * pitch / 2) for steps in range(8) for way in (1, -1))
        return self._take(run, (strip.move((0, by) if across else (by, 0)) for by in shifts))

    def _flush_with(self, area: FRect, shape: FRect) -> list[FRect]:
        room = inset(area, -self._margin)
        return [
            shape.move_to(bottom=room.top),
            shape.move_to(top=room.bottom),
            shape.move_to(right=room.left),
            shape.move_to(left=room.right),
        ]

    def _take(self, home: FRect, options: Iterable[FRect]) -> FRect | None:
        inside, slack = self._geometry.frame.contains, 0.6 * self._margin
        free = [o for o in options if inside(o) and inset(o, -slack).collidelist(self._taken) < 0]
        best = min(free, key=lambda option: self._cost(home, option), default=None)
        if best:
            self._taken.append(best)
            self._tails.append(_drawn_tail(self._geometry, home, best))
        return best

    def _cost(self, home: FRect, option: FRect) -> float:
        """Nearer is better, and so is in line, on empty cells, with a tail that crosses nothing."""
        start, end = _tail(home, option)
        crossed = sum(bool(area.clipline(start, end)) for area in self._taken if area != home)
        crossed += option.collidelist(self._arrows) >= 0
        distance = start.distance_to(end) + Vector2(home.center).distance_to(option.center) / 2
        covers = len(option.collidelistall(self._digits))
        hidden = CROSSING_AN_ARROW * crossed + COVERING_A_DIGIT * covers
        return distance / self._geometry.side + hidden


def draw_callout(canvas: Canvas, geometry: Geometry, home: FRect, area: FRect, rim: Colour) -> None:
    """Draw an empty callout, with a tail to the cell or run that it belongs to."""
    width, radius = strokes.line_width(geometry), geometry.side * 0.2
    start, end = _drawn_tail(geometry, home, area)
    strokes.draw_dotted(canvas, start, end, width * 0.6, 1, rim)
    canvas.discs([(start.x, start.y)], width * 1.3, rim)
    canvas.box(area, mix(canvas.palette.card, canvas.palette.socket, 0.5), radius)
    canvas.box(area, rim, radius, width * 0.7)


def _straddles(one: tuple[Vector2, Vector2], other: tuple[Vector2, Vector2]) -> bool:
    """Whether the ends of one tail lie on both sides of the line through another."""
    start, end = other
    left, right = ((end - start).cross(point - start) for point in one)
    return left * right < 0


def _drawn_tail(geometry: Geometry, home: FRect, area: FRect) -> tuple[Vector2, Vector2]:
    """A tail that reaches a little into the cell and the callout."""
    return _tail(inset(home, geometry.side * 0.08), inset(area, geometry.side * 0.1))


def _tail(home: FRect, area: FRect) -> tuple[Vector2, Vector2]:
    """The ends of a short line from one rectangle to another."""
    start = _nearest(home, _nearest(area, Vector2(home.center)))
    return start, _nearest(area, start)


def _nearest(area: FRect, point: Vector2) -> Vector2:
    return Vector2(FRect(point, (0, 0)).clamp(area).topleft)
