"""What Rush shows on top of the board: points that rise from a cell, sparks, and large words."""

from dataclasses import dataclass

from pygame import FRect, Vector2

from game.puzzle.grid import Cell
from game.scenes.common import card_colours
from game.scenes.views.geometry import Geometry
from game.ui.assets import Weight
from game.ui.canvas import Canvas, Style
from game.ui.layout import centred, inset, rows
from game.ui.widgets import HEADING

LIFE = 0.8  # seconds; they hide a little of the board, so they must not stay
FLIGHT = 0.5  # seconds that a spark lasts
GOLDEN_ANGLE = 137.5  # degrees; it spreads any number of sparks evenly


@dataclass
class _Burst:
    cell: Cell
    text: str
    more: str  # added to the text if the cell is large enough
    sparks: int
    age: float = 0


class Bursts:
    def __init__(self) -> None:
        self.still = False  # for reduced motion
        self._live: list[_Burst] = []

    def add(self, cell: Cell, text: str, more: str, sparks: int = 0) -> None:
        self._live.append(_Burst(cell, text, more, sparks))

    def update(self, seconds: float) -> bool:
        """Advance the animations. Returns whether they need drawing again."""
        before = self._live
        for burst in before:
            burst.age += seconds
        self._live = [burst for burst in before if burst.age < LIFE]
        return self._live != before if self.still else bool(before)

    def draw(self, canvas: Canvas, board: Geometry) -> None:
        for burst in self._live:
            if burst.age < FLIGHT and not self.still:
                _draw_sparks(canvas, burst, board.cells[burst.cell])
        for burst in self._live[-1:]:  # several would hide each other, and the board
            cell, risen = board.cells[burst.cell], 0 if self.still else _eased(burst.age / LIFE)
            size = min(15, max(10, cell.w // 4.5))  # to fit between the dots on either side
            style, text = Style(size, Weight.EXTRABOLD), burst.text + burst.more
            text = text if canvas.width_of(text, style) + size < cell.w * 0.95 else burst.text
            pill = centred(cell, canvas.width_of(text, style) + size * 0.7, size * 1.5)
            # At a corner there is no digit and no dot to hide.
            pill.center = cell.right + board.gap / 2, cell.top + cell.h * (0.1 - 0.2 * risen)
            pill.clamp_ip(board.frame.inflate(16, 60))
            _draw_plate(canvas, pill, pill.h / 2)
            canvas.text(
                text, pill, style, card_colours.GOLD if burst.sparks else card_colours.WHITE
            )


def draw_headline(canvas: Canvas, board: FRect, large: str, small: str) -> None:
    plate = centred(board, 290, 112)
    above, below = rows(inset(plate, 12), [None, 24], 0)
    _draw_plate(canvas, plate, 22)
    canvas.text(large, above, Style(46, Weight.EXTRABOLD), card_colours.GOLD)
    canvas.text(small, below, HEADING, card_colours.WHITE)


def draw_countdown(canvas: Canvas, board: FRect, number: int, swell: float) -> None:
    side = 128 + 8 * round(4 * swell**4)
    canvas.box(centred(board, side, side), card_colours.GOLD, 28)
    style = Style(side * 0.65, Weight.EXTRABOLD)
    canvas.glyphs(str(number), [board.center], style, card_colours.NIGHT)


def _draw_plate(canvas: Canvas, area: FRect, radius: float) -> None:
    canvas.box(inset(area, -1.5), card_colours.PALE, radius + 1.5)
    canvas.box(area, card_colours.NIGHT, radius)


def _draw_sparks(canvas: Canvas, burst: _Burst, cell: FRect) -> None:
    flown = _eased(burst.age / FLIGHT)
    for index in range(burst.sparks):
        reach = cell.w * 0.35 + flown * (26 + 13 * (index % 4))
        x, y = cell.center + Vector2(reach, 0).rotate(GOLDEN_ANGLE * (index + burst.cell))
        radius = (3 + index % 3) * (1 - (burst.age / FLIGHT) ** 2)
        canvas.discs([(x, y)], radius, card_colours.GOLD if index % 2 else canvas.palette.accent)


def _eased(share: float) -> float:
    return 1 - (1 - share) ** 3
