"""Smooth drawing in points. A canvas holds no pixels: it lists the sprites that make a frame."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from math import floor
from typing import NamedTuple

from pygame import FRect, Rect, Surface

from game.ui import sprites, text_layout
from game.ui.assets import Weight
from game.ui.icons import Icon
from game.ui.layout import Point
from game.ui.sprites import Stamp
from game.ui.theme import Colour, Palette

SMALLEST_TEXT = 11
NUDGE = 0.51  # rounds to a pixel, and keeps what lies halfway from falling either way

Stripe = tuple[Colour, Icon, Colour]  # the ground, the pattern and its colour


class Style(NamedTuple):
    size: float
    weight: Weight = Weight.REGULAR


class Align(float, Enum):
    START = 0.0
    CENTRE = 0.5
    END = 1.0


class Letter(NamedTuple):
    text: str
    offset: Point
    style: Style
    colour: Colour


class Sign(NamedTuple):
    shape: Icon
    offset: Point
    side: float
    colour: Colour
    thickness: float = 2


@dataclass(frozen=True, eq=False)
class Cluster:
    """Small things round a point. It is placed once, so keep it from frame to frame."""

    parts: tuple[Letter | Sign, ...]


class _Drawn(NamedTuple):
    looks: object
    stamps: list[Stamp]
    written: list[text_layout.Block]


class Canvas:
    def __init__(
        self, size: tuple[int, int], scale: float, palette: Palette, last: "Canvas | None" = None
    ) -> None:
        self.size = size  # in pixels
        self.scale = scale
        self.palette = palette
        self.stamps: list[Stamp] = []  # from back to front
        self.written: list[text_layout.Block] = []  # what a reader of the screen would see
        self._drawn: dict[Hashable, _Drawn] = {}
        self._drawn_last: dict[Hashable, _Drawn] = {}
        if last and self.is_like(last):
            self._drawn_last = last._drawn

    def is_like(self, other: "Canvas") -> bool:
        return (self.size, self.scale, self.palette) == (other.size, other.scale, other.palette)

    def steady(self, name: Hashable, looks: object, draw: Callable[["Canvas"], None]) -> None:
        """Draw what depends on `looks` alone, or repeat the last frame's if they are equal."""
        drawn = self._drawn_last.get(name)
        if drawn and drawn.looks == looks:
            self.stamps += drawn.stamps
            self.written += drawn.written
        else:
            stamped, written = len(self.stamps), len(self.written)
            draw(self)
            drawn = _Drawn(looks, self.stamps[stamped:], self.written[written:])
        self._drawn[name] = drawn

    def box(self, area: FRect, colour: Colour, radius: float = 0, width: float = 0) -> None:
        """A rounded rectangle, or with a width its outline."""
        x, y, w, h = area
        self.stamps += _stamp_box(x, y, w, h, colour, radius, width, self.scale)

    def bars(
        self, centres: Sequence[Point], size: Point, colour: Colour, radius: float = 0
    ) -> None:
        """The same small box at many places, which must be whole pixels apart."""
        first = FRect((0, 0), size).move_to(center=centres[0])
        box, corner, _ = _place_box(first.x, first.y, *size, radius, 0, self.scale)
        left, up = first.centerx * self.scale - box.x, first.centery * self.scale - box.y
        self._stamp(sprites.small_box(box.size, colour, corner), centres, left, up)

    def veil(self, strength: float = 0.84) -> None:
        """Fade all that has been drawn so far."""
        width, height = self.size
        strip = sprites.gauze(width, self.palette.ground, round(255 * strength))
        self.stamps += [(strip, (0, y)) for y in range(0, height, strip.height)]

    def lower(self, points: float) -> None:
        """Move down all that has been drawn so far."""
        drop = round(points * self.scale)
        self.stamps = [(sprite, (x, y + drop)) for sprite, (x, y) in self.stamps]

    def discs(self, centres: Iterable[Point], radius: float, colour: Colour) -> None:
        # An even diameter keeps discs of any two sizes concentric.
        half = _pixels(radius, self.scale)
        self._stamp(sprites.disc(2 * half, colour), centres, half, half)

    def icon(
        self, shape: Icon, centre: Point, side: float, colour: Colour, thickness: float = 2
    ) -> None:
        half = _pixels(side / 2, self.scale)
        self._stamp(sprites.icon(shape, 2 * half, colour, thickness), [centre], half, half)

    def tile(self, shape: Icon, area: FRect, colour: Colour, thickness: float) -> None:
        """An icon that fills a square to the pixel, so that its lines run on into the next."""
        box, _, _ = _place_box(area.x, area.y, area.w, area.h, 0, 0, self.scale)
        self.stamps.append((sprites.icon(shape, max(1, box.w), colour, thickness), box.topleft))

    def stripes(self, area: FRect, looks: tuple[Stripe, ...], radius: float = 0) -> None:
        """A square in upright stripes."""
        x, y, side, _ = area
        self.stamps += _stamp_stripes(x, y, side, looks, radius, self.scale)

    def cluster(self, cluster: Cluster, centre: Point) -> None:
        self.stamps += _stamp_cluster(cluster, centre, self.scale)

    def glyphs(self, text: str, centres: Iterable[Point], style: Style, colour: Colour) -> None:
        """The same short text at many places, centred by the height of its digits."""
        pixels = _pixels(style.size, self.scale)
        sprite = sprites.text(text, style.weight, pixels, colour)
        self._stamp(sprite, centres, sprite.width / 2, text_layout.rise(style.weight, pixels))

    def text(
        self,
        text: str,
        area: FRect,
        style: Style,
        colour: Colour,
        across: Align = Align.CENTRE,
        down: Align = Align.CENTRE,
    ) -> float:
        """Words that wrap and shrink to stay inside the area. Returns the height they took."""
        block, box, tops = _place_text(
            text, area.x, area.y, area.w, area.h, style, down, self.scale
        )
        self.written.append(block)
        for line, top in zip(block.lines, tops, strict=True):
            sprite = sprites.text(line, style.weight, block.pixels, colour)
            self.stamps.append((sprite, (round(box.x + (box.w - sprite.width) * across), top)))
        return block.pixels * text_layout.LEADING * len(tops) / self.scale

    def width_of(self, text: str, style: Style) -> float:
        pixels = _pixels(style.size, self.scale)
        return (text_layout.width_of(text, style.weight, pixels) + 2) / self.scale

    def _stamp(self, sprite: Surface, centres: Iterable[Point], left: float, up: float) -> None:
        scale, left, up = self.scale, left - NUDGE, up - NUDGE
        self.stamps += [(sprite, (int(x * scale - left), int(y * scale - up))) for x, y in centres]


# Most things stand where they stood a frame ago, and placing them costs more than drawing them.


@lru_cache(maxsize=1024)
def _place_box(
    x: float, y: float, w: float, h: float, radius: float, width: float, scale: float
) -> tuple[Rect, int, int]:
    """The box, its corners' radius and its outline's width, in pixels."""
    box = _rect(FRect(x, y, w, h), scale)
    corner = max(0, min(round(radius * scale), box.w // 2, box.h // 2))
    return box, corner, _pixels(width, scale) if width else 0


@sprites.keep_placed
def _stamp_box(
    x: float,
    y: float,
    w: float,
    h: float,
    colour: Colour,
    radius: float,
    width: float,
    scale: float,
) -> list[Stamp]:
    box, corner, outline = _place_box(x, y, w, h, radius, width, scale)
    return sprites.box(box, colour, corner, outline)


@sprites.keep_placed
def _stamp_stripes(
    x: float, y: float, side: float, looks: tuple[Stripe, ...], radius: float, scale: float
) -> list[Stamp]:
    box, corner, _ = _place_box(x, y, side, side, radius, 0, scale)
    stamps: list[Stamp] = []
    for index, (ground, pattern, colour) in enumerate(looks):
        left, right = box.w * index // len(looks), box.w * (index + 1) // len(looks)
        square = sprites.patterned(box.w or 1, ground, pattern, colour, corner)
        stripe = sprites.part(square, left, 0, right - left, min(box.size))
        stamps.append((stripe, (box.x + left, box.y)))
    return stamps


@lru_cache(maxsize=256)
def _place_text(
    text: str, x: float, y: float, w: float, h: float, style: Style, down: Align, scale: float
) -> tuple[text_layout.Block, Rect, list[int]]:
    """The lines, their box and the top of each, in pixels."""
    box = _rect(FRect(x, y, w, h), scale)
    sizes = _pixels(style.size, scale), _pixels(SMALLEST_TEXT, scale)
    block = text_layout.fit(text, style.weight, *sizes, box.w, box.h)
    leading = block.pixels * text_layout.LEADING
    middle = box.y + (box.h - leading * len(block.lines)) * down + leading / 2
    top = middle - text_layout.rise(style.weight, block.pixels)
    return block, box, [round(top + index * leading) for index in range(len(block.lines))]


@sprites.keep_placed
def _stamp_cluster(cluster: Cluster, centre: Point, scale: float) -> list[Stamp]:
    x, y = (int(part * scale + NUDGE) for part in centre)
    return [(sprite, (x + left, y + top)) for sprite, (left, top) in _gather(cluster, scale)]


@sprites.keep_placed
def _gather(cluster: Cluster, scale: float) -> list[Stamp]:
    """Its stamps round the origin."""
    stamps = []
    for part in cluster.parts:
        if isinstance(part, Letter):
            pixels = _pixels(part.style.size, scale)
            sprite = sprites.text(part.text, part.style.weight, pixels, part.colour)
            rise = text_layout.rise(part.style.weight, pixels)
        else:
            sprite = sprites.icon(part.shape, _pixels(part.side, scale), *part[-2:])
            rise = sprite.height / 2
        x, y = part.offset
        left, top = x * scale - sprite.width / 2, y * scale - rise
        stamps.append((sprite, (floor(left + NUDGE), floor(top + NUDGE))))
    return sprites.merged(stamps)


@lru_cache(maxsize=256)
def _pixels(points: float, scale: float) -> int:
    return max(1, round(points * scale))


def _rect(area: FRect, scale: float) -> Rect:
    x, y = int(area.x * scale + NUDGE), int(area.y * scale + NUDGE)
    return Rect(x, y, int(area.right * scale + NUDGE) - x, int(area.bottom * scale + NUDGE) - y)
