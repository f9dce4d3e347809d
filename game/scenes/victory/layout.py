"""Where the parts of the victory scene go."""

from typing import NamedTuple

from pygame import FRect

from game.ui.layout import GAP, TOUCH, Screen, centred, columns, rows, square_in

BUTTON_HEIGHTS = (56, 50, TOUCH)  # the next puzzle; other ways on; what to do with this game
BUTTONS = sum(BUTTON_HEIGHTS) + 2 * GAP
HEADLINE = 80


class VictoryLayout(NamedTuple):
    headline: FRect
    board: FRect
    card: FRect
    buttons: list[FRect]  # three rows


def victory_layout(screen: Screen, card_height: float) -> VictoryLayout:
    """Keep the board and the results low, which leaves the sky to the fireworks."""
    if screen.portrait:
        page = screen.page(widest=448, tallest=860)
        headline, board, card, buttons = rows(page, [HEADLINE, None, card_height, BUTTONS], 12)
    else:
        page = screen.page(widest=860, tallest=640)
        side = min(page.h - HEADLINE - 44, page.w - 350)
        left, panel = columns(centred(page, side + 350, page.h), [side, None], 30)
        _, headline, board, _ = rows(left, [None, HEADLINE, side, 0], 12)
        _, card, buttons, _ = rows(panel, [None, card_height, BUTTONS, 0], 12)
    return VictoryLayout(headline, square_in(board), card, rows(buttons, BUTTON_HEIGHTS))
