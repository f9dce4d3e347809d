"""How long a frame takes to compose and draw."""

import os
from collections.abc import Iterator
from functools import partial

import pygame

from benchmarks.making import first_puzzle
from benchmarks.measure import Figure, timed
from game.assets import Speaker
from game.board.state import Game
from game.dealer import Dealer
from game.puzzle import engine
from game.puzzle.kinds import KINDS
from game.puzzle.model import Layer, Level, Order, Write
from game.scenes import routes
from game.scenes.manager import Manager
from game.scenes.session import Session
from game.worker import Worker

TARGETS = {(1280, 800): 4, (3840, 2160): 12}


def fullest_game(kind: str) -> Game:
    """Every note in every open cell, and all the shading, walls and joins there are."""
    stock = KINDS[kind].stock
    puzzle = stock(9, Level.HARD)[0] if stock else first_puzzle(Order(kind, 9, Level.HARD), seed=1)
    game, grid = Game(puzzle, Level.HARD), puzzle.grid
    answer = game.marks.writes_to_reach(engine.solve(puzzle).solutions[0])
    game.play(write for write in answer if write.layer is not Layer.DIGITS)
    game.play(Write(Layer.NOTES, cell, grid.all_digits) for cell in grid.cells)
    game.selected = 40
    return game


def frame(manager: Manager, surface: pygame.Surface) -> None:
    manager.scene.refresh()
    manager.draw(surface)


def frames() -> Iterator[Figure]:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    pygame.init()
    for name, kind in KINDS.items():
        worker = Worker()
        manager = Manager(
            Session(Speaker(), worker, Dealer(worker)), routes.Play(fullest_game(name))
        )
        worker.close()
        for (width, height), target in TARGETS.items():
            surface = pygame.Surface((width, height))
            manager.resize(surface.size)
            times = [timed(partial(frame, manager, surface))[1] for _ in range(300)]
            yield Figure(f"draw the fullest {kind.title} at {width}×{height}", "ms", times, target)
