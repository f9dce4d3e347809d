"""How long a frame of the busiest animations takes to update, compose and draw."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame

from benchmarks.drawing import fullest_game
from benchmarks.measure import Figure, check, timed
from benchmarks.sessions import session_in, temporary_folder
from game.app import FRAME_RATE
from game.progress.ranking import Result
from game.progress.rush import BOARDS, Run
from game.puzzle import engine
from game.puzzle.kinds import KINDS
from game.scenes import routes
from game.scenes.common.transition import DURATION
from game.scenes.manager import Manager
from game.scenes.play.modes.rush.timebar import HURRY

WINDOW = (1280, 800)
TARGET = 8  # ms
DIGITS_A_SECOND = 4

Show = Callable[[Manager], Iterator[None]]  # sets an animation off, and yields before each frame


def animations() -> Iterator[Figure]:
    shows: dict[str, Show] = {"Rush's last seconds": _rush}
    for name, kind in KINDS.items():
        shows[f"a record {kind.title}'s victory"] = partial(_victory, name)
        shows[f"the way into the fullest {kind.title}"] = partial(_transition, name)
    for name, show in shows.items():
        with temporary_folder() as folder, session_in(folder) as session:
            manager, surface = Manager(session, routes.Home()), pygame.Surface(WINDOW)
            manager.resize(WINDOW)
            times = [timed(partial(_frame, manager, surface))[1] for _ in show(manager)]
            yield Figure(f"animate {name}", "ms", times, TARGET)


def _frame(manager: Manager, surface: pygame.Surface) -> None:
    manager.update(1 / FRAME_RATE)
    check(manager.scene.needs_drawing, "nothing is moving")
    manager.draw(surface)


def _frames(seconds: float) -> Iterator[None]:
    return (None for _ in range(int(seconds * FRAME_RATE)))


def _rush(manager: Manager) -> Iterator[None]:
    """A 9×9 full of notes, on which digits land at the top multiplier."""
    game = fullest_game("renzoku")
    game.run = Run(seconds_left=HURRY, score=123_450, boards=len(BOARDS), streak=99)
    manager.go(routes.Play(game))
    manager.session.worker.close()  # or its work would compete for the processor
    solution = engine.solve(game.puzzle).solutions[0].digits
    for _ in range(10 * DIGITS_A_SECOND):
        game.selected = cell = game.marks.digits.index(0)
        scancode = pygame.KSCAN_1 + solution[cell] - 1
        for kind in pygame.KEYDOWN, pygame.KEYUP:
            manager.handle(pygame.Event(kind, key=0, scancode=scancode, mod=0))
        check(game.marks.digits[cell], "the digit did not land")
        yield from _frames(1 / DIGITS_A_SECOND)


def _victory(kind: str, manager: Manager) -> Iterator[None]:
    game = fullest_game(kind)
    game.play(game.marks.writes_to_reach(engine.solve(game.puzzle).solutions[0]))
    for _ in range(3):
        manager.go(routes.Victory(game, Result(3, 60.0, 0, 60.0, is_record=True)))
        yield from _frames(2)  # in which the fireworks are thickest


def _transition(kind: str, manager: Manager) -> Iterator[None]:
    game = fullest_game(kind)
    for _ in range(20):
        manager.go(routes.Play(game))
        manager.session.worker.close()
        yield from _frames(DURATION)
