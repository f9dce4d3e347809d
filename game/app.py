"""Builds the game from its parts, and runs the frame loop."""

from collections.abc import Callable
from contextlib import ExitStack, closing

import pygame

from game import crashes
from game.puzzle.formats.text_match import Entry
from game.puzzle.model import Level, Puzzle, PuzzleSpec
from game.reading.batch import Batch
from game.scenes import routes
from game.scenes.exchange.sharing import CANNOT_PLAY, route_to_batch
from game.scenes.manager import Manager
from game.scenes.session import Session
from game.storage.folders import data_folder
from game.storage.store import Store
from game.ui.assets import SoundPlayer
from game.ui.route import Route
from game.window import Window, alert, start_pygame
from game.window import WindowError as WindowError
from game.worker import Worker

FRAME_RATE = 60
IDLE_FRAME_RATE = 25  # frames a second while nothing happens, to save CPU
LONGEST_FRAME = 0.25  # seconds; a sleeping laptop or a dragged window is not playing time

Start = tuple[Entry, Level] | Batch | PuzzleSpec | None


def run(start: Start, complain: Callable[[str], None]) -> None:
    """Open the menu, a puzzle, a list of them or a new one, and return when the player leaves."""
    start_pygame()
    with ExitStack() as stack:
        stack.callback(pygame.quit)
        notices: list[str] = []
        recoveries: list[tuple[str, str]] = []
        store = None
        try:
            store = Store(data_folder(), notices.append, lambda *report: recoveries.append(report))
            stack.callback(_close, store, complain)
            worker = stack.enter_context(closing(Worker()))
            maker = stack.enter_context(closing(Worker(background=True)))
            session = Session(store, SoundPlayer(), worker, maker, notices, recoveries=recoveries)
            _loop(Window(session), Manager(session, _first_route(start)))
        except WindowError:
            raise
        except Exception as error:
            saved = "Your games are saved."
            if store and store.unsaved:
                saved = f"Your last moves are not saved: {store.unsaved}."
            text = f"Renzoku must close. {saved} {crashes.report(error, data_folder())}"
            alert(text)
            raise WindowError(text) from error


def _close(store: Store, complain: Callable[[str], None]) -> None:
    """Close the store, and print a warning if moves were lost.

    After Ctrl+C there is no window to warn in.
    """
    if cause := store.close():
        complain(f"Your last moves are not saved: {cause}.")


def _first_route(start: Start) -> Route:
    if start is None:
        return routes.Home()
    if isinstance(start, PuzzleSpec):
        return routes.Deal(start)
    if isinstance(start, Batch):
        return route_to_batch(start, CANNOT_PLAY, routes.Home())
    entry, level = start
    assert isinstance(entry.puzzle, Puzzle), "only a sound puzzle has a level"
    return routes.Open(entry.puzzle, level, None, entry.progress, entry.warning)


def _loop(window: Window, manager: Manager) -> None:
    """Run frames until the player quits. An unexpected error is logged and shown as a notice."""
    clock = pygame.Clock()
    seconds, error_scene, is_first = 0.0, None, True
    while manager.running:
        active = True
        try:
            active = _frame(window, manager, seconds)
            if is_first:  # no sooner, as starting a worker would delay the first frame
                manager.session.dealer.prepare()
                is_first = False
        except Exception as error:
            if manager.scene is error_scene:  # the error notice itself has failed
                raise
            manager.recover(crashes.report(error, manager.session.store.folder))
            error_scene = manager.scene
        seconds = min(clock.tick(FRAME_RATE if active else IDLE_FRAME_RATE) / 1000, LONGEST_FRAME)


def _frame(window: Window, manager: Manager, seconds: float) -> bool:
    """Handle events, update and draw.

    Returns whether the game is active, and so needs the full frame rate.
    """
    events = _events(manager.session)
    window.sync_with_settings(events)
    surface = window.native.get_surface()
    manager.resize(surface.size, surface.width / window.native.size[0])
    for event in events:
        manager.handle(event)
    manager.update(seconds)
    if changed := manager.scene.needs_drawing:
        manager.draw(surface)
        window.native.flip()
    return changed or bool(events) or manager.session.worker.busy


def _events(session: Session) -> list[pygame.Event]:
    try:
        return pygame.event.get()
    except SystemError:  # pygame raises this for a dropped file whose name is not UTF-8
        session.notices.append("That file's name cannot be read. Rename it, and drop it again.")
        return []
