"""Colours, by the part that they play."""

from dataclasses import dataclass, replace
from functools import lru_cache

Colour = tuple[int, int, int]


def rgb(code: int) -> Colour:
    return code >> 16, (code >> 8) & 0xFF, code & 0xFF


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
    clue_on_teal: Colour
    trial: Colour  # digits written after a bookmark
    star: Colour
    track: Colour  # what a meter or a star has yet to fill
    outlined: bool = False  # whether cards and buttons have a border


LIGHT = Palette(
    ground=rgb(0xF4F1EA),
    card=rgb(0xFFFFFF),
    shadow=rgb(0xDDD8CC),
    gap=rgb(0xDDD8CC),
    frame=rgb(0x1F2540),
    ink=rgb(0x1F2540),
    muted=rgb(0x555B78),
    accent=rgb(0x384BD0),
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
    clue_on_teal=rgb(0x043631),
    trial=rgb(0x8A1C9C),
    star=rgb(0xF5B301),
    track=rgb(0xDDD8CC),
)

# In the dark, shaded cells are the light ones: it is the difference that must show.
DARK = Palette(
    ground=rgb(0x14172A),
    card=rgb(0x272C48),
    shadow=rgb(0x0A0C18),
    gap=rgb(0x0F1121),
    frame=rgb(0x59618F),
    ink=rgb(0xF1F2FA),
    muted=rgb(0xBDC2DE),
    accent=rgb(0xAEBBFF),
    on_accent=rgb(0x14172A),
    line=rgb(0x30375A),
    twin=rgb(0x3A4275),
    selected=rgb(0x3B4583),
    evidence=rgb(0x574614),
    evidence_edge=rgb(0xF0B429),
    coral=rgb(0xFF8A75),
    on_coral=rgb(0x3A0B05),
    teal=rgb(0x46C7B6),
    teal_gap=rgb(0x8FDDD2),
    on_teal=rgb(0x04302B),
    triumph=rgb(0x5EDCCB),
    tints=tuple(map(rgb, (0x3D2C5A, 0x1F3A5E, 0x343D1C, 0x4E2543, 0x43351F, 0x1D402B))),
    shades=tuple(map(rgb, (0xC3A8EA, 0x98BCEF, 0xB4C77F, 0xE3A3CF, 0xD1B88C, 0x8FCBA0))),
    shade=rgb(0xA9AFCC),
    coral_shade=rgb(0xFFC9BE),
    teal_shade=rgb(0xE4FBF7),
    on_shade=rgb(0x14172A),
    clue_on_teal=rgb(0x04302B),
    trial=rgb(0xF5B8FF),
    star=rgb(0xF5B301),
    track=rgb(0x3B4160),
)

CONTRAST = replace(
    LIGHT,
    ground=rgb(0xFFFFFF),
    shadow=rgb(0x000000),
    gap=rgb(0xB4B4B4),
    frame=rgb(0x000000),
    ink=rgb(0x000000),
    muted=rgb(0x262626),
    accent=rgb(0x0020B8),
    line=rgb(0xE4E9FF),
    twin=rgb(0xC9D3FF),
    selected=rgb(0xBFCAFF),
    evidence=rgb(0xFFE066),
    evidence_edge=rgb(0xC77700),
    on_coral=rgb(0x000000),
    on_teal=rgb(0x000000),
    shades=tuple(map(rgb, (0x4E2E7A, 0x1F3F7D, 0x3B4910, 0x6B2253, 0x523E1C, 0x174A23))),
    shade=rgb(0x3A3A3A),
    coral_shade=rgb(0x7A1A0A),
    teal_shade=rgb(0x064C45),
    trial=rgb(0x6A007A),
    track=rgb(0xCFCFCF),
    outlined=True,
)

THEMES = {"light": LIGHT, "dark": DARK, "contrast": CONTRAST}
