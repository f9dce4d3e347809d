"""Shows short notices over any scene, one at a time, for a few seconds each."""

from collections.abc import Callable

from pygame import FRect

from game.ui.assets import Weight
from game.ui.canvas import Canvas, Style
from game.ui.layout import Point, Screen, inset

STYLE = Style(14, Weight.MEDIUM)
WIDEST = 420
BRIEF = 40  # characters


class Toast:
    def __init__(self, notices: list[str]) -> None:
        self._notices = notices
        self._text = ""
        self._seconds_left = 0.0

    def update(self, seconds: float) -> bool:
        """Advance time, and take the next notice if it is due. Returns whether the text changed."""
        before = self._text
        self._seconds_left -= seconds
        # A brief notice gives way to the next at once. A long one stays until it can be read.
        if self._notices and (self._seconds_left <= 0 or len(self._text) < BRIEF):
            self._text = self._notices.pop(0)
            self._seconds_left = 1.2 + len(self._text) / 20
        elif self._seconds_left <= 0:
            self._text = ""
        return self._text != before

    def draw(self, canvas: Canvas, screen: Screen, centre: Callable[[], Point]) -> None:
        if not self._text:
            return
        width = canvas.width_of(self._text, STYLE)
        lines = 1 if width <= WIDEST else min(10, int(1.15 * width / WIDEST) + 1)
        area = FRect(0, 0, min(width, WIDEST) + 36, 22 + 19 * lines)
        area.center = centre()
        area.clamp_ip(inset(screen.area, 10))
        canvas.box(area, canvas.palette.ink, 20)
        canvas.text(self._text, inset(area, 16, 8), STYLE, canvas.palette.background)
