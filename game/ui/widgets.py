"""Labels, cards and other passive widgets. They hold no state: a scene recreates them."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Protocol

from pygame import FRect

from game.ui.assets import Weight
from game.ui.canvas import Align, Canvas, Style
from game.ui.icons import Icon
from game.ui.layout import centred, columns, inset, rows
from game.ui.theme import Colour, Palette

TITLE = Style(27, Weight.FREDOKA)
HEADING = Style(18, Weight.FREDOKA)
BODY = Style(15)
SMALL = Style(12.5, Weight.MEDIUM)
TAG = Style(12, Weight.FREDOKA)

CARD_RADIUS = 16


class Widget(Protocol):
    def draw(self, canvas: Canvas, /) -> None: ...


@dataclass
class Label:
    area: FRect
    text: str
    style: Style = BODY
    colour: Colour | None = None  # ink, unless given
    across: Align = Align.CENTRE
    down: Align = Align.CENTRE

    def draw(self, canvas: Canvas) -> None:
        colour = self.colour or canvas.palette.ink
        canvas.text(self.text, self.area, self.style, colour, self.across, self.down)


def paragraph(area: FRect, text: str, style: Style = BODY) -> Label:
    return Label(area, text, style, across=Align.START, down=Align.START)


@dataclass
class Explanation:
    """A paragraph followed by a conclusion in bold."""

    area: FRect
    text: str
    conclusion: str
    size: float

    def draw(self, canvas: Canvas) -> None:
        ink, style, rest = canvas.palette.ink, Style(self.size), self.area.copy()
        heavy = style._replace(weight=Weight.SEMIBOLD)
        if self.conclusion:
            wraps = canvas.width_of(self.conclusion, heavy) > 1.15 * rest.w
            rest.h -= self.size * (2.3 if wraps else 1.3)
        taken = canvas.text(self.text, rest, style, ink, Align.START, Align.START)
        if self.conclusion:
            taken += min(6, max(0, rest.h - taken))
            rest = FRect(rest.x, rest.y + taken, rest.w, self.area.h - taken)
            canvas.text(self.conclusion, rest, heavy, ink, Align.START, Align.START)


@dataclass
class Card:
    area: FRect
    colour: Colour | None = None
    radius: float = CARD_RADIUS

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.area, self.colour or canvas.palette.card, self.radius)
        if self.radius == CARD_RADIUS:
            width = 1.5 if canvas.palette.outlined else 1
            canvas.box(self.area, canvas.palette.card_edge, self.radius, width)


@dataclass
class Pill:
    """A short text on a pill, at the left of its area."""

    area: FRect
    text: str
    colour: Colour
    ink: Colour
    short_text: str = ""  # shown if `text` does not fit

    def draw(self, canvas: Canvas) -> None:
        text = self.text
        if canvas.width_of(text, TAG) + 12 > self.area.w:
            text = self.short_text or text
        width = min(self.area.w, canvas.width_of(text, TAG) + 20)
        pill = FRect(self.area.x, self.area.centery - 11, width, 22)
        canvas.box(pill, self.colour, 11)
        canvas.text(text, pill, TAG, self.ink)


@dataclass
class Symbol:
    """An icon, as large as its area."""

    area: FRect
    icon: Icon
    colour: Colour

    def draw(self, canvas: Canvas) -> None:
        canvas.icon(self.icon, self.area.center, min(self.area.size), self.colour)


@dataclass
class Clock:
    """A time with each character in a fixed slot, since the digits differ in width."""

    area: FRect
    text: str
    colour: Colour
    size: float = 17

    def draw(self, canvas: Canvas) -> None:
        widths = [self.size * (0.3 if letter == ":" else 0.6) for letter in self.text]
        slots = columns(centred(self.area, sum(widths), self.area.h), widths, gap=0)
        for letter, slot in zip(self.text, slots, strict=True):
            canvas.glyphs(letter, [slot.center], Style(self.size, Weight.FREDOKA), self.colour)


@dataclass
class Drawing:
    """A widget that is drawn by a function."""

    draw: Callable[[Canvas], None]


@dataclass
class Modal:
    """A modal card. It fades the widgets before it, and disables their buttons."""

    card: FRect

    def draw(self, canvas: Canvas) -> None:
        canvas.fade()
        canvas.box(inset(self.card, -2), canvas.palette.frame, CARD_RADIUS + 6)
        canvas.box(self.card, canvas.palette.background, CARD_RADIUS + 4)


def figures(area: FRect, named: Mapping[str, object], palette: Palette) -> Iterator[Widget]:
    """Lay out large numbers in a row, each above its name."""
    for (name, figure), slot in zip(named.items(), columns(area, len(named)), strict=True):
        _, above, below, _ = rows(slot, [None, 32, 18, None], 0)
        yield Label(above, str(figure), TITLE)
        yield Label(below, name, SMALL, palette.muted)


def meter(area: FRect, share: float, palette: Palette) -> Iterator[Widget]:
    """Make a progress bar."""
    yield Card(area, palette.track, area.h / 2)
    yield Card(FRect(area.x, area.y, area.w * share, area.h), palette.accent, area.h / 2)
