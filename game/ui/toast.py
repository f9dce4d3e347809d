"""Shows short notices, one at a time, in a part of the window where nothing else is drawn."""

from collections.abc import Iterable

from pygame import FRect, Rect

from game.ui.assets import Weight
from game.ui.canvas import Canvas, Style
from game.ui.layout import MARGIN, Screen, inset
from game.ui.text_layout import LEADING, fit

STYLE = Style(14, Weight.MEDIUM)
STRIP_STYLE = Style(12.5, Weight.SEMIBOLD)
WIDTHS = (420, 260)  # of the text; the widest that finds room is used
BRIEF = 40  # characters
STEP = 12  # points between the places that are tried


class Toast:
    """With no free room, the notice runs line by line along the window's bottom margin."""

    def __init__(self, notices: list[str]) -> None:
        self._notices = notices
        self._queue: list[str] = []
        self._text = ""
        self._seconds_left = 0.0
        self._strip_lines = 1
        self.area: FRect | None = None  # where it was last drawn

    def clear(self) -> None:
        """Drop the notices of a scene that has ended."""
        self._queue, self._text, self.area = [], "", None

    def update(self, seconds: float) -> bool:
        """Advance time, and take the next notice if it is due. Returns whether to draw again."""
        before = self._text, self._strip_line
        self._queue += self._notices
        self._notices.clear()
        self._seconds_left -= seconds
        # A brief notice gives way to the next at once. A long one stays until it can be read.
        if self._queue and (self._seconds_left <= 0 or len(self._text) < BRIEF):
            self._text, self._strip_lines, self.area = self._queue.pop(0), 1, None
            self._seconds_left = self._duration
        elif self._seconds_left <= 0:
            self._text, self.area = "", None
        return (self._text, self._strip_line) != before

    def find_room(self, canvas: Canvas, screen: Screen, buttons: Iterable[FRect]) -> None:
        """Choose a place clear of all sprites and buttons. It stays put while that is free."""
        if not self._text:
            return
        # A sprite as wide as the window is a backdrop.
        sprites = (Rect(at, one.size) for one, at in canvas.blits if one.width < canvas.size[0])
        taken = [FRect([side / canvas.scale for side in sprite]) for sprite in sprites]
        taken += buttons
        inside = inset(screen.area, 8)
        if self.area and inside.contains(self.area) and self.area.collidelist(taken) < 0:
            return
        sizes = (self._size(canvas, width) for width in WIDTHS)
        self.area = next(filter(None, (_free_place(size, inside, taken) for size in sizes)), None)
        if self.area is None:
            self.area = FRect(0, screen.area.bottom - MARGIN + 1, screen.area.w, MARGIN - 1)

    def draw(self, canvas: Canvas) -> None:
        area, palette = self.area, canvas.palette
        if not self._text or area is None:
            return
        if area.h > MARGIN:
            canvas.box(area, palette.ink, 18)
            canvas.text(self._text, inset(area, 14, 6), STYLE, palette.background)
            return
        lines = _wrapped(self._text, STRIP_STYLE, area.w - MARGIN, canvas.scale)
        self._strip_lines = len(lines)
        canvas.box(area, palette.ink)
        canvas.text(lines[self._strip_line], inset(area, 0, -2), STRIP_STYLE, palette.background)

    @property
    def _duration(self) -> float:
        return 1.6 + len(self._text) / 18

    @property
    def _strip_line(self) -> int:
        line = int((1 - self._seconds_left / self._duration) * self._strip_lines)
        return max(0, min(line, self._strip_lines - 1))

    def _size(self, canvas: Canvas, widest: float) -> tuple[float, float]:
        lines = _wrapped(self._text, STYLE, widest, canvas.scale)
        width = max(canvas.width_of(line, STYLE) for line in lines)
        return width + 32, len(lines) * STYLE.size * LEADING + 18


def _wrapped(text: str, style: Style, width: float, scale: float) -> tuple[str, ...]:
    pixels = max(1, round(style.size * scale))
    return fit(text, style.weight, pixels, pixels, int(width * scale), 100 * pixels).lines


def _free_place(size: tuple[float, float], inside: FRect, taken: list[FRect]) -> FRect | None:
    """The lowest free place of this size, in the middle of the room at that height."""
    width, height = size
    reach = int((inside.w - width) / 2 / STEP)
    for top in range(int(inside.bottom - height), int(inside.top), -STEP):
        middle = FRect(inside.centerx - width / 2, top, width, height)
        in_band = middle.inflate(inside.w, 8).collideobjectsall(taken)
        places = (middle.move(STEP * shift, 0) for shift in range(-reach, reach + 1))
        if free := [place for place in places if place.inflate(8, 8).collidelist(in_band) < 0]:
            return middle if middle in free else free[len(free) // 2]
    return None
