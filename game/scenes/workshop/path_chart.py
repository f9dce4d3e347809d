"""A chart of a solve path: one bar for each step, taller for a harder one."""

from dataclasses import dataclass

from pygame import FRect

from game.puzzle.editing.solve_path import PathStep, SolvePath
from game.puzzle.model import Level
from game.ui import icons
from game.ui.canvas import Canvas
from game.ui.layout import Point, inset
from game.ui.theme import mix
from game.ui.widgets import Card

HEIGHTS = {Level.EASY: 0.2, Level.MEDIUM: 0.4, Level.HARD: 0.6, Level.BEYOND: 1.0}
PER_REASON, MOST_REASONS = 0.06, 5  # each step of a Why? makes the bar taller
END_WIDTH = 26  # for the tick or cross after the last bar
WIDEST_BAR = 14


@dataclass
class PathChart:
    area: FRect
    path: SolvePath
    index: int  # of the step that is shown

    def index_at(self, point: Point) -> int:
        """The step at this point, or the number of steps if it is past the last."""
        bars, count = self._bars, len(self.path.steps)
        return max(0, min(count, int((point[0] - bars.x) / bars.w * count)))

    def draw(self, canvas: Canvas) -> None:
        palette, bars, steps = canvas.palette, self._bars, self.path.steps
        Card(self.area).draw(canvas)
        pitch = bars.w / len(steps)
        width, ahead = min(WIDEST_BAR, pitch * 0.72), mix(palette.muted, palette.card, 0.5)
        tallest = max(HEIGHTS[Level.MEDIUM], *map(_height, steps))
        for index, step in enumerate(steps):
            bar = FRect(0, 0, width, bars.h * _height(step) / tallest)
            bar.midbottom = bars.x + (index + 0.5) * pitch, bars.bottom
            canvas.box(bar, palette.accent if index <= self.index else ahead, min(2, width / 2))
        end = self.area.right - END_WIDTH / 2 - 6
        icon = icons.TICK if self.path.solved else icons.CROSS
        colour = palette.solved_frame if self.path.solved else palette.ink
        canvas.icon(icon, (end, bars.centery), 18, colour, 3)
        x = bars.x + (self.index + 0.5) * pitch if self.index < len(steps) else end
        canvas.box(FRect(x - 6, bars.bottom + 2, 12, 4), palette.outline, 2)

    @property
    def _bars(self) -> FRect:
        bars = inset(self.area, 12, 9)
        bars.w -= END_WIDTH
        return bars


def _height(step: PathStep) -> float:
    return min(1.0, HEIGHTS[step.level] + PER_REASON * min(MOST_REASONS, len(step.hint.because)))
