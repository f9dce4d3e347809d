"""Home's card for Rush: the best score and its medal, and how today's daily Rush stands."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.progress.rush import Medal, medal_for
from game.scenes import routes
from game.scenes.common.rush_pictures import draw_medal
from game.scenes.session import Session
from game.ui.assets import Weight
from game.ui.buttons import DEPTH, Button
from game.ui.canvas import Align, Canvas, Style
from game.ui.festival import draw_firework
from game.ui.layout import columns, inset, rows
from game.ui.theme import BLACK, WHITE, mix, rgb
from game.ui.widgets import CARD_RADIUS, Drawing, Label, Widget

# The card is the same in every theme. Both colours are dark enough for white and pale gold text.
VIOLET, MAGENTA = rgb(0x6D28E0), rgb(0xB81C86)
PALE_GOLD = rgb(0xFFE592)
LINE = Style(17, Weight.FREDOKA)


class _BrightButton(Button):
    """A raised card in the colours of a fever. Later widgets draw its text and pictures."""

    def draw(self, canvas: Canvas) -> None:
        palette, sunk = canvas.palette, (DEPTH - 1) * self.pressed
        face = self.area.move_to(h=self.area.h - DEPTH).move(0, sunk)
        top, bottom = (mix(colour, WHITE, 0.07 * self.hovered) for colour in (VIOLET, MAGENTA))
        canvas.box(face.move(0, DEPTH - sunk), mix(MAGENTA, BLACK, 0.45), CARD_RADIUS)
        canvas.gradient(face, top, bottom, CARD_RADIUS)
        if palette.outlined:
            canvas.box(face, palette.card_edge, CARD_RADIUS, width=1.5)
        if self.focused:
            canvas.box(inset(self.area, -3.5), palette.outline, CARD_RADIUS + 3.5, width=2.5)


def rush_card(area: FRect, session: Session) -> Iterator[Widget]:
    scores, wide = session.store.scores, area.w > 200
    best = scores.best()
    yield _BrightButton(area, "rush", "", routes.Rush)
    inside = inset(area, 18 if wide else 12, 16).move(0, -DEPTH / 2)
    head, record, status = rows(inside, [None, 26, 22], 0)
    name, picture = columns(head, [None, 76 if wide else 44], 2)
    yield Drawing(partial(_draw_picture, picture, medal_for(best.score) if best else None))
    yield Label(name, "RUSH", Style(46 if wide else 34, Weight.FREDOKA_BOLD), WHITE, Align.START)
    if best:
        words = f"Best {best.score:,}"
    elif earlier := scores.best(earlier=True):
        words = f"Earlier best {earlier.score:,}"
    else:
        words = "Three minutes"
    yield Label(record, words, LINE._replace(size=20 if wide else 17), WHITE, Align.START)
    yield Label(status, _status(session), LINE._replace(size=15), PALE_GOLD, Align.START)


def _status(session: Session) -> str:
    store = session.store
    if store.games.running():
        return "A run is waiting"
    daily = store.scores.daily(session.today())
    return f"Daily Rush: {daily.score:,}" if daily else "New daily Rush"


def _draw_picture(area: FRect, medal: Medal | None, canvas: Canvas) -> None:
    """Draw the best medal, or a firework until there is one."""
    if medal:
        draw_medal(canvas, area.center, min(area.h, area.w * 1.15), medal)
    else:
        draw_firework(canvas, area.center, area.w * 0.58, 0.5, PALE_GOLD)
