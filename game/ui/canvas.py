"""Anti-aliased drawing, measured in points.

A canvas holds no pixels. It lists the sprites of a frame, and the renderer paints them.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from math import floor
from typing import NamedTuple

from pygame import FRect, Rect, Surface

from game.ui import scenery, sprites, text_layout
from game.ui.assets import Weight
from game.ui.icons import Icon
from game.ui.layout import Point
from game.ui.skies import Sky
from game.ui.sprites import Blit
from game.ui.theme import Colour, Palette

SMALLEST_TEXT = 11
ROUNDING = 0.51  # added before truncating; just over a half, so that ties always round up

Area = tuple[float, ...]  # a rectangle that can be a key of a cache
Stripe = tuple[Colour, Icon, Colour]  # background, pattern, pattern's colour


class Style(NamedTuple):
    size: float
    weight: Weight = Weight.REGULAR


class Align(float, Enum):
    START = 0.0
    CENTRE = 0.5
    END = 1.0


class ClusterText(NamedTuple):
    text: str
    offset: Point
    style: Style
    colour: Colour


class ClusterIcon(NamedTuple):
    shape: Icon
    offset: Point
    side: float
    colour: Colour
    thickness: float = 2


@dataclass(frozen=True, eq=False)
class Cluster:
    """Small letters and icons around a point, such as a cell's notes.

    Its layout is cached by identity, so reuse the same object from frame to frame.
    """

    parts: tuple[ClusterText | ClusterIcon, ...]


class _CachedDrawing(NamedTuple):
    cache_key: object
    blits: list[Blit]
    text_blocks: list[text_layout.Block]


class Canvas:
    def __init__(
        self, size: tuple[int, int], scale: float, palette: Palette, last: "Canvas | None" = None
    ) -> None:
        self.size = size  # in pixels
        self.scale = scale
        self.palette = palette
        self.sky: Sky | None = None  # the scenery behind the sprites; None is a plain colour
        self.blits: list[Blit] = []  # from back to front
        self.text_blocks: list[text_layout.Block] = []  # all the text in the frame
        self._drawn: dict[Hashable, _CachedDrawing] = {}
        self._drawn_last: dict[Hashable, _CachedDrawing] = {}
        if last and self.is_like(last):
            self._drawn_last = last._drawn

    def is_like(self, other: "Canvas") -> bool:
        """Whether the other canvas has the same size, scale and palette."""
        return (self.size, self.scale, self.palette) == (other.size, other.scale, other.palette)

    def draw_cached(
        self, name: Hashable, cache_key: object, draw: Callable[["Canvas"], None]
    ) -> None:
        """Call `draw`, or reuse its output from the last frame if `cache_key` has not changed."""
        drawn = self._drawn_last.get(name)
        if drawn and drawn.cache_key == cache_key:
            self.blits += drawn.blits
            self.text_blocks += drawn.text_blocks
        else:
            first_blit, text_blocks = len(self.blits), len(self.text_blocks)
            draw(self)
            drawn = _CachedDrawing(
                cache_key, self.blits[first_blit:], self.text_blocks[text_blocks:]
            )
        self._drawn[name] = drawn

    def box(self, area: FRect, colour: Colour, radius: float = 0, width: float = 0) -> None:
        """Draw a rounded rectangle, or only its outline if `width` is given."""
        self.blits += _box_blits(tuple(area), colour, radius, width, self.scale)

    def gradient(self, area: FRect, top: Colour, bottom: Colour, radius: float = 0) -> None:
        """Draw a rounded rectangle that shades from top to bottom. High contrast gets it flat."""
        box, corner, _ = _place_box(tuple(area), radius, 0, self.scale)
        if self.palette.outlined:
            self.box(area, bottom, radius)
        elif box.w > 0 and box.h > 0:
            self.blits.append((sprites.gradient(box.size, top, bottom, corner), box.topleft))

    def cord(self, points: Sequence[Point], width: float, colour: Colour) -> None:
        """Draw a smooth line through points that run from left to right, and never steeply."""
        left, top = (floor(min(axis) * self.scale) for axis in zip(*points, strict=True))
        path = tuple((x * self.scale - left, y * self.scale - top) for x, y in points)
        thickness = _pixels(width, self.scale)
        self.blits.append((sprites.cord(path, thickness, colour), (left, top - thickness // 2)))

    def image(self, sprite: Surface, centre: Point) -> None:
        self._add_blits(sprite, [centre], sprite.width / 2, sprite.height / 2)

    def postcard(self, area: FRect, sky: Sky, radius: float) -> None:
        """Draw a small picture of a sky and its landscape."""
        box, corner, _ = _place_box(tuple(area), radius, 0, self.scale)
        if box.w > 0 and box.h > 0:
            sprite = scenery.postcard(sky, self.palette.dark, box.size, corner)
            self.blits.append((sprite, box.topleft))

    def glow(
        self, centres: Iterable[Point], radius: float, colour: Colour, strength: float = 0.5
    ) -> None:
        """Draw a soft light at each place. `strength` is its opacity in the middle, up to 1."""
        steps = round(min(1, strength) * 12)  # few, so that animations reuse their sprites
        if steps > 0 and not self.palette.outlined:
            half = _pixels(radius, self.scale)
            self._add_blits(sprites.glow(2 * half, colour, steps * 255 // 12), centres, half, half)

    def bars(
        self, centres: Sequence[Point], size: Point, colour: Colour, radius: float = 0
    ) -> None:
        """Draw the same small box at several places, which must be whole pixels apart."""
        first = FRect((0, 0), size).move_to(center=centres[0])
        box, corner, _ = _place_box((first.x, first.y, *size), radius, 0, self.scale)
        left, up = first.centerx * self.scale - box.x, first.centery * self.scale - box.y
        self._add_blits(sprites.small_box(box.size, colour, corner), centres, left, up)

    def fade(self, strength: float = 0.84) -> None:
        """Fade everything drawn so far toward the background colour."""
        width, height = self.size
        strip = sprites.translucent_strip(width, self.palette.background, round(255 * strength))
        self.blits += [(strip, (0, y)) for y in range(0, height, strip.height)]

    def veil(self, area: FRect, colour: Colour, opacity: float, radius: float = 0) -> None:
        """Draw a small rounded rectangle that lets what is under it show through."""
        box, corner, _ = _place_box(tuple(area), radius, 0, self.scale)
        sprite = sprites.translucent_box(box.size, colour, corner, round(255 * opacity))
        self.blits.append((sprite, box.topleft))

    def shift_down(self, points: float) -> None:
        """Move down all that has been drawn so far."""
        drop = round(points * self.scale)
        self.blits = [(sprite, (x, y + drop)) for sprite, (x, y) in self.blits]

    def discs(self, centres: Iterable[Point], radius: float, colour: Colour) -> None:
        # An even diameter keeps discs of any two sizes concentric.
        half = _pixels(radius, self.scale)
        self._add_blits(sprites.disc(2 * half, colour), centres, half, half)

    def icon(
        self, shape: Icon, centre: Point, side: float, colour: Colour, thickness: float = 2
    ) -> None:
        half = _pixels(side / 2, self.scale)
        self._add_blits(sprites.icon(shape, 2 * half, colour, thickness), [centre], half, half)

    def tile(self, shape: Icon, area: FRect, colour: Colour, thickness: float) -> None:
        """Draw an icon that exactly fills a square, so that its lines meet its neighbour's."""
        box, _, _ = _place_box(tuple(area), 0, 0, self.scale)
        self.blits.append((sprites.icon(shape, max(1, box.w), colour, thickness), box.topleft))

    def stripes(self, area: FRect, stripes: tuple[Stripe, ...], radius: float = 0) -> None:
        """Fill a square with vertical stripes."""
        x, y, side, _ = area
        self.blits += _stripe_blits(x, y, side, stripes, radius, self.scale)

    def cluster(self, cluster: Cluster, centre: Point) -> None:
        self.blits += _cluster_blits(cluster, centre, self.scale)

    def glyphs(self, text: str, centres: Iterable[Point], style: Style, colour: Colour) -> None:
        """Draw the same short text at several places, centred on the height of its digits."""
        pixels = _pixels(style.size, self.scale)
        sprite = sprites.text(text, style.weight, pixels, colour)
        self._add_blits(
            sprite, centres, sprite.width / 2, text_layout.cap_middle(style.weight, pixels)
        )

    def text(
        self,
        text: str,
        area: FRect,
        style: Style,
        colour: Colour,
        across: Align = Align.CENTRE,
        down: Align = Align.CENTRE,
    ) -> float:
        """Draw text, wrapped and shrunk to fit the area. Returns the height that it took."""
        style = Style(style.size, text_layout.weight_for(text, style.weight))
        block, box, tops = _place_text(text, tuple(area), style, down, self.scale)
        self.text_blocks.append(block)
        for line, top in zip(block.lines, tops, strict=True):
            sprite = sprites.text(line, style.weight, block.pixels, colour)
            self.blits.append((sprite, (round(box.x + (box.w - sprite.width) * across), top)))
        return block.pixels * text_layout.LEADING * len(tops) / self.scale

    def width_of(self, text: str, style: Style) -> float:
        pixels = _pixels(style.size, self.scale)
        weight = text_layout.weight_for(text, style.weight)
        return (text_layout.width_of(text, weight, pixels) + 2) / self.scale

    def _add_blits(self, sprite: Surface, centres: Iterable[Point], left: float, up: float) -> None:
        scale, left, up = self.scale, left - ROUNDING, up - ROUNDING
        self.blits += [(sprite, (int(x * scale - left), int(y * scale - up))) for x, y in centres]


# Positions are cached: they seldom change, and computing them costs more than the painting.


@lru_cache(maxsize=1024)
def _place_box(area: Area, radius: float, width: float, scale: float) -> tuple[Rect, int, int]:
    """The box, its corners' radius and its outline's width, in pixels."""
    box = _rect(FRect(area), scale)
    corner = max(0, min(round(radius * scale), box.w // 2, box.h // 2))
    return box, corner, _pixels(width, scale) if width else 0


@sprites.cache_positions
def _box_blits(area: Area, colour: Colour, radius: float, width: float, scale: float) -> list[Blit]:
    box, corner, outline = _place_box(area, radius, width, scale)
    return sprites.box(box, colour, corner, outline)


@sprites.cache_positions
def _stripe_blits(
    x: float, y: float, side: float, stripes: tuple[Stripe, ...], radius: float, scale: float
) -> list[Blit]:
    box, corner, _ = _place_box((x, y, side, side), radius, 0, scale)
    blits: list[Blit] = []
    for index, (background, pattern, colour) in enumerate(stripes):
        left, right = box.w * index // len(stripes), box.w * (index + 1) // len(stripes)
        square = sprites.patterned(box.w or 1, background, pattern, colour, corner)
        stripe = sprites.part(square, left, 0, right - left, min(box.size))
        blits.append((stripe, (box.x + left, box.y)))
    return blits


@lru_cache(maxsize=256)
def _place_text(
    text: str, area: Area, style: Style, down: Align, scale: float
) -> tuple[text_layout.Block, Rect, list[int]]:
    """The lines, their box and the top of each, in pixels."""
    box = _rect(FRect(area), scale)
    sizes = _pixels(style.size, scale), _pixels(SMALLEST_TEXT, scale)
    block = text_layout.fit(text, style.weight, *sizes, box.w, box.h)
    leading = block.pixels * text_layout.LEADING
    middle = box.y + (box.h - leading * len(block.lines)) * down + leading / 2
    top = middle - text_layout.cap_middle(style.weight, block.pixels)
    return block, box, [round(top + index * leading) for index in range(len(block.lines))]


@sprites.cache_positions
def _cluster_blits(cluster: Cluster, centre: Point, scale: float) -> list[Blit]:
    x, y = (int(part * scale + ROUNDING) for part in centre)
    return [
        (sprite, (x + left, y + top)) for sprite, (left, top) in _cluster_at_origin(cluster, scale)
    ]


@sprites.cache_positions
def _cluster_at_origin(cluster: Cluster, scale: float) -> list[Blit]:
    """The cluster's sprites, placed relative to its centre."""
    return sprites.merged([_part_at_origin(part, scale) for part in cluster.parts])


@sprites.cache_positions
def _part_at_origin(part: ClusterText | ClusterIcon, scale: float) -> Blit:
    if isinstance(part, ClusterText):
        pixels = _pixels(part.style.size, scale)
        sprite = sprites.text(part.text, part.style.weight, pixels, part.colour)
        cap_middle = text_layout.cap_middle(part.style.weight, pixels)
    else:
        sprite = sprites.icon(part.shape, _pixels(part.side, scale), *part[-2:])
        cap_middle = sprite.height / 2
    x, y = part.offset
    left, top = x * scale - sprite.width / 2, y * scale - cap_middle
    return sprite, (floor(left + ROUNDING), floor(top + ROUNDING))


@lru_cache(maxsize=256)
def _pixels(points: float, scale: float) -> int:
    return max(1, round(points * scale))


def _rect(area: FRect, scale: float) -> Rect:
    x, y = int(area.x * scale + ROUNDING), int(area.y * scale + ROUNDING)
    return Rect(
        x, y, int(area.right * scale + ROUNDING) - x, int(area.bottom * scale + ROUNDING) - y
    )
