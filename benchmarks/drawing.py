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

FRAMES = 200
KEY_TARGETS = {(1280, 800): 4, (3840, 2160): 16}  # ms
WHOLE_TARGETS = {(1280, 800): 4}
ROUND = pygame.K_RIGHT, pygame.K_DOWN, pygame.K_LEFT, pygame.K_UP


def note_everything(game: Game) -> None:
    grid = game.puzzle.grid
    game.play(Write(Layer.NOTES, cell, grid.all_digits) for cell in grid.cells)


def _hard_game(kind: str) -> Game:
    if stock := KINDS[kind].stock:
        puzzle = KINDS[kind].read(stock(9, Level.HARD)[0])
    else:
        puzzle = first_puzzle(PuzzleSpec(kind, 9, Level.HARD), seed=1)
    game = Game(puzzle, Level.HARD)
    game.selected = 40
    return game


def ordinary_game(kind: str) -> Game:
    """Every note and no colours, so that the selection's row and column show as it moves."""
    game = _hard_game(kind)
    note_everything(game)
    return game


def fullest_game(kind: str) -> Game:
    """Every note and corner mark, a colour in each cell, and all shading, tags, walls and joins."""
    game = _hard_game(kind)
    puzzle = game.puzzle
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
    return game


def move_selection(manager: Manager, number: int) -> None:
    """Move one step round a square of empty cells."""
    _press(manager, ROUND[number % len(ROUND)], scancode=0, mod=0)


def toggle_note(manager: Manager, number: int) -> None:
    _press(manager, 0, pygame.KSCAN_1 + number % 9, pygame.KMOD_LSHIFT)


def _press(manager: Manager, key: int, scancode: int, mod: int) -> None:
    assert isinstance(manager.scene, PlayScene)
    before = manager.scene.board.view
    for kind in pygame.KEYDOWN, pygame.KEYUP:
        manager.handle(pygame.Event(kind, key=key, scancode=scancode, mod=mod))
    check(manager.scene.board.view != before, "the key changed nothing")
    manager.scene.refresh()


def discard_frame(manager: Manager, number: int) -> None:
    """Keep nothing of the last frame, as on a change of scene."""
    manager.handle(pygame.Event(pygame.WINDOWEXPOSED))
    manager.scene.refresh()


def frames() -> Iterator[Figure]:
    boards = {"ordinary": ordinary_game, "fullest": fullest_game}
    changes = {"a note": toggle_note, "an arrow": move_selection, "whole": discard_frame}
    for kind, board, size, change in product(KINDS, boards, KEY_TARGETS, changes):
        with temporary_folder() as folder, session_in(folder) as session:
            manager = Manager(session, routes.Play(boards[board](kind)))
            session.worker.close()  # or its solving would compete for the processor
            surface, times = pygame.Surface(size), []
            manager.resize(size)
            for number in range(FRAMES):
                changes[change](manager, number)
                times.append(timed(partial(manager.draw, surface))[1])
            targets = WHOLE_TARGETS if changes[change] is discard_frame else KEY_TARGETS
            what = f"draw {board} {KINDS[kind].title}, {size[0]}×{size[1]}, {change}"
            yield Figure(what, "ms", times, targets.get(size))
