"""The Settings screen."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.scenes.scene import Scene
from game.scenes.session import Session
from game.ui import icons
from game.ui.assets import Weight
from game.ui.buttons import Button, Look, Switch, choices, titled_page
from game.ui.canvas import Align, Canvas, Style
from game.ui.festival import draw_dot, draw_tile
from game.ui.icons import Icon
from game.ui.layout import TOUCH, centred, columns, inset, rows
from game.ui.route import Route
from game.ui.skies import SKIES
from game.ui.theme import THEMES, Colour
from game.ui.widgets import HEADING, Card, Label, Widget

THEME_NAMES = {"dark": "Night", "light": "Day", "contrast": "High contrast"}
VOLUMES = {0: "Off", 20: "20%", 45: "45%", 70: "70%", 100: "100%"}
WINDOW_SIZES = {size: f"{size[0]}×{size[1]}" for size in ((800, 600), (1280, 800), (480, 800))}
LOOK_SWITCHES = {
    "full_screen": ("Full screen", "Or press Alt + Enter", icons.EXPAND),
    "reduced_motion": ("Reduced motion", "No animations", icons.PAUSE),
    "music": ("Music", "It plays only in Rush", icons.QUAVER),
}
PLAY_SWITCHES = {
    "fill_notes": ("Fill notes for me", "Empty cells show the digits that fit", icons.CANDIDATES),
    "tidy_notes": ("Tidy notes", "A digit clears the notes it rules out", icons.PENCIL),
    "gentle_hints": ("Gentle hints", "First where to look, then the answer", icons.BULB),
    "conflicts_on_check": ("Hide broken rules", "They turn red only on Check", icons.TICK),
    "hide_timer": ("Hide the timer", "Your time still counts", icons.CLOCK),
    "pad_on_left": ("Pad on the left", "In a wide window", icons.BACK),
}


@dataclass
class ThemeButton(Button):
    """A button with a picture of the theme that it chooses."""

    theme: str = "dark"

    def _draw_content(self, canvas: Canvas, face: FRect, ink: Colour) -> None:
        picture, name = rows(inset(face, 2, 0).move(0, 5), [None, 29], 0)
        canvas.text(self.label, name.move(0, -3), Style(15, Weight.FREDOKA), ink)
        themed = Canvas(canvas.size, canvas.scale, THEMES[self.theme])
        if themed.palette.outlined:
            themed.box(picture, themed.palette.background, 8)
        else:
            themed.postcard(picture, SKIES[0], 8)
        side = min(38, picture.h - 8)
        pair = centred(picture, 2 * side + 5, side)
        for tile, digit in zip(columns(pair, 2, 5), "34", strict=True):
            draw_tile(themed, tile, digit, given=digit == "3")
        draw_dot(themed, pair.center, side * 0.11)
        canvas.blits += themed.blits


class SettingsScene(Scene):
    shows_landmarks = False

    def __init__(self, session: Session, back: Route) -> None:
        super().__init__(session)
        self._back = back

    def compose(self) -> Iterator[Widget]:
        screen = self.session.screen
        body = yield from titled_page(screen.page(), "Settings", self._back)
        padding, gap = (8, 4) if screen.portrait else (14, 8)
        cards = rows(body, [None, body.h * 0.47]) if screen.portrait else columns(body, 2, 12)
        contents = []
        for card, title in zip(cards, ("Look and sound", "While you play"), strict=True):
            heading, content = rows(inset(card, padding), [24, None], gap)
            contents.append(content)
            yield Card(card)
            yield Label(
                heading.move(4, 0), title, HEADING, self.session.palette.accent, Align.START
            )
        look, play = contents
        height = (play.h + gap) / len(PLAY_SWITCHES) - gap
        heights = [None, TOUCH, TOUCH, len(LOOK_SWITCHES) * (min(height, 60) + gap) - gap]
        themes, volumes, windows, switches = rows(look, heights, gap)
        yield from self._themes(themes)
        yield from self._choices(volumes, windows)
        yield from self._switches(switches, LOOK_SWITCHES, gap)
        yield from self._switches(play, PLAY_SWITCHES, gap)

    def _themes(self, area: FRect) -> Iterator[Widget]:
        for (theme, name), slot in zip(THEME_NAMES.items(), columns(area, 3), strict=True):
            look = Look.CHOSEN if theme == self.session.settings.theme else Look.PLAIN
            choose = partial(self.session.change, theme=theme)
            yield ThemeButton(slot, f"theme-{theme}", name, choose, look=look, theme=theme)

    def _choices(self, volumes: FRect, windows: FRect) -> Iterator[Widget]:
        settings, style = self.session.settings, Style(16, Weight.FREDOKA)
        name, keys = columns(volumes, [64, None])
        yield Label(name.move(4, -2), "Sound", style, across=Align.START)
        nearest = min(VOLUMES, key=lambda step: abs(step - settings.volume))
        volume = 0 if settings.muted else nearest
        yield from choices(keys, "volume", VOLUMES, volume, self._set_volume, gap=5)
        name, keys = columns(windows, [64, None])
        yield Label(name.move(4, -2), "Window", style, across=Align.START)
        yield from choices(keys, "window", WINDOW_SIZES, settings.window_size, self._set_window, 5)

    def _switches(
        self, area: FRect, switches: Mapping[str, tuple[str, str, Icon]], gap: float
    ) -> Iterator[Widget]:
        slots = rows(area, len(switches), gap)
        for (name, (label, caption, icon)), slot in zip(switches.items(), slots, strict=True):
            toggle, on = partial(self.session.toggle, name), getattr(self.session.settings, name)
            yield Switch(slot, name, label, toggle, icon=icon, caption=caption, on=on)

    def _set_volume(self, volume: int) -> None:
        self.session.change(muted=not volume, volume=volume or self.session.settings.volume)
        self.session.speaker.play("place")  # a sample at the new volume

    def _set_window(self, size: tuple[int, int]) -> None:
        self.session.change(window_size=size, full_screen=False)
