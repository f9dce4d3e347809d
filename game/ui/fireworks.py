"""A firework display that keeps to the open sky, and leaves lanterns floating there.

What it shows is a function of time alone.
"""

from collections.abc import Sequence
from math import dist
from random import Random
from typing import NamedTuple

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.festival import draw_firework, draw_sky_lantern, firework_colour
from game.ui.layout import Point, inset

# In seconds.
INTERVAL = 0.34  # between two rockets
RISE, BURST = 0.25, 1.4
FLOAT = 0.8  # the end of a burst, in which its lantern appears

RADII = (96, 76, 60, 46, 34)  # each burst takes the largest that there is room for
TRIES = 40  # places for each radius
HIDDEN = 0.3  # the share of its radius that may pass behind a solid thing, or off the screen


class Burst(NamedTuple):
    centre: Point
    radius: float

    @property
    def area(self) -> FRect:
        """All that it can reach, as its sparks sink."""
        x, y = self.centre
        return FRect(x - self.radius, y - self.radius, 2 * self.radius, 2.2 * self.radius)


class Fireworks:
    def __init__(self, rockets: int, chance: Random) -> None:
        self.duration = (rockets - 1) * INTERVAL + RISE + BURST
        self._rockets = rockets
        self._seed = chance.random()
        self._bursts: list[Burst] = []

    def place(self, screen: FRect, solid: Sequence[FRect], text: Sequence[FRect]) -> None:
        """Choose where each rocket bursts: in view beside the `solid` things, clear of `text`."""
        chance, self._bursts = Random(self._seed), []
        for _ in range(self._rockets):
            taken = [*solid, *(inset(b.area, b.radius / 2) for b in self._bursts[-3:])]
            for radius in (radius for radius in RADII for _ in range(TRIES)):
                centre = chance.uniform(0, screen.w), chance.uniform(0, screen.h * 0.5)
                burst = Burst(centre, radius)
                core = inset(burst.area, radius * HIDDEN)
                is_open = core.collidelist(taken) < 0 and burst.area.collidelist(text) < 0
                if is_open and screen.contains(core):
                    self._bursts.append(burst)
                    break

    def bursts_by(self, seconds: float) -> int:
        """How many rockets have burst by that time."""
        return sum(seconds > index * INTERVAL + RISE for index in range(len(self._bursts)))

    def draw(self, canvas: Canvas, seconds: float) -> None:
        for index, ((x, y), radius) in enumerate(self._bursts):
            age, colour = seconds - index * INTERVAL, firework_colour(canvas, index)
            if 0 < age < RISE:
                below = radius * (1 - age / RISE) ** 1.5
                for step in range(4):
                    canvas.discs([(x, y + below + 4 * step)], 2.2 - 0.4 * step, colour)
            draw_firework(canvas, (x, y), radius, (age - RISE) / BURST, colour, rays=16)
            share = min(1, (age - RISE - BURST + FLOAT) / FLOAT)
            if share > 0 and all(dist((x, y), one.centre) > 44 for one in self._bursts[:index]):
                below = 16 * (1 - share) ** 2
                draw_sky_lantern(canvas, (x, y + below), round((8 + radius / 4) * share**0.5))
