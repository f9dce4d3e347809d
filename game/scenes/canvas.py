"""Smooth drawing in points, on a surface of pixels."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from pygame import FRect, Rect, Surface

from game.assets import Weight, font
from game.scenes import sprites, typeset
from game.scenes.icons import Icon
from game.scenes.layout import Point
from game.theme import Colour, Palette

SMALLEST_TEXT = 11


class Style(NamedTuple):
    size: float
    weight: Weight = Weight.REGULAR


class Align(float, Enum):
    START = 0.0
    CENTRE = 0.5
    END = 1.0


class Canvas:
    def __init__(self, surface: Surface, scale: float, palette: Palette) -> None:
        self.surface = surface
        self.scale = scale
        self.palette = palette
        self.written: list[typeset.Block] = []  # what a reader of the screen would see

    def box(self, area: FRect, colour: Colour, radius: float = 0, width: float = 0) -> None:
        """A rounded rectangle, or with a width its outline."""
        box = self._rect(area)
        corner = max(0, min(round(radius * self.scale), box.w // 2, box.h // 2))
        sprites.draw_box(self.surface, box, colour, corner, self._pixels(width) if width else 0)

    def veil(self) -> None:
        """Fade all that has been drawn so far."""
        film = Surface(self.surface.size)
        film.fill(self.palette.ground)
        film.set_alpha(215)
        self.surface.blit(film)

    def discs(self, centres: Iterable[Point], radius: float, colour: Colour) -> None:
        # An even diameter keeps discs of any two sizes concentric.
        self._stamp(sprites.disc(2 * self._pixels(radius), colour), centres)

    def icon(
        self, shape: Icon, centre: Point, side: float, colour: Colour, thickness: float = 2
    ) -> None:
        self._stamp(sprites.icon(shape, 2 * self._pixels(side / 2), colour, thickness), [centre])

    def glyphs(self, text: str, centres: Iterable[Point], style: Style, colour: Colour) -> None:
        """The same short text at many places, centred by the height of its digits."""
        pixels = self._pixels(style.size)
        sprite = sprites.text(text, style.weight, pixels, colour)
        self._stamp(sprite, centres, rise=self._rise(style.weight, pixels))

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
        box = self._rect(area)
        sizes = self._pixels(style.size), self._pixels(SMALLEST_TEXT)
        block = typeset.fit(text, style.weight, *sizes, box.w, box.h)
        self.written.append(block)
        leading = block.pixels * typeset.LEADING
        middle = box.y + (box.h - leading * len(block.lines)) * down + leading / 2
        top = middle - self._rise(style.weight, block.pixels)
        for index, line in enumerate(block.lines):
            sprite = sprites.text(line, style.weight, block.pixels, colour)
            x = box.x + (box.w - sprite.width) * across
            self.surface.blit(sprite, (round(x), round(top + index * leading)))
        return leading * len(block.lines) / self.scale

    def width_of(self, text: str, style: Style) -> float:
        return (font(style.weight, self._pixels(style.size)).size(text)[0] + 2) / self.scale

    def _stamp(self, sprite: Surface, centres: Iterable[Point], rise: float | None = None) -> None:
        left, up = sprite.width / 2, sprite.height / 2 if rise is None else rise
        scale = self.scale
        self.surface.fblits(
            [(sprite, (x * scale - left + 0.51, y * scale - up + 0.51)) for x, y in centres]
        )

    def _pixels(self, points: float) -> int:
        return max(1, round(points * self.scale))

    def _rect(self, area: FRect) -> Rect:
        # The nudge keeps an edge that lies between two pixels from falling either way.
        scale = self.scale
        x, y = int(area.x * scale + 0.51), int(area.y * scale + 0.51)
        return Rect(x, y, int(area.right * scale + 0.51) - x, int(area.bottom * scale + 0.51) - y)

    @staticmethod
    def _rise(weight: Weight, pixels: int) -> float:
        """From the top of a rendered line to the middle of its capitals."""
        return font(weight, pixels).get_ascent() - pixels * typeset.CAP_HEIGHT / 2
