"""The screen behind Home's "Stuck?": it says how to bring in a picture of a puzzle."""

import sys
from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.scenes import routes
from game.scenes.exchange.sharing import paste
from game.scenes.scene import Scene
from game.ui.assets import Weight
from game.ui.buttons import Button, Look, titled_page
from game.ui.canvas import Align, Canvas, Style
from game.ui.festival import draw_dot, draw_tile
from game.ui.layout import centred, columns, inset, rows, square_in, tiles
from game.ui.widgets import BODY, HEADING, SMALL, Card, Drawing, Label, Widget

_SCREENSHOT_KEYS = {"win32": "Windows + Shift + S", "darwin": "Ctrl + Shift + Cmd + 4"}
STEPS = (
    (
        "Take a picture",
        "Copy a screenshot of any Renzoku "
        f"({_SCREENSHOT_KEYS.get(sys.platform, 'Print Screen')}), or photograph it on paper.",
    ),
    ("Paste it, or drop it here", "The game reads the dots, the printed digits and your own."),
    ("Check it, and play on", "Hint explains your next step, or points out a wrong digit."),
)
# The illustration: a corner of a puzzle. Its givens, the player's digits, and its dots.
GIVENS, ENTERED, DOTS = {0: "3", 8: "1"}, {1: "4", 4: "5"}, ((0, 1), (1, 4), (7, 8), (3, 6))


class StuckScene(Scene):
    def default_button(self) -> str:
        return "paste"

    def compose(self) -> Iterator[Widget]:
        screen, palette = self.session.screen, self.session.palette
        page = screen.page(740, 740 if screen.portrait else 500)
        body = yield from titled_page(page, "Stuck on a puzzle?", routes.Home())
        card, foot = rows(body, [None, 56], 14)
        inside, formats = rows(inset(card, 24, 16), [None, 36 if screen.portrait else 20])
        picture, steps = (rows if screen.portrait else columns)(inside, [240, None], 24)
        yield Card(card)
        yield Drawing(partial(_draw_viewfinder, inset(square_in(picture), 8)))
        for number, slot in enumerate(rows(centred(steps, steps.w, min(steps.h, 270)), 3), 1):
            yield from self._step(slot, number)
        text = "PNG, JPEG, WebP, GIF or BMP. The picture never leaves this computer."
        yield Label(formats, text, SMALL, palette.muted)
        by_hand, to_paste = columns(centred(foot, min(foot.w, 480), foot.h), 2, 12)
        yield Button(by_hand, "by-hand", "Enter it by hand", routes.Workshop)
        go = partial(paste, self.here())
        yield Button(to_paste, "paste", "Paste the picture", go, look=Look.PRIMARY, size=18)

    def _step(self, area: FRect, number: int) -> Iterator[Widget]:
        title, text = STEPS[number - 1]
        badge, words = columns(area, [38, None], 14)
        above, below = rows(words, [26, None], 0)
        yield Drawing(lambda canvas: draw_tile(canvas, FRect(badge.topleft, (38, 40)), str(number)))
        yield Label(above, title, HEADING._replace(size=19), across=Align.START)
        yield Label(below, text, BODY, self.session.palette.muted, Align.START, Align.START)


def _draw_viewfinder(area: FRect, canvas: Canvas) -> None:
    """A camera's four corners around part of a board."""
    palette, arm, thick = canvas.palette, area.w * 0.17, 5
    for corner in "topleft", "topright", "bottomleft", "bottomright":
        for size in (arm, thick), (thick, arm):
            bar = FRect((0, 0), size).move_to(**{corner: getattr(area, corner)})
            canvas.box(bar, palette.accent, thick / 2)
    board = inset(area, 17)
    canvas.box(board, palette.gap, 16)
    cells = tiles(inset(board, 9), 3, 3, 9)
    for index, cell in enumerate(cells):
        if digit := GIVENS.get(index) or ENTERED.get(index):
            draw_tile(canvas, cell, digit, index in GIVENS)
        else:
            canvas.box(cell, palette.socket, 8)
    canvas.glyphs("?", [cells[5].center], Style(cells[5].h * 0.6, Weight.FREDOKA), palette.accent)
    for a, b in DOTS:
        is_lit = {a, b} <= GIVENS.keys() | ENTERED.keys()
        draw_dot(canvas, cells[a].union(cells[b]).center, 6.5, is_lit)
