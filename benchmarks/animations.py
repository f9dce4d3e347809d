"""How long a frame of the busiest animations takes to update, compose and draw."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame

from benchmarks.drawing import fullest_game
from benchmarks.measure import Figure, check, timed
from benchmarks.sessions import session_in, temporary_folder
from game.app import FRAME_RATE
from game.board.state import Game
from game.progress.journey import CHAPTERS
from game.progress.ranking import Result
from game.puzzle import engine
from game.puzzle.grid import Cell
from game.puzzle.kinds import KINDS
from game.puzzle.layers import Layer
from game.puzzle.model import Write
from game.scenes import routes
from game.scenes.common.transition import DURATION
from game.scenes.manager import Manager
from game.scenes.views.effects import BOUNCE, FALL, RIPPLE, SWEEP

WINDOW = (1280, 800)
TARGET = 8  # ms

Show = Callable[[Manager], Iterator[None]]  # sets an animation off, and yields before each frame


def animations() -> Iterator[Figure]:
    shows: dict[str, Show] = {}
    shows["a finished chapter"] = _chapter
    for name, kind in KINDS.items():
        shows[f"digits landing on the fullest {kind.title}"] = partial(_typing, name)
        shows[f"a 9×9 {kind.title} turning teal"] = partial(_win, name)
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


def _type(manager: Manager, game: Game, cell: Cell, digit: int) -> None:
    game.selected = cell
    for kind in pygame.KEYDOWN, pygame.KEYUP:
        manager.handle(pygame.Event(kind, key=0, scancode=pygame.KSCAN_1 + digit - 1, mod=0))
    check(game.marks.digits[cell] == digit, "the digit did not land")


def _typing(kind: str, manager: Manager) -> Iterator[None]:
    """Tiles drop, lanterns catch and rows ripple. Every fifth digit is wrong at first."""
    game = fullest_game(kind)
    manager.go(routes.Play(game))
    manager.session.worker.close()
    solution = engine.solve(game.puzzle).solutions[0].digits
    for cell in [cell for cell in range(45) if not game.marks.digits[cell]]:
        for digit in [solution[cell] % 9 + 1] * (cell % 5 == 0) + [solution[cell]]:
            _type(manager, game, cell, digit)
            yield from _frames(FALL + BOUNCE)


def _win(kind: str, manager: Manager) -> Iterator[None]:
    for _ in range(3):
        game = fullest_game(kind)
        solution, last = engine.solve(game.puzzle).solutions[0], game.marks.digits.index(0)
        game.play(game.marks.writes_to_reach(solution.after([Write(Layer.DIGITS, last, 0)])))
        manager.go(routes.Play(game))
        manager.session.worker.close()
        manager.transition.end()
        _type(manager, game, last, solution.digits[last])
        check(game.solved, "the last digit did not win")
        yield from _frames(SWEEP + RIPPLE)


def _victory(kind: str, manager: Manager) -> Iterator[None]:
    game = fullest_game(kind)
    game.play(game.marks.writes_to_reach(engine.solve(game.puzzle).solutions[0]))
    for _ in range(3):
        manager.go(routes.Victory(game, Result(3, 60.0, 0, 60.0, is_record=True)))
        yield from _frames(2)  # in which the fireworks are thickest


def _chapter(manager: Manager) -> Iterator[None]:
    for entry in CHAPTERS[0].puzzles:
        manager.session.store.records.finish(Game(entry.puzzle, entry.spec.level))
    manager.go(routes.ChapterComplete(CHAPTERS[0]))
    yield from _frames(4)


def _transition(kind: str, manager: Manager) -> Iterator[None]:
    game = fullest_game(kind)
    for _ in range(20):
        manager.go(routes.Play(game))
        manager.session.worker.close()
        yield from _frames(DURATION)
