"""The window and its frame loop."""

import os

import pygame

from game.assets import Speaker
from game.board.state import Game
from game.dealer import Dealer
from game.puzzle.model import Level, Order, Puzzle
from game.scenes import routes
from game.scenes.emblem import window_icon
from game.scenes.manager import Manager
from game.scenes.session import Session
from game.worker import Worker

FRAME_RATE = 60
LONGEST_FRAME = 0.25  # seconds; a sleeping laptop or a dragged window is not playing time
FIRST_SIZE = (1280, 800)
SMALLEST_SIZE = (360, 400)

SDL_SETTINGS = {
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_WINDOWS_DPI_SCALING": "1",
}

Start = tuple[Puzzle, Level] | Order | None


class WindowError(Exception):
    """The window cannot be opened. The message is for the player."""


def run(start: Start) -> None:
    """Open the menu, a puzzle or a new puzzle, and return when the player leaves."""
    window = _open_window()
    worker, maker = Worker(), Worker(background=True)
    try:
        session = Session(Speaker(), worker, Dealer(maker))
        _loop(window, Manager(session, _first_route(start)))
    finally:
        worker.close()
        maker.close()
        pygame.quit()


def _first_route(start: Start) -> routes.Route:
    if start is None:
        return routes.Menu()
    return routes.Deal(start) if isinstance(start, Order) else routes.Play(Game(*start))


def _open_window() -> pygame.Window:
    for name, value in SDL_SETTINGS.items():
        os.environ.setdefault(name, value)
    # Desktops group windows by this name, which pygame has already set to the script's.
    os.environ.update(SDL_VIDEO_X11_WMCLASS="renzoku", SDL_VIDEO_WAYLAND_WMCLASS="renzoku")
    try:
        pygame.display.init()
        # Without a display, SDL would run a window that nobody can see or close.
        unseen = pygame.display.get_driver() in ("offscreen", "dummy")
        if unseen and not os.environ.get("SDL_VIDEODRIVER"):
            raise WindowError("There is no display to open the window on.")
        window = pygame.Window("Renzoku", _fitted(FIRST_SIZE), resizable=True, allow_high_dpi=True)
    except pygame.error as error:
        raise WindowError(f"The window cannot be opened: {error}") from error
    pygame.font.init()
    pygame.key.stop_text_input()  # or an input method may swallow keys
    window.minimum_size = SMALLEST_SIZE
    window.set_icon(window_icon(128))
    return window


def _fitted(size: tuple[int, int]) -> tuple[int, int]:
    """No larger than the desktop, with room left for its bars."""
    width, height = pygame.display.get_desktop_sizes()[0]
    return min(size[0], width), min(size[1], height * 9 // 10)


def _loop(window: pygame.Window, manager: Manager) -> None:
    clock = pygame.Clock()
    seconds = 0.0
    while manager.running:
        events = pygame.event.get()
        surface = window.get_surface()
        manager.resize(surface.size, surface.width / window.size[0])
        for event in events:
            manager.handle(event)
        manager.update(seconds)
        if manager.scene.needs_drawing:
            manager.draw(surface)
            window.flip()
        seconds = min(clock.tick(FRAME_RATE) / 1000, LONGEST_FRAME)
