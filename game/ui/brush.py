"""The strokes that landscapes are painted with.

The picture is 100 units tall, whatever its pixels. Large shapes keep to colours that any text can
be read on: dark ones by night, and light ones by day.
"""

from collections.abc import Callable, Iterable, Iterator
from math import ceil, sin
from random import Random
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui import sprites
from game.ui.layout import Point
from game.ui.theme import WHITE, Colour, luminance, mix

LIGHTEST_NIGHT, DARKEST_DAY = 0.088, 0.46  # luminances that keep text at a contrast of 4.5
HEADINGS = (90, 31)  # the top left corner, where a speck would look like punctuation


class Tints(NamedTuple):
    top: Colour
    horizon: Colour
    far: Colour  # the distant land
    near: Colour


class Brush:
    def __init__(self, surface: Surface, tints: Tints, night: bool, seed: str) -> None:
        self._surface, self._unit = surface, surface.height / 100
        self._tints = tints
        self.far, self.near, self.night = tints.far, tints.near, night
        self.chance = Random(seed)
        self.width = surface.width / self._unit
        self.landmark = self.width * 0.66  # where Home and the board leave the most in view

    def sky(self) -> None:
        """Paint the sky down to the horizon, with its stars."""
        width, height = self._surface.size
        ramp = sprites.ramp(ceil(height * 0.75), self._tints.top, self._tints.horizon)
        self._surface.fill(self._tints.horizon, (0, ramp.height, width, height))
        for row in range(ramp.height):  # a stretched copy would take 25 MB at 3840×2160
            self._surface.fill(ramp.get_at((0, row)), (0, row, width, 1))
        self.specks(60, mix(self._tints.top, WHITE, 0.45), 0, 55, 0.13)
        self.specks(16, WHITE, 12, 45, 0.16)

    def faint(self, colour: Colour, strength: float = 0.6, base: Colour | None = None) -> Colour:
        """A tint of the colour. At full strength it is the boldest that text can be read on."""
        base = base or mix(self._tints.top, self._tints.horizon, 0.5)
        shares = (step / 16 for step in range(16, 0, -1))
        most = next((share for share in shares if self._is_safe(mix(base, colour, share))), 0)
        return mix(base, colour, most * strength)

    def along(self, spacing: float) -> Iterator[float]:
        """Places from the left edge to the right, unevenly spaced."""
        for step in range(ceil(self.width / spacing) + 1):
            yield (step + self.chance.uniform(-0.25, 0.25)) * spacing

    def shape(
        self, colour: Colour, points: Iterable[Point], x: float = 0, y: float = 0, size: float = 1
    ) -> None:
        """Fill a polygon, scaled by `size` and moved to x and y."""
        unit = self._unit
        corners = [((x + dx * size) * unit, (y + dy * size) * unit) for dx, dy in points]
        pygame.draw.aalines(self._surface, colour, True, corners)
        pygame.draw.polygon(self._surface, colour, [(round(a), round(b)) for a, b in corners])

    def box(self, colour: Colour, x: float, y: float, width: float, height: float) -> None:
        area = [ceil(part * self._unit) for part in (x, y, width, height)]
        pygame.draw.rect(self._surface, colour, area)

    def disc(self, colour: Colour, x: float, y: float, radius: float) -> None:
        unit = self._unit
        pygame.draw.aacircle(self._surface, colour, (x * unit, y * unit), radius * unit)

    def ridge(
        self, colour: Colour, level: float, swell: float, length: float, phase: float = 0
    ) -> Callable[[float], float]:
        """Fill everything below a wavy line. Returns the line, as a function of x."""

        def ground(x: float) -> float:
            return level + swell * (sin(x / length + phase) + 0.4 * sin(2.3 * x / length))

        step = min(2, length / 3)
        xs = [index * step for index in range(ceil(self.width / step) + 1)]
        foot = level + 1.5 * swell + 1  # a box fills much faster than a polygon
        self.shape(colour, [*((x, ground(x)) for x in xs), (xs[-1], foot), (0, foot)])
        self.box(colour, 0, foot - 1, self.width, 100)
        return ground

    def lights(self, places: Iterable[Point], colour: Colour) -> None:
        for x, y in places if self.night else ():
            self._dot(colour, x, y, 0.35)

    def specks(
        self, count: int, colour: Colour, top: float, foot: float, size: float, by_day: bool = False
    ) -> None:
        """Scatter stars, snow or petals. `count` is for a square picture."""
        for _ in range(round(count * self.width / 100) if self.night or by_day else 0):
            x, y = self.chance.uniform(0, self.width), self.chance.uniform(top, foot)
            if x > HEADINGS[0] or y > HEADINGS[1]:
                self._dot(colour, x, y, size * self.chance.uniform(0.6, 1.2))

    def clouds(self) -> None:
        for x in () if self.night else self.along(46):
            y, size = self.chance.uniform(16, 42), self.chance.uniform(0.6, 1.1)
            colour = mix(self._tints.top, WHITE, 0.75)
            for across, radius in (-6, 2.2), (-2.5, 4), (2.5, 3.2), (6, 2):
                self.disc(colour, x + across * size, y - radius * size, radius * size)
            self.box(colour, x - 6 * size, y - 2 * size, 12 * size, 2 * size)

    def haze(self, colour: Colour, x: float, y: float, radius: float) -> None:
        glow = sprites.glow(ceil(2 * radius * self._unit), self.faint(colour, 1), 255)
        self._surface.blit(glow, glow.get_rect(center=(x * self._unit, y * self._unit)))

    def curtain(self, colour: Colour, level: float, phase: float) -> None:
        """Paint a ribbon of light that fades upward."""
        unit, colour = self._unit, self.faint(colour, 1)
        ray = Surface((1, 12), pygame.SRCALPHA)
        for row, alpha in enumerate((0, 8, 20, 38, 60, 90, 125, 165, 210, 255, 230, 0)):
            ray.set_at((0, row), (*colour, alpha))
        ray = pygame.transform.smoothscale(ray, (2, ceil(30 * unit)))
        for pixel in range(0, self._surface.width, 2):
            x = pixel / unit
            hem = level + 7 * sin(x / 17 + phase) + 2.5 * sin(x / 6.1 + phase)
            self._surface.blit(ray, (pixel, (hem - 30) * unit))

    def _dot(self, colour: Colour, x: float, y: float, radius: float) -> None:
        if (diameter := round(2 * radius * self._unit)) > 0:
            self._surface.blit(sprites.disc(diameter, colour), (x * self._unit, y * self._unit))

    def _is_safe(self, colour: Colour) -> bool:
        light = luminance(colour)
        return light <= LIGHTEST_NIGHT if self.night else light >= DARKEST_DAY
