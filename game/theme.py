"""Colours, by the part that they play."""

from dataclasses import dataclass
from functools import lru_cache

Colour = tuple[int, int, int]


def rgb(code: int) -> Colour:
    return code >> 16, code >> 8 & 0xFF, code & 0xFF


@lru_cache(maxsize=256)
def mix(base: Colour, other: Colour, share: float) -> Colour:
    """`base` with a share of `other`, in so few steps that an animation's sprites are reused."""
    share = round(share * 16) / 16
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(base, other, strict=True))
    return red, green, blue


@dataclass(frozen=True)
class Palette:
    ground: Colour
    card: Colour  # cards, buttons and empty cells
    shadow: Colour
    gap: Colour
    frame: Colour
    ink: Colour
    muted: Colour
    accent: Colour
    on_accent: Colour
    line: Colour  # the selection's row and column
    twin: Colour  # cells with the selection's digit
    selected: Colour
    evidence: Colour
    evidence_edge: Colour
    coral: Colour
    on_coral: Colour
    teal: Colour
    teal_gap: Colour
    on_teal: Colour
    triumph: Colour  # teal's dark partner, for a solved board's frame and its headline
    tints: tuple[Colour, ...]  # of Kurodoku's regions
    shades: tuple[Colour, ...]  # of shaded cells in them
    shade: Colour
    coral_shade: Colour
    teal_shade: Colour
    on_shade: Colour
    wall_on_teal: Colour


LIGHT = Palette(
    ground=rgb(0xF4F1EA),
    card=rgb(0xFFFFFF),
    shadow=rgb(0xDDD8CC),
    gap=rgb(0xDDD8CC),
    frame=rgb(0x1F2540),
    ink=rgb(0x1F2540),
    muted=rgb(0x555B78),
    accent=rgb(0x3B4FD8),
    on_accent=rgb(0xFFFFFF),
    line=rgb(0xEEF1FF),
    twin=rgb(0xDCE2FF),
    selected=rgb(0xD5DBFF),
    evidence=rgb(0xFFE9A8),
    evidence_edge=rgb(0xE8A200),
    coral=rgb(0xFF8A75),
    on_coral=rgb(0x4A1008),
    teal=rgb(0x5EDCCB),
    teal_gap=rgb(0xC5F3EC),
    on_teal=rgb(0x064C45),
    triumph=rgb(0x064C45),
    tints=tuple(map(rgb, (0xF1E3FF, 0xDDEBFF, 0xE9F4CF, 0xFCE1F3, 0xF3EADB, 0xDAF3DD))),
    shades=tuple(map(rgb, (0x73539B, 0x45639E, 0x5C6B2E, 0x8E4877, 0x75603E, 0x3A6E45))),
    shade=rgb(0x5B607A),
    coral_shade=rgb(0x9C2F1C),
    teal_shade=rgb(0x0E7569),
    on_shade=rgb(0xFFFFFF),
    wall_on_teal=rgb(0x043631),
)
