"""Confetti thrown from the bottom corners of the screen. Positions are a function of time."""

from collections import defaultdict
from math import exp, sin
from random import Random
from typing import NamedTuple

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.layout import Point
from game.ui.theme import Colour, rgb

COLOURS = tuple(map(rgb, (0xF5B301, 0x4357E6, 0x2FC4B0, 0xE560B8, 0x8E6BF0)))
PIECES_PER_VOLLEY = 90  # pieces
INTERVAL = 0.45  # seconds between volleys
FLIGHT = 3.6  # seconds, by when the last piece of a volley has left the screen
DRAG = 2.6  # air resistance, per second
FALL = 0.46  # screens a second, in still air
WIDTH, HEIGHTS = 9, (2, 4, 6, 8, 6, 4)  # of a piece as it turns over


class _Piece(NamedTuple):
    thrown: float  # seconds after the start
    corner: int  # 0 for the left, 1 for the right
    reach: float  # how far the throw carries it across and up, in screens
    lift: float
    spin: float
    colour: Colour


class Confetti:
    def __init__(self, volleys: int, chance: Random) -> None:
        self.duration = volleys and FLIGHT + INTERVAL * (volleys - 1)
        self._pieces = [
            _Piece(
                volley * INTERVAL + chance.uniform(0, 0.12),
                number % 2,
                chance.uniform(0.03, 0.62),
                chance.uniform(0.7, 1.5),
                chance.uniform(9, 20),
                chance.choice(COLOURS),
            )
            for volley in range(volleys)
            for number in range(PIECES_PER_VOLLEY)
        ]

    def draw(self, canvas: Canvas, area: FRect, seconds: float) -> None:
        alike: defaultdict[tuple[Colour, int], list[Point]] = defaultdict(list)
        for thrown, corner, reach, lift, spin, colour in self._pieces:
            if not 0 < (age := seconds - thrown) < FLIGHT:
                continue
            spent = 1 - exp(-DRAG * age)
            across, up = reach * spent + 0.008 * sin(spin * age / 3), lift * spent - FALL * age
            if up > 0:
                spot = area.w * (1 - across if corner else across), area.h * (1 - up)
                alike[colour, HEIGHTS[int(spin * age) % len(HEIGHTS)]].append(spot)
        for (colour, height), spots in alike.items():
            canvas.bars(spots, (WIDTH, height), colour, 1.5)
