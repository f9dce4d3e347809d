"""Paints a canvas on a surface, repainting only what differs from the previous canvas."""

from itertools import filterfalse, takewhile
from operator import eq

from pygame import Rect, Surface

from game.ui import scenery, sprites
from game.ui.canvas import Canvas
from game.ui.sprites import Blit
from game.ui.theme import Colour

MOST_CHANGES = 600  # with more changed sprites, repainting everything is quicker
PASS_COST = 40_000  # the cost of one more rectangle to repaint, in pixels


class Renderer:
    def __init__(self) -> None:
        self.shown: Canvas | None = None
        self._surface: Surface | None = None

    def invalidate(self) -> None:
        """Repaint everything next time, as the surface may have lost its pixels."""
        self.shown = None

    def show(self, canvas: Canvas, surface: Surface) -> None:
        changed = None
        last = self.shown if surface is self._surface else None
        if last and canvas.is_like(last) and canvas.sky is last.sky:
            changed = _changed(last.blits, canvas.blits)
        self.shown, self._surface = canvas, surface
        background, whole = _background(canvas), surface.get_rect()
        for area in [whole] if changed is None else _covering(changed, whole):
            surface.set_clip(area)
            surface.fblits(background)
            surface.fblits(canvas.blits)
        surface.set_clip(None)


def _background(canvas: Canvas) -> list[Blit]:
    if canvas.sky and not canvas.palette.outlined:
        return [(scenery.backdrop(canvas.sky, canvas.palette.dark, canvas.size), (0, 0))]
    return _plain(canvas.palette.background, canvas.size)


@sprites.cache_positions
def _plain(colour: Colour, size: tuple[int, int]) -> list[Blit]:
    return sprites.plain(colour, 0, 0, *size)


def _changed(old: list[Blit], new: list[Blit]) -> set[Blit] | None:
    """The sprites that were added, removed or reordered, or None if there are too many."""
    old, new = _without_shared_ends(old, new)
    changed = set(old).symmetric_difference(new)
    if len(changed) > MOST_CHANGES:
        return None
    before, after = (list(filterfalse(changed.__contains__, blits)) for blits in (old, new))
    if before != after:  # as when a spark lands where another has just been
        changed.update(*_without_shared_ends(before, after))
    return changed


def _without_shared_ends(one: list[Blit], other: list[Blit]) -> tuple[list[Blit], list[Blit]]:
    """Both lists, less the sprites that both start with or end with."""
    start = sum(takewhile(bool, map(eq, one, other)))
    end = sum(takewhile(bool, map(eq, reversed(one[start:]), reversed(other[start:]))))
    return one[start : len(one) - end], other[start : len(other) - end]


def _covering(blits: set[Blit], whole: Rect) -> list[Rect]:
    """A few rectangles that cover all the sprites, or the whole surface if that is quicker."""
    areas = _merged([Rect(at, sprite.size) for sprite, at in blits])
    areas = _merged(areas)  # they have grown, and would paint their overlaps twice
    return areas if sum(_pixels(area) + PASS_COST for area in areas) < _pixels(whole) else [whole]


def _merged(boxes: list[Rect]) -> list[Rect]:
    """Join the rectangles that are quicker to paint together than apart."""
    areas: list[Rect] = []
    for box in sorted(boxes, key=_pixels, reverse=True):
        for area in areas:
            if area.contains(box):
                break
            if _pixels(area.union(box)) <= _pixels(area) + _pixels(box) + PASS_COST:
                area.union_ip(box)
                break
        else:
            areas.append(box)
    return areas


def _pixels(area: Rect) -> int:
    return area.w * area.h
