"""A new scene rises into view."""

from game.ui.canvas import Canvas

DURATION = 0.18  # seconds
RISE = 14  # points
FADE = 0.8  # at the start; the scene can be seen from its first frame


class Transition:
    def __init__(self) -> None:
        self._left = 0.0

    def begin(self) -> None:
        self._left = DURATION

    def end(self) -> bool:
        """Whether the window needs drawing again."""
        return self.update(DURATION)

    def update(self, seconds: float) -> bool:
        """Whether the window needs drawing again."""
        moving, self._left = self._left > 0, max(0, self._left - seconds)
        return moving

    def draw(self, canvas: Canvas) -> None:
        if share := (self._left / DURATION) ** 2:
            canvas.lower(RISE * share)
            canvas.veil(FADE * share)
