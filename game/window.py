"""The real window, kept in step with the settings."""

import os
from collections.abc import Iterable
from contextlib import suppress

import pygame

from game.scenes.session import Session
from game.ui.emblem import window_icon

SMALLEST_SIZE = (360, 400)
BARS = 100  # points; a centred window must clear a task bar of up to half of this
UNSEEN_DRIVERS = ("offscreen", "dummy")
SDL_SETTINGS = {
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_WINDOWS_DPI_SCALING": "1",
}


class WindowError(Exception):
    """The window cannot be opened. The message is for the player."""


class Window:
    """Keeps the real window and the settings in step."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._asked = session.settings.window_size
        self._full_screen = False
        self._maximised = False  # which full screen does not change
        self._size = SMALLEST_SIZE
        try:
            # Hidden at first, as only a window can tell how many pixels the desktop gives a point.
            self.real = pygame.Window(
                "Renzoku", SMALLEST_SIZE, resizable=True, allow_high_dpi=True, hidden=True
            )
        except pygame.error as error:
            raise WindowError(f"The window cannot be opened: {error}") from error
        self.real.minimum_size = SMALLEST_SIZE
        self.real.set_icon(window_icon(128))
        self._take_asked_size()
        self.real.position = pygame.WINDOWPOS_CENTERED
        self.real.show()
        pygame.key.stop_text_input()  # or an input method may swallow keys

    def keep_in_step(self, events: Iterable[pygame.Event]) -> None:
        for event in () if self._full_screen else events:
            if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
                self._maximised = event.type == pygame.WINDOWMAXIMIZED
        settings = self._session.settings
        if settings.full_screen != self._full_screen:
            self._full_screen = settings.full_screen
            self._change_screen()
        elif self._full_screen:
            return
        elif settings.window_size != self._asked:
            self._asked = settings.window_size
            self.real.restore()  # a maximised window takes no size
            self._take_asked_size()
        elif self.real.size != self._size and not self._maximised:
            self._asked = self._size = self.real.size
            self._session.change(window_size=self._size)

    def _change_screen(self) -> None:
        if self._full_screen:
            self.real.set_fullscreen(desktop=True)
        else:
            self.real.set_windowed()
            if self._maximised:
                self.real.maximize()

    def _take_asked_size(self) -> None:
        # Windows measures its desktop in pixels, and its windows in points.
        density = self.real.get_surface().width / self.real.size[0] if os.name == "nt" else 1
        desktop = pygame.display.get_desktop_sizes()[0]
        self.real.size = self._size = fitted(self._asked, desktop, density)


def start_pygame() -> None:
    for name, value in SDL_SETTINGS.items():
        os.environ.setdefault(name, value)
    # Desktops group windows by this name, which pygame has already set to the script's.
    os.environ.update(SDL_VIDEO_X11_WMCLASS="renzoku", SDL_VIDEO_WAYLAND_WMCLASS="renzoku")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise WindowError(f"The window cannot be opened: {error}") from error
    # Without a display, SDL would run a window that nobody can see or close.
    unseen = pygame.display.get_driver() in UNSEEN_DRIVERS
    if unseen and not os.environ.get("SDL_VIDEODRIVER"):
        raise WindowError("There is no display to open the window on.")
    pygame.font.init()


def fitted(size: tuple[int, int], desktop: tuple[int, int], density: float) -> tuple[int, int]:
    """No larger than the desktop, with room left for its bars and for the title."""
    width, height = (round(side / density) for side in desktop)
    return min(size[0], width), min(size[1], height * 9 // 10, height - BARS)


def alert(text: str) -> None:
    """The system's own message box, for when our drawing cannot be trusted."""
    if pygame.display.get_driver() not in UNSEEN_DRIVERS:
        with suppress(pygame.error):
            pygame.display.message_box("Renzoku", text, "error")
