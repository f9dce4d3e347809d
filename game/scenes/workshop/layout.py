"""The layout of the workshop's editor, and of its solve path."""

from typing import NamedTuple

from pygame import FRect

from game.ui.layout import GAP, TOUCH, Screen, centred, columns, rows

NUMBERS = 14  # room above the board for its column numbers
PANEL = 300  # at its narrowest


class EditorLayout(NamedTuple):
    header: FRect
    board: FRect
    card: FRect
    tools: FRect
    pad: FRect
    edits: FRect
    next_step: FRect


class PathLayout(NamedTuple):
    header: FRect
    board: FRect
    card: FRect
    chart: FRect
    buttons: FRect


def editor_layout(screen: Screen, tools: bool, pad_height: float) -> EditorLayout:
    """Lay out the editor. `pad_height` applies in landscape; in portrait the pad is one row."""
    if screen.portrait:
        header, below = rows(screen.page(560, 900), [TOUCH, None], NUMBERS)
        side = min(below.w, below.h - (286 if tools else 262))
        board, card, pad, foot = rows(below, [side, None, 47, 47], 6)
        edits, next_step = columns(foot, [None, foot.w * 0.38], 5)
    else:
        header, board, panel = _landscape(screen)
        card, pad, foot = rows(panel, [None, pad_height, 100 + GAP], 12)
        edits, next_step = rows(foot, 2)
    gap = 6 if screen.portrait else 12
    card, toolbar = rows(card, [None, TOUCH], gap) if tools else (card, FRect())
    return EditorLayout(header, board, card, toolbar, pad, edits, next_step)


def path_layout(screen: Screen) -> PathLayout:
    if screen.portrait:
        header, below = rows(screen.page(560, 900), [TOUCH, None], NUMBERS)
        side = min(below.w, below.h - 280)
        return PathLayout(header, *rows(below, [side, None, TOUCH, 47], 6))
    header, board, panel = _landscape(screen)
    return PathLayout(header, board, *rows(panel, [None, 72, 50], 12))


def _landscape(screen: Screen) -> tuple[FRect, FRect, FRect]:
    """The header, the board below it, and the panel beside both."""
    page = screen.page(1100, 680)
    side = min(page.h - TOUCH - NUMBERS, page.w - PANEL - 20)
    width = min(PANEL + 60, page.w - side - 20)
    gutter = min(32, page.w - side - width)
    used = centred(page, side + gutter + width, side + TOUCH + NUMBERS)
    left, panel = columns(used, [side, width], gutter)
    header, board = rows(left, [TOUCH, None], NUMBERS)
    return header, board, panel
