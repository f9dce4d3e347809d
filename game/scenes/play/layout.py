"""Where the parts of the play scene go."""

from dataclasses import dataclass
from math import ceil

from pygame import FRect

from game.ui.layout import GAP, TOUCH, Screen, centred, columns, rows, tiles

COLUMN_NUMBERS_HEIGHT = 14  # above the board
NARROWEST_PANEL, WIDEST_PANEL = 300, 360
NARROW_GAP = 5
BUTTONS_PER_ROW = 8  # in portrait; with more, the first ones move to a row above


@dataclass(frozen=True)
class PlayLayout:
    header: FRect
    board: FRect
    card: FRect
    tools: FRect | None
    keys: list[FRect]
    actions: list[FRect]


def play_layout(screen: Screen, digits: int, actions: int, tools: bool) -> PlayLayout:
    return (_portrait if screen.portrait else _landscape)(screen, digits, actions, tools)


def _landscape(screen: Screen, digits: int, actions: int, tools: bool) -> PlayLayout:
    page = screen.page(widest=1100, tallest=680)
    side = min(page.h - TOUCH - COLUMN_NUMBERS_HEIGHT, page.w - NARROWEST_PANEL - 20)
    spare = page.w - side - NARROWEST_PANEL - 20
    gutter = 20 + min(12, spare / 4)
    width = min(WIDEST_PANEL, page.w - side - gutter)
    used = centred(page, side + gutter + width, side + TOUCH + COLUMN_NUMBERS_HEIGHT)
    left, panel = columns(used, [side, width], gutter)
    header, board = rows(left, [TOUCH, None], COLUMN_NUMBERS_HEIGHT)
    counts = [actions] if actions <= 4 else [ceil(actions / 2), actions // 2]
    heights = [None, panel.h * (0.23 if tools else 0.3), len(counts) * (50 + GAP) - GAP]
    card, pad, buttons = rows(panel, heights, 12)
    card, toolbar = rows(card, [None, TOUCH], 12) if tools else (card, None)
    lines = zip(rows(buttons, len(counts)), counts, strict=True)
    slots = [
        slot
        for line, count in lines
        for slot in columns(line, count, GAP if count < 6 else NARROW_GAP)
    ]
    return PlayLayout(header, board, card, toolbar, tiles(pad, ceil(digits / 2), 2)[:digits], slots)


def _portrait(screen: Screen, digits: int, actions: int, tools: bool) -> PlayLayout:
    page = screen.page(widest=560, tallest=900)
    header, below = rows(page, [TOUCH, None], COLUMN_NUMBERS_HEIGHT)
    raised = (
        0 if actions <= BUTTONS_PER_ROW else actions - BUTTONS_PER_ROW if tools else actions // 2
    )
    two_rows = tools or raised > 0
    side = min(page.w, below.h - (296 if two_rows else 274))
    heights = [side, None, *([46, 46, 46] if two_rows else [54, 47])]
    board, card, *lines = rows(below, heights, 6)
    pad, upper = (lines[1], lines[0]) if tools else (lines[0], lines[1])
    toolbar = None
    if tools and raised:
        toolbar, upper = columns(upper, [None, raised * 58], 14)
    elif tools:
        toolbar = upper
    slots = columns(upper, raised, NARROW_GAP) + columns(lines[-1], actions - raised, NARROW_GAP)
    return PlayLayout(header, board, card, toolbar, columns(pad, digits, NARROW_GAP), slots)
