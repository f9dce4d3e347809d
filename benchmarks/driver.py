"""Runs a script inside the real program, with its own loop, window, workers and dealer.

A script is a generator. It goes on after each frame, and returns its figures.
"""

import gc
import pickle
import subprocess
import sys
import time
import traceback
from collections.abc import Callable, Generator, Iterator
from random import Random
from typing import TypeVar

import pygame

from benchmarks import display
from benchmarks.measure import Figure, Row, Skipped, check
from benchmarks.processes import ROOT
from benchmarks.sessions import temporary_folder
from game import app
from game.board.state import Game
from game.puzzle import engine
from game.scenes.manager import Manager
from game.scenes.play.scene import PlayScene

T = TypeVar("T")
Frames = Generator[None, None, T]
Script = Callable[["Driver"], Frames[list[Figure]]]


class Driver:
    """A script's handle on the running game. It replaces the frame loop's clock."""

    manager: Manager

    def __init__(self, script: Script) -> None:
        self.paced = True  # or else each frame follows the last at once
        self.figures: list[Figure] = []
        self._clock = pygame.Clock()
        self._frames = script(self)

    @property
    def game(self) -> Game | None:
        scene = self.manager.scene
        return scene.game if isinstance(scene, PlayScene) else None

    def click(self, button_id: str) -> None:
        x, y = self.manager.scene.buttons[button_id].area.center
        scale = self.manager.session.screen.scale
        for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
            pygame.event.post(pygame.Event(kind, pos=(x * scale, y * scale), button=1))

    def press(self, key: int) -> None:
        for kind in pygame.KEYDOWN, pygame.KEYUP:
            pygame.event.post(pygame.Event(kind, key=key, scancode=0, mod=0))

    def until(self, holds: Callable[[], object]) -> Frames[float]:
        """The milliseconds from now to the end of the first frame after which it holds."""
        start = time.perf_counter()
        yield
        while not holds():
            check(time.perf_counter() - start < display.TIMEOUT, "the game did not respond")
            yield
        return (time.perf_counter() - start) * 1000

    def until_worker_is_idle(self) -> Frames[float]:
        return self.until(lambda: not self.manager.session.worker.busy)

    def tick(self, rate: int) -> int:
        try:
            next(self._frames)
        except StopIteration as end:
            self.figures, self.manager.running = end.value, False
        except Exception:  # the game would show it in a box, and wait for a click
            sys.exit(traceback.format_exc())
        return self._clock.tick(rate if self.paced else 0)


def run_in_window(script: Script) -> Iterator[Row]:
    """Run a script in a new process, so that only the game's memory and workers count."""
    if why := display.why_unavailable():
        yield Skipped(script.__name__.replace("_", " "), why)
        return
    command = sys.executable, "-c", f"from {__name__} import serve; serve()"
    with display.private() as screen, temporary_folder() as home:
        env, request = screen.environment(home), pickle.dumps(script)
        ended = subprocess.run(command, input=request, cwd=ROOT, env=env, capture_output=True)
    check(ended.returncode == 0, ended.stderr.decode())
    yield from pickle.loads(ended.stdout)


def serve() -> None:
    """Run the script from standard input in the game, and write its figures to standard output."""
    driver, seeds = Driver(pickle.load(sys.stdin.buffer)), Random(1)

    def managing(*arguments: object) -> Manager:
        driver.manager = Manager(*arguments)  # type: ignore[arg-type]
        return driver.manager

    # Not unittest.mock, whose imports would add to the memory that is measured.
    vars(app).update(Manager=managing)
    vars(pygame).update(Clock=lambda: driver)
    vars(engine).update(Random=lambda seed: Random(seeds.random() if seed is None else seed))
    gc.freeze()  # as the command line does
    app.run(None, print)
    pickle.dump(driver.figures, sys.stdout.buffer)
