"""The twelve skies, one for each chapter of the Journey. Each has a night and a day."""

from dataclasses import dataclass, replace
from functools import cached_property

from game.ui import landscapes
from game.ui.brush import Tints
from game.ui.theme import rgb


@dataclass(frozen=True)
class Sky:
    name: str
    landscape: landscapes.Landscape
    night: Tints
    day: Tints
    height: float = 1  # the share of the window that it fills; its foreground fills the rest

    @cached_property
    def plain(self) -> "Sky":
        """The same colours over bare hills."""
        return replace(self, landscape=landscapes.plain)

    @cached_property
    def distant(self) -> "Sky":
        """The same view from further off, so that its landmark stands clear above a pad."""
        return replace(self, height=0.68)


def _tints(*codes: int) -> Tints:
    return Tints(*map(rgb, codes))


SKIES = (
    Sky(
        "Festival hills",
        landscapes.hills,
        _tints(0x0B0A2E, 0x4A2C86, 0x2A1B63, 0x181242),
        _tints(0x8CCBFF, 0xFFF1DC, 0xA9D9A0, 0x8CCB9C),
    ),
    Sky(
        "Firefly forest",
        landscapes.forest,
        _tints(0x04140F, 0x24582E, 0x123A22, 0x082214),
        _tints(0xBFE6C3, 0xFBF9CF, 0xA5D493, 0x86C583),
    ),
    Sky(
        "Lighthouse bay",
        landscapes.sea,
        _tints(0x041233, 0x12509A, 0x0B2E6B, 0x061A45),
        _tints(0x7CC6FF, 0xE6F6FF, 0x9CC4F2, 0x86BDF7),
    ),
    Sky(
        "Cherry orchard",
        landscapes.orchard,
        _tints(0x240A2E, 0x77205F, 0x4A1450, 0x2A0B33),
        _tints(0xF7C9EE, 0xFFF3F6, 0xE2B9E6, 0xCDABDD),
    ),
    Sky(
        "Desert dunes",
        landscapes.desert,
        _tints(0x1A0F24, 0x7A4612, 0x4D2A14, 0x2B160F),
        _tints(0xFFD98A, 0xFFF6DA, 0xEFC77E, 0xDDB068),
    ),
    Sky(
        "Snowy peaks",
        landscapes.peaks,
        _tints(0x0C1424, 0x3A4F70, 0x22324F, 0x141F36),
        _tints(0xB4CBE8, 0xF1F5FC, 0xAAB9DB, 0xE9F0FC),
    ),
    Sky(
        "City lights",
        landscapes.city,
        _tints(0x22043D, 0x7E16A6, 0x440F70, 0x1C0633),
        _tints(0xC9B8FF, 0xFFE8D2, 0xC9BDEB, 0xB7AEE0),
    ),
    Sky(
        "Bamboo grove",
        landscapes.bamboo,
        _tints(0x12160A, 0x535419, 0x2C3812, 0x161F0A),
        _tints(0xF3F0B0, 0xFFFCE6, 0xCFDF92, 0xA8C86E),
    ),
    Sky(
        "Northern lights",
        landscapes.aurora,
        _tints(0x030B1C, 0x0F2F4A, 0x1D4468, 0x08182E),
        _tints(0xCFE3FF, 0xF5EEFF, 0xB3CDF0, 0xE2EEFC),
    ),
    Sky(
        "Old volcano",
        landscapes.volcano,
        _tints(0x1F0716, 0x7D1F3A, 0x43112E, 0x220A1C),
        _tints(0xFFCFA8, 0xFFF2D0, 0xD9B5C9, 0xC9ABB9),
    ),
    Sky(
        "Above the clouds",
        landscapes.cloud_tops,
        _tints(0x10125A, 0x3A3FB0, 0x484AA6, 0x121244),
        _tints(0x8FC0FF, 0xFFE3F2, 0xFFFFFF, 0xDCE2FA),
    ),
    Sky(
        "Deep space",
        landscapes.space,
        _tints(0x020208, 0x120A30, 0x27233F, 0x171429),
        _tints(0xD9CCFF, 0xFDEBFA, 0xCFC9E0, 0xB9B2D1),
    ),
)
