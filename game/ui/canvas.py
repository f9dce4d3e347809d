"""Smooth drawing in points, on a surface of pixels."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Rect, Surface

from game.ui import sprites, typeset
from game.ui.assets import Weight
from game.ui.icons import Icon
from game.ui.layout import Point
from game.ui.theme import Colour, Palette

SMALLEST_TEXT = 11
NUDGE = 0.51  # rounds to a pixel, and keeps what lies halfway from falling either way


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


class Canvas:
    def __init__(self, surface: Surface, scale: float, palette: Palette) -> None:
        self.surface = surface
        self.scale = scale
        self.palette = palette
        self.written: list[typeset.Block] = []  # what a reader of the screen would see

    def box(self, area: FRect, colour: Colour, radius: float = 0, width: float = 0) -> None:
        """A rounded rectangle, or with a width its outline."""
        box, corner, outline = _place_box(area.x, area.y, area.w, area.h, radius, width, self.scale)
        sprites.draw_box(self.surface, box, colour, corner, outline)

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
        strip = Surface((self.surface.width, 16))  # a whole film would be 33 MB at 3840×2160
        strip.fill(self.palette.ground)
        strip.set_alpha(round(256 * strength))
        self.surface.fblits((strip, (0, y)) for y in range(0, self.surface.height, strip.height))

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
        self.surface.blit(sprites.icon(shape, max(1, box.w), colour, thickness), box)

    def stripes(
        self, area: FRect, looks: Sequence[tuple[Colour, Icon, Colour]], radius: float = 0
    ) -> None:
        """A square in upright stripes, each with its ground, its pattern and that one's colour."""
        box, corner, _ = _place_box(area.x, area.y, area.w, area.h, radius, 0, self.scale)
        x, y, side, height = box
        for index, (ground, pattern, colour) in enumerate(looks):
            left, right = side * index // len(looks), side * (index + 1) // len(looks)
            sprite = sprites.patterned(side or 1, ground, pattern, colour, corner)
            self.surface.blit(sprite, (x + left, y), (left, 0, right - left, height))

    def cluster(self, cluster: Cluster, centre: Point) -> None:
        x, y = centre[0] * self.scale + NUDGE, centre[1] * self.scale + NUDGE
        parts = _place_cluster(cluster, self.scale)
        self.surface.fblits([(sprite, (x + left, y + top)) for sprite, left, top in parts])

    def glyphs(self, text: str, centres: Iterable[Point], style: Style, colour: Colour) -> None:
        """The same short text at many places, centred by the height of its digits."""
        pixels = _pixels(style.size, self.scale)
        sprite = sprites.text(text, style.weight, pixels, colour)
        self._stamp(sprite, centres, sprite.width / 2, typeset.rise(style.weight, pixels))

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
            self.surface.blit(sprite, (round(box.x + (box.w - sprite.width) * across), top))
        return block.pixels * typeset.LEADING * len(tops) / self.scale

    def width_of(self, text: str, style: Style) -> float:
        pixels = _pixels(style.size, self.scale)
        return (typeset.width_of(text, style.weight, pixels) + 2) / self.scale

    def _stamp(self, sprite: Surface, centres: Iterable[Point], left: float, up: float) -> None:
        scale, left, up = self.scale, left - NUDGE, up - NUDGE
        self.surface.fblits([(sprite, (x * scale - left, y * scale - up)) for x, y in centres])


# Most things stand where they stood a frame ago, and placing them costs more than drawing them.


@lru_cache(maxsize=1024)
def _place_box(
    x: float, y: float, w: float, h: float, radius: float, width: float, scale: float
) -> tuple[Rect, int, int]:
    """The box, its corners' radius and its outline's width, in pixels."""
    box = _rect(FRect(x, y, w, h), scale)
    corner = max(0, min(round(radius * scale), box.w // 2, box.h // 2))
    return box, corner, _pixels(width, scale) if width else 0


@lru_cache(maxsize=256)
def _place_text(
    text: str, x: float, y: float, w: float, h: float, style: Style, down: Align, scale: float
) -> tuple[typeset.Block, Rect, list[int]]:
    """The lines, their box and the top of each, in pixels."""
    box = _rect(FRect(x, y, w, h), scale)
    sizes = _pixels(style.size, scale), _pixels(SMALLEST_TEXT, scale)
    block = typeset.fit(text, style.weight, *sizes, box.w, box.h)
    leading = block.pixels * typeset.LEADING
    middle = box.y + (box.h - leading * len(block.lines)) * down + leading / 2
    top = middle - typeset.rise(style.weight, block.pixels)
    return block, box, [round(top + index * leading) for index in range(len(block.lines))]


@lru_cache(maxsize=256)
def _place_cluster(cluster: Cluster, scale: float) -> list[tuple[Surface, float, float]]:
    """Each part's sprite, and how far its top left is from the centre, in pixels."""
    placed = []
    for part in cluster.parts:
        if isinstance(part, Letter):
            pixels = _pixels(part.style.size, scale)
            sprite = sprites.text(part.text, part.style.weight, pixels, part.colour)
            rise = typeset.rise(part.style.weight, pixels)
        else:
            sprite = sprites.icon(part.shape, _pixels(part.side, scale), *part[-2:])
            rise = sprite.height / 2
        x, y = part.offset
        placed.append((sprite, x * scale - sprite.width / 2, y * scale - rise))
    return placed


@lru_cache(maxsize=256)
def _pixels(points: float, scale: float) -> int:
    return max(1, round(points * scale))


def _rect(area: FRect, scale: float) -> Rect:
    x, y = int(area.x * scale + NUDGE), int(area.y * scale + NUDGE)
    return Rect(x, y, int(area.right * scale + NUDGE) - x, int(area.bottom * scale + NUDGE) - y)
