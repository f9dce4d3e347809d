"""Creates stores and windowless sessions in temporary folders."""

import os
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pygame

from benchmarks.measure import check, timed
from game.scenes import routes
from game.scenes.manager import Manager
from game.scenes.session import Session
from game.storage.store import Store
from game.ui.assets import SoundPlayer
from game.ui.layout import LANDSCAPE
from game.ui.route import Route
from game.worker import Worker


@contextmanager
def temporary_folder() -> Iterator[Path]:
    with TemporaryDirectory() as name:
        yield Path(name)


@contextmanager
def store_in(folder: Path) -> Iterator[Store]:
    """Open a store. Any fault ends the run, since the store would then be timed in memory."""
    with closing(Store(folder, lambda fault: check(False, fault))) as store:
        yield store
        check(not store.unsaved, f"not saved: {store.unsaved}")


@contextmanager
def session_in(folder: Path) -> Iterator[Session]:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    pygame.init()
    with store_in(folder) as store, closing(Worker()) as worker:
        yield Session(store, SoundPlayer(), worker, worker, [], Random(1))


def scene_timer(session: Session, route: Route) -> Callable[[], float]:
    """A function that opens the scene and draws it, and returns the milliseconds that it took."""
    manager, surface = Manager(session, routes.Home()), pygame.Surface(LANDSCAPE)
    manager.resize(surface.size)

    def open_and_draw() -> None:
        manager.go(route)
        manager.draw(surface)

    return lambda: timed(open_and_draw)[1]
