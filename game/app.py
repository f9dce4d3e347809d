"""The window and its frame loop."""

import os

import pygame

from game.assets import Speaker
from game.dealer import Dealer
from game.puzzle.model import Level, Order, Puzzle
from game.puzzle.reading import Batch, Entry
from game.scenes import routes
from game.scenes.emblem import window_icon
from game.scenes.manager import Manager
from game.scenes.session import Session
from game.storage.store import Store, data_folder
from game.worker import Worker

FRAME_RATE = 60
LONGEST_FRAME = 0.25  # seconds; a sleeping laptop or a dragged window is not playing time
SMALLEST_SIZE = (360, 400)

SDL_SETTINGS = {
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_WINDOWS_DPI_SCALING": "1",
}

Start = tuple[Entry, Level] | Batch | Order | None


class WindowError(Exception):
    """The window cannot be opened. The message is for the player."""


class Window:
    """Keeps the real window and the settings in step."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._asked = session.settings.window_size
        self._full_screen = False
        try:
            size = _fitted(self._asked)
            self.real = pygame.Window("Renzoku", size, resizable=True, allow_high_dpi=True)
        except pygame.error as error:
            raise WindowError(f"The window cannot be opened: {error}") from error
        self.real.minimum_size = SMALLEST_SIZE
        self.real.set_icon(window_icon(128))
        self._size = self.real.size
        pygame.key.stop_text_input()  # or an input method may swallow keys

    def keep_in_step(self) -> None:
        settings = self._session.settings
        if settings.full_screen != self._full_screen:
            self._full_screen = settings.full_screen
            self.real.set_fullscreen(
                desktop=True
            ) if self._full_screen else self.real.set_windowed()
        elif self._full_screen:
            return
        elif settings.window_size != self._asked:
            self._asked = settings.window_size
            self.real.restore()  # a maximised window takes no size
            self.real.size = self._size = _fitted(self._asked)
        elif self.real.size != self._size:
            self._asked = self._size = self.real.size
            self._session.change(window_size=self._size)


def run(start: Start) -> None:
    """Open the menu, a puzzle, a list of them or a new one, and return when the player leaves."""
    _start_pygame()
    notices: list[str] = []
    store = Store(data_folder(), notices.append)
    worker, maker = Worker(), Worker(background=True)
    try:
        session = Session(store, Speaker(), worker, Dealer(maker, store.shelf), notices)
        _loop(Window(session), Manager(session, _first_route(start)))
    finally:
        worker.close()
        maker.close()
        store.close()
        pygame.quit()


def _first_route(start: Start) -> routes.Route:
    if start is None:
        return routes.Menu()
    if isinstance(start, Order):
        return routes.Deal(start)
    if isinstance(start, Batch):
        return routes.Pick(start, routes.Menu())
    entry, level = start
    assert isinstance(entry.puzzle, Puzzle), "only a sound puzzle has a level"
    return routes.Open(entry.puzzle, level, None, entry.progress, entry.warning)


def _start_pygame() -> None:
    for name, value in SDL_SETTINGS.items():
        os.environ.setdefault(name, value)
    # Desktops group windows by this name, which pygame has already set to the script's.
    os.environ.update(SDL_VIDEO_X11_WMCLASS="renzoku", SDL_VIDEO_WAYLAND_WMCLASS="renzoku")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise WindowError(f"The window cannot be opened: {error}") from error
    # Without a display, SDL would run a window that nobody can see or close.
    unseen = pygame.display.get_driver() in ("offscreen", "dummy")
    if unseen and not os.environ.get("SDL_VIDEODRIVER"):
        raise WindowError("There is no display to open the window on.")
    pygame.font.init()


def _fitted(size: tuple[int, int]) -> tuple[int, int]:
    """No larger than the desktop, with room left for its bars."""
    width, height = pygame.display.get_desktop_sizes()[0]
    return min(size[0], width), min(size[1], height * 9 // 10)


def _loop(window: Window, manager: Manager) -> None:
    clock = pygame.Clock()
    seconds = 0.0
    while manager.running:
        try:
            events = pygame.event.get()
        except SystemError:  # pygame's answer to a dropped file whose name is not UTF-8
            manager.session.notices.append(
                "That file's name cannot be read. Rename it, and drop it again."
            )
            continue
        window.keep_in_step()
        surface = window.real.get_surface()
        manager.resize(surface.size, surface.width / window.real.size[0])
        for event in events:
            manager.handle(event)
        manager.update(seconds)
        if manager.scene.needs_drawing:
            manager.draw(surface)
            window.real.flip()
        seconds = min(clock.tick(FRAME_RATE) / 1000, LONGEST_FRAME)
