"""Plots the recent times at one size and level, with their trend."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, dist
from statistics import median

from pygame import FRect, Vector2

from game.scenes.common.wording import clock_text
from game.storage.solves import SolvedGame
from game.ui.canvas import Align, Canvas
from game.ui.layout import Point, columns, inset
from game.ui.theme import mix
from game.ui.widgets import SMALL

TREND_SOLVES = 5  # that each point of the trend is the median of
GRID_STEPS = (10, 15, 30, 60, 120, 300, 600, 1200, 1800, 3600)  # seconds between two lines
MOST_GRID_LINES = 4


@dataclass
class TimesPlot:
    area: FRect
    solves: Sequence[SolvedGame]  # oldest first

    def draw(self, canvas: Canvas) -> None:
        canvas.draw_cached("times", (tuple(self.area), self.solves), self._draw)

    def _draw(self, canvas: Canvas) -> None:
        palette, times = canvas.palette, [solve.seconds for solve in self.solves]
        labels, plot = columns(inset(self.area, 0, 8), [48, None])
        least = max([*times, 1]) / MOST_GRID_LINES
        step = next((one for one in GRID_STEPS if one >= least), ceil(least / 3600) * 3600)
        top = step * ceil(max([*times, 1]) / step)

        def point(index: int, seconds: float) -> Point:
            return plot.x + plot.w * (index + 0.5) / len(times), y_of(seconds)

        def y_of(seconds: float) -> float:
            return plot.bottom - plot.h * seconds / top

        for seconds in range(0, top + 1, step):
            canvas.box(FRect(plot.x, y_of(seconds), plot.w, 1), palette.card_edge)
            label = FRect(labels.x, y_of(seconds) - 8, labels.w, 16)
            canvas.text(clock_text(seconds), label, SMALL, palette.muted, Align.END)
        trend = [point(n, median(_around(times, n))) for n in range(len(times))]
        for start, end in pairwise(trend):
            count = ceil(dist(start, end))
            line = [Vector2(start).lerp(end, n / count) for n in range(count)]
            canvas.discs([(x, y) for x, y in line], 1.5, mix(palette.card, palette.outline, 0.9))
        for index, solve in enumerate(self.solves):
            canvas.discs([point(index, solve.seconds)], 5, palette.accent)
            if solve.hints:
                canvas.discs([point(index, solve.seconds)], 3, palette.card)


def trend_text(solves: Sequence[SolvedGame]) -> str:
    """Compare the latest times without hints to the first ones. Empty if there are too few."""
    times = [solve.seconds for solve in solves if not solve.hints]
    count = min(TREND_SOLVES, len(times) // 2)
    if count < 2:
        return ""
    before, now = median(times[:count]), median(times[-count:])
    change = f"from {clock_text(before)} to {clock_text(now)}"
    if now < 0.95 * before:
        return f"{1 - now / before:.0%} less time: {change}"
    return f"Slower of late: {change}" if now > 1.05 * before else f"Steady at {clock_text(now)}"


def _around(times: list[float], index: int) -> list[float]:
    reach = TREND_SOLVES // 2
    return times[max(0, index - reach) : index + reach + 1]
