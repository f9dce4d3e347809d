"""How long a frame takes to compose and draw."""

from collections.abc import Iterator
from functools import partial
from itertools import product

import pygame

from benchmarks.making import first_puzzle
from benchmarks.measure import Figure, check, timed
from benchmarks.sessions import session_in, temporary_folder
from game.board.state import Game
from game.puzzle import engine
from game.puzzle.kinds import KINDS
from game.puzzle.layers import COLOURS, SHADED, WHISPER, Layer
from game.puzzle.model import Level, PuzzleSpec, Write
from game.scenes import routes
from game.scenes.manager import Manager
from game.scenes.play.scene import PlayScene

TARGETS = {(1280, 800): 4, (3840, 2160): 12}
ROUND = pygame.K_RIGHT, pygame.K_DOWN, pygame.K_LEFT, pygame.K_UP


def note_everything(game: Game) -> None:
    grid = game.puzzle.grid
    game.play(Write(Layer.NOTES, cell, grid.all_digits) for cell in grid.cells)


def fullest_game(kind: str) -> Game:
    """Every note and corner mark, a colour in each cell, and all shading, tags, walls and joins."""
    if stock := KINDS[kind].stock:
        puzzle = KINDS[kind].read(stock(9, Level.HARD)[0])
    else:
        puzzle = first_puzzle(PuzzleSpec(kind, 9, Level.HARD), seed=1)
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


def after_a_key(manager: Manager, number: int) -> None:
    """By turns, a note is toggled and the selection moves, round a square of empty cells."""
    key, scancode, mod = ROUND[number // 2 % len(ROUND)], 0, 0
    if number % 2:
        key, scancode, mod = 0, pygame.KSCAN_1 + number % 9, pygame.KMOD_LSHIFT
    assert isinstance(manager.scene, PlayScene)
    before = manager.scene.board.view
    for kind in pygame.KEYDOWN, pygame.KEYUP:
        manager.handle(pygame.Event(kind, key=key, scancode=scancode, mod=mod))
    check(manager.scene.board.view != before, "the key changed nothing")
    manager.scene.refresh()


def whole(manager: Manager, number: int) -> None:
    """Nothing of the last frame is kept, as on a change of scene."""
    manager.handle(pygame.Event(pygame.WINDOWEXPOSED))
    manager.scene.refresh()


def frames() -> Iterator[Figure]:
    changes = {"after a key": after_a_key, "whole": whole}
    for name, (size, target), how in product(KINDS, TARGETS.items(), changes):
        with temporary_folder() as folder, session_in(folder) as session:
            manager = Manager(session, routes.Play(fullest_game(name)))
            session.worker.close()  # or its solving would compete for the processor
            surface, times = pygame.Surface(size), []
            manager.resize(size)
            for number in range(300):
                changes[how](manager, number)
                times.append(timed(partial(manager.draw, surface))[1])
            what = f"draw the fullest {KINDS[name].title} at {size[0]}×{size[1]}, {how}"
            yield Figure(what, "ms", times, target)
