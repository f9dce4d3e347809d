"""Buttons and switches, and the rows and headers that are made of them."""

from collections.abc import Callable, Generator, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.ui import icons
from game.ui.assets import Weight
from game.ui.canvas import Align, Canvas, Style
from game.ui.icons import Icon
from game.ui.input import Action
from game.ui.layout import GAP, TOUCH, centred, columns, inset, rows
from game.ui.route import Route
from game.ui.theme import BLACK, WHITE, Colour, Palette, mix
from game.ui.widgets import SMALL, TITLE, Label, Widget

T = TypeVar("T")

RADIUS = 12
DEPTH = 4  # how far a button stands up, and sinks when it is pressed
ICON = 20


class Look(Enum):
    PLAIN = auto()
    PRIMARY = auto()  # the likeliest choice
    CHOSEN = auto()  # a tool or an option that is on
    NOTICED = auto()  # a suggestion
    SOLVED = auto()
    LINK = auto()  # text with no background, for use on a card


@dataclass
class Button:
    """A button. Pressing it calls `act`, which may return a route to follow."""

    area: FRect
    id: str  # unique in its scene, and never shown
    label: str
    act: Callable[[], Route | None]
    _: KW_ONLY
    icon: Icon | None = None
    stacked: bool = False  # the icon above the label, not beside it
    caption: str = ""  # a smaller line below the label
    size: float = 16
    look: Look = Look.PLAIN
    dim: bool = False  # drawn as disabled, but can still be pressed
    shortcut: Action | None = None
    repeats: bool = False
    sound: str | None = "tap"
    # Set by the scene, before drawing.
    pressed: bool = False
    hovered: bool = False
    focused: bool = False

    @property
    def cache_key(self) -> object:
        """Everything that affects how the button is drawn, for use as a cache key."""
        return type(self), vars(self) | {"act": None}

    def draw(self, canvas: Canvas) -> None:
        fill, side, ink = self.colours(canvas.palette)
        face = self._draw_body(canvas, fill, side)
        self._draw_content(canvas, inset(face, 3, 0), ink)

    def colours(self, palette: Palette) -> tuple[Colour, Colour, Colour]:
        """The colours of the face, the side and the text."""
        fill, ink = {
            Look.PLAIN: (palette.button, palette.ink),
            Look.PRIMARY: (palette.lantern, palette.on_lantern),
            Look.CHOSEN: (palette.chosen, palette.on_chosen),
            Look.NOTICED: (palette.evidence, palette.ink),
            Look.SOLVED: (palette.teal, palette.on_teal),
            Look.LINK: (palette.card, palette.accent),
        }[self.look]
        sides = {Look.PLAIN: palette.shadow, Look.PRIMARY: palette.lantern_edge}
        side = sides.get(self.look) or mix(fill, BLACK, 0.3)
        if self.dim and self.look is Look.LINK:
            ink = palette.muted
        elif self.dim and self.look not in (Look.PRIMARY, Look.CHOSEN):
            fill = palette.track if palette.outlined else mix(palette.button, palette.shadow, 0.6)
            side, ink = palette.shadow, palette.muted
        if self.hovered or self.pressed:
            fill = mix(fill, ink, 0.07)
        return fill, side, ink

    def _draw_body(self, canvas: Canvas, fill: Colour, side: Colour) -> FRect:
        """Draw the button without its content. Returns the area of its face."""
        palette, outline = canvas.palette, self.area
        if self.look is Look.LINK:
            face = outline = inset(self.area, 2, 7)
            canvas.box(face, fill, RADIUS)
        else:
            sunk = DEPTH - 1 if self.pressed else DEPTH / 2 if self.dim else 0
            face = FRect(self.area.x, self.area.y + sunk, self.area.w, self.area.h - DEPTH)
            canvas.box(face.move(0, DEPTH - sunk), side, RADIUS)
            if self.look is Look.PRIMARY:
                canvas.gradient(face, mix(fill, WHITE, 0.3), fill, RADIUS)
            else:
                canvas.box(face, fill, RADIUS)
            if palette.outlined and not self.dim:
                canvas.box(face, palette.frame, RADIUS, width=1.5)
            elif not palette.dark and self.look is Look.PLAIN:  # or it would vanish on a card
                canvas.box(face, palette.card_edge, RADIUS, width=1)
        if self.focused:
            canvas.box(inset(outline, -3), palette.outline, RADIUS + 3, width=2.5)
        return face

    def _draw_content(self, canvas: Canvas, face: FRect, ink: Colour) -> None:
        style = Style(self.size, Weight.FREDOKA)
        if self.caption:
            heights = [self.size * 1.2, 16] if face.h > 42 else [self.size, 16]
            face, below = rows(centred(face, face.w, sum(heights)), heights, gap=0)
            faint = canvas.palette.muted if self.look in (Look.PLAIN, Look.LINK) else ink
            canvas.text(self.caption, below, SMALL._replace(size=12), faint)
        if self.icon:
            width = canvas.width_of(self.label, style)
            if not self.label:
                spot = face
            elif not self.stacked:
                spot, face = columns(centred(face, ICON + 7 + width, face.h), [ICON, width], 7)
            else:
                spot, face = rows(centred(face, face.w + 4, ICON + 17), [ICON, 15], 2)
                style = Style(12.5, Weight.FREDOKA_MEDIUM)
            canvas.icon(self.icon, spot.center, ICON, ink)
        if self.label:
            canvas.text(self.label, face, style, ink)


@dataclass
class Switch(Button):
    """A button that shows a setting as on or off."""

    on: bool = False

    def _draw_content(self, canvas: Canvas, face: FRect, ink: Colour) -> None:
        palette = canvas.palette
        words, track = columns(inset(face, 9, 0), [None, 46])
        if self.icon:
            spot, words = columns(words, [ICON + 4, None], 9)
            canvas.icon(self.icon, spot.center, ICON + 2, palette.accent)
        above, below = rows(centred(words, words.w, 36), [20, 16], 0)
        canvas.text(self.label, above, Style(self.size, Weight.FREDOKA), ink, Align.START)
        canvas.text(self.caption, below, SMALL, palette.muted, Align.START)
        track = centred(track, track.w, 26)
        canvas.box(track, palette.accent if self.on else palette.muted, 13, 0 if self.on else 2)
        knob = track.right - 13 if self.on else track.left + 13, track.centery
        canvas.discs([knob], 9 if self.on else 7, palette.on_accent if self.on else palette.muted)


def back_button(area: FRect, route: Route) -> Button:
    return Button(area, "back", "Back", lambda: route, icon=icons.BACK, shortcut=Action.BACK)


def titled_page(page: FRect, title: str, back: Route) -> Generator[Widget, None, FRect]:
    """Yield a header with a Back button and a title. Returns the area below it."""
    header, body = rows(page, [TOUCH, None], 14)
    left, middle, _ = columns(header, [92, None, 92])
    yield back_button(left, back)
    yield Label(middle, title, TITLE)
    return body


def choices(
    area: FRect,
    group: str,
    labels: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], Route | None],
    gap: float = GAP,
) -> Iterator[Button]:
    """Make a row of radio buttons. `group` starts each button's ID."""
    for (value, label), slot in zip(labels.items(), columns(area, len(labels), gap), strict=True):
        look = Look.CHOSEN if value == chosen else Look.PLAIN
        yield Button(slot, f"{group}-{value}", label, partial(choose, value), look=look)
