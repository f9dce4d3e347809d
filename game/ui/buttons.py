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
from game.ui.theme import Colour, mix
from game.ui.widgets import SMALL, TITLE, Label, Widget

T = TypeVar("T")

RADIUS = 11
DEPTH = 2.5  # height of the shadow under a button
ICON = 20


class Look(Enum):
    PLAIN = auto()
    PRIMARY = auto()  # the likeliest choice, or a switch that is on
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
    size: float = 15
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
        palette = canvas.palette
        primary = self.look is Look.PRIMARY
        fill, ink = {
            Look.PLAIN: (palette.card, palette.ink),
            Look.PRIMARY: (palette.accent, palette.on_accent),
            Look.NOTICED: (palette.evidence, palette.ink),
            Look.SOLVED: (palette.teal, palette.on_teal),
            Look.LINK: (palette.card, palette.accent),
        }[self.look]
        if self.dim and not primary:
            fill = palette.track if palette.outlined else mix(fill, palette.background, 0.7)
            ink = palette.muted
        if self.hovered or self.pressed:
            plain = self.look in (Look.PLAIN, Look.LINK)
            fill = palette.line if plain else mix(fill, palette.ink, 0.2 if primary else 0.06)
        face = self._draw_body(canvas, fill)
        self._draw_content(canvas, inset(face, 3, 0), ink)

    def _draw_body(self, canvas: Canvas, fill: Colour) -> FRect:
        palette = canvas.palette
        if self.look is Look.LINK:
            face = outline = inset(self.area, 2, 7)
        else:
            outline = self.area
            face = FRect(self.area.x, self.area.y, self.area.w, self.area.h - DEPTH)
            shadow = mix(fill, (0, 0, 0), 0.3) if self.look is Look.PRIMARY else palette.shadow
            canvas.box(face.move(0, DEPTH), shadow, RADIUS)
            if self.pressed or self.dim:
                face = face.move(0, DEPTH if self.pressed else 1)
        canvas.box(face, fill, RADIUS)
        if palette.outlined and self.look is not Look.LINK and not self.dim:
            canvas.box(face, palette.frame, RADIUS, width=1.5)
        if self.focused:
            canvas.box(inset(outline, -3), palette.ink, RADIUS + 3, width=2)
        return face

    def _draw_content(self, canvas: Canvas, face: FRect, ink: Colour) -> None:
        style = Style(self.size, Weight.BOLD if self.size > 20 else Weight.SEMIBOLD)
        if self.caption:
            heights = [self.size * 1.2, 15]
            face, below = rows(centred(face, face.w, sum(heights)), heights, gap=0)
            faint = ink if self.look in (Look.PRIMARY, Look.SOLVED) else canvas.palette.muted
            canvas.text(self.caption, below, SMALL._replace(size=11.5), faint)
        if self.icon:
            width = canvas.width_of(self.label, style)
            if not self.label:
                spot = face
            elif not self.stacked:
                spot, face = columns(centred(face, ICON + 7 + width, face.h), [ICON, width], 7)
            else:
                spot, face = rows(centred(face, face.w + 4, ICON + 17), [ICON, 15], 2)
                style = style._replace(size=11.5)
            canvas.icon(self.icon, spot.center, ICON, ink)
        if self.label:
            canvas.text(self.label, face, style, ink)


@dataclass
class Switch(Button):
    """A button that shows a setting as on or off."""

    on: bool = False

    def _draw_content(self, canvas: Canvas, face: FRect, ink: Colour) -> None:
        palette = canvas.palette
        words, track = columns(inset(face, 13, 0), [None, 46])
        above, below = rows(centred(words, words.w, 40), [22, 18], 0)
        canvas.text(self.label, above, Style(self.size, Weight.SEMIBOLD), ink, Align.START)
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
        look = Look.PRIMARY if value == chosen else Look.PLAIN
        yield Button(slot, f"{group}-{value}", label, partial(choose, value), look=look)
