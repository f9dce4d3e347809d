"""The animation between scenes: the new one slides up and fades in."""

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
        """Skip to the end. Returns whether the window needs redrawing."""
        return self.update(DURATION)

    def update(self, seconds: float) -> bool:
        """Advance time. Returns whether the window needs redrawing."""
        moving, self._left = self._left > 0, max(0, self._left - seconds)
        return moving

    def draw(self, canvas: Canvas) -> None:
        if share := (self._left / DURATION) ** 2:
            canvas.shift_down(RISE * share)
            canvas.fade(FADE * share)
