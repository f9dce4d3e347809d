"""Where the parts of the play scene go."""

from dataclasses import dataclass, replace
from math import ceil
from typing import NamedTuple

from pygame import FRect

from game.ui.layout import TOUCH, Screen, centred, columns, rows, tiles

COLUMN_NUMBERS_HEIGHT = 14  # above the board
NARROWEST_PANEL, WIDEST_PANEL = 300, 380
WIDE_GAP, NARROW_GAP = 7, 5
BELOW_BOARD, RAISED = 6, 10  # in portrait, where the board also takes some of the top margin
BUTTON_HEIGHT = 48
LONG_LABEL = 62  # the width that Fill notes and Bookmark need, at the ends of the extras
KEY_HEIGHTS = {1: 72, 2: 60, 3: 54}  # by the pad's rows
# The card's least heights in portrait, where the board gives way. Kurodoku's hints need 156.
PORTRAIT_CARD, CROWDED_PORTRAIT_CARD, SMALLEST_PORTRAIT_CARD = 164, 156, 148


class Controls(NamedTuple):
    """How many buttons of each sort there are."""

    digits: int  # sets the pad's height, so that nothing moves when it shows colours
    keys: int
    tools: int
    extras: int  # the buttons behind More, while it is open
    actions: int


@dataclass(frozen=True)
class PlayLayout:
    header: FRect
    board: FRect
    card: FRect  # all the room that a card may take
    tools: list[FRect]
    keys: list[FRect]
    extras: list[FRect]
    actions: list[FRect]


def play_layout(screen: Screen, controls: Controls, pad_on_left: bool = False) -> PlayLayout:
    if screen.portrait:
        return _portrait(screen, controls)
    return _landscape(screen, controls, pad_on_left)


def _landscape(screen: Screen, controls: Controls, pad_on_left: bool) -> PlayLayout:
    page = screen.page(widest=1100, tallest=680)
    side = min(page.h - TOUCH - COLUMN_NUMBERS_HEIGHT, page.w - NARROWEST_PANEL - 20)
    gutter = 20 + min(12, (page.w - side - NARROWEST_PANEL - 20) / 4)
    width = min(WIDEST_PANEL, page.w - side - gutter)
    used = centred(page, side + gutter + width, page.h)
    if pad_on_left:
        panel, main = columns(used, [width, side], gutter)
    else:
        main, panel = columns(used, [side, width], gutter)
    header, below = rows(main, [TOUCH, None], COLUMN_NUMBERS_HEIGHT)
    return replace(_panel(panel, controls), header=header, board=centred(below, side, side))


def _panel(area: FRect, controls: Controls) -> PlayLayout:
    """Stack the controls at the foot of the side panel. The card gets what is left."""
    room = area.copy()
    action_rows = ceil(controls.actions / 4)
    actions = _filled(_take(room, action_rows, BUTTON_HEIGHT), controls.actions, action_rows)
    extras = _row(room, controls.extras, BUTTON_HEIGHT, WIDE_GAP)
    room.h -= 4
    down = 1 if controls.digits <= 5 else 2 if controls.digits < 9 else 3
    pad = _take(room, down, KEY_HEIGHTS[down])
    if controls.tools == down:  # a column beside the pad leaves the card more room
        beside, pad = columns(pad, [(pad.w - 3 * WIDE_GAP) / 4, None], WIDE_GAP)
        tools = rows(beside, down, WIDE_GAP)
    else:
        tools = _row(room, controls.tools, TOUCH, WIDE_GAP)
    room.h -= 4
    keys = _grid(pad, controls.keys, min(down, ceil(controls.keys / 3)))
    return PlayLayout(FRect(), FRect(), room, tools, keys, extras, actions)


def _portrait(screen: Screen, controls: Controls) -> PlayLayout:
    page = screen.page(widest=560, tallest=1040)
    page.union_ip(page.move(0, -RAISED))
    header, room = rows(page, [TOUCH, None], COLUMN_NUMBERS_HEIGHT)
    if controls.digits == 9:
        layout = _square_pad(room, controls)
        least = CROWDED_PORTRAIT_CARD if controls.tools else SMALLEST_PORTRAIT_CARD
    else:
        layout = _pad_in_a_row(room, controls)
        least = CROWDED_PORTRAIT_CARD if controls.tools or controls.extras else PORTRAIT_CARD
    side = min(page.w, room.h - least - BELOW_BOARD)
    board, card = rows(room, [side, None], BELOW_BOARD)
    return replace(layout, header=header, board=centred(board, side, side), card=card)


def _pad_in_a_row(room: FRect, controls: Controls) -> PlayLayout:
    """Cut rows of controls off the bottom of `room`."""
    actions = _row(room, controls.actions, BUTTON_HEIGHT, NARROW_GAP)
    second_row = controls.tools + controls.extras
    extras = [] if controls.tools else _row(room, controls.extras, TOUCH + 2, NARROW_GAP)
    keys = _row(room, controls.keys, BUTTON_HEIGHT if second_row else 52, NARROW_GAP)
    tools: list[FRect] = []
    if controls.tools:
        line = _row(room, second_row, TOUCH + 2, NARROW_GAP)
        tools, extras = line[: controls.tools], line[controls.tools :]
    return PlayLayout(FRect(), FRect(), room, tools, keys, extras, actions)


def _square_pad(room: FRect, controls: Controls) -> PlayLayout:
    """Cut one block off the bottom of `room`: the tools, a 3 by 3 pad, and the buttons."""
    spare = room.h - room.w - PORTRAIT_CARD - BELOW_BOARD
    block = _take(room, 3, max(TOUCH, min(KEY_HEIGHTS[2], spare / 3 - NARROW_GAP)), NARROW_GAP)
    beside, block = columns(block, [62, None], NARROW_GAP) if controls.tools else (FRect(), block)
    pad, buttons = columns(block, [None, block.w * (0.6 if controls.tools else 0.54)], 9)
    tools = rows(beside, controls.tools, NARROW_GAP)
    keys = _grid(pad, controls.keys, ceil(controls.keys / 3), NARROW_GAP)
    extras: list[FRect] = []
    if controls.extras:
        above, buttons = rows(buttons, [(block.h - 2 * NARROW_GAP) / 3, None], NARROW_GAP)
        widths = [LONG_LABEL, None, None, LONG_LABEL] if controls.extras == 4 else controls.extras
        extras = columns(above, widths, NARROW_GAP)
    actions = _filled(buttons, controls.actions, min(2, controls.actions), NARROW_GAP)
    return PlayLayout(FRect(), FRect(), room, tools, keys, extras, actions)


def _take(room: FRect, count: int, height: float, gap: float = WIDE_GAP) -> FRect:
    """Cut `count` rows off the bottom of `room`, which shrinks. Returns their area."""
    room.h -= count * (height + gap)
    return FRect(room.x, room.bottom + gap, room.w, count * (height + gap) - gap)


def _row(room: FRect, count: int, height: float, gap: float) -> list[FRect]:
    return columns(_take(room, 1, height, gap), count, gap) if count else []


def _grid(area: FRect, count: int, down: int, gap: float = WIDE_GAP) -> list[FRect]:
    return tiles(area, ceil(count / down), down, gap)[:count] if count else []


def _filled(area: FRect, count: int, down: int, gap: float = WIDE_GAP) -> list[FRect]:
    """Like a grid, but a shorter row has wider cells, so that it leaves no hole."""
    lines = enumerate(rows(area, down, gap))
    return [cell for at, line in lines for cell in columns(line, len(range(at, count, down)), gap)]
