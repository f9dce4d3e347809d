"""The timeline: a plot of progress against time, with the moments and the playhead."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from pygame import FRect

from game.review.moments import Moment
from game.review.replay import Replay
from game.scenes.review.moment_cards import COLOURS, draw_badge
from game.ui.canvas import Canvas
from game.ui.layout import Point, inset
from game.ui.theme import mix
from game.ui.widgets import Card

BADGE = 9  # its radius
LINE = 2


@dataclass
class Timeline:
    area: FRect
    replay: Replay
    moments: Sequence[Moment]
    chosen: int | None  # an index of the moments
    seconds: float  # where the playhead is

    @property
    def plot(self) -> FRect:
        return inset(self.area, 12, 8)

    def share_at(self, point: Point) -> float:
        return (point[0] - self.plot.x) / self.plot.w

    def moment_at(self, point: Point) -> int | None:
        badges = enumerate(self._badges())
        near = (n for n, (x, y) in badges if max(abs(x - point[0]), abs(y - point[1])) <= BADGE + 2)
        return next(near, None)

    def draw(self, canvas: Canvas) -> None:
        key = tuple(self.area), self.replay, len(self.moments), self.chosen
        canvas.draw_cached("timeline", key, self._draw_plot)
        x, plot = self._x(self.seconds), self.plot
        y = self._y(self.replay.progress[self.replay.step_at(self.seconds)])
        canvas.box(FRect(x - 1, plot.y - 4, 2, plot.h + 8), canvas.palette.ink)
        canvas.discs([(x, y)], 5, canvas.palette.ink)
        for index, centre in enumerate(self._badges()):
            draw_badge(canvas, centre, BADGE, index + 1, self.moments[index].kind)

    def _draw_plot(self, canvas: Canvas) -> None:
        palette, plot = canvas.palette, self.plot
        Card(self.area).draw(canvas)
        for index, moment in enumerate(self.moments):
            left, right = self._x(moment.at), self._x(moment.at + moment.seconds)
            colour = mix(palette.card, COLOURS[moment.kind], 0.45 if index == self.chosen else 0.2)
            canvas.box(FRect(left, plot.y - 4, max(LINE, right - left), plot.h + 8), colour)
        points = zip(
            map(self._x, self.replay.times), map(self._y, self.replay.progress), strict=True
        )
        corners = [next(same) for _, same in groupby(points, key=lambda point: point[1])]
        for (x, y), (next_x, next_y) in pairwise(corners):
            canvas.box(FRect(x - 1, y - 1, next_x - x + LINE, LINE), palette.accent)
            riser = FRect(next_x - 1, min(y, next_y) - 1, LINE, abs(next_y - y) + LINE)
            canvas.box(riser, palette.accent)

    def _badges(self) -> list[Point]:
        """Each moment's badge, clear of the line, and moved aside if it would cover another."""
        room, xs = 2 * BADGE + 3, list[float]()
        for index, moment in enumerate(self.moments):
            x = max([self._x(moment.at + moment.seconds / 2), *(left + room for left in xs)])
            xs.append(min(x, self.plot.right - room * (len(self.moments) - index - 1)))
        top, bottom = self.area.top + BADGE + 4, self.area.bottom - BADGE - 4
        return [(x, bottom if self._progress_at(x) > 0.5 else top) for x in xs]

    def _progress_at(self, x: float) -> float:
        seconds = self.share_at((x, 0)) * self.replay.seconds
        return self.replay.progress[self.replay.step_at(seconds)]

    def _x(self, seconds: float) -> float:
        return self.plot.x + self.plot.w * seconds / (self.replay.seconds or 1)

    def _y(self, progress: float) -> float:
        return self.plot.bottom - self.plot.h * progress
