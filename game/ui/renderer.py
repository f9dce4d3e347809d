"""Paints a canvas on a surface, but only where it differs from the one before."""

from itertools import filterfalse

from pygame import Rect, Surface

from game.ui import sprites
from game.ui.canvas import Canvas
from game.ui.sprites import Stamp
from game.ui.theme import Colour

MOST_CHANGES = 600  # stamps; sorting out more takes longer than painting everything
PASS = 40_000  # pixels that can be painted in the time of one more pass over the stamps


class Renderer:
    def __init__(self) -> None:
        self.shown: Canvas | None = None
        self._surface: Surface | None = None

    def forget(self) -> None:
        """The surface may have lost its pixels."""
        self.shown = None

    def show(self, canvas: Canvas, surface: Surface) -> None:
        changed = None
        if self.shown and surface is self._surface and canvas.is_like(self.shown):
            changed = _changed(self.shown.stamps, canvas.stamps)
        self.shown, self._surface = canvas, surface
        ground, whole = _ground(canvas.palette.ground, surface.size), surface.get_rect()
        for area in [whole] if changed is None else _covering(changed, whole):
            surface.set_clip(area)
            surface.fblits(ground)
            surface.fblits(canvas.stamps)
        surface.set_clip(None)


@sprites.keep_placed
def _ground(colour: Colour, size: tuple[int, int]) -> list[Stamp]:
    return sprites.plain(colour, 0, 0, *size)


def _changed(old: list[Stamp], new: list[Stamp]) -> set[Stamp] | None:
    """What came or went. None if that is much, or if the rest is not stacked as it was."""
    changed = set(old).symmetric_difference(new)
    if len(changed) > MOST_CHANGES:
        return None
    before, after = (list(filterfalse(changed.__contains__, stamps)) for stamps in (old, new))
    return changed if before == after else None


def _covering(stamps: set[Stamp], whole: Rect) -> list[Rect]:
    """A few areas that cover them all."""
    areas: list[Rect] = []
    for box in sorted((Rect(at, sprite.size) for sprite, at in stamps), key=_pixels, reverse=True):
        for area in areas:
            if _pixels(area.union(box)) <= _pixels(area) + _pixels(box) + PASS:
                area.union_ip(box)
                break
        else:
            areas.append(box)
    return areas if sum(_pixels(area) + PASS for area in areas) < _pixels(whole) else [whole]


def _pixels(area: Rect) -> int:
    return area.w * area.h
