"""The board widget: at full size, as a thumbnail, or as an illustration."""

from dataclasses import dataclass
from typing import Any

from pygame import FRect

from game.puzzle.model import Marks, Puzzle
from game.scenes.views.evidence.overlay import Overlay
from game.scenes.views.geometry import Geometry
from game.scenes.views.kinds import KIND_VIEWS
from game.scenes.views.painter import BoardView, Illustration
from game.ui.canvas import Canvas
from game.ui.layout import centred

LARGEST_CELL = 76  # of a picture


@dataclass
class BoardWidget:
    geometry: Geometry
    view: BoardView[Any]

    def draw(self, canvas: Canvas) -> None:
        effects = self.view.effects
        cache_key = self.geometry.cells, self.view, effects and effects.moment
        canvas.draw_cached(self.geometry.frame.topleft, cache_key, self._paint)

    def _paint(self, canvas: Canvas) -> None:
        painter = KIND_VIEWS[self.view.puzzle.kind].painter
        if (evidence := self.view.reason.evidence) and not self.view.solved:
            Overlay(canvas, self.geometry, self.view, evidence).draw(painter)
        else:
            painter(canvas, self.geometry, self.view).draw()


def fitted(
    area: FRect, view: BoardView[Any], scale: float, crop: tuple[int, int] | None = None
) -> BoardWidget:
    """Make a board widget as large as fits the area."""
    touching = KIND_VIEWS[view.puzzle.kind].painter.cells_touch
    return BoardWidget(Geometry(area, view.puzzle.size, scale, crop, touching), view)


def thumbnail(area: FRect, puzzle: Puzzle, marks: Marks, scale: float) -> BoardWidget:
    """Make a small board. Notes are left out, as they would be too small to read."""
    bare = marks.having(notes=puzzle.start.notes, corners=puzzle.start.corners)
    return fitted(area, BoardView(puzzle, bare), scale)


def covered(puzzle: Puzzle) -> BoardView[Any]:
    """A view with all clues hidden, so that the puzzle cannot be studied off the clock."""
    return BoardView(puzzle, Marks.blank(puzzle.size), covered=True)


def illustration(area: FRect, picture: Illustration, scale: float) -> BoardWidget:
    down, across = picture.crop
    frame = centred(area, LARGEST_CELL * across + 14, LARGEST_CELL * down + 14).clip(area)
    return fitted(frame, picture.view, scale, picture.crop)
