"""What Rush draws on top of the board. None of it may hide a digit, a dot or an open cell."""

from dataclasses import dataclass

from pygame import FRect

from game.board.state import Game
from game.progress.rush import Gain, Run
from game.puzzle.grid import Cell
from game.scenes.views.geometry import Geometry
from game.ui.canvas import Canvas
from game.ui.layout import centred, inset, rows
from game.ui.lettering import draw_lettering
from game.ui.theme import WHITE, Colour

POINTS_SECONDS = 1.0
POP_SECONDS = 0.07  # for which they are small


@dataclass
class Points:
    """What a digit scored. It shows at a corner of its cell, where there is no digit or dot."""

    cell: Cell
    gain: Gain
    age: float = 0

    def draw(self, canvas: Canvas, board: Geometry, still: bool) -> None:
        row, column = divmod(self.cell, board.grid.size)
        # The corner is an inner one, so that the words stay on the board.
        across, down = 1 if column < board.grid.size - 1 else -1, -1 if row else 1
        strip = centred(board.cells[self.cell], board.pitch * 0.6, 0)
        strip.move_ip(across * board.pitch / 2, down * board.pitch / 2)
        size = board.side * (0.18 if self.age < POP_SECONDS and not still else 0.27)
        draw_lettering(canvas, f"+{self.gain.points:,}", strip, size, canvas.palette.lantern)


def draw_chain(canvas: Canvas, board: Geometry, game: Game, run: Run) -> None:
    """Mark the corners of the open cells that would continue the chain."""
    palette = canvas.palette
    for cell in run.links(game.puzzle):
        if not game.marks.digits[cell]:
            _draw_corners(canvas, board, cell, palette.lantern if palette.dark else palette.accent)


def draw_slip(canvas: Canvas, board: Geometry, cell: Cell) -> None:
    _draw_corners(canvas, board, cell, canvas.palette.coral)


def _draw_corners(canvas: Canvas, board: Geometry, cell: Cell, colour: Colour) -> None:
    """Draw a bracket in each corner, where there is no note and no dot."""
    area, arm, width = inset(board.cells[cell], board.side * 0.08), board.side * 0.13, 3
    for corner in "topleft", "topright", "bottomleft", "bottomright":
        for size in (arm, width), (width, arm):
            bar = FRect((0, 0), size).move_to(**{corner: getattr(area, corner)})
            canvas.box(bar, colour, width / 2)


def draw_headline(canvas: Canvas, board: FRect, large: str, small: str) -> None:
    """Draw words across a board that is no longer being played."""
    plate = centred(board, min(board.w * 0.8, 340), 150)
    above, below = rows(inset(plate, 18, 14), [None, 44], 0)
    canvas.box(inset(plate, -3), canvas.palette.lantern, 27)
    canvas.box(plate, canvas.palette.on_lantern, 24)
    draw_lettering(canvas, large, above, 68, canvas.palette.lantern)
    draw_lettering(canvas, small, below, 36, WHITE)


def draw_countdown(canvas: Canvas, board: FRect, number: int, swell: float) -> None:
    draw_lettering(
        canvas, str(number), board, 150 + 20 * round(2 * swell**4), canvas.palette.lantern
    )
