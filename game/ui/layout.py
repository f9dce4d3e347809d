"""Functions that split and place rectangles. All sizes are in points."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

Point = tuple[float, float]

# Every window is scaled to contain one of these sizes, so a scene needs only two layouts.
LANDSCAPE = (800, 600)
PORTRAIT = (480, 800)

MARGIN = 16
GAP = 8
TOUCH = 44  # the least height or width of a button


@dataclass(frozen=True)
class Screen:
    """The window's area in points, and its `scale` in pixels per point."""

    area: FRect
    scale: float
    portrait: bool

    @classmethod
    def of(cls, width: int, height: int) -> "Screen":
        wide, tall = (min(width / across, height / down) for across, down in (LANDSCAPE, PORTRAIT))
        scale = max(wide, tall, 0.1)
        area = FRect(0, 0, *(PORTRAIT if tall > wide else LANDSCAPE))
        return cls(area.union((0, 0, width / scale, height / scale)), scale, tall > wide)

    def page(self, widest: float = 900, tallest: float = 800) -> FRect:
        """The area for a scene's content: centred, inside the margins, and limited in size."""
        inside = inset(self.area, MARGIN)
        return centred(inside, min(inside.w, widest), min(inside.h, tallest))


def inset(area: FRect, across: float, down: float | None = None) -> FRect:
    return area.inflate(-2 * across, -2 * (across if down is None else down))


def centred(area: FRect, width: float, height: float) -> FRect:
    return FRect(area.centerx - width / 2, area.centery - height / 2, width, height)


def square_in(area: FRect) -> FRect:
    return centred(area, min(area.size), min(area.size))


def rows(area: FRect, heights: Sequence[float | None] | int, gap: float = GAP) -> list[FRect]:
    """Split from top to bottom. Heights of None share what is left; a number means equal rows."""
    return [FRect(area.x, y, area.w, h) for y, h in _spans(area.y, area.h, heights, gap)]


def columns(area: FRect, widths: Sequence[float | None] | int, gap: float = GAP) -> list[FRect]:
    return [FRect(x, area.y, w, area.h) for x, w in _spans(area.x, area.w, widths, gap)]


def tiles(area: FRect, across: int, down: int, gap: float = GAP) -> list[FRect]:
    return [tile for row in rows(area, down, gap) for tile in columns(row, across, gap)]


def _spans(
    start: float, length: float, sizes: Sequence[float | None] | int, gap: float
) -> list[tuple[float, float]]:
    wanted = [None] * sizes if isinstance(sizes, int) else list(sizes)
    spare = length - gap * (len(wanted) - 1) - sum(size or 0 for size in wanted)
    spans = []
    for size in wanted:
        span = spare / wanted.count(None) if size is None else size
        spans.append((start, span))
        start += span + gap
    return spans
