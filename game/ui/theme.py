"""The colour themes. Each colour is named for its role."""

from dataclasses import dataclass, replace
from functools import lru_cache

Colour = tuple[int, int, int]


def rgb(code: int) -> Colour:
    return code >> 16, (code >> 8) & 0xFF, code & 0xFF


WHITE, BLACK = rgb(0xFFFFFF), rgb(0x000000)


@lru_cache(maxsize=256)
def mix(base: Colour, other: Colour, share: float) -> Colour:
    """Blend a share of `other` into `base`.

    The share is rounded to 16 steps, so that animations reuse their sprites.
    """
    share = round(share * 16) / 16
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(base, other, strict=True))
    return red, green, blue


def luminance(colour: Colour) -> float:
    """How light a colour looks, from 0 to 1, as WCAG defines it."""
    shares = (part / 255 for part in colour)
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@dataclass(frozen=True)
class Palette:
    background: Colour  # behind a dialog, and in place of the sky in high contrast
    card: Colour
    card_edge: Colour
    button: Colour
    shadow: Colour  # the side of a raised button
    chosen: Colour  # a button that is switched on
    on_chosen: Colour
    lantern: Colour  # a lit lantern, and the main button
    lantern_edge: Colour
    on_lantern: Colour
    cord: Colour  # a lantern's string and caps
    socket: Colour  # an empty cell
    tile: Colour  # the player's digit
    tile_edge: Colour
    on_tile: Colour
    given: Colour
    given_edge: Colour
    on_given: Colour
    lit_tile: Colour  # tiles with the selection's digit
    lit_given: Colour
    note: Colour
    gap: Colour
    frame: Colour
    ink: Colour  # text
    muted: Colour
    accent: Colour  # text that stands out, such as a link
    on_accent: Colour
    line: Colour  # the selection's row and column
    selected: Colour
    evidence: Colour  # the cells that a hint relies on
    evidence_edge: Colour
    coral: Colour  # conflicts
    on_coral: Colour
    coral_given: Colour  # the middle of a given tile in a conflict
    teal: Colour  # solved
    teal_gap: Colour
    teal_frame: Colour
    on_teal: Colour
    solved_frame: Colour  # text about a solved board
    cell_colours: tuple[Colour, ...]  # the player's six colours
    digit_highlight: Colour  # behind a highlighted digit
    pen: Colour  # the player's marks, where the accent would be too pale
    pencil: Colour  # marks that a hint has only worked out
    # A board whose cells touch.
    open_cell: Colour
    grid_line: Colour
    wall: Colour  # the player's; a given one is ink
    join: Colour
    outline: Colour  # round the selection, and behind a note that is lit
    renban: Colour
    whisper: Colour
    # Darker versions of the fills, for shaded cells.
    shade: Colour
    shaded_cell_colours: tuple[Colour, ...]
    coral_shade: Colour
    teal_shade: Colour
    clue_on_teal: Colour
    trial: Colour  # digits written after a bookmark
    star: Colour
    track: Colour  # the empty part of a meter, and an unearned star
    dark: bool = False
    outlined: bool = False  # high contrast: borders, and no scenery, gradients or glows


DAY = Palette(
    background=rgb(0xF0EEFC),
    card=rgb(0xFFFFFF),
    card_edge=rgb(0xD5D3EE),
    button=rgb(0xFFFFFF),
    shadow=rgb(0xBFC4E2),
    chosen=rgb(0x5A54B4),
    on_chosen=rgb(0xFFFFFF),
    lantern=rgb(0xFFC940),
    lantern_edge=rgb(0xBC7A08),
    on_lantern=rgb(0x231C4E),
    cord=rgb(0x3A3280),
    socket=rgb(0xF0EEFC),
    tile=rgb(0xFFF4DE),
    tile_edge=rgb(0xCDB583),
    on_tile=rgb(0x231C4E),
    given=rgb(0x5A54B4),
    given_edge=rgb(0x3A3280),
    on_given=rgb(0xFFFFFF),
    lit_tile=rgb(0xA9D6FF),
    lit_given=rgb(0x1565E0),
    note=rgb(0x322B6B),
    gap=rgb(0xB8B2DD),
    frame=rgb(0x3A3280),
    ink=rgb(0x231C4E),
    muted=rgb(0x433D73),
    accent=rgb(0x3A2BA8),
    on_accent=rgb(0xFFFFFF),
    line=rgb(0xD8E1F8),
    selected=rgb(0xD6E4FF),
    evidence=rgb(0xFFE9A8),
    evidence_edge=rgb(0xE8A200),
    coral=rgb(0xFF7A66),
    on_coral=rgb(0x2A0703),
    coral_given=rgb(0xB5301C),
    teal=rgb(0x3FD9C0),
    teal_gap=rgb(0xC5F3EC),
    teal_frame=rgb(0x0C7568),
    on_teal=rgb(0x011C19),
    solved_frame=rgb(0x064C45),
    cell_colours=tuple(map(rgb, (0xFCF291, 0xFFDBB1, 0xC9F3BB, 0xC1E7FF, 0xE7D9FF, 0xFFD3EF))),
    digit_highlight=rgb(0xB0DBFF),
    pen=rgb(0x12289E),
    pencil=rgb(0x5E3100),
    open_cell=rgb(0xFFFFFF),
    grid_line=rgb(0x8F89BF),
    wall=rgb(0x12289E),
    join=rgb(0x9C7A54),
    outline=rgb(0x1565E0),
    renban=rgb(0xEDCFFF),
    whisper=rgb(0xA5FFB9),
    shade=rgb(0xB1ACDA),
    shaded_cell_colours=tuple(
        map(rgb, (0xC7BC58, 0xE0B27C, 0x9CC58E, 0x8FC0DF, 0xC5B1E8, 0xE2A9CD))
    ),
    coral_shade=rgb(0xD65C49),
    teal_shade=rgb(0x1B9684),
    clue_on_teal=rgb(0x043631),
    trial=rgb(0x6E0F7E),
    star=rgb(0xF5B301),
    track=rgb(0xCFCBEA),
)

NIGHT = Palette(
    background=rgb(0x0B0A2E),
    card=rgb(0x17143F),
    card_edge=rgb(0x37325F),
    button=rgb(0x37327C),
    shadow=rgb(0x211D55),
    chosen=rgb(0xFFF4DE),
    on_chosen=rgb(0x231C4E),
    lantern=rgb(0xFFC940),
    lantern_edge=rgb(0xBC7A08),
    on_lantern=rgb(0x231C4E),
    cord=rgb(0x07061C),
    socket=rgb(0x272364),
    tile=rgb(0xFFF4DE),
    tile_edge=rgb(0xCDB583),
    on_tile=rgb(0x231C4E),
    given=rgb(0x5A54B4),
    given_edge=rgb(0x3A3488),
    on_given=rgb(0xFFFFFF),
    lit_tile=rgb(0x9FD3FF),
    lit_given=rgb(0x1668DC),
    note=rgb(0xE4E1FF),
    gap=rgb(0x0B0A2E),
    frame=rgb(0x2E2970),
    ink=rgb(0xFFFFFF),
    muted=rgb(0xCBC7F2),
    accent=rgb(0xFFC940),
    on_accent=rgb(0x231C4E),
    line=rgb(0x353080),
    selected=rgb(0x38409C),
    evidence=rgb(0x74430A),
    evidence_edge=rgb(0xF0B429),
    coral=rgb(0xFF7A66),
    on_coral=rgb(0x2A0703),
    coral_given=rgb(0xB5301C),
    teal=rgb(0x3FD9C0),
    teal_gap=rgb(0x052B2E),
    teal_frame=rgb(0x1B9684),
    on_teal=rgb(0x011C19),
    solved_frame=rgb(0x3FD9C0),
    cell_colours=tuple(map(rgb, (0x655C12, 0x7F511E, 0x39662A, 0x206088, 0x7540B0, 0x923C72))),
    digit_highlight=rgb(0x1253AC),
    pen=rgb(0xBFE3FF),
    pencil=rgb(0xFFDC91),
    open_cell=rgb(0x4C4798),
    grid_line=rgb(0x817CC8),
    wall=rgb(0xD3C6FF),
    join=rgb(0xC2A684),
    outline=rgb(0x7CC4FF),
    renban=rgb(0x7A3F9D),
    whisper=rgb(0x1C6A34),
    shade=rgb(0x120F38),
    shaded_cell_colours=tuple(
        map(rgb, (0x292505, 0x362006, 0x122A0A, 0x07273B, 0x2D1852, 0x431131))
    ),
    coral_shade=rgb(0xD65C49),
    teal_shade=rgb(0x1B9684),
    clue_on_teal=rgb(0x04302B),
    trial=rgb(0xF9CCFF),
    star=rgb(0xFFC940),
    track=rgb(0x453F8F),
    dark=True,
)

CONTRAST = replace(
    DAY,
    background=rgb(0xFFFFFF),
    card_edge=rgb(0x000000),
    chosen=rgb(0x0020B8),
    on_lantern=rgb(0x000000),
    cord=rgb(0x000000),
    socket=rgb(0xFFFFFF),
    tile=rgb(0xFFFFFF),
    tile_edge=rgb(0x000000),
    on_tile=rgb(0x000000),
    given=rgb(0x262626),
    given_edge=rgb(0x000000),
    lit_given=rgb(0x0020B8),
    note=rgb(0x000000),
    shadow=rgb(0x000000),
    gap=rgb(0xB4B4B4),
    frame=rgb(0x000000),
    ink=rgb(0x000000),
    muted=rgb(0x262626),
    accent=rgb(0x0020B8),
    line=rgb(0xE4E9FF),
    selected=rgb(0xCBD4FF),
    evidence=rgb(0xFFE066),
    evidence_edge=rgb(0xC77700),
    on_coral=rgb(0x000000),
    on_teal=rgb(0x000000),
    pen=rgb(0x001799),
    pencil=rgb(0x572D00),
    grid_line=rgb(0x6E6E6E),
    wall=rgb(0x001799),
    join=rgb(0x8A5A1E),
    outline=rgb(0x0057FF),
    shade=rgb(0xACACAC),
    trial=rgb(0x5C006B),
    track=rgb(0xCFCFCF),
    outlined=True,
)

# By the names that the settings store.
THEMES = {"dark": NIGHT, "light": DAY, "contrast": CONTRAST}
