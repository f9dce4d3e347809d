"""The cards of a review's moments, and the numbered badges that tie them to the timeline."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.review.moments import Moment, MomentKind
from game.ui.assets import Weight
from game.ui.buttons import Button, Look
from game.ui.canvas import Align, Canvas, Style
from game.ui.layout import TOUCH, Point, columns, inset, rows
from game.ui.route import Route
from game.ui.theme import Colour, Palette, mix, rgb
from game.ui.widgets import CARD_RADIUS, Drawing, Widget

COLOURS = {
    MomentKind.STALL: rgb(0x7CC4FF),
    MomentKind.SLIP: rgb(0xFF8A75),
    MomentKind.HINT: rgb(0xFFD166),
    MomentKind.FIND: rgb(0xD7A6FF),
}
ON_BADGE = rgb(0x1B1640)
OPEN_HEIGHT = 166
CLOSED_HEIGHT = 96  # a shorter card shows only its title
TITLE = Style(18, Weight.FREDOKA)
TEXT = Style(13.5)


def draw_badge(canvas: Canvas, centre: Point, radius: float, number: int, kind: MomentKind) -> None:
    if not canvas.palette.dark:
        canvas.discs([centre], radius + 1, canvas.palette.frame)
    canvas.discs([centre], radius, COLOURS[kind])
    canvas.glyphs(str(number), [centre], Style(radius * 1.2, Weight.FREDOKA), ON_BADGE)


@dataclass(kw_only=True)
class MomentButton(Button):
    """A closed card, or only its badge if the button is square. Pressing it opens the moment."""

    number: int
    kind: MomentKind
    text: str

    def draw(self, canvas: Canvas) -> None:
        palette = canvas.palette
        is_open = self.look is Look.CHOSEN
        fill = mix(palette.card, palette.ink, 0.07 * (self.hovered or is_open))
        canvas.box(self.area, fill, CARD_RADIUS)
        edge = _open_edge(palette, self.kind) if is_open else palette.card_edge
        canvas.box(self.area, edge, CARD_RADIUS, 2 if is_open else 1)
        if self.focused:
            canvas.box(inset(self.area, -3), palette.outline, CARD_RADIUS + 3, width=2.5)
        if self.area.w <= self.area.h:
            draw_badge(canvas, self.area.center, 12, self.number, self.kind)
        else:
            text = self.text if self.area.h >= CLOSED_HEIGHT else ""
            _draw_words(canvas, self.area, self.number, self.kind, self.label, text)


def moment_button(
    area: FRect, number: int, moment: Moment, choose: Callable[[], None], is_open: bool = False
) -> Button:
    return MomentButton(
        area,
        f"moment-{number}",
        moment.title,
        choose,
        look=Look.CHOSEN if is_open else Look.PLAIN,
        number=number,
        kind=moment.kind,
        text=moment.text,
    )


def open_card(
    area: FRect, number: int, moment: Moment, retry: Callable[[bool], Route]
) -> Iterator[Widget]:
    """The chosen moment's card. `retry` is told whether to show the answer."""
    words, keys, _ = rows(area, [None, TOUCH, 12], 0)

    def draw(canvas: Canvas) -> None:
        palette = canvas.palette
        tint = 0.13 * (not palette.outlined)
        canvas.box(area, mix(palette.card, COLOURS[moment.kind], tint), CARD_RADIUS)
        canvas.box(area, _open_edge(palette, moment.kind), CARD_RADIUS, 2)
        _draw_words(canvas, words, number, moment.kind, moment.title, moment.text)

    yield Drawing(draw)
    again, show = columns(inset(keys, 14, 0), 2)
    yield Button(again, "try-again", "Try it again", partial(retry, False), look=Look.PRIMARY)
    yield Button(show, "show-me", "Show me", partial(retry, True))


def _open_edge(palette: Palette, kind: MomentKind) -> Colour:
    return COLOURS[kind] if palette.dark else palette.frame


def _draw_words(
    canvas: Canvas, area: FRect, number: int, kind: MomentKind, title: str, text: str
) -> None:
    left, words, _ = columns(area, [50, None, 12], 0)
    above, below = rows(inset(words, 0, 8), [28, None], 0) if text else (words, words)
    draw_badge(canvas, (left.x + 27, above.centery), 12, number, kind)
    canvas.text(title, above, TITLE, canvas.palette.ink, Align.START)
    if text:
        canvas.text(text, below, TEXT, canvas.palette.muted, Align.START, Align.START)
