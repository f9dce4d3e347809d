"""How long a frame takes to compose and draw."""

import os
from collections.abc import Iterator

import pygame

from benchmarks.making import first_puzzle
from benchmarks.measure import Figure, timed
from game.assets import Speaker
from game.board.state import Game
from game.dealer import Dealer
from game.puzzle.model import Layer, Level, Order, Write
from game.scenes import routes
from game.scenes.manager import Manager
from game.scenes.session import Session
from game.worker import Worker

TARGETS = {(1280, 800): 4, (3840, 2160): 12}


def fullest_game() -> Game:
    """Every note in every open cell."""
    game = Game(first_puzzle(Order("renzoku", 9, Level.HARD), seed=1), Level.HARD)
    grid = game.puzzle.grid
    game.play(Write(Layer.NOTES, cell, grid.all_digits) for cell in grid.cells)
    game.selected = 40
    return game


def frames() -> Iterator[Figure]:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    pygame.init()
    worker = Worker()
    manager = Manager(Session(Speaker(), worker, Dealer(worker)), routes.Play(fullest_game()))
    worker.close()
    for (width, height), target in TARGETS.items():
        surface = pygame.Surface((width, height))
        manager.resize(surface.size)

        def frame(surface: pygame.Surface = surface) -> None:
            manager.scene.refresh()
            manager.draw(surface)

        times = [timed(frame)[1] for _ in range(300)]
        yield Figure(f"draw the fullest Renzoku at {width}×{height}", "ms", times, target)
