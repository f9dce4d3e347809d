"""How long a frame takes to compose and draw."""

from collections.abc import Iterator
from functools import partial

import pygame

from benchmarks.making import first_puzzle
from benchmarks.measure import Figure, timed
from benchmarks.sessions import session_in, temporary_folder
from game.board.state import Game
from game.puzzle import engine
from game.puzzle.kinds import KINDS
from game.puzzle.layers import COLOURS, SHADED, WHISPER, Layer
from game.puzzle.model import Level, Order, Write
from game.scenes import routes
from game.scenes.manager import Manager

TARGETS = {(1280, 800): 4, (3840, 2160): 12}


def note_everything(game: Game) -> None:
    grid = game.puzzle.grid
    game.play(Write(Layer.NOTES, cell, grid.all_digits) for cell in grid.cells)


def fullest_game(kind: str) -> Game:
    """Every note and corner mark, a colour in each cell, and all shading, tags, walls and joins."""
    stock = KINDS[kind].stock
    puzzle = stock(9, Level.HARD)[0] if stock else first_puzzle(Order(kind, 9, Level.HARD), seed=1)
    game = Game(puzzle, Level.HARD)
    answer = game.marks.writes_to_reach(engine.solve(puzzle).solutions[0])
    game.play(write for write in answer if write.layer is not Layer.DIGITS)
    note_everything(game)
    grid, shading = puzzle.grid, game.marks.shading
    jottings = [
        *(Write(Layer.COLOURS, cell, 1 << COLOURS[cell % len(COLOURS)]) for cell in grid.cells),
        *(Write(Layer.CORNERS, cell, grid.all_digits) for cell in grid.cells),
        *(Write(Layer.TAGS, cell, WHISPER) for cell in grid.cells if shading[cell] == SHADED),
    ]
    game.play(write for write in jottings if write.layer in KINDS[kind].layers)
    game.selected = 40
    return game


def frame(manager: Manager, surface: pygame.Surface) -> None:
    manager.scene.refresh()
    manager.draw(surface)


def frames() -> Iterator[Figure]:
    for name, kind in KINDS.items():
        with temporary_folder() as folder, session_in(folder) as session:
            manager = Manager(session, routes.Play(fullest_game(name)))
            session.worker.close()  # or its solving would compete for the processor
            for (width, height), target in TARGETS.items():
                surface = pygame.Surface((width, height))
                manager.resize(surface.size)
                times = [timed(partial(frame, manager, surface))[1] for _ in range(300)]
                what = f"draw the fullest {kind.title} at {width}×{height}"
                yield Figure(what, "ms", times, target)
