"""Opens the desktop window, and keeps its size, place and mode in line with the settings."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from time import monotonic

import pygame

from game.scenes.session import Session
from game.ui.app_icon import window_icon

SMALLEST_SIZE = (360, 400)
TASK_BARS = 100  # points; a centred window must clear a task bar of up to half of this
SETTLING_TIME = 0.3  # seconds; a window being maximised moves and grows before it says so
GRIP = (120, 40)  # how much of its top must be on a screen for the player to drag it
HEADLESS_DRIVERS = ("offscreen", "dummy")
SDL_SETTINGS = {
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_WINDOWS_DPI_SCALING": "1",
}


class WindowError(Exception):
    """The window cannot be opened. The message is for the player."""


class Window:
    """The desktop window. It follows the settings, and stores what the player does to it."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._requested_size = session.settings.window_size
        self._full_screen = False
        self._maximised = session.settings.maximised  # which full screen does not change
        self._size = SMALLEST_SIZE
        try:
            # Hidden at first, as only a window can tell how many pixels the desktop gives a point.
            self.native = pygame.Window(
                "Renzoku", SMALLEST_SIZE, resizable=True, allow_high_dpi=True, hidden=True
            )
        except pygame.error as error:
            raise WindowError(f"The window cannot be opened: {error}") from error
        self.native.minimum_size = SMALLEST_SIZE
        self.native.set_icon(window_icon(128))
        self._apply_requested_size()
        self._show_in_place()
        if self._maximised:
            self.native.maximize()
        self._geometry = self.native.size, self.native.position  # as last seen
        self._changed_at: float | None = None
        pygame.key.stop_text_input()  # or an input method may swallow keys

    def sync_with_settings(self, events: Iterable[pygame.Event]) -> None:
        """Apply changed settings to the window, or store the size and place that it was given."""
        for event in () if self._full_screen else events:
            if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
                self._maximised = event.type == pygame.WINDOWMAXIMIZED
        settings = self._session.settings
        if settings.full_screen != self._full_screen:
            self._full_screen = settings.full_screen
            self._apply_full_screen()
        elif self._full_screen:
            return
        elif settings.window_size != self._requested_size:
            self._requested_size = settings.window_size
            self.native.restore()  # a maximised window takes no size
            self._apply_requested_size()
        elif self._maximised != settings.maximised:
            self._session.change(maximised=self._maximised)
        elif self._has_settled() and not self._maximised:
            self._store_geometry()

    def _has_settled(self) -> bool:
        """True once after each move or resize, when it has ended."""
        geometry, now = (self.native.size, self.native.position), monotonic()
        if geometry != self._geometry:
            self._geometry, self._changed_at = geometry, now
        elif self._changed_at is not None and now - self._changed_at > SETTLING_TIME:
            self._changed_at = None
            return True
        return False

    def _store_geometry(self) -> None:
        size, position = self._geometry
        if size != self._size:  # not if it was only shrunk to fit this desktop
            self._requested_size = self._size = size
        self._session.change(window_size=self._requested_size, window_position=position)

    def _show_in_place(self) -> None:
        """Show the window where it was last, or centred if that is no longer on a screen."""
        saved = self._session.settings.window_position
        usable = saved and is_within_reach(pygame.Rect(saved, self._size), self._screens())
        self.native.position = saved if usable else pygame.WINDOWPOS_CENTERED
        self.native.show()
        if usable:  # again, as X11 shifts a new window by the size of its frame
            self.native.position = saved

    def _screens(self) -> Iterator[pygame.Rect]:
        """Where each screen is. pygame tells only their sizes, so centre the window on each."""
        for index, size in enumerate(pygame.display.get_desktop_sizes()):
            self.native.position = (pygame.WINDOWPOS_CENTERED | index,) * 2
            centre = pygame.Rect(self.native.position, self.native.size).center
            yield pygame.Rect((0, 0), size).move_to(center=centre)

    def _apply_full_screen(self) -> None:
        if self._full_screen:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()
            if self._maximised:
                self.native.maximize()

    def _apply_requested_size(self) -> None:
        # Windows measures its desktop in pixels, and its windows in points.
        density = self.native.get_surface().width / self.native.size[0] if os.name == "nt" else 1
        desktop = pygame.display.get_desktop_sizes()[0]
        self.native.size = self._size = fitted(self._requested_size, desktop, density)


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
    headless = pygame.display.get_driver() in HEADLESS_DRIVERS
    if headless and not os.environ.get("SDL_VIDEODRIVER"):
        raise WindowError("There is no display to open the window on.")
    pygame.font.init()


def fitted(size: tuple[int, int], desktop: tuple[int, int], density: float) -> tuple[int, int]:
    """Shrink a window size to fit the desktop, leaving room for task bars and the title bar."""
    width, height = (round(side / density) for side in desktop)
    return min(size[0], width), min(size[1], height * 9 // 10, height - TASK_BARS)


def is_within_reach(window: pygame.Rect, screens: Iterable[pygame.Rect]) -> bool:
    """Whether enough of the window's top edge is on some screen to take hold of it."""
    width, height = GRIP
    top = pygame.Rect(window.topleft, (window.w, height))
    return any((part := top.clip(screen)).w >= width and part.h >= height - 1 for screen in screens)


def alert(text: str) -> None:
    """Show the system's message box, for errors after which the game cannot draw."""
    if pygame.display.get_driver() not in HEADLESS_DRIVERS:
        with suppress(pygame.error):
            pygame.display.message_box("Renzoku", text, "error")
