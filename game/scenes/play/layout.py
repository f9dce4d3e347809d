"""Where the parts of the play scene go."""

from dataclasses import dataclass
from math import ceil

from pygame import FRect

from game.scenes.layout import GAP, TOUCH, Screen, centred, columns, rows, square_in, tiles

NUMBERS = 14  # room above the board for its column numbers
NARROWEST_PANEL, WIDEST_PANEL = 300, 360


@dataclass(frozen=True)
class PlayLayout:
    header: FRect
    board: FRect
    card: FRect
    keys: list[FRect]
    actions: list[FRect]


def play_layout(screen: Screen, digits: int, actions: int) -> PlayLayout:
    return (_portrait if screen.portrait else _landscape)(screen, digits, actions)


def _landscape(screen: Screen, digits: int, actions: int) -> PlayLayout:
    page = screen.page(widest=1100, tallest=680)
    side = min(page.h - TOUCH - NUMBERS, page.w - NARROWEST_PANEL - 20)
    spare = page.w - side - NARROWEST_PANEL - 20
    gutter = 20 + min(12, spare / 4)
    width = min(WIDEST_PANEL, page.w - side - gutter)
    left, panel = columns(
        centred(page, side + gutter + width, side + TOUCH + NUMBERS), [side, width], gutter
    )
    header, board = rows(left, [TOUCH, None], NUMBERS)
    card, pad, buttons = rows(panel, [None, panel.h * 0.3, 2 * 52 + GAP], 12)
    keys = tiles(pad, ceil(digits / 2), 2)[:digits]
    upper, lower = rows(buttons, 2)
    above = ceil(actions / 2)
    slots = columns(upper, above) + columns(lower, actions - above)
    return PlayLayout(header, square_in(board), card, keys, slots)


def _portrait(screen: Screen, digits: int, actions: int) -> PlayLayout:
    page = screen.page(widest=560, tallest=900)
    header, below = rows(page, [TOUCH, None], NUMBERS)
    side = min(page.w, below.h - 274)
    board, card, pad, buttons = rows(below, [side, None, 54, 50])
    return PlayLayout(
        header, square_in(board), card, columns(pad, digits, 5), columns(buttons, actions, 5)
    )
