"""Small smooth pictures, measured in pixels. Each is drawn once and kept in a bounded cache."""

from collections.abc import Callable
from functools import cache, wraps
from itertools import pairwise
from typing import ParamSpec, cast

import pygame
from pygame import Rect, Surface, Vector2

from game.ui.assets import Weight, font
from game.ui.icons import ICON_SIDE, Icon
from game.ui.theme import Colour

P = ParamSpec("P")

OVERSAMPLE = 4  # pygame's own shapes are jagged, so draw them larger and scale down
LARGEST_BOX_SPRITE = 110 * 110
BUDGET = 10_000_000  # bytes; more than any one scene needs at 3840×2160
UPKEEP = 1000  # bytes that a sprite costs besides its pixels, at most


class _SpriteCache:
    """Keeps what its functions draw. Over budget, it starts afresh, so a hit costs no upkeep."""

    def __init__(self) -> None:
        self._bytes = 0
        self._clearers: list[Callable[[], None]] = []

    def keep(self, draw: Callable[P, Surface]) -> Callable[P, Surface]:
        @wraps(draw)
        def counted(*args: P.args, **kwargs: P.kwargs) -> Surface:
            if self._bytes > BUDGET:
                self.clear()
            sprite = draw(*args, **kwargs)
            self._bytes += sprite.get_pitch() * sprite.height + UPKEEP
            return sprite

        cached = cache(counted)
        self._clearers.append(cached.cache_clear)
        return cast(Callable[P, Surface], cached)

    def clear(self) -> None:
        self._bytes = 0
        for clear in self._clearers:
            clear()


_store = _SpriteCache()


@_store.keep
def disc(diameter: int, colour: Colour, ring_width: int = 0) -> Surface:
    large = _blank(diameter, colour)
    radius = large.width / 2
    pygame.draw.circle(large, colour, (radius, radius), radius, ring_width * OVERSAMPLE)
    return pygame.transform.smoothscale(large, (diameter, diameter))


@_store.keep
def icon(shape: Icon, side: int, colour: Colour, thickness: float) -> Surface:
    return _rendered(shape, side, colour, thickness)


@_store.keep
def text(words: str, weight: Weight, pixels: int, colour: Colour) -> Surface:
    return font(weight, pixels).render(words, True, colour)


@_store.keep
def small_box(size: tuple[int, int], colour: Colour, radius: int, outline: int = 0) -> Surface:
    sprite = Surface(size, pygame.SRCALPHA)
    _piece_together(sprite, sprite.get_rect(), colour, radius, outline)
    return sprite


@_store.keep
def patterned(side: int, ground: Colour, pattern: Icon, colour: Colour, radius: int) -> Surface:
    """A square with a pattern on it."""
    sprite = Surface((side, side), pygame.SRCALPHA if radius else 0)
    sprite.fill(ground)
    sprite.blit(_rendered(pattern, side, colour, thickness=0.9))
    if radius:
        shape = Surface(sprite.size, pygame.SRCALPHA)
        _piece_together(shape, shape.get_rect(), (255, 255, 255), radius, 0)
        sprite.blit(shape, special_flags=pygame.BLEND_RGBA_MULT)
    return sprite


def draw_box(surface: Surface, box: Rect, colour: Colour, radius: int, outline: int) -> None:
    """A small box is quickest as one sprite, and a large one as four corners and plain fills."""
    if box.w * box.h > LARGEST_BOX_SPRITE:
        _piece_together(surface, box, colour, radius, outline)
    elif box.w > 0 and box.h > 0:
        surface.blit(small_box(box.size, colour, radius, outline), box)


def forget() -> None:
    """Free them all, as after a resize, when their sizes are of no more use."""
    _store.clear()
    font.cache_clear()  # each keeps every glyph that it has drawn


def _rendered(shape: Icon, side: int, colour: Colour, thickness: float) -> Surface:
    large = _blank(side, colour)
    unit = large.width / ICON_SIDE
    radius = thickness * unit / 2
    for path in shape.paths:
        points = [Vector2(point) * unit for point in path]
        if shape.filled:
            pygame.draw.polygon(large, colour, points)
        for point in points:
            pygame.draw.circle(large, colour, point, radius)
        for start, end in pairwise(points):
            if start != end:
                out = (end - start).normalize().rotate(90) * radius
                pygame.draw.polygon(large, colour, (start + out, end + out, end - out, start - out))
    return pygame.transform.smoothscale(large, (side, side))


def _blank(side: int, colour: Colour) -> Surface:
    surface = Surface((side * OVERSAMPLE,) * 2, pygame.SRCALPHA)
    surface.fill((*colour, 0))  # on transparent black, the edge would go dark
    return surface


def _piece_together(surface: Surface, box: Rect, colour: Colour, r: int, outline: int) -> None:
    x, y, w, h = box
    if r:
        corners = disc(2 * r, colour, outline if outline < r else 0)
        surface.blit(corners, (x, y), (0, 0, r, r))
        surface.blit(corners, (x + w - r, y), (r, 0, r, r))
        surface.blit(corners, (x, y + h - r), (0, r, r, r))
        surface.blit(corners, (x + w - r, y + h - r), (r, r, r, r))
    band = outline or r
    surface.fill(colour, (x + r, y, w - 2 * r, band))
    surface.fill(colour, (x + r, y + h - band, w - 2 * r, band))
    surface.fill(colour, (x, y + r, outline or w, h - 2 * r))
    if outline:
        surface.fill(colour, (x + w - outline, y + r, outline, h - 2 * r))
