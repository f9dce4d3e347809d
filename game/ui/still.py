"""Keeps the picture of a costly widget while something moves in front of it."""

from dataclasses import dataclass

from pygame import FRect, Rect, Surface

from game.ui.canvas import Canvas
from game.ui.widgets import Widget

MOST_PIXELS = 1_000_000  # a larger picture would cost more memory than its time is worth


@dataclass
class Still:
    """All that lies in the area so far must stay as it is, until the scene is composed anew."""

    area: FRect
    widget: Widget
    _picture: Surface | None = None

    def draw(self, canvas: Canvas) -> None:
        box = Rect([part * canvas.scale for part in self.area]).inflate(4, 4)
        box = box.clip(canvas.surface.get_rect())
        if self._picture:
            canvas.surface.blit(self._picture, box)
            return
        self.widget.draw(canvas)
        if 0 < box.w * box.h <= MOST_PIXELS:
            self._picture = canvas.surface.subsurface(box).copy()
