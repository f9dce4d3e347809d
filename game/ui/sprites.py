"""Renders and caches small anti-aliased images. All sizes are in pixels."""

from collections.abc import Callable
from functools import cache, lru_cache, wraps
from itertools import pairwise, product
from math import ceil, hypot
from typing import ParamSpec, TypeVar, cast

import pygame
from pygame import Rect, Surface, Vector2

from game.ui.assets import Weight, font
from game.ui.icons import ICON_SIDE, Icon
from game.ui.theme import WHITE, Colour

P = ParamSpec("P")
T = TypeVar("T")

Blit = tuple[Surface, tuple[int, int]]  # a sprite, and where its top left goes

OVERSAMPLE = 4  # pygame's own shapes are jagged, so draw them larger and scale down
LARGEST_SPRITE = 110 * 110  # pixels; a larger image is drawn in pieces
SWATCH = (384, 64)  # the largest tile of a plain area
BUDGET = 30_000_000  # bytes; enough for several scenes at 3840×2160
OVERHEAD = 1000  # bytes per sprite, besides its pixels


class _SpriteCache:
    """Caches the results of drawing functions. When over budget, it is emptied completely."""

    def __init__(self) -> None:
        self.bytes = 0
        self._clearers: list[Callable[[], None]] = []

    def cache_sprite(self, draw: Callable[P, Surface]) -> Callable[P, Surface]:
        """Decorate a function that draws a sprite."""

        @wraps(draw)
        def counted(*args: P.args, **kwargs: P.kwargs) -> Surface:
            if self.bytes > BUDGET:
                self.clear()
            sprite = draw(*args, **kwargs)
            own_rows = 0 if sprite.get_parent() else sprite.height
            self.bytes += sprite.get_pitch() * own_rows + OVERHEAD
            return sprite

        cached = cache(counted)
        self._clearers.append(cached.cache_clear)
        return cast(Callable[P, Surface], cached)

    def cache_positions(self, place: Callable[P, T]) -> Callable[P, T]:
        """Decorate a function whose result refers to sprites, so that it is cleared with them."""
        cached = lru_cache(maxsize=1024)(place)
        self._clearers.append(cached.cache_clear)
        return cast(Callable[P, T], cached)

    def clear(self) -> None:
        self.bytes = 0
        for clear in self._clearers:
            clear()


_cache = _SpriteCache()
cache_sprite, cache_positions = _cache.cache_sprite, _cache.cache_positions


@_cache.cache_sprite
def disc(diameter: int, colour: Colour, ring_width: int = 0) -> Surface:
    large = _blank(diameter, colour)
    radius = large.width / 2
    pygame.draw.circle(large, colour, (radius, radius), radius, ring_width * OVERSAMPLE)
    return pygame.transform.smoothscale(large, (diameter, diameter))


@_cache.cache_sprite
def icon(shape: Icon, side: int, colour: Colour, thickness: float) -> Surface:
    return _rendered(shape, side, colour, thickness)


@_cache.cache_sprite
def text(words: str, weight: Weight, pixels: int, colour: Colour) -> Surface:
    return font(weight, pixels).render(words, True, colour)


@_cache.cache_sprite
def small_box(size: tuple[int, int], colour: Colour, radius: int, outline: int = 0) -> Surface:
    sprite = Surface(size, pygame.SRCALPHA)
    sprite.fblits(_pieces(sprite.get_rect(), colour, radius, outline))
    return sprite


@_cache.cache_sprite
def translucent_box(size: tuple[int, int], colour: Colour, radius: int, alpha: int) -> Surface:
    sprite = small_box(size, colour, radius).copy()
    sprite.fill((*WHITE, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    return sprite


@_cache.cache_sprite
def patterned(side: int, background: Colour, pattern: Icon, colour: Colour, radius: int) -> Surface:
    """A square with a pattern on it."""
    sprite = Surface((side, side), pygame.SRCALPHA if radius else 0)
    sprite.fill(background)
    sprite.blit(_rendered(pattern, side, colour, thickness=0.9))
    if radius:
        shape = Surface(sprite.size, pygame.SRCALPHA)
        shape.fblits(_pieces(shape.get_rect(), WHITE, radius, 0))
        sprite.blit(shape, special_flags=pygame.BLEND_RGBA_MULT)
    return sprite


@_cache.cache_sprite
def cord(path: tuple[tuple[float, float], ...], thickness: int, colour: Colour) -> Surface:
    width, height = (ceil(max(axis)) + 1 for axis in zip(*path, strict=True))
    tall = Surface((width, (height + thickness) * OVERSAMPLE), pygame.SRCALPHA)
    tall.fill((*colour, 0))
    upper = [(x, y * OVERSAMPLE) for x, y in path]
    lower = [(x, y + thickness * OVERSAMPLE) for x, y in reversed(upper)]
    pygame.draw.polygon(tall, colour, upper + lower)
    return pygame.transform.smoothscale(tall, (width, height + thickness))


def ramp(height: int, top: Colour, bottom: Colour) -> Surface:
    """A column, one pixel wide, that shades from one colour to another."""
    ends = Surface((1, 2))
    ends.set_at((0, 0), top)
    ends.set_at((0, 1), bottom)
    return pygame.transform.smoothscale(ends, (1, height))


@_cache.cache_sprite
def gradient(size: tuple[int, int], top: Colour, bottom: Colour, radius: int) -> Surface:
    sprite = Surface(size, pygame.SRCALPHA)
    sprite.fblits(_pieces(sprite.get_rect(), WHITE, radius, 0))
    colours = pygame.transform.scale(ramp(size[1], top, bottom), size)
    sprite.blit(colours, special_flags=pygame.BLEND_RGB_MULT)
    return sprite


@_cache.cache_sprite
def glow(diameter: int, colour: Colour, alpha: int) -> Surface:
    """A disc that fades to nothing at its edge."""
    sprite = pygame.transform.smoothscale(_falloff(), (diameter, diameter))
    tint = Surface(sprite.size, pygame.SRCALPHA)
    tint.fill((*colour, alpha))
    sprite.blit(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return sprite


@cache
def _falloff(side: int = 41) -> Surface:
    sprite, middle = Surface((side, side), pygame.SRCALPHA), side // 2
    for x, y in product(range(side), repeat=2):
        nearness = max(0.0, 1 - hypot(x - middle, y - middle) / middle)
        sprite.set_at((x, y), (*WHITE, round(255 * nearness**1.7)))
    return sprite


@_cache.cache_sprite
def part(sprite: Surface, x: int, y: int, width: int, height: int) -> Surface:
    return sprite.subsurface(x, y, width, height)


@lru_cache(maxsize=2)
def translucent_strip(width: int, colour: Colour, alpha: int) -> Surface:
    """A translucent strip, to be tiled. One for the whole window would take 33 MB at 3840×2160."""
    strip = Surface((width, 16), pygame.SRCALPHA)
    strip.fill((*colour, alpha))
    return strip


def box(area: Rect, colour: Colour, radius: int, outline: int) -> list[Blit]:
    """The sprites of a rounded box: one if it is small, or else four corners and plain tiles."""
    if area.w <= 0 or area.h <= 0:
        return []
    if area.w * area.h > LARGEST_SPRITE:
        return _pieces(area, colour, radius, outline)
    return [(small_box(area.size, colour, radius, outline), area.topleft)]


def merged(blits: list[Blit]) -> list[Blit]:
    """Combine sprites into one if the result is small, since each blit has a fixed cost."""
    boxes = [Rect(at, sprite.size) for sprite, at in blits]
    whole = boxes[0].unionall(boxes)
    if len(blits) == 1 or whole.w * whole.h > LARGEST_SPRITE:
        return blits
    left, top = whole.topleft
    parts = [(sprite, (x - left, y - top)) for sprite, (x, y) in blits]
    return [(_combined(whole.size, tuple(parts)), (left, top))]


def plain(colour: Colour, x: int, y: int, width: int, height: int) -> list[Blit]:
    """Cover an area with tiles of one colour.

    On some processors, SDL fills a narrow area ten times slower than it copies one.
    """
    if width <= 0 or height <= 0:
        return []
    (across, lefts), (down, tops) = _tiling(x, width, SWATCH[0]), _tiling(y, height, SWATCH[1])
    tile = part(_swatch(colour), 0, 0, across, down)
    return [(tile, (left, top)) for top in tops for left in lefts]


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


@_cache.cache_sprite
def _swatch(colour: Colour) -> Surface:
    swatch = Surface(SWATCH)
    swatch.fill(colour)
    return swatch


@_cache.cache_sprite
def _combined(size: tuple[int, int], blits: tuple[Blit, ...]) -> Surface:
    combined = Surface(size, pygame.SRCALPHA)
    combined.fblits(blits)
    return combined


def _tiling(start: int, length: int, longest: int) -> tuple[int, list[int]]:
    """The length of equal tiles, and where each starts. The last may overlap its neighbour."""
    each = ceil(length / ceil(length / longest))
    last = start + length - each
    return each, [*range(start, last, each), last]


def _pieces(area: Rect, colour: Colour, r: int, outline: int) -> list[Blit]:
    x, y, w, h = area
    band = outline or r
    pieces = plain(colour, x + r, y, w - 2 * r, band)
    pieces += plain(colour, x + r, y + h - band, w - 2 * r, band)
    pieces += plain(colour, x, y + r, outline or w, h - 2 * r)
    pieces += plain(colour, x + w - outline, y + r, outline, h - 2 * r)
    if r:
        whole = disc(2 * r, colour, outline if outline < r else 0)
        for right, low in product((0, 1), repeat=2):
            spot = x + right * (w - r), y + low * (h - r)
            pieces.append((part(whole, right * r, low * r, r, r), spot))
    return pieces
