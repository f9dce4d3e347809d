"""The twelve skies, one for each chapter of the Journey. Each has a night and a day."""

from dataclasses import dataclass
from typing import NamedTuple

from game.ui.theme import Colour, Palette, rgb


class Tints(NamedTuple):
    top: Colour
    horizon: Colour
    far: Colour  # the distant land
    near: Colour


@dataclass(frozen=True)
class Sky:
    name: str
    night: Tints
    day: Tints

    def tints(self, palette: Palette) -> Tints:
        return self.night if palette.dark else self.day


def _tints(*codes: int) -> Tints:
    return Tints(*map(rgb, codes))


SKIES = (
    Sky(
        "Festival hills",
        _tints(0x0B0A2E, 0x4A2C86, 0x2A1B63, 0x181242),
        _tints(0x8CCBFF, 0xFFF1DC, 0xB4DDA8, 0x8FCDA0),
    ),
)
