"""The Settings screen."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from pygame import FRect

from game.scenes.scene import Scene
from game.scenes.session import Session
from game.ui.buttons import Switch, choices, titled_page
from game.ui.canvas import Align
from game.ui.layout import TOUCH, columns, rows, tiles
from game.ui.route import Route
from game.ui.widgets import HEADING, Label, Widget

THEME_NAMES = {"dark": "Night", "light": "Day", "contrast": "High contrast"}
VOLUMES = {0: "Off", 20: "20%", 45: "45%", 70: "70%", 100: "100%"}
WINDOW_SIZES = {size: f"{size[0]}×{size[1]}" for size in ((800, 600), (1280, 800), (480, 800))}
SWITCHES = {
    "full_screen": ("Full screen", "Or press Alt + Enter"),
    "reduced_motion": ("Reduced motion", "No animations"),
    "music": ("Music", "It plays only in Rush"),
    "hide_timer": ("Hide the timer", "Your time still counts"),
    "conflicts_on_check": ("Hide broken rules", "They turn red only when you tap Check"),
    "fill_notes": ("Fill notes for me", "Empty cells show the digits that fit"),
    "tidy_notes": ("Tidy notes", "A new digit removes the notes it rules out"),
    "pad_on_left": ("Pad on the left", "For left-handed play in a wide window"),
    "gentle_hints": ("Gentle hints", "First where to look, then the answer"),
}


class SettingsScene(Scene):
    def __init__(self, session: Session, back: Route) -> None:
        super().__init__(session)
        self._back = back

    def compose(self) -> Iterator[Widget]:
        screen, settings = self.session.screen, self.session.settings
        body = yield from titled_page(screen.page(800), "Settings", self._back)
        *lines, switches = rows(body, [TOUCH, TOUCH, TOUCH, None], 12)
        slots: list[FRect] = []
        for name, line in zip(("Theme", "Sound", "Window"), lines, strict=True):
            words, slot = columns(line, [72, None])
            slots.append(slot)
            yield Label(words, name, HEADING, across=Align.START)
        change, volume = self.session.change, 0 if settings.muted else settings.volume
        yield from choices(
            slots[0], "theme", THEME_NAMES, settings.theme, lambda name: change(theme=name)
        )
        yield from choices(slots[1], "volume", VOLUMES, volume, self._set_volume)
        yield from choices(slots[2], "window", WINDOW_SIZES, settings.window_size, self._set_window)
        across = 1 if screen.portrait else 2
        places = tiles(switches, across, ceil(len(SWITCHES) / across))
        for (name, (label, caption)), area in zip(SWITCHES.items(), places, strict=False):
            toggle = partial(self.session.toggle, name)
            yield Switch(area, name, label, toggle, caption=caption, on=getattr(settings, name))

    def _set_volume(self, volume: int) -> None:
        self.session.change(muted=not volume, volume=volume or self.session.settings.volume)
        self.session.speaker.play("place")  # a sample at the new volume

    def _set_window(self, size: tuple[int, int]) -> None:
        self.session.change(window_size=size, full_screen=False)
