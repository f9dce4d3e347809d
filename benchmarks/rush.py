"""The CPU time of Rush's frames: in a fever, as the heat rises, and between boards."""

from collections.abc import Iterator
from functools import partial
from time import thread_time

import pygame

from benchmarks.measure import WORST, Figure, check, timed
from benchmarks.sessions import session_in, temporary_folder
from game.app import FRAME_RATE
from game.progress.rush import Run
from game.puzzle import engine
from game.scenes import routes
from game.scenes.manager import Manager
from game.scenes.play.scene import PlayScene

WINDOW = (1280, 800)
FEVER_TARGET = 8  # ms
FRAME = 1000 / FRAME_RATE  # ms
FRAMES_A_DIGIT = 15
BOARDS = 8


def rush() -> Iterator[Figure]:
    """Play a run at four digits a second. A frame includes its key press and its save."""
    fever: list[float] = []
    heating: list[float] = []
    changeover: list[float] = []
    with temporary_folder() as folder, session_in(folder) as session:
        run, surface = Run(seed="benchmark"), pygame.Surface(WINDOW)
        manager = Manager(session, routes.RushBoard(run))
        manager.resize(WINDOW)
        manager.update(2)  # the countdown
        frames = 0
        while run.boards < BOARDS:
            scene, boards, multiplier, frames = (
                manager.scene,
                run.boards,
                run.multiplier,
                frames + 1,
            )
            keys = _next_digit(manager) if frames % FRAMES_A_DIGIT == 0 else []
            _, time = timed(partial(_frame, manager, surface, keys), thread_time)
            if manager.scene is not scene or run.boards != boards:
                changeover.append(time)
            elif run.multiplier != multiplier:
                heating.append(time)
            elif run.fever:
                fever.append(time)
            check(not run.over and not run.mistakes, "the run went wrong")
    yield Figure("a frame of Rush's fever", "ms", fever, FEVER_TARGET)
    yield Figure("a frame of Rush that raises the multiplier", "ms", heating, FRAME)
    yield Figure("a frame of Rush that ends or begins a board", "ms", changeover, FRAME, WORST)


def _next_digit(manager: Manager) -> list[pygame.Event]:
    """Select the first open cell, and return the events that type its digit."""
    assert isinstance(manager.scene, PlayScene)
    game = manager.scene.game
    if game.solved:
        return []
    game.selected = cell = game.marks.digits.index(0)
    scancode = pygame.KSCAN_1 + engine.solve(game.puzzle).solutions[0].digits[cell] - 1
    kinds = pygame.KEYDOWN, pygame.KEYUP
    return [pygame.Event(kind, key=0, scancode=scancode, mod=0) for kind in kinds]


def _frame(manager: Manager, surface: pygame.Surface, events: list[pygame.Event]) -> None:
    for event in events:
        manager.handle(event)
    manager.update(1 / FRAME_RATE)
    manager.draw(surface)
